"""How often each value has come up: exact statistics, in memory that does not grow with games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from numbers import Real
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.arguments import require
from tablee.errors import TableeError
from tablee.intervals import margin_of_mean

QUANTILES = (0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99)


class Bins(NamedTuple):
    start: int
    width: int
    number: int


@dataclass(frozen=True, eq=False)
class Frequencies:
    """`values` ascend, and each has come up as many times as `counts` says."""

    values: NDArray[Any] = field(default_factory=lambda: np.zeros(0, np.int64))
    counts: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))

    @classmethod
    def of(cls, sample: NDArray[Any]) -> "Frequencies":
        """Count a sample of lengths, which are integers, or of scores, which may be halves."""
        if sample.dtype.kind == "f":
            halves = cls.of((sample * 2).astype(np.int64))
            return cls(halves.values / 2, halves.counts)
        low = sample.min(initial=0)
        if sample.max(initial=0) - low > 4 * len(sample):
            return cls(*np.unique(sample, return_counts=True))
        counts = np.bincount(sample - low if low else sample)
        seen = np.flatnonzero(counts)
        return cls(seen + low, counts[seen])

    def __add__(self, other: "Frequencies") -> "Frequencies":
        values = np.concatenate([self.values, other.values])
        order = values.argsort(kind="stable")  # linear, on two sorted runs
        values, counts = values[order], np.concatenate([self.counts, other.counts])[order]
        firsts = np.flatnonzero(np.diff(values, prepend=values[:1] - 1))
        return Frequencies(values[firsts], np.add.reduceat(counts, firsts))

    @property
    def size(self) -> int:
        return int(self.counts.sum())

    def quantile(self, share: float) -> float:
        """As `numpy.quantile` gives it, between the two nearest values if need be."""
        require(isinstance(share, Real) and 0 <= share <= 1, "share", share, "share")
        if not self.size:
            raise TableeError("no_figures")
        place, part = divmod(share * (self.size - 1), 1)
        at = np.searchsorted(self.counts.cumsum(), [place, place + (part > 0)], side="right")
        low, high = self.values[at].tolist()
        return _tidy(round(low + (high - low) * part, 9))

    def histogram(self, bins: Bins) -> dict[str, Any]:
        """A bin holds its lower edge but not its upper. `above` counts what is past the last."""
        places = np.minimum((self.values - bins.start) // bins.width, bins.number).astype(np.int64)
        counts = np.zeros(bins.number + 1, np.int64)
        np.add.at(counts, places, self.counts)
        *inside, above = counts.tolist()
        return {"start": bins.start, "width": bins.width, "counts": inside, "above": above}

    def summary(self, bins: Bins | None = None) -> dict[str, Any]:
        """A figure that there are too few games to give is None."""
        size = self.size
        found: dict[str, Any] = dict.fromkeys(("mean", "sd", "median", "max", "ci95", "min"))
        if size:
            mean = math.fsum(self.values * self.counts.astype(float)) / size
            found |= {"mean": mean, "median": self.quantile(0.5)}
            found |= {"min": self.quantile(0), "max": self.quantile(1)}
        if size > 1:
            sd = math.sqrt(math.fsum((self.values - mean) ** 2 * self.counts) / (size - 1))
            found |= {"sd": sd, "ci95": margin_of_mean(sd, size)}
        quantiles = {str(share): self.quantile(share) if size else None for share in QUANTILES}
        return found | {
            "quantiles": quantiles,
            "histogram": self.histogram(bins or bins_for([self])),
        }


def bins_for(spreads: Sequence[Frequencies], most: int = 50) -> Bins:
    """Bins of a round width that suit all these spreads. They leave out the thin end of a tail."""
    spreads = [spread for spread in spreads if spread.size]
    if not spreads:
        return Bins(0, 1, 0)
    low = min(spread.quantile(0) for spread in spreads)
    high = max(map(_start_of_tail, spreads))
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < most)
    return Bins(int(low // width) * width, width, int(high // width - low // width) + 1)


def _start_of_tail(spread: Frequencies) -> float:
    """No more than one value in 200 is above it, so a small sample has no tail."""
    kept = spread.size - spread.size // 200
    return _tidy(spread.values[np.searchsorted(spread.counts.cumsum(), kept)].item())


def _tidy(value: float) -> float:
    return int(value) if value == int(value) else value
