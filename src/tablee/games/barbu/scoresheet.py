"""The course of a match, without its cards. A game and a scorepad both keep one."""

from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from tablee.errors import RulesError, unknown_name
from tablee.games.barbu.contracts import Counts
from tablee.games.barbu.copying import shallow_copy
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


class LaterDeal(Struct, frozen=True, forbid_unknown_fields=True):
    """Where a match stands as a deal begins: all that bears on that deal, but for the totals."""

    declarer: int = 0
    contracts: tuple[str, ...] = ()  # those still open to him; by default, all
    # The doubles that each seat still owes him. By default they are all owed until a contract has
    # been played, and all paid after that.
    owed: tuple[int, ...] = ()


class Scoresheet:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rotation = Rotation(setup.players, setup.rules)
        self.deals: list[DealScored] = []
        self.totals: tuple[float, ...] = (0,) * setup.players
        self._paid: dict[tuple[int, int], int] = {}  # doubles, by doubler and declarer

    @property
    def is_full(self) -> bool:
        return not self.rotation.remaining()

    @property
    def places(self) -> tuple[int, ...]:
        return places_by([(-total * self.setup.loss,) for total in self.totals])

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.rotation, twin.deals = self.rotation.copy(), list(self.deals)
        twin._paid = self._paid.copy()
        return twin

    def skip_to(self, later: LaterDeal) -> None:
        """Start at a later deal, with nothing written for those before it."""
        rules, players = self.setup.rules, self.setup.players
        if not 0 <= later.declarer < players:
            raise RulesError("no_such_seat", given=later.declarer, last=players - 1)
        named = {given: rules.contract_called(given) for given in later.contracts}
        for given, name in named.items():
            if name not in rules.contracts:
                raise RulesError("not_on_offer", **unknown_name(given, rules.contracts))
        left = tuple(name for name in rules.contracts if not named or name in named.values())
        owed = later.owed or (rules.owed_doubles if left == rules.contracts else 0,) * players
        if len(owed) != players or not all(0 <= count <= rules.owed_doubles for count in owed):
            raise RulesError("bad_debts", count=players, high=rules.owed_doubles)
        self.rotation.skip_to(later.declarer, left)
        for seat, count in enumerate(owed):
            self.set_debt(seat, later.declarer, count)

    def set_debt(self, seat: int, declarer: int, count: int) -> None:
        self._paid[seat, declarer] = self.setup.rules.owed_doubles - count

    def enter(self, report: DealReport) -> DealScored:
        """Score a deal from what happened in it."""
        setup, turn = self.setup, report.turn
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
        for pair in doubles:
            if pair[1] == turn.declarer:
                self._paid[pair] = self._paid.get(pair, 0) + 1
        self.deals.append(DealScored(contract, turn.chooser, tuple(map(tidy, scores))))
        self.totals = tuple(tidy(a + b) for a, b in zip(self.totals, scores, strict=True))
        self.rotation.advance(turn, contract)
        return self.deals[-1]

    def owed(self) -> list[list[int]]:
        """How many doubles each seat still owes each other, if the rules have any owed.

        What cannot be paid lapses, so nobody owes a declarer more than he has deals left.
        """
        rules, seats = self.setup.rules, range(self.setup.players)
        if rules.doubling == "none" or not rules.owed_doubles:
            return []
        deals_left = self.rotation.deals_left()

        def debt(seat: int, declarer: int) -> int:
            paid = self._paid.get((seat, declarer), 0)
            unpaid = 0 if seat == declarer else rules.owed_doubles - paid
            return max(0, min(unpaid, deals_left[declarer]))

        return [[debt(seat, declarer) for declarer in seats] for seat in seats]

    def leaders(self) -> list[int]:
        return best_seats(self.totals, self.setup.rules)
