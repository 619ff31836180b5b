"""Barbu's options, and what follows from them at a table of a given size."""

from typing import Annotated, Literal, TypeAlias

from tablee.cards import HEARTS, RANK, SUIT, TAROT_KING, Card, deck
from tablee.errors import RulesError
from tablee.games.options import DeckSize, Option, Rules

ContractName: TypeAlias = Literal[
    "tricks", "hearts", "queens", "barbu", "salad", "most-tricks", "first-last", "domino"
]

_FIGURE = Option(between=(-100_000, 100_000), house=True)
_Figure: TypeAlias = Annotated[int | None, _FIGURE]

# Ruling from six players: these rows are for two decks, and one deck scores half of them.
_DOMINO_PLACES = {
    3: (-40, 0, 40),
    4: (-50, -20, 20, 40),  # as the source has it, though it does not sum to zero
    5: (-50, -25, 0, 25, 50),
    6: (-100, -60, -20, 20, 60, 100),
    7: (-100, -70, -30, 0, 30, 70, 100),
    8: (-100, -70, -40, -10, 10, 40, 70, 100),
    9: (-100, -80, -50, -20, 0, 20, 50, 80, 100),
    10: (-100, -80, -60, -30, -10, 10, 30, 60, 80, 100),
}


class Points(Rules, frozen=True, kw_only=True):
    """House points. None keeps the usual figure; a figure given here is never doubled."""

    trick: _Figure = None
    heart: _Figure = None
    queen: _Figure = None
    king: _Figure = None
    tarot_king: _Figure = None
    most_tricks: _Figure = None
    first: _Figure = None
    last: _Figure = None
    domino: Annotated[tuple[int, ...] | None, _FIGURE] = None


class BarbuRules(Rules, frozen=True, kw_only=True):
    contracts: tuple[ContractName, ...] = ("tricks", "hearts", "queens", "barbu", "salad")
    order: Annotated[
        Literal["fixed", "chosen", "chosen-by-all"], Option(house=("chosen-by-all",))
    ] = "fixed"
    chooser_doubles: bool = False
    decks: Literal[1, 2] | None = None  # one up to five players, and two from six
    tarot_king: bool = False
    deck: DeckSize = 52
    heart_lead: Annotated[Literal["free", "last-resort"], Option(house=("last-resort",))] = "free"
    stop_early: bool = True
    points: Annotated[Points, Option(house=True)] = Points()


class Setup:
    """The rules as they fall out for a number of players: the cards, and what each thing costs."""

    def __init__(self, players: int, rules: BarbuRules, cards: list[Card] | None = None) -> None:
        self.players, self.rules = players, rules
        self.decks = rules.decks or (2 if players > 5 else 1)
        self._check()

        self.cards = deck(rules.deck) * self.decks + [TAROT_KING] * rules.tarot_king
        self.left_out = self._spare_cards()[: len(self.cards) % players]
        for card in self.left_out:
            self.cards.remove(card)
        self.cards = cards or self.cards
        self.hand_size = len(self.cards) // players
        self.deals = len(rules.contracts) * (players if rules.order == "chosen-by-all" else 1)

        # Ruling: two decks double the cards and the tricks, which keep their values. There is
        # still only one first trick and one last, so those two double instead.
        usual = {"trick": 5, "heart": 5, "queen": 20, "king": 80, "tarot_king": 160}
        usual |= {"most_tricks": -5, "first": 40 * self.decks, "last": 40 * self.decks}
        house = rules.points.to_options()
        self.prices: dict[str, int] = {key: house.get(key, price) for key, price in usual.items()}
        share = 2 if players > 5 and self.decks == 1 else 1
        self.places = rules.points.domino or tuple(p // share for p in _DOMINO_PLACES[players])

    def _check(self) -> None:
        rules = self.rules
        if not rules.contracts:
            raise RulesError("no_contracts")
        if self.decks == 2 and self.players < 6:
            raise RulesError("two_decks_need_six")
        if rules.tarot_king and self.decks == 1:
            raise RulesError("tarot_king_needs_two_decks")
        if rules.chooser_doubles and rules.order == "fixed":
            raise RulesError("doubling_needs_chooser")
        if rules.points.domino is not None and len(rules.points.domino) != self.players:
            raise RulesError("domino_points", count=self.players)

    def _spare_cards(self) -> list[Card]:
        """Ruling: lowest first and never a heart; clubs, spades, diamonds; deck by deck."""
        spare = [card for card in deck(self.rules.deck) if SUIT[card] != HEARTS]
        spare.sort(key=lambda card: "CSD".index(SUIT[card]))
        return sorted(spare * self.decks, key=RANK.__getitem__)
