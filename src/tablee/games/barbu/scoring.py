"""From what each seat took to its score: prices, sweep and doubles. The only place that says so.

The kernels compile the functions of `COMPILED` as they stand, with records in place of `Stakes`
and `Takings`. So those keep to numbers, loops and indexing.
"""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from tablee.games.barbu.contracts import Contract, Counts
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.setup import Setup

NOBODY = -1


class Stakes(Struct, frozen=True):
    """What a table's rules do to the points of one contract."""

    players: int
    loss: int
    total: int
    chooser_doubles: bool
    can_be_swept: bool
    sweep_score: int
    doubling: bool
    shares_undoubled: bool
    redoubles: bool
    doubles_anyone: bool  # and not only the declarer


class Takings(Struct, frozen=True):
    """All of a deal that bears on its scores."""

    declarer: int
    doubles: Sequence[Sequence[int]]  # 1 where one seat has doubled another, and 0 elsewhere
    points: Sequence[int] = ()  # the prices of what each seat took
    sole_taker: int = NOBODY  # the seat that took all that is named


def stakes_of(setup: Setup, contract: Contract) -> Stakes:
    rules = setup.rules
    doubling = rules.doubling != "none"
    return Stakes(
        players=setup.players,
        loss=setup.loss,
        total=contract.total,
        chooser_doubles=rules.chooser_doubles,
        can_be_swept=contract.can_be_swept,
        sweep_score=contract.sweep_score,
        doubling=doubling,
        shares_undoubled=doubling and rules.undoubled == "shared" and contract.is_penalty,
        redoubles=rules.redoubles,
        doubles_anyone=rules.doubling == "club" and contract.is_penalty,
    )


def takings_of(
    players: int,
    declarer: int,
    doubles: Iterable[tuple[int, int]],
    contract: Contract | None = None,
    counts: Counts | None = None,
) -> Takings:
    """Without `counts`, for a deal that has not been played."""
    grid = [[0] * players for _ in range(players)]
    for seat, other in doubles:
        grid[seat][other] = 1
    points, takers = [0] * players, takers_in(counts or {})
    if contract and counts:
        for charge in contract.charges:
            for seat, count in enumerate(counts.get(charge.key, ())):
                points[seat] += count * charge.price
    return Takings(declarer, grid, points, takers.pop() if len(takers) == 1 else NOBODY)


def takers_in(counts: Counts) -> set[int]:
    """The seats that have taken something. A seat can sweep for as long as no other is one."""
    return {seat for row in counts.values() for seat, count in enumerate(row) if count}


def score_deal(stakes: Stakes, takings: Takings) -> tuple[float, ...]:
    return tuple(tidy(seat_score(stakes, takings, seat)) for seat in range(stakes.players))


def seat_score(stakes: Stakes, takings: Takings, seat: int) -> float:
    if is_unplayed(stakes, takings):
        # An equal share, rounded away from zero; the declarer has what is left.
        others = stakes.players - 1
        share = stakes.loss * ((abs(stakes.total) + others - 1) // others)
        return stakes.total - share * others if seat == takings.declarer else share
    score = undoubled_score(stakes, takings, seat)
    if stakes.chooser_doubles and seat == takings.declarer:
        return score * 2 if score * stakes.loss > 0 else score / 2
    if stakes.doubling:
        for other in range(stakes.players):
            score += payment(stakes, takings, seat, other)
    return score


def is_unplayed(stakes: Stakes, takings: Takings) -> bool:
    if not stakes.shares_undoubled:
        return False
    for seat in range(stakes.players):
        for other in range(stakes.players):
            if takings.doubles[seat][other]:
                return False
    return True


def undoubled_score(stakes: Stakes, takings: Takings, seat: int) -> int:
    is_sweep = stakes.can_be_swept and takings.sole_taker == seat
    return stakes.sweep_score if is_sweep else takings.points[seat]


def payment(stakes: Stakes, takings: Takings, seat: int, other: int) -> int:
    """What a seat adds for its doubles with another: its own score less the other's, for each."""
    times = takings.doubles[seat][other] + takings.doubles[other][seat]
    return times * (
        undoubled_score(stakes, takings, seat) - undoubled_score(stakes, takings, other)
    )


def may_double(stakes: Stakes, takings: Takings, seat: int, other: int) -> bool:
    if other == seat or takings.doubles[seat][other]:
        return False
    if takings.doubles[other][seat]:
        return stakes.redoubles
    return seat != takings.declarer and (other == takings.declarer or stakes.doubles_anyone)


COMPILED = (seat_score, is_unplayed, undoubled_score, payment, may_double)


def best_seats(totals: Sequence[float], rules: BarbuRules) -> list[int]:
    """The seats that win, or that are ahead."""
    best = min(totals, key=lambda total: total * loss_sign(rules))
    return [seat for seat, total in enumerate(totals) if total == best]


def tidy(score: float) -> float:
    """Only a half point needs a decimal."""
    return int(score) if score == int(score) else score
