"""Many games, and their statistics. NumPy and the kernels are imported only when games are run.

A `plan` says what to play. `run` cuts it into chunks for the `workers`, who play them `compiled` or
`uncompiled`. Both give `outcomes`, a figure a game, which `statistics` adds into a `result`.
"""

import secrets
from collections.abc import Callable, Sequence
from typing import TextIO

from tablee.games import AnyGame
from tablee.simulation.plan import CAP, MAX_GAMES, MAX_JOBS, Plan, check_count
from tablee.simulation.result import Simulation

__all__ = ["Simulation", "simulate"]


def simulate(
    game: AnyGame,
    games: int,
    *,
    seed: int | None = None,
    bots: str | Sequence[str] | None = None,
    reflexes: Sequence[float] | None = None,
    cap: int = CAP,
    jobs: int = 1,
    scheduler: str | None = None,
    csv: TextIO | None = None,
    keep: bool = False,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Play `games` games with the rules and the number of players of `game`, which is not changed.

    The result depends on `seed`, and not on `jobs` or on the Dask `scheduler`. A Bataille that
    reaches `cap` rounds is `unfinished`. `csv` is sent a row a game, and `keep` holds the same
    figures in the result's `arrays`; otherwise memory does not grow with `games`. `progress` is
    given the result so far after each chunk of games, and stops the run by returning true.
    """
    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = Plan.checked(game, seed, cap, bots, reflexes)
    games, jobs = check_count("games", games, MAX_GAMES), check_count("jobs", jobs, MAX_JOBS)

    from tablee.simulation.compiled import with_kernel
    from tablee.simulation.run import run

    return run(with_kernel(plan), games, jobs, scheduler, csv, keep, progress)
