"""The course of a match, without its cards. A game and a scorepad both keep one."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from tablee.games.barbu.contracts import Counts
from tablee.games.barbu.rotation import Rotation, Turn
from tablee.games.barbu.scoring import best_seats, score_deal, stakes_of, takings_of, tidy
from tablee.games.barbu.setup import Setup
from tablee.games.base import places_by
from tablee.games.events import DealScored


class DealReport(Struct, frozen=True):
    """What happened in a deal: all that it takes to score it, and to explain its scores."""

    turn: Turn
    contract: str
    counts: Counts  # empty if it was not played
    doubles: tuple[tuple[int, int], ...] = ()  # who doubled whom, in order
    stopped_early: bool = False


class Scoresheet:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.rotation = Rotation(setup.players, setup.rules)
        self.deals: list[DealScored] = []
        self.totals: tuple[float, ...] = (0,) * setup.players
        self._paid: Counter[tuple[int, int]] = Counter()  # doubles, by doubler and declarer

    @property
    def is_full(self) -> bool:
        return not self.rotation.remaining()

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([(-total * self._setup.loss,) for total in self.totals])

    def enter(self, report: DealReport) -> DealScored:
        """Score a deal from what happened in it."""
        setup, turn = self._setup, report.turn
        contract = setup.contracts[report.contract]
        takings = takings_of(setup.players, turn.declarer, report.doubles, contract, report.counts)
        scores = score_deal(stakes_of(setup, contract), takings)
        return self.copy_in(turn, contract.name, scores, report.doubles)

    def copy_in(
        self,
        turn: Turn,
        contract: str,
        scores: Sequence[float],
        doubles: Sequence[tuple[int, int]] = (),
    ) -> DealScored:
        """Write down scores as they are."""
        if doubles:
            self._paid.update(pair for pair in doubles if pair[1] == turn.declarer)
        self.deals.append(DealScored(contract, turn.chooser, tuple(map(tidy, scores))))
        self.totals = tuple(tidy(a + b) for a, b in zip(self.totals, scores, strict=True))
        self.rotation.advance(turn, contract)
        return self.deals[-1]

    def owed(self) -> list[list[int]]:
        """How many doubles each seat still owes each other, if the rules have any owed.

        What cannot be paid lapses, so nobody owes a declarer more than he has deals left.
        """
        rules, seats = self._setup.rules, range(self._setup.players)
        if rules.doubling == "none" or not rules.owed_doubles:
            return []
        deals_left = self.rotation.deals_left()

        def debt(seat: int, declarer: int) -> int:
            unpaid = 0 if seat == declarer else rules.owed_doubles - self._paid[seat, declarer]
            return max(0, min(unpaid, deals_left[declarer]))

        return [[debt(seat, declarer) for declarer in seats] for seat in seats]

    def leaders(self) -> list[int]:
        return best_seats(self.totals, self._setup.rules)
