"""The step in which domino is played: lay your cards in series, and be the first to have none."""

from collections.abc import Iterable
from typing import Any, Self

from tablee.cards import ACE, RANK, SUIT, SUITS, TAROT_KING, Card, card_of
from tablee.errors import IllegalMove
from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.deal import CardPlay, DealState
from tablee.games.barbu.view import DominoView
from tablee.games.events import CardPlayed, Event, HandEmptied, Passed
from tablee.games.moves import Pass, Play, PlayerMove, Shuffle


def keeps_turn(contract: Contract, card: Card, after_ace: bool) -> bool:
    """Whether the player of this card may lay again, if he can."""
    return (after_ace and contract.ace_chains) or (RANK[card] == ACE and contract.ace_again)


class DominoPlay(CardPlay):
    def __init__(self, deal: DealState, contract: Contract) -> None:
        super().__init__(deal, contract)
        self.opening = deal.opening  # the rank that opens every series
        self.turns: list[CardPlayed | Passed] = []
        self.finished: list[int] = []
        self.after_ace = False  # the player has kept the turn, and may lay or pass
        self._laid = dict.fromkeys(RANK, 0)  # how many of each card lie on the table

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        contract = deal.contract
        return cls(deal, contract) if contract and contract.played_as == "domino" else None

    def copy_for(self, deal: DealState) -> Self:
        twin = super().copy_for(deal)
        twin.turns, twin.finished = self.turns.copy(), self.finished.copy()
        twin._laid = self._laid.copy()
        return twin

    def legal_moves(self) -> list[PlayerMove]:
        moves = self._plays(self._fitting())
        return [*moves, Pass(self.seat)] if self.after_ace or not moves else moves

    def ruled_out_by(self, move: PlayerMove, cards: Iterable[Card]) -> set[Card]:
        says_none_fits = isinstance(move, Pass) and not self.after_ace
        return set(filter(self._fits, cards)) if says_none_fits else set()

    def follow_ups(self, card: Card, cards: Iterable[Card]) -> set[Card]:
        if not keeps_turn(self.contract, card, self.after_ace):
            return set()
        after = self.copy_for(self.deal)
        after._laid[card] += 1
        after.opening = self.opening or RANK[card]
        return set(filter(after._fits, cards))

    def _fitting(self) -> list[Card]:
        return [card for card in self.hands[self.seat].cards if self._fits(card)]

    def _fits(self, card: Card) -> bool:
        rank = RANK[card]
        if self.opening is None or self.opening == rank:
            return True
        neighbour = card_of(rank - 1 if rank > self.opening else rank + 1, SUIT[card])
        # Rulings: a card that was left out counts as laid; and since there is one series a
        # deck, the neighbour must be on the table more often than this card is.
        return self._laid[neighbour] + self.setup.left_out.count(neighbour) > self._laid[card]

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if isinstance(move, Play):
            self._lay(move.card, events)
        elif isinstance(move, Pass):
            if self._fitting() and not self.after_ace:
                raise IllegalMove("must_lay")
            self.turns.append(Passed(self.seat, forced=not self.after_ace))
            events.append(self.turns[-1])
            self.after_ace = False
        else:
            raise IllegalMove("wrong_move", given=move.type)
        if not self.after_ace and not self.is_over:
            self._next_turn()

    def _lay(self, card: Card, events: list[Event]) -> None:
        seat, hand = self.seat, self.hands[self.seat]
        hand.check_holds(card)
        if not self._fits(card):
            raise IllegalMove("does_not_fit", card=card)
        hand.remove(card)
        self._laid[card] += 1
        self.opening = self.opening or RANK[card]
        self.turns.append(CardPlayed(seat, card))
        events.append(self.turns[-1])
        may_go_on = keeps_turn(self.contract, card, self.after_ace)
        self.after_ace = may_go_on and bool(self._fitting())
        if not hand.cards:
            points = self.deal.points[seat] = self.contract.prices[len(self.finished)]
            self.finished.append(seat)
            events.append(HandEmptied(seat, len(self.finished), points))
            self.is_over = len(self.finished) == self.setup.players

    def _next_turn(self) -> None:
        players = self.setup.players
        seats = ((self.seat + step) % players for step in range(1, players + 1))
        self.seat = next(seat for seat in seats if self.hands[seat].cards)

    def counts(self) -> Counts:
        places = ((seat, [place]) for place, seat in enumerate(self.finished))
        return self.contract.count(places, self.setup.players)

    def view_fields(self) -> dict[str, Any]:
        turns, finished = tuple(self.turns), tuple(self.finished)
        return {"domino": DominoView(self.opening, self.series(), turns, finished, self.after_ace)}

    def series(self) -> tuple[tuple[Card, ...], ...]:
        """The series on the table, each lowest card first. The tarot king lies on its own."""
        cards = sorted(self._laid.keys() - {TAROT_KING}, key=RANK.__getitem__)
        rows = [
            tuple(card for card in cards if SUIT[card] == suit and self._laid[card] > deck)
            for suit in SUITS
            for deck in range(self.setup.decks)
        ]
        return tuple(row for row in [*rows, (TAROT_KING,) * self._laid[TAROT_KING]] if row)
