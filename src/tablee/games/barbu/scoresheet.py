"""The course of a match, without its cards. A game and a scorepad both keep one."""

from collections.abc import Sequence

from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.rotation import Rotation, Turn
from tablee.games.barbu.scoring import best_seats, score_deal, tidy
from tablee.games.barbu.setup import Setup
from tablee.games.events import DealScored


class Scoresheet:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.rotation = Rotation(setup.players, setup.rules)
        self.deals: list[DealScored] = []
        self.totals: tuple[float, ...] = (0,) * setup.players

    @property
    def is_full(self) -> bool:
        return not self.rotation.remaining()

    def enter(self, turn: Turn, contract: Contract, counts: Counts) -> DealScored:
        """Score a deal from what was taken in it."""
        scores = score_deal(self._setup, contract, counts, turn.declarer)
        return self.copy_in(turn, contract.name, scores)

    def copy_in(self, turn: Turn, contract: str, scores: Sequence[float]) -> DealScored:
        """Write down scores as they are."""
        self.deals.append(DealScored(contract, turn.chooser, tuple(map(tidy, scores))))
        self.totals = tuple(tidy(a + b) for a, b in zip(self.totals, scores, strict=True))
        self.rotation.advance(turn, contract)
        return self.deals[-1]

    def leaders(self) -> list[int]:
        return best_seats(self.totals)
