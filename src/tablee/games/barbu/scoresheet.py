"""The course of a match, without its cards: who deals, chooses and leads, and the scores."""

from collections.abc import Sequence

from tablee.games.barbu.rules import Setup
from tablee.games.events import DealScored


class Scoresheet:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.deals: list[DealScored] = []
        self.dealer = setup.players - 1  # of the next deal; the last seat deals first
        self._totals: tuple[float, ...] = (0,) * setup.players

    @property
    def is_full(self) -> bool:
        return len(self.deals) >= self._setup.deals

    @property
    def chooser(self) -> int | None:
        return None if self._setup.rules.order == "fixed" else self._from_dealer(+1)

    @property
    def leader(self) -> int:
        return self._from_dealer(+1 if self.chooser is None else -1)

    def _from_dealer(self, step: int) -> int:
        return (self.dealer + step) % self._setup.players

    def remaining(self) -> list[str]:
        """The contracts open to this deal's chooser. In a fixed order, the first is next."""
        rules = self._setup.rules
        played = {
            deal.contract
            for deal in self.deals
            if rules.order != "chosen-by-all" or deal.chooser == self.chooser
        }
        return [contract for contract in rules.contracts if contract not in played]

    def enter(self, contract: str, points: Sequence[int]) -> DealScored:
        """Write down a deal, with the chooser's points doubled or halved if the rules say so."""
        scores: list[float] = list(points)
        if self.chooser is not None and self._setup.rules.chooser_doubles:
            scores[self.chooser] = doubled(points[self.chooser])
        return self.copy_in(contract, scores)

    def copy_in(self, contract: str, scores: Sequence[float]) -> DealScored:
        """Write down scores as they are, and move the deal clockwise."""
        self.deals.append(DealScored(contract, self.chooser, tuple(map(tidy, scores))))
        self._totals = tuple(tidy(a + b) for a, b in zip(self._totals, scores, strict=True))
        self.dealer = self._from_dealer(+1)
        return self.deals[-1]

    def totals(self) -> tuple[float, ...]:
        return self._totals

    def lowest(self) -> list[int]:
        return lowest(self.totals())


def lowest(totals: Sequence[float]) -> list[int]:
    """The seats that win, or that are ahead."""
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def doubled(points: float) -> float:
    """The chooser's score: twice his points, or half of them if they are negative."""
    return tidy(points * 2 if points > 0 else points / 2)


def tidy(score: float) -> float:
    """Only a half point needs a decimal."""
    return int(score) if score == int(score) else score
