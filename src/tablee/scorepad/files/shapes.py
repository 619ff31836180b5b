"""Tests for a row or a column that is computed from others, and so is no deal and no player."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, permutations
from typing import TypeAlias

Figures: TypeAlias = dict[str, float]  # by the line that crosses it. An empty cell is not there.
LIKELY, PROVEN = 4, 9  # How many additions must come out right for a total to be likely, or sure.


def evidence_of_sum(line: Figures, neighbours: Iterable[Figures], slips: int = 0) -> int:
    """How many right additions show that the line is the sum of its first few neighbours.

    Up to `slips` of its figures may be wrong, and each of those counts against it.
    """
    evidence, so_far = 0, Counter[str]()
    not_zero = sum(map(bool, line.values()))
    for additions, other in enumerate(neighbours):
        so_far.update(other)
        misses = sum(so_far[place] != figure for place, figure in line.items())
        if misses <= slips:
            evidence = max(evidence, additions * (not_zero - 2 * misses))
    return evidence


def follows_totals(line: Figures, deals: Sequence[Figures], or_running: bool) -> bool:
    """Whether the line ranks the players by their totals, or gives their gaps to the leader.

    With `or_running`, the last deal is tried too, as it may hold running totals.
    """
    if len(line) < 3 or len(deals) < 2:
        return False
    totals = {seat: sum(deal.get(seat, 0) for deal in deals) for seat in line}
    if (_are_gaps(line, totals) and line != totals) or _are_ranks(line, totals):
        return True
    last = {seat: deals[-1].get(seat, 0) for seat in line}
    return or_running and (_are_gaps(line, last) or _are_ranks(line, last))


def _are_gaps(line: Figures, totals: Figures) -> bool:
    """Whether each figure is the distance from that player's total to one same number."""
    sums = {line[seat] + totals[seat] for seat in line}
    differences = {line[seat] - totals[seat] for seat in line}
    return len(sums) == 1 or len(differences) == 1


def _are_ranks(line: Figures, totals: Figures) -> bool:
    """Whether the figures are places from 1, in the order of the totals or in its reverse."""
    if not set(line.values()) <= set(range(1, len(line) + 2)):
        return False
    steps = [line[b] - line[a] for a, b in permutations(line, 2) if totals[a] < totals[b]]
    return bool(steps) and (min(steps) > 0 or max(steps) < 0)


def is_running_total_pair(one: Figures, other: Figures, deals: Sequence[str]) -> bool:
    """Whether one has a player's points, and the other his running total."""
    first, second = ([line.get(deal, 0) for deal in deals] for line in (one, other))
    return first == list(accumulate(second)) or second == list(accumulate(first))


def is_count(line: Figures, deals: int) -> bool:
    """Whether it numbers the deals, or says the same of them all."""
    steps = {now - was for was, now in pairwise(line.values())}
    is_telling = len(line) > 2 or {*line.values()} <= {0, 1, 2}
    return is_telling and len(line) in (0, deals) and (steps <= {0} or steps == {1})


def is_price(line: Figures, players: Sequence[Figures]) -> bool:
    """Whether, in each deal, every player's points are a multiple of half the line's figure."""
    for deal, price in line.items():
        if not price or any(2 * player.get(deal, 0) % price for player in players):
            return False
    return True
