"""The step in which each player says whom he doubles: from the declarer's left, and he last."""

from typing import Self

from tablee.errors import IllegalMove
from tablee.games.barbu.contracts import Contract
from tablee.games.barbu.deal import DealState, Step
from tablee.games.barbu.scoring import may_double, stakes_of
from tablee.games.events import Doubled, Event, Passed
from tablee.games.moves import Double, Pass, PlayerMove, Shuffle


def speaking_place(seat: int, declarer: int, players: int) -> int:
    """A seat's place in the doubling order. The player on the declarer's left has 0."""
    return (seat - declarer - 1) % players


class Doubling(Step):
    name = "doubling"

    def __init__(self, deal: DealState, contract: Contract) -> None:
        super().__init__(deal, (deal.turn.declarer + 1) % deal.setup.players)
        self._stakes, self._declarer = stakes_of(deal.setup, contract), deal.turn.declarer

    @classmethod
    def begin(cls, deal: DealState) -> Self | None:
        has_doubling = deal.setup.rules.doubling != "none"
        return cls(deal, deal.contract) if deal.contract and has_doubling else None

    def legal_moves(self) -> list[PlayerMove]:
        doubles: list[PlayerMove] = [Double(self.seat, other) for other in self._may_double()]
        return doubles if self._must_double() else [*doubles, Pass(self.seat)]

    def _may_double(self) -> list[int]:
        takings, seats = self.deal.takings(), range(self.setup.players)
        return [other for other in seats if may_double(self._stakes, takings, self.seat, other)]

    def _must_double(self) -> bool:
        """He owes the declarer a double for each deal that the declarer has left."""
        deal = self.deal
        return bool(deal.owed) and deal.owed[self.seat][self._declarer] >= deal.deals_left

    def apply(self, move: PlayerMove | Shuffle, events: list[Event]) -> None:
        if isinstance(move, Double):
            self._double(move.other, events)
        elif not isinstance(move, Pass):
            raise IllegalMove("must_double_or_pass")
        elif self._must_double():
            raise IllegalMove("double_owed", seat=self._declarer)
        else:
            events.append(Passed(self.seat, forced=False))
            self._next_speaker()
        while not self.is_over and not self._may_double():
            self._next_speaker()

    def _double(self, other: int, events: list[Event]) -> None:
        deal, seat = self.deal, self.seat
        if not 0 <= other < self.setup.players:
            raise IllegalMove("no_such_seat", given=other, last=self.setup.players - 1)
        if other not in self._may_double():
            raise IllegalMove("cannot_double", seat=other)
        events.append(Doubled(seat, other, redouble=(other, seat) in deal.doubles))
        deal.doubles.append((seat, other))
        if other == self._declarer and deal.owed:
            deal.owed[seat][other] = max(0, deal.owed[seat][other] - 1)

    def _next_speaker(self) -> None:
        self.is_over = self.seat == self._declarer
        self.seat = (self.seat + 1) % self.setup.players
