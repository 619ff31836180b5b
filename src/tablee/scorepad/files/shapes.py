"""Whether a row or a column follows from the others, as no deal and no player does."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from typing import TypeAlias

Figures: TypeAlias = dict[str, float]  # by the line that crosses it. An empty cell is not there.
LIKELY, PROVEN = 4, 9  # additions that come out right


def proof_of_sum(line: Figures, neighbours: Iterable[Figures], slips: int = 0) -> int:
    """How many additions show that it is the sum of the nearest of these."""
    proof, so_far = 0, Counter[str]()
    for additions, other in enumerate(neighbours):
        so_far.update(other)
        misses = sum(so_far[place] != figure for place, figure in line.items())
        if misses <= slips:
            proof = max(proof, additions * (sum(map(bool, line.values())) - 2 * misses))
    return proof


def follows_totals(line: Figures, deals: Sequence[Figures], or_running: bool) -> bool:
    """Whether it ranks the players by their totals, or gives their gaps to the leader."""
    if len(line) < 3 or len(deals) < 2:
        return False
    for counted in [deals, deals[-1:]] if or_running else [deals]:
        totals = {seat: sum(deal.get(seat, 0) for deal in counted) for seat in line}
        gaps = ({line[seat] + sign * totals[seat] for seat in line} for sign in (1, -1))
        if any(len(one) == 1 for one in gaps) and (line != totals or len(counted) == 1):
            return True
        pairs = [(a, b) for a, b in permutations(line, 2) if totals[a] < totals[b]]
        orders = {(line[a] < line[b]) - (line[a] > line[b]) for a, b in pairs}
        if orders in ({1}, {-1}) and {*line.values()} <= {*range(1, len(line) + 2)}:
            return True
    return False


def are_twins(one: Figures, other: Figures, deals: Sequence[str]) -> bool:
    """Whether one has a player's points, and the other his running total."""
    first, second = ([line.get(deal, 0) for deal in deals] for line in (one, other))
    return first == list(accumulate(second)) or second == list(accumulate(first))


def is_count(line: Figures, deals: int) -> bool:
    """Whether it numbers the deals, or says the same of them all."""
    steps = {now - was for was, now in pairwise(line.values())}
    is_telling = len(line) > 2 or {*line.values()} <= {0, 1, 2}
    return is_telling and len(line) in (0, deals) and (steps <= {0} or steps == {1})


def is_price(line: Figures, players: Sequence[Figures]) -> bool:
    """Whether each deal's points, or their halves, are so many times its figure."""
    rows = [(price, [player.get(deal, 0) for player in players]) for deal, price in line.items()]
    return all(price and not any(2 * one % price for one in points) for price, points in rows)
