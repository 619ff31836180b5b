"""A timeout and a circuit breaker for the database.

Requests queue behind one another, so their timeouts would add up. After one slow failure the
breaker opens: every request fails at once, until a background probe succeeds.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, StaticPool
from sqlalchemy.exc import SQLAlchemyError

from tablee.errors import TableeError
from tablee.storage.failures import is_outage, is_read_only, reason_of
from tablee.storage.threads import DaemonThreads

T = TypeVar("T")
Work: TypeAlias = Callable[[Connection], T]

# How long the database may say nothing. SQLite ends its own wait for a lock, so its silence is
# only ever a slow disk.
PATIENCE_S = {"postgresql": 3.0, "sqlite": 20.0}
SLOW_S = 0.25
_PROBE_EVERY_S = 0.2

log = logging.getLogger("tablee")


class CircuitBreaker:
    """For reads or for writes, since a database can be fit for the one and not for the other."""

    def __init__(
        self,
        engine: Engine,
        threads: DaemonThreads,
        probe: Work[object],
        on_silence: Callable[[], None],
    ) -> None:
        self._engine, self._threads = engine, threads
        self._probe, self._on_silence = probe, on_silence
        self._turns = asyncio.Semaphore(threads.count)  # waiting for a turn is no sign of a fault
        self._probing: asyncio.Task[None] | None = None

    async def run(self, work: Work[T], extra_s: float = 0) -> T:
        """An outage raises `storage_failed`. Any other error is the work's own."""
        async with self._turns:
            if self._probing:
                raise TableeError("storage_failed")
            clock = asyncio.get_running_loop().time
            start = clock()
            try:
                return await self._attempt(work, extra_s)
            except TimeoutError:
                log.error("The database has not answered for %.0f s.", clock() - start)
            except SQLAlchemyError as error:
                if not is_outage(error):
                    raise
                log.error("The database failed: %s", reason_of(error))
                if clock() - start > SLOW_S:
                    self.suspend()
            raise TableeError("storage_failed")

    def suspend(self) -> None:
        self._probing = self._probing or asyncio.create_task(self._probe_until_back())

    def close(self) -> None:
        if self._probing:
            self._probing.cancel()
        self._threads.close()

    async def _attempt(self, work: Work[T], extra_s: float = 0) -> T:
        is_wanted = True

        def if_wanted(connection: Connection) -> T:
            if not is_wanted:  # the request timed out while this was connecting
                raise TimeoutError
            return work(connection)

        answer = asyncio.get_running_loop().run_in_executor(self._threads, self._do, if_wanted)
        try:
            await asyncio.wait([answer], timeout=PATIENCE_S[self._engine.name] + extra_s)
        finally:
            is_wanted = False
            is_late = answer.cancel()
        if is_late:
            self._on_silence()
            raise TimeoutError
        return answer.result()

    def _do(self, work: Work[T]) -> T:
        try:
            with self._engine.connect() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            if not is_read_only(error) or isinstance(self._engine.pool, StaticPool):
                raise
        self._engine.pool.dispose()  # a connection stays read-only after its database is mended
        with self._engine.connect() as connection:
            return work(connection)

    async def _probe_until_back(self) -> None:
        while True:
            with suppress(SQLAlchemyError, TimeoutError):
                await self._attempt(self._probe)
                break
            await asyncio.sleep(_PROBE_EVERY_S)
        self._probing = None
        log.warning("The database is back.")
