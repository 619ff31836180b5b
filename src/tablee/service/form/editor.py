"""Making a form's changes, and noting whatever else they bring about."""

from typing import Any, TypeAlias

from msgspec import Struct

from tablee.errors import RulesError
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.setup import setup_for
from tablee.games.options import Rules
from tablee.games.settling import changed_options, readable, settled
from tablee.language import _, form
from tablee.language.barbu.contracts import contract_title
from tablee.language.plain_errors import describe_plainly
from tablee.service.form import combining, contract_changes, salad
from tablee.service.form.price_list import PriceList


class RulesDraft(Struct, forbid_unknown_fields=True):
    seats: int
    rules: dict[str, Any] = {}
    base: dict[str, Any] | None = None  # the rules that it started from; by default, these
    # Domino's figures for other numbers of players, with a loss as positive
    spare_places: list[list[int]] = []


class _Change(Struct, tag_field="action", tag=str.lower, forbid_unknown_fields=True):
    pass


class Resize(_Change):
    value: int


class Set(_Change):
    option: str
    value: Any


class StartFrom(_Change, tag="start"):
    """Start from other rules, and perhaps keep the changes made to the last ones."""

    rules: dict[str, Any]
    seats: int
    keep_changes: bool = False


FormChange: TypeAlias = Resize | Set | StartFrom | contract_changes.ContractChange


class Editor:
    def __init__(self, kind: type[AnyGame], draft: RulesDraft) -> None:
        self.kind = kind
        self.notes: list[str] = []
        self._spare_places = {len(places): places for places in draft.spare_places}
        rules = self._read(draft.rules)
        self._base = rules if draft.base is None else readable(kind.rules_type, draft.base)[0]
        self._settle(draft.seats, rules)

    def draft(self) -> RulesDraft:
        rules, base = self.game.rules.to_options(), self._base.to_options()
        return RulesDraft(self.game.players, rules, base, list(self._spare_places.values()))

    def is_changed(self) -> bool:
        return bool(self.game.rules != self._unchanged().rules)

    def make(self, change: FormChange) -> None:
        """A change that is refused leaves the rules as they were."""
        try:
            if isinstance(change, Resize):
                self._resize(change.value)
            elif isinstance(change, Set):
                self._set(change.option, change.value)
            elif isinstance(change, StartFrom):
                self._start(change)
            elif isinstance(self.game, Barbu):
                self._change_contracts(self.game, change)
        except RulesError as error:
            self.notes.append(describe_plainly(error))

    def _read(self, options: dict[str, Any]) -> Rules:
        rules, is_whole = readable(self.kind.rules_type, options)
        if not is_whole:
            self.notes.append(_("Some of these rules are damaged, and have been left out."))
        return rules

    def _unchanged(self) -> AnyGame:
        return settled(self.kind, self.game.players, self._base)[0]

    def _settle(self, seats: int, rules: Rules, keep: str = "") -> None:
        fewest, most = self.kind.player_range
        seats = min(max(seats, fewest), most)
        self.game, remedies = settled(self.kind, seats, rules, keep)
        for remedy in remedies:
            if remedy.reason.code == "domino_points" and isinstance(rules, BarbuRules):
                self._put_places_aside(rules)
            else:
                self.notes.append(form.remedy_note(self.game, remedy))

    def _put_places_aside(self, rules: BarbuRules) -> None:
        places = _place_costs(rules)
        self._spare_places[len(places)] = places
        if "domino_start" not in self.game.idle_options:  # the domino is played
            self.notes.append(form.places_note(len(places), self.game.players))

    def _resize(self, seats: int) -> None:
        old, rules = self.game, self.game.rules
        self._settle(seats, rules)
        if isinstance(old, Barbu) and (places := self._spare_places.pop(seats, None)):
            self._settle(seats, contract_changes.with_places(self.game.rules, places))
        self._follow_cards(old)

    def _set(self, option: str, value: object) -> None:
        old = self.game
        if isinstance(old, Barbu) and option == "winner":
            self._settle(old.players, contract_changes.with_winner(old.rules, value))
            if self.game.rules != old.rules:
                self.notes.append(_("Every figure has changed sign, so a penalty is still one."))
        else:
            self._settle(old.players, old.rules.changed({option: value}), keep=option)
            self._follow_cards(old)

    def _follow_cards(self, old: AnyGame) -> None:
        new = self.game
        if isinstance(old, Barbu) and isinstance(new, Barbu):
            if new.rules.tarot_king != old.rules.tarot_king:
                self._settle(new.players, contract_changes.with_tarot_king_priced(new.setup))
            self.notes += form.price_notes(old.setup, new.setup)

    def _start(self, change: StartFrom) -> None:
        old, changed = self._unchanged(), self.game
        own_places = self._own_spare_places() if change.keep_changes else {}
        self._base, self._spare_places = self._read(change.rules), {}
        self._settle(change.seats, self._base)
        self._spare_places |= own_places
        if not change.keep_changes or changed.rules == old.rules:
            return
        options = changed_options(old.rules, changed.rules)
        if isinstance(old, Barbu) and isinstance(changed, Barbu):
            self._carry_to_barbu(old, changed, options)
        else:
            self._settle(self.game.players, self.game.rules.changed(options))
        if self.is_changed():
            self.notes.append(_("Your changes are kept."))

    def _carry_to_barbu(self, old: Barbu, changed: Barbu, options: dict[str, Any]) -> None:
        seats, rules = self.game.players, self.game.rules
        others = {name: value for name, value in options.items() if name not in combining.LISTED}
        winner = others.pop("winner", rules.winner)
        self._settle(seats, contract_changes.with_winner(rules, winner).changed(others))
        new = setup_for(seats, self.game.rules)
        self._settle(seats, combining.carry_over(old.setup, changed.setup, new))
        if seats != changed.players and changed.rules.points.domino and "points" in options:
            self._put_places_aside(changed.rules)

    def _own_spare_places(self) -> dict[int, list[int]]:
        """The domino scores kept for other table sizes, except the preset's own."""
        presets = _place_costs(self._base) if isinstance(self._base, BarbuRules) else []
        return {seats: costs for seats, costs in self._spare_places.items() if costs != presets}

    def _change_contracts(self, game: Barbu, change: contract_changes.ContractChange) -> None:
        self._settle(game.players, contract_changes.apply(game.setup, change), keep="contracts")
        if isinstance(change, contract_changes.Remove) and change.contract in game.rules.contracts:
            title = contract_title(change.contract, game.rules)
            self.notes.append(_("“{title}” is removed.", title=title))
        if change == contract_changes.Divide(2) and salad.divide(PriceList(game.setup), 2):
            self.notes.append(_("Prices are whole numbers, so the halves are rounded up."))


def _place_costs(rules: BarbuRules) -> list[int]:
    return [price * loss_sign(rules) for price in rules.points.domino or ()]
