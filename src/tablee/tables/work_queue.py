"""Three executors keep slow work off the event loop: for bots, the lab, and all the rest."""

import asyncio
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar, copy_context
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from tablee import kernels

T = TypeVar("T")

QUICK_REPLAY = 100  # moves: fewer are played again on the event loop
_YIELD_S = 0.01  # before each job in a browser
_LONG_S = 0.02  # of CPU time: a shorter job is followed by no pause

# The address of the client whose request is being served. It is empty on a device.
client_address = ContextVar("client address", default="")


class WorkQueue:
    """A thread pool whose jobs take turns, so that a client who sends many waits for them himself.

    Jobs of one address and one topic run one at a time, and one address has no more jobs in line
    than there are threads. Cancelling a job drops it, unless it has begun.
    """

    def __init__(self, name: str, threads: int) -> None:
        self._pool, self._threads = ThreadPoolExecutor(threads, name), threads
        self._semaphores: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()

    async def run(self, work: Callable[..., T], *args: object, topic: str = "") -> T:
        """Return `work(*args)`. The topic is by default the function's name."""
        async with self._turn(topic or work.__name__):
            return await self._on_a_thread(work, *args)

    async def run_python(self, work: Callable[..., T], *args: object, topic: str = "") -> T:
        """As `run`, for work that holds the GIL, and so slows every table.

        A long job that had to queue is followed by a pause three times as long. So a client who
        floods the server holds the GIL for a quarter of the time at most.
        """

        def timed() -> tuple[T, float]:
            began = time.thread_time()
            return work(*args), time.thread_time() - began

        turn = self._turn(topic or work.__name__)
        if not (turn.locked() and client_address.get()):
            return await self.run(work, *args, topic=topic)
        async with turn:
            result, seconds = await self._on_a_thread(timed)
            await asyncio.sleep(3 * seconds if seconds > _LONG_S else 0)
            return result

    async def collect(self, work: Callable[..., Iterator[T]], *args: object) -> list[T]:
        """Return all that a generator yields. Other jobs have their turns between two values."""
        values, found, end = work(*args), list[Any](), object()
        async with self._turn(work.__name__):
            while (value := await self._on_a_thread(next, values, end)) is not end:
                found.append(value)
        return found

    async def _on_a_thread(self, work: Callable[..., T], *args: object) -> T:
        if kernels.IN_BROWSER:  # which has no threads, so the messages that are due go out first
            await asyncio.sleep(_YIELD_S)
            return work(*args)
        own_share = self._semaphore(client_address.get(), self._threads)
        async with own_share, self._semaphore(None, self._threads):
            loop, context = asyncio.get_running_loop(), copy_context()
            return await loop.run_in_executor(self._pool, context.run, work, *args)

    def _turn(self, topic: str) -> asyncio.Semaphore:
        return self._semaphore((client_address.get(), topic), 1)

    def _semaphore(self, key: object, size: int) -> asyncio.Semaphore:
        """It lasts only while a job holds it or waits for it."""
        return self._semaphores.setdefault(key, asyncio.Semaphore(size))


BOTS, SLOW_WORK, LAB = WorkQueue("bot", 3), WorkQueue("slow work", 2), WorkQueue("lab", 1)


async def replaying(moves: int, work: Callable[..., T], *args: object) -> T:
    """Return `work(*args)`, which plays about so many moves. Games of like length share a topic."""
    if moves <= QUICK_REPLAY:
        return work(*args)
    return await SLOW_WORK.run_python(work, *args, topic=f"replay of {len(str(moves))} digits")
