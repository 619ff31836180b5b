"""Hand the chunks out, and add them up as they come back."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TextIO

from tablee.simulation.chunks import chunks_in_order, play_chunk
from tablee.simulation.cluster import cluster_workers
from tablee.simulation.outcomes import grain
from tablee.simulation.plan import Plan
from tablee.simulation.pools import local_workers
from tablee.simulation.result import Simulation
from tablee.simulation.rows import arrays, csv_heading
from tablee.simulation.statistics import merged


def run(
    plan: Plan,
    games: int,
    jobs: int,
    scheduler: str | None,
    csv: TextIO | None,
    keep: bool,
    progress: Callable[[Simulation], object] | None,
) -> Simulation:
    play = partial(play_chunk, plan, csv is not None, keep)
    found, kept = None, []
    with (
        local_workers(jobs, plan.is_compiled) if scheduler is None else cluster_workers(scheduler)
    ) as workers:
        for chunk in chunks_in_order(play, games, grain(plan), workers):
            with _uninterrupted():  # so that the rows and the statistics are of the same games
                if csv is not None:
                    csv.write(chunk.csv if found else csv_heading(plan) + chunk.csv)
                found = merged(found, chunk.found)
                kept += chunk.kept
                if progress and progress(found):
                    break
    assert found
    return replace(found, arrays=arrays(plan, kept)) if keep else found


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of this block, unless it is pressed twice."""
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (is_usual and threading.current_thread() is threading.main_thread()):
        yield
        return
    signal.signal(
        signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.default_int_handler)
    )
    try:
        yield
    finally:
        was_pressed = signal.signal(signal.SIGINT, signal.default_int_handler)
    if was_pressed is signal.default_int_handler:
        raise KeyboardInterrupt
