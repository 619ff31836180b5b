"""A chunk is what one worker does at a time: some games that follow each other."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, Protocol

from tablee.simulation.outcomes import Outcomes, play_block
from tablee.simulation.plan import Plan
from tablee.simulation.result import Simulation
from tablee.simulation.rows import csv_lines
from tablee.simulation.statistics import counted, merged

BLOCK = 2**15  # games: their outcomes stay in the processor's cache until they are counted


class Chunk(NamedTuple):
    found: Simulation
    csv: str
    kept: list[Outcomes]
    seconds: float


def play_chunk(plan: Plan, wants_csv: bool, keep: bool, first: int, count: int) -> Chunk:
    began, found, lines, kept = time.perf_counter(), None, [], []
    for start in range(first, first + count, BLOCK):
        outcomes = play_block(plan, start, min(BLOCK, first + count - start))
        found = merged(found, counted(plan, outcomes))
        if wants_csv:
            lines.append(csv_lines(outcomes))
        if keep:
            kept.append(outcomes)
    assert found
    return Chunk(found, "".join(lines), kept, time.perf_counter() - began)


class Workers(NamedTuple):
    """Whoever plays the chunks: this thread, a pool or a cluster."""

    start: "Start"
    at_once: int  # how many chunks to have under way
    seconds: float  # how long a chunk should take


class Start(Protocol):
    def __call__(self, work: Callable[[], Chunk], /) -> Callable[[], Chunk]:
        """Begin some work, and return a function that waits for its result."""


def chunks_in_order(
    play: Callable[[int, int], Chunk], games: int, grain: int, workers: Workers
) -> Iterator[Chunk]:
    """A game takes from under a microsecond to a minute, so each chunk sizes the next."""
    pending: deque[Callable[[], Chunk]] = deque()
    first, size = 0, grain
    while pending or first < games:
        while first < games and len(pending) < workers.at_once:
            count = min(size, games - first)
            pending.append(workers.start(partial(play, first, count)))
            first += count
        chunk = pending.popleft()()
        growth = workers.seconds / max(chunk.seconds, workers.seconds / 32)
        size = max(int(chunk.found.games * growth) // grain, 1) * grain
        yield chunk
