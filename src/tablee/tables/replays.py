"""Playing a game's moves again takes time: a long game's is done off the event loop."""

from collections.abc import Callable
from typing import TypeVar

from tablee.tables.fair_threads import FairThreads

T = TypeVar("T")

QUICK = 100  # moves
_THREAD = FairThreads(1, "replay")


async def replaying(moves: int, work: Callable[..., T], *args: object) -> T:
    """`work(*args)`, which plays about so many moves. Games of a like length share a turn."""
    if moves <= QUICK:
        return work(*args)
    return await _THREAD.start(f"{len(str(moves))} digits", work, *args)
