"""Making a form's changes, and noting whatever else they bring about."""

from typing import Any, TypeAlias

from msgspec import Struct

from tablee.errors import RulesError
from tablee.games import AnyGame
from tablee.games.barbu import combining, editing, salad
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.price_list import PriceList
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.editing import changed_options, readable, settled
from tablee.games.options import Rules
from tablee.language import _, form
from tablee.language.barbu.contracts import contract_title
from tablee.language.plain_errors import describe_plainly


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


class Start(_Change):
    """Start from other rules, and perhaps keep the changes made to the last ones."""

    rules: dict[str, Any]
    seats: int
    keep_changes: bool = False


Change: TypeAlias = Resize | Set | Start | editing.ContractChange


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

    def make(self, change: Change) -> None:
        """A change that is refused leaves the rules as they were."""
        try:
            if isinstance(change, Resize):
                self._resize(change.value)
            elif isinstance(change, Set):
                self._set(change.option, change.value)
            elif isinstance(change, Start):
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
        places = [price * loss_sign(rules) for price in rules.points.domino or ()]
        self._spare_places[len(places)] = places
        self.notes.append(form.places_note(len(places), self.game.players))

    def _resize(self, seats: int) -> None:
        old, rules = self.game, self.game.rules
        self._settle(seats, rules)
        if isinstance(old, Barbu) and (places := self._spare_places.pop(seats, None)):
            domino = [cost * old.setup.loss for cost in places]
            self._settle(seats, self.game.rules.changed({"points": {"domino": domino}}))
        self._follow_cards(old)

    def _set(self, option: str, value: object) -> None:
        old = self.game
        if isinstance(old, Barbu) and option == "winner":
            self._settle(old.players, editing.with_winner(old.rules, value))
            if self.game.rules != old.rules:
                self.notes.append(_("Every figure has changed sign, so a penalty is still one."))
        else:
            self._settle(old.players, old.rules.changed({option: value}), keep=option)
            self._follow_cards(old)

    def _follow_cards(self, old: AnyGame) -> None:
        new = self.game
        if isinstance(old, Barbu) and isinstance(new, Barbu):
            if new.rules.tarot_king != old.rules.tarot_king:
                self._settle(new.players, editing.with_tarot_king_priced(new.setup))
            self.notes += form.price_notes(old.setup, new.setup)

    def _start(self, change: Start) -> None:
        old, changed, is_changed = self._unchanged(), self.game, self.is_changed()
        self._forget_places(change.keep_changes)
        self._base = self._read(change.rules)
        self._settle(change.seats, self._base)
        if not (change.keep_changes and is_changed):
            return
        options = changed_options(old.rules, changed.rules)
        new = self.game
        if isinstance(old, Barbu) and isinstance(changed, Barbu):
            options = {k: value for k, value in options.items() if k not in combining.LISTED}
            winner = options.pop("winner", new.rules.winner)
            self._settle(new.players, editing.with_winner(new.rules, winner).changed(options))
            assert isinstance(self.game, Barbu)
            self._settle(
                new.players, combining.carry_over(old.setup, changed.setup, self.game.setup)
            )
        else:
            self._settle(new.players, new.rules.changed(options))
        if self.is_changed():
            self.notes.append(_("Your changes are kept."))

    def _forget_places(self, keep_changes: bool) -> None:
        """Figures that came with a preset go with it."""
        base = self._base
        if not keep_changes:
            self._spare_places = {}
        elif isinstance(base, BarbuRules) and (places := base.points.domino):
            costs = [price * loss_sign(base) for price in places]
            self._spare_places = {n: one for n, one in self._spare_places.items() if one != costs}

    def _change_contracts(self, game: Barbu, change: editing.ContractChange) -> None:
        self._settle(game.players, editing.apply(game.setup, change), keep="contracts")
        if isinstance(change, editing.Remove) and change.contract in game.rules.contracts:
            title = contract_title(change.contract, game.rules)
            self.notes.append(_("“{title}” is removed.", title=title))
        if change == editing.Divide(2) and salad.divide(PriceList(game.setup), 2):
            self.notes.append(_("Prices are whole numbers, so the halves are rounded up."))
