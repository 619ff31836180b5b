"""What follows from Barbu's options at a table of a given size: its cards and its contracts."""

from functools import lru_cache

from tablee.cards import HEARTS, RANK, SUIT, TAROT_KING, Card, deck, rank_of
from tablee.errors import RulesError
from tablee.games.barbu.charges import charge_for, charge_for_place
from tablee.games.barbu.contracts import (
    BUILT_IN,
    USUAL_PLACES,
    USUAL_PRICES,
    Contract,
    names_hearts,
)
from tablee.games.barbu.rotation import has_chooser
from tablee.games.barbu.rules import BarbuRules, loss_sign


class Setup:
    """It never changes, so games and bots share one through `setup_for`."""

    def __init__(self, players: int, rules: BarbuRules, cards: list[Card] | None = None) -> None:
        self.players, self.rules = players, rules
        self.decks = rules.decks or (2 if players > 5 else 1)
        self.ranks = sorted({RANK[card] for card in deck(rules.deck)})
        self.loss = loss_sign(rules)
        # The rank on which domino opens, if the rules fix it
        self.opening = rank_of(rules.domino_start) if len(rules.domino_start) == 1 else None
        self._check()

        self.cards = deck(rules.deck) * self.decks + [TAROT_KING] * rules.tarot_king
        self.left_out = self._spare_cards()[: len(self.cards) % players]
        for card in self.left_out:
            self.cards.remove(card)
        self.cards = cards or self.cards
        self.hand_size = len(self.cards) // players

        self.prices = self.usual_prices() | rules.points.to_options()
        self.places = rules.points.domino or self.usual_places()
        self.contracts = {name: self.contract(name) for name in rules.contracts}

    def contract(self, name: str) -> Contract:
        """Any contract that the table knows, whether or not it plays it."""
        rules = self.rules
        if own := rules.own.get(name):
            named = [(thing, thing, price) for thing, price in own.points.items()]
        elif BUILT_IN[name].played_as == "domino":
            places = (charge_for_place(place, price) for place, price in enumerate(self.places))
            return Contract(
                name,
                "domino",
                tuple(places),
                self.loss,
                ace_again=rules.domino_ace != "plain",
                ace_chains=rules.domino_ace == "chain",
            )
        else:
            keys = BUILT_IN[name].keys
            named = [(key, USUAL_PRICES[key].thing, self.prices[key]) for key in keys]
        charges = tuple(charge_for(*one, self.cards, self.hand_size) for one in named)
        trumps = own.trumps if own else BUILT_IN[name].trumps
        heart_lead = rules.heart_lead if names_hearts(charges) else "free"
        return Contract(
            name,
            "tricks",
            charges,
            self.loss,
            trumps=trumps,
            in_sweep=name in rules.sweep,
            sweep_points=rules.sweep_points.get(name),
            must_shed=name in rules.must_shed,
            hearts_guarded=heart_lead != "free",
            hearts_break=heart_lead == "broken",
            overtrump=bool(trumps) and rules.trumping == "overtrump",
            is_own=own is not None,
            is_house=own is not None or BUILT_IN[name].house,
        )

    def usual_prices(self) -> dict[str, int]:
        return {
            key: self.loss * usual.price * (self.decks if usual.per_deck else 1)
            for key, usual in USUAL_PRICES.items()
        }

    def usual_places(self) -> tuple[int, ...]:
        share = 2 if self.players > 5 and self.decks == 1 else 1
        return tuple(self.loss * (points // share) for points in USUAL_PLACES[self.players])

    def _check(self) -> None:
        rules = self.rules
        if not rules.contracts:
            raise RulesError("no_contracts")
        if self.decks == 2 and self.players < 6:
            raise RulesError("two_decks_need_six")
        if rules.tarot_king and self.decks == 1:
            raise RulesError("tarot_king_needs_two_decks")
        if rules.chooser_doubles and not has_chooser(rules):
            raise RulesError("doubling_needs_chooser")
        if rules.chooser_doubles and rules.doubling != "none":
            raise RulesError("two_kinds_of_doubling")
        if self.opening and self.opening not in self.ranks:
            raise RulesError("rank_not_in_deck", rank=self.opening, count=rules.deck)
        if rules.points.domino is not None and len(rules.points.domino) != self.players:
            raise RulesError("domino_points", count=self.players)

    def _spare_cards(self) -> list[Card]:
        """Ruling: lowest first and never a heart; clubs, spades, diamonds; deck by deck."""
        spare = [card for card in deck(self.rules.deck) if SUIT[card] != HEARTS]
        spare.sort(key=lambda card: "CSD".index(SUIT[card]))
        return sorted(spare * self.decks, key=RANK.__getitem__)


@lru_cache(maxsize=256)
def setup_for(players: int, rules: BarbuRules) -> Setup:
    return Setup(players, rules)
