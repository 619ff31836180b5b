"""One deal, and what a match asks of each of its steps."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, ClassVar, Self

from tablee.cards import ORDER, RANK, SUITS, Card
from tablee.errors import IllegalMove
from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.copying import shallow_copy
from tablee.games.barbu.scoresheet import Scoresheet
from tablee.games.barbu.scoring import Takings, is_unplayed, stakes_of, takings_of
from tablee.games.barbu.setup import Setup
from tablee.games.barbu.view import StepName
from tablee.games.events import ContractBegan, Event
from tablee.games.moves import Play, PlayerMove, Shuffle


class Hand:
    """A player's cards, by suit and lowest first."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.suits: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        self.cards = sorted(cards, key=ORDER.__getitem__)
        for card in self.cards:
            self.suits[card[1]].append(card)

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.cards = self.cards.copy()
        twin.suits = {suit: cards.copy() for suit, cards in self.suits.items()}
        return twin

    def check_holds(self, card: Card) -> None:
        if card not in self.cards:
            raise IllegalMove("not_in_hand", card=card)

    def remove(self, card: Card) -> None:
        self.cards.remove(card)
        self.suits[card[1]].remove(card)


class DealState:
    """What the steps of a deal have settled so far, and hand on to the next."""

    def __init__(self, setup: Setup, sheet: Scoresheet) -> None:
        self.setup = setup
        self.turn = sheet.rotation.turn
        self.on_offer = sheet.rotation.remaining()
        self.hands = [Hand(())] * setup.players  # until the cards are dealt
        self.contract: Contract | None = None
        self.trumps: str | None = None
        self.opening: int | None = None  # domino's rank, if it is named or fixed
        self.doubles: list[tuple[int, int]] = []
        self.owed = sheet.owed()
        # The declarer's, this one included
        self.deals_left = sheet.rotation.deals_left()[self.turn.declarer] if self.owed else 0
        self.points = [0] * setup.players  # the prices of what each seat has taken

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.hands = [hand.copy() for hand in self.hands]
        twin.doubles, twin.points = self.doubles.copy(), self.points.copy()
        twin.owed = [debts.copy() for debts in self.owed]
        return twin

    def set_contract(self, name: str, events: list[Event]) -> None:
        contract = self.contract = self.setup.contracts[name]
        self.trumps = None if contract.trumps == "named" else contract.trumps
        self.opening = self.setup.opening if contract.played_as == "domino" else None
        events.append(ContractBegan(name, self.turn.chooser, self.turn.leader))

    def is_unplayed(self) -> bool:
        assert self.contract
        return is_unplayed(stakes_of(self.setup, self.contract), self.takings())

    def takings(self) -> Takings:
        """Its doubles so far, as `scoring.py` takes them."""
        return takings_of(self.setup.players, self.turn.declarer, self.doubles)


class Step(ABC):
    """A part of a deal, with moves of its own. `match.STEPS` has them in order."""

    name: ClassVar[StepName]

    def __init__(self, deal: DealState, seat: int) -> None:
        self.deal, self.setup = deal, deal.setup
        self.seat = seat  # whose turn it is
        self.is_over = False

    @classmethod
    @abstractmethod
    def begin(cls, deal: DealState) -> "Step | None":
        """The step, if this deal has it."""

    @abstractmethod
    def legal_moves(self) -> list[PlayerMove]: ...

    @abstractmethod
    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        """Play a move of the seat whose turn it is, or raise `IllegalMove` and change nothing."""

    def copy_for(self, deal: DealState) -> Self:
        """The same step, in a copy of its deal."""
        twin = shallow_copy(self)
        twin.deal = deal
        return twin

    def view_fields(self) -> dict[str, Any]:
        """What it adds to every seat's view."""
        return {}


class CardPlay(Step):
    """The last step, from the first card to the last."""

    name = "playing"

    def __init__(self, deal: DealState, contract: Contract) -> None:
        super().__init__(deal, deal.turn.leader)
        self.contract, self.hands = contract, deal.hands

    def copy_for(self, deal: DealState) -> Self:
        twin = super().copy_for(deal)
        twin.hands = deal.hands
        return twin

    @abstractmethod
    def counts(self) -> Counts:
        """What each seat has taken."""

    @abstractmethod
    def ruled_out_by(self, move: PlayerMove, cards: Iterable[Card]) -> set[Card]:
        """Those of these cards with which the seat to act would not be allowed this move."""

    def follow_ups(self, card: Card, cards: Iterable[Card]) -> set[Card]:
        """Those of these cards with which he would keep the turn, after playing this one."""
        return set()

    def suppose(self, hands: Sequence[Sequence[Card]]) -> None:
        """Go on as if the hands were these."""
        self.hands[:] = map(Hand, hands)

    def _plays(self, cards: Sequence[Card]) -> list[PlayerMove]:
        distinct = dict.fromkeys(cards) if self.setup.decks > 1 else cards
        return list(map(_every_play(self.seat).__getitem__, distinct))


@cache
def _every_play(seat: int) -> dict[Card, Play]:
    """Moves never change, so each is made once."""
    return {card: Play(seat, card) for card in RANK}
