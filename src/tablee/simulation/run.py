"""A run: cut the games into chunks, hand them to the workers, and add them up as they return."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TextIO

import numpy as np

from tablee.interrupts import uninterrupted
from tablee.simulation.compiled import engine_of
from tablee.simulation.outcomes import Outcomes, arrays, csv_heading, csv_lines
from tablee.simulation.plan import Plan
from tablee.simulation.result import Simulation
from tablee.simulation.statistics import counted, merged
from tablee.simulation.supply import Supply
from tablee.simulation.workers import Workers, cluster_workers, local_workers

BLOCK = 2**15  # games: their outcomes stay in the processor's cache until they are counted


class Chunk(NamedTuple):
    """What one worker does at a time: some games that follow each other."""

    found: Simulation
    csv: str
    kept: list[Outcomes]
    seconds: float


def run(
    supply: Supply,
    jobs: int,
    scheduler: str | None,
    csv: TextIO | None,
    keep: bool,
    progress: Callable[[Simulation], object] | None,
) -> Simulation:
    plan, play = supply.plan, partial(_play_chunk, csv is not None, keep)
    found, kept = None, []
    with (
        local_workers(jobs, plan.is_compiled) if scheduler is None else cluster_workers(scheduler)
    ) as workers:
        for chunk in _chunks_in_order(play, supply, workers):
            with uninterrupted():  # so that the rows and the statistics are of the same games
                if csv is not None:
                    csv.write(chunk.csv)
                found = merged(found, chunk.found)
                kept += chunk.kept
                if progress and progress(found):
                    break
    assert found
    return replace(found, arrays=arrays(plan.game.players, kept)) if keep else found


def _play_chunk(wants_csv: bool, keep: bool, plan: Plan, first: int, count: int) -> Chunk:
    began, found, lines, kept = time.perf_counter(), None, [], []
    for start in range(first, first + count, BLOCK):
        outcomes = engine_of(plan).play_block(plan, start, min(BLOCK, first + count - start))
        if plan.are_deals_given:
            outcomes.figures["deal"] = np.arange(start, start + len(outcomes.ending)) // plan.times
        found = merged(found, counted(plan, outcomes))
        if wants_csv and start == 0:
            lines.append(csv_heading(outcomes))
        if wants_csv:
            lines.append(csv_lines(outcomes))
        if keep:
            kept.append(outcomes)
    assert found
    return Chunk(found, "".join(lines), kept, time.perf_counter() - began)


def _chunks_in_order(
    play: Callable[[Plan, int, int], Chunk], supply: Supply, workers: Workers
) -> Iterator[Chunk]:
    """A game takes from under a microsecond to a minute, so each chunk sizes the next."""
    pending: deque[Callable[[], Chunk]] = deque()
    size = step = engine_of(supply.plan).block_step
    while True:
        while len(pending) < workers.at_once and (games := supply.take(size)):
            pending.append(workers.start(partial(play, *games)))
        if not pending:
            return
        chunk = pending.popleft()()
        growth = workers.seconds / max(chunk.seconds, workers.seconds / 32)  # 32 at most
        size = max(int(chunk.found.games * growth) // step, 1) * step
        yield chunk
