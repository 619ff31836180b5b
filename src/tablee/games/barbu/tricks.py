"""The contracts that are played in tricks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from tablee.cards import HEARTS, QUEEN, RANK, SUIT, TAROT_KING, Card
from tablee.errors import IllegalMove
from tablee.games.barbu.deal import DealPlay, Hand
from tablee.games.barbu.rules import Setup
from tablee.games.events import CardPlayed, Event, TrickTaken
from tablee.games.moves import Play, PlayerMove, Shuffle

# What a contract can charge for, by its key in `points`: certain cards...
CHARGED_CARDS: dict[str, frozenset[Card]] = {
    "heart": frozenset(card for card in RANK if SUIT[card] == HEARTS),
    "queen": frozenset(card for card in RANK if RANK[card] == QUEEN),
    "king": frozenset({"KH"}),
    "tarot_king": frozenset({TAROT_KING}),
}
# ...or certain tricks, given how many the deal has.
CHARGED_TRICKS: dict[str, Callable[[int], Sequence[int]]] = {
    "trick": range,
    "most_tricks": range,
    "first": lambda tricks: [0],
    "last": lambda tricks: [tricks - 1],
}


@dataclass(frozen=True)
class TrickContract:
    charges: tuple[str, ...]
    guards_hearts: bool = False  # `heart_lead = "last-resort"` applies

    def card_points(self, setup: Setup) -> dict[Card, int]:
        """The cards to avoid, and what each costs."""
        points: dict[Card, int] = {}
        for key in self.charges:
            for card in CHARGED_CARDS.get(key, ()):
                points[card] = points.get(card, 0) + setup.prices[key]
        return points

    def trick_points(self, setup: Setup) -> list[int]:
        """What each trick of the deal costs in itself, whatever its cards."""
        points = [0] * setup.hand_size
        for key in CHARGED_TRICKS.keys() & self.charges:
            for trick in CHARGED_TRICKS[key](setup.hand_size):
                points[trick] += setup.prices[key]
        return points

    def stock(self, setup: Setup) -> dict[str, int]:
        """How many there are, in one deal, of each thing that it charges for."""
        counts = {
            key: len(CHARGED_TRICKS[key](setup.hand_size))
            if key in CHARGED_TRICKS
            else sum(card in CHARGED_CARDS[key] for card in setup.cards)
            for key in self.charges
        }
        return {key: count for key, count in counts.items() if count}

    @property
    def can_stop_early(self) -> bool:
        """If only cards count, nothing can change once they are all taken."""
        return CHARGED_TRICKS.keys().isdisjoint(self.charges)

    def start(self, setup: Setup, hands: list[Hand], leader: int) -> "TrickPlay":
        return TrickPlay(self, setup, hands, leader)


def winning_place(trick: Sequence[Card]) -> int:
    """Which card takes a trick: the highest of the suit led, and of equal cards the last."""
    led, best = SUIT[trick[0]], 0
    for place, card in enumerate(trick):
        if SUIT[card] == led and RANK[card] >= RANK[trick[best]]:
            best = place
    return best


class TrickPlay(DealPlay):
    def __init__(self, contract: TrickContract, setup: Setup, hands: list[Hand], leader: int):
        super().__init__(setup, hands, leader)
        self.leader = leader
        self.trick: list[Card] = []
        self.tricks: list[TrickTaken] = []
        self._card_points = contract.card_points(setup)
        self._trick_points = contract.trick_points(setup)
        self._hearts_guarded = contract.guards_hearts and setup.rules.heart_lead == "last-resort"
        self._stops_early = contract.can_stop_early and setup.rules.stop_early
        self._still_to_avoid = sum(card in self._card_points for card in setup.cards)

    def legal_moves(self) -> list[PlayerMove]:
        return self._plays(self._playable())

    def _playable(self) -> list[Card]:
        hand = self.hands[self.seat]
        if self.trick:  # Ruling: follow suit if you can; there are no trumps.
            return hand.suits[SUIT[self.trick[0]]] or hand.cards
        if self._hearts_guarded:
            return [card for card in hand.cards if SUIT[card] != HEARTS] or hand.cards
        return hand.cards

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if not isinstance(move, Play):
            raise IllegalMove("wrong_move", given=move.type)
        seat, card = self.seat, move.card
        if card not in self._playable():
            self.hands[seat].check_holds(card)
            if self.trick:
                raise IllegalMove("must_follow", suit=SUIT[self.trick[0]])
            raise IllegalMove("heart_lead")
        self.hands[seat].remove(card)
        self.trick.append(card)
        events.append(CardPlayed(seat, card))
        self.seat = (seat + 1) % self.setup.players
        if self.seat == self.leader:
            events.append(self._take_trick())

    def _take_trick(self) -> TrickTaken:
        winner = (self.leader + winning_place(self.trick)) % self.setup.players
        costs = [self._card_points[card] for card in self.trick if card in self._card_points]
        points = self._trick_points[len(self.tricks)] + sum(costs)
        taken = TrickTaken(winner, self.leader, tuple(self.trick), points)
        self.tricks.append(taken)
        self.points[winner] += points
        self.trick = []
        self.seat = self.leader = winner
        self._still_to_avoid -= len(costs)
        settled = self._stops_early and not self._still_to_avoid
        self.is_over = settled or not self.hands[winner].cards
        return taken
