"""What a match asks of a contract, and of the play of one deal under it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Protocol

from tablee.cards import ORDER, RANK, SUITS, Card
from tablee.errors import IllegalMove
from tablee.games.barbu.rules import Setup
from tablee.games.events import Event
from tablee.games.moves import Play, PlayerMove, Shuffle


class Hand:
    """A player's cards, by suit and lowest first."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self.suits: dict[str, list[Card]] = {suit: [] for suit in SUITS}
        self.cards = sorted(cards, key=ORDER.__getitem__)
        for card in self.cards:
            self.suits[card[1]].append(card)

    def check_holds(self, card: Card) -> None:
        if card not in self.cards:
            raise IllegalMove("not_in_hand", card=card)

    def remove(self, card: Card) -> None:
        self.cards.remove(card)
        self.suits[card[1]].remove(card)


class DealPlay(ABC):
    """One deal, from the first card to the last."""

    def __init__(self, setup: Setup, hands: list[Hand], leader: int) -> None:
        self.setup, self.hands = setup, hands
        self.seat = leader  # whose turn it is
        self.points = [0] * setup.players
        self.is_over = False

    @abstractmethod
    def legal_moves(self) -> list[PlayerMove]: ...

    @abstractmethod
    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        """Play a move of the seat whose turn it is, or raise `IllegalMove` and change nothing."""

    def _plays(self, cards: Sequence[Card]) -> list[PlayerMove]:
        plays = _every_play(self.seat)
        return [plays[card] for card in (dict.fromkeys(cards) if self.setup.decks > 1 else cards)]


@cache
def _every_play(seat: int) -> dict[Card, Play]:
    """Moves never change, so each is made once."""
    return {card: Play(seat, card) for card in RANK}


class Contract(Protocol):
    def start(self, setup: Setup, hands: list[Hand], leader: int) -> DealPlay: ...
