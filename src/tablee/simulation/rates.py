"""How sure a rate is, and whether a difference is an edge or may be noise. All are at 95%."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tablee.intervals import Z

# What Pearson's statistic passes one time in twenty among equal seats, from two seats to ten.
_CHI_SQUARED = (3.841, 5.991, 7.815, 9.488, 11.070, 12.592, 14.067, 15.507, 16.919)


class Rate(NamedTuple):
    """Its interval is Wilson's, which holds for ten games and for a count of zero."""

    count: int  # type: ignore[assignment]
    out_of: int

    @property
    def share(self) -> float:
        return self.count / self.out_of if self.out_of else 0.0

    @property
    def low(self) -> float:
        if not self.count:
            return 0.0
        spread = Z * math.sqrt(self.count * (1 - self.share) + Z**2 / 4)
        return (self.count + Z**2 / 2 - spread) / (self.out_of + Z**2)

    @property
    def high(self) -> float:
        return 1 - Rate(self.out_of - self.count, self.out_of).low

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"rate": self.share, "low": self.low, "high": self.high}


def seats_differ(wins: Sequence[int]) -> bool:
    """Whether equal seats would seldom have wins as far apart as these."""
    even_share = sum(wins) / len(wins)
    return sum((won - even_share) ** 2 for won in wins) > _CHI_SQUARED[len(wins) - 2] * even_share


def rates_differ(one: Rate, other: Rate) -> bool:
    """Whether Newcombe's interval for their difference leaves out zero."""
    lesser, greater = sorted((one, other), key=lambda rate: rate.share)
    doubt = math.hypot(greater.share - greater.low, lesser.high - lesser.share)
    return greater.share - lesser.share > doubt


def means_differ(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """The same for the means of two spreads, as a summary has them."""
    if one["ci95"] is None or other["ci95"] is None:
        return False
    return bool(abs(one["mean"] - other["mean"]) > math.hypot(one["ci95"], other["ci95"]))
