"""A run: cut the games into chunks, hand them to the workers, and add them up as they return."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple, Protocol, TextIO

import numpy as np

from tablee.interrupts import uninterrupted
from tablee.simulation.compiled import backend_of
from tablee.simulation.plan import Plan
from tablee.simulation.result import Simulation
from tablee.simulation.statistics import Outcomes, arrays, counted, csv_heading, csv_lines, merged
from tablee.simulation.workers import Workers, cluster_workers, local_workers

BLOCK = 2**15  # games: their outcomes stay in the processor's cache until they are counted


class Games(NamedTuple):
    plan: Plan
    first: int
    how_many: int


class Supply(Protocol):
    plan: Plan

    def take(self, most: int) -> Games | None:
        """The next games, or None after the last."""


class ShuffledDeals:
    def __init__(self, plan: Plan, games: int) -> None:
        self.plan, self._games, self._taken = plan, games, 0

    def take(self, most: int) -> Games | None:
        first = self._taken
        self._taken = min(first + most, self._games)
        return Games(self.plan, first, self._taken - first) if self._taken > first else None


class GivenDeals:
    """A deal is read only once its games are wanted."""

    def __init__(self, plan: Plan, deals: Iterator[str], times: int) -> None:
        self.plan = replace(plan, times=times)
        self._deals, self._taken = deals, 0
        self._begun: list[str] = []  # the deal whose games the last chunk did not finish

    def take(self, most: int) -> Games | None:
        first, times = self._taken, self.plan.times
        first_deal, last_deal = first // times, (first + most - 1) // times
        to_read = last_deal + 1 - first_deal - len(self._begun)
        deals = [*self._begun, *islice(self._deals, to_read)]
        self._taken = min(first + most, (first_deal + len(deals)) * times)
        self._begun = deals[-1:] if self._taken % times else []
        plan = replace(self.plan, first_deal=first_deal, deals=deals)
        return Games(plan, first, self._taken - first) if deals else None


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
        outcomes = backend_of(plan).play_block(plan, start, min(BLOCK, first + count - start))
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
    size = step = backend_of(supply.plan).block_step
    while True:
        while len(pending) < workers.at_once and (games := supply.take(size)):
            pending.append(workers.start(partial(play, *games)))
        if not pending:
            return
        chunk = pending.popleft()()
        growth = workers.seconds / max(chunk.seconds, workers.seconds / 32)  # 32 at most
        size = max(int(chunk.found.games * growth) // step, 1) * step
        yield chunk
