"""The course of a match, without its cards: who deals, chooses and leads, and the scores."""

from collections.abc import Sequence

from tablee.games.barbu.rules import Setup
from tablee.games.events import DealScored


class Scoresheet:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self.deals: list[DealScored] = []

    @property
    def is_full(self) -> bool:
        return len(self.deals) == self._setup.deals

    @property
    def dealer(self) -> int:
        """The last seat deals first, and the deal moves clockwise."""
        return (len(self.deals) - 1) % self._setup.players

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
        chooser = self.chooser
        if chooser is not None and self._setup.rules.chooser_doubles:
            own = scores[chooser]
            scores[chooser] = _tidy(own * 2 if own > 0 else own / 2)
        self.deals.append(DealScored(contract, chooser, tuple(scores)))
        return self.deals[-1]

    def totals(self) -> tuple[float, ...]:
        seats = range(self._setup.players)
        return tuple(_tidy(sum(deal.scores[seat] for deal in self.deals)) for seat in seats)

    def lowest(self) -> list[int]:
        totals = self.totals()
        return [seat for seat, total in enumerate(totals) if total == min(totals)]


def _tidy(score: float) -> float:
    """Only a half point needs a decimal."""
    return int(score) if score == int(score) else score
