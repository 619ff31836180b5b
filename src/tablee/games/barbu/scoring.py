"""From what each seat took to its score. The only place that says so.

The kernels compile `seat_score` as it stands, so it keeps to numbers, loops and indexing.
"""

from collections.abc import Sequence

from msgspec import Struct

from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.setup import Setup


class Stakes(Struct, frozen=True):
    """What a table's rules do to the points of a deal. A kernel's terms have these fields too."""

    chooser_doubles: bool


def stakes_of(setup: Setup, contract: Contract) -> Stakes:
    return Stakes(chooser_doubles=setup.rules.chooser_doubles)


def score_deal(
    setup: Setup, contract: Contract, counts: Counts, declarer: int
) -> tuple[float, ...]:
    seats, stakes = range(setup.players), stakes_of(setup, contract)
    charges = [charge for charge in contract.charges if charge.items]
    points = [sum(charge.price * counts[charge.key][seat] for charge in charges) for seat in seats]
    return tuple(tidy(seat_score(stakes, points, declarer, seat)) for seat in seats)


def seat_score(stakes: Stakes, points: Sequence[int], declarer: int, seat: int) -> float:
    """`points` are the prices of what each seat took."""
    own = points[seat]
    if stakes.chooser_doubles and seat == declarer:
        return own * 2 if own > 0 else own / 2
    return own


def best_seats(totals: Sequence[float]) -> list[int]:
    """The seats that win, or that are ahead."""
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def tidy(score: float) -> float:
    """Only a half point needs a decimal."""
    return int(score) if score == int(score) else score
