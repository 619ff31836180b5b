"""Work that is done off the event loop, a piece at a time, so that it cannot hold up the tables.

It takes turns between addresses, is charged to its address by the time that it took, and is dropped
once its asker has gone.
"""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Any, NamedTuple, TypeVar

from tablee.errors import TableeError
from tablee.service.rate_limit import RateLimit
from tablee.tables.askers import current_asker
from tablee.tables.fair_threads import FairThreads

T = TypeVar("T")

_FULL_SHARES = 4  # a queue holds as many requests as this many addresses may each have waiting


class Share(NamedTuple):
    """What one address may have, of each kind of work."""

    waiting: int  # requests
    seconds: float  # at once
    then: float  # seconds a second


class WorkQueue:
    """A request that is past its address's share is refused at once."""

    def __init__(self, name: str, share: Share) -> None:
        self._thread, self._share = FairThreads(1, name), share
        self._seconds = RateLimit(share.seconds, share.then)
        self._waiting: Counter[str] = Counter()
        self._closed = asyncio.Event()

    async def run(self, work: Callable[..., T], *args: object, topic: str = "") -> T:
        """`work(*args)`. Each function is a kind of work, and takes turns unless `topic` does."""
        async with self._admitted(work.__name__) as do:
            result: T = await do(topic, work, *args)
            return result

    async def collect(self, work: Callable[..., Iterator[T]], *args: object) -> list[T]:
        """All that a generator yields. Others have their turns between two of its values."""
        found: list[T] = []
        values, end = work(*args), object()
        async with self._admitted(work.__name__) as do:
            while (value := await do("", next, values, end)) is not end:
                found.append(value)
        return found

    def close(self) -> None:
        """Those who are waiting are told that the server is stopping."""
        self._closed.set()
        self._thread.shutdown(wait=False, cancel_futures=True)

    @asynccontextmanager
    async def _admitted(self, kind: str) -> AsyncIterator[Callable[..., Awaitable[Any]]]:
        """Gives a function that does one piece of the request's work."""
        asker, most = current_asker(), self._share.waiting
        account = f"{asker.address} {kind}"
        if self._waiting[account] >= most or self._waiting.total() >= _FULL_SHARES * most:
            raise TableeError("busy")
        if asker.address:
            self._seconds.spend(account, 0)

        def timed(work: Callable[..., T], *args: object) -> T:
            began = time.monotonic()
            try:
                return work(*args)
            finally:
                self._seconds.charge(account, time.monotonic() - began)

        async def do(topic: str, work: Callable[..., T], *args: object) -> Any:
            if not (gone.done() or self._closed.is_set()):
                piece = asyncio.ensure_future(self._thread.start(topic or kind, timed, work, *args))
                try:
                    await asyncio.wait([piece, gone, closed], return_when=asyncio.FIRST_COMPLETED)
                    if piece.done():
                        return piece.result()
                finally:
                    piece.cancel()
            raise TableeError("cut_short" if gone.done() else "stopping")

        gone = asyncio.ensure_future(asker.until_gone())
        closed = asyncio.ensure_future(self._closed.wait())
        self._waiting[account] += 1
        try:
            yield do
        finally:
            self._waiting -= Counter([account])
            gone.cancel()
            closed.cancel()
