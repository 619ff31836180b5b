"""The few longest games of a run, each from a different deal."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from tablee.simulation.plan import Plan

KEPT = 5


class LongGame(NamedTuple):
    number: int
    flips: int
    rounds: int
    given: str  # its deal, if that was given. A shuffled one is found again from its number


def longest_of(plan: Plan, games: Iterable[LongGame]) -> tuple[LongGame, ...]:
    """The most flips come first, then the earliest game."""
    by_deal: dict[int, LongGame] = {}
    for game in sorted(games, key=lambda game: (-game.flips, game.number)):
        by_deal.setdefault(game.number // plan.times, game)
    return tuple(by_deal.values())[:KEPT]


def longest_in_block(
    plan: Plan, first: int, flips: Any, rounds: Any, lengths: Any
) -> tuple[LongGame, ...]:
    """`flips` is 0 for a game with no winner. `lengths` are the others' distinct values, in order.

    Sorting a whole block would take a good part of the time that it took to play.
    """
    import numpy as np

    if not len(lengths):
        return ()
    places = np.flatnonzero(flips >= (lengths[-KEPT:][0] if plan.times == 1 else 1))
    places = places[np.argsort(-flips[places], kind="stable")]
    _deals, firsts = np.unique((first + places) // plan.times, return_index=True)
    return tuple(
        LongGame(first + place, int(flips[place]), int(rounds[place]), plan.deal_of(first + place))
        for place in places[np.sort(firsts)[:KEPT]].tolist()
    )
