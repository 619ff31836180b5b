"""Many games, and their statistics. NumPy and the kernels are imported only when games are run.

A `Plan` says what to play. `run.py` cuts it into chunks for `workers.py`. A kernel plays each chunk
(`compiled.py`), or else the Python rules do (`uncompiled.py`). `statistics.py` adds them up.
"""

import secrets
from collections.abc import Callable, Iterable, Sequence
from io import BufferedIOBase, RawIOBase
from typing import TextIO

from tablee.arguments import require
from tablee.games import AnyGame
from tablee.records.files import FilePath
from tablee.simulation.plan import CAP, MAX_GAMES, MAX_JOBS, Plan, check_count
from tablee.simulation.result import Simulation

__all__ = ["Simulation", "simulate"]


def simulate(
    game: AnyGame,
    games: int | None = None,
    *,
    deals: Iterable[str] | FilePath | None = None,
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

    `deals` are deal strings, or a file of them, to play in place of shuffled cards: each once, or
    `games` times.
    """
    seed = secrets.randbelow(10**9) if seed is None else seed
    plan = Plan.checked(game, seed, cap, bots, reflexes)
    games = check_count("games", 1 if games is None and deals is not None else games, MAX_GAMES)
    jobs = check_count("jobs", jobs, MAX_JOBS)
    require(scheduler is None or isinstance(scheduler, str), "scheduler", scheduler, "text")
    is_text_stream = hasattr(csv, "write") and not isinstance(csv, RawIOBase | BufferedIOBase)
    require(csv is None or is_text_stream, "csv", csv, "stream")
    require(progress is None or callable(progress), "progress", progress, "function")

    from tablee.simulation.compiled import with_kernel
    from tablee.simulation.deals import check_takes_deals, deal_lines, read_deals
    from tablee.simulation.run import GivenDeals, ShuffledDeals, Supply, run

    supply: Supply = ShuffledDeals(with_kernel(plan), games)
    if deals is not None:
        check_takes_deals(type(game))
        supply = GivenDeals(supply.plan, read_deals(game, deal_lines(deals)), games)
    return run(supply, jobs, scheduler, csv, keep, progress)
