"""Drawing a club's tables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, chain, combinations, pairwise
from random import Random

SMALLEST_TABLE = 3
_TRIES = 40


def table_sizes(people: int) -> list[int]:
    """Fours first. One person over makes a five; two or three over make threes."""
    if people < SMALLEST_TABLE:
        return []
    other_sizes = {0: [], 1: [5], 2: [3, 3], 3: [3]}[people % 4]
    return [4] * ((people - sum(other_sizes)) // 4) + other_sizes


def draw_tables(
    people: Sequence[str],
    cost_of: Callable[[str, str], int],
    rng: Random,
    seated: Iterable[Sequence[str]] = (),
) -> list[list[str]]:
    """Seat people so that the pairs who meet cost as little as can be found.

    No quick way finds the very least. This takes the best of several random draws, each improved
    by swapping two people for as long as that helps. If people are `seated` already, one try starts
    from those tables.
    """
    costs = [[cost_of(one, other) if one != other else 0 for other in people] for one in people]
    bounds = list(pairwise([0, *accumulate(table_sizes(len(people)))]))

    def improved(order: list[int]) -> list[list[int]]:
        tables = [order[start:end] for start, end in bounds]
        while True:
            swapped = [_swap(costs, one, other) for one, other in combinations(tables, 2)]
            if not any(swapped):
                return tables

    def cost_of_draw(tables: list[list[int]]) -> int:
        return sum(costs[a][b] for table in tables for a, b in combinations(table, 2))

    orders = [rng.sample(range(len(people)), len(people)) for _ in range(_TRIES)]
    if staying := [[people.index(one) for one in table if one in people] for table in seated]:
        staying.sort(key=lambda table: (len(table) != 4, -len(table)))
        orders.append(list(dict.fromkeys(chain(*staying, range(len(people))))))
    best = min(map(improved, orders), key=cost_of_draw)
    return [[people[one] for one in table] for table in best]


def _swap(costs: list[list[int]], one: list[int], other: list[int]) -> bool:
    """Swap the first two people of these tables for whom that costs less, if there are any."""

    def gain_of_moving(person: int, source: list[int], target: list[int]) -> int:
        cost_with = costs[person].__getitem__
        return sum(map(cost_with, source)) - sum(map(cost_with, target))

    gains = [gain_of_moving(b, other, one) for b in other]
    for i, a in enumerate(one):
        gain = gain_of_moving(a, one, other)
        for j, b in enumerate(other):
            if gain + gains[j] + 2 * costs[a][b] > 0:  # the two do not meet, as each has moved
                one[i], other[j] = b, a
                return True
    return False
