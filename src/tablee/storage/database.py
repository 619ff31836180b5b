"""Queries off the event loop. Writes that arrive together share one flush to disk."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, StaticPool, Table, insert
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tablee.errors import TableeError
from tablee.storage.engine import reason_of
from tablee.tables.store import WriteConflict

T = TypeVar("T")


class Rows(NamedTuple):
    """Rows to add. Those of one flush go to the database in one statement."""

    into: Table
    values: list[dict[str, Any]]


Write: TypeAlias = Rows | Callable[[Connection], object]

log = logging.getLogger("tablee")


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = ThreadPoolExecutor(1, "write")
        one_connection = isinstance(engine.pool, StaticPool)
        self._readers = self._writer if one_connection else ThreadPoolExecutor(3, "read")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def read(self, query: Callable[[Connection], T]) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    return query(connection)
            except SQLAlchemyError as error:
                raise _unavailable(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, change: Write) -> None:
        """Returns once the change is on disk, whole. Otherwise it raises, and none of it is."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            batch, self._waiting = self._waiting, []
            changes = [change for change, _done in batch]
            failures = await loop.run_in_executor(self._writer, self._commit, changes)
            for (_change, done), failure in zip(batch, failures, strict=True):
                done.set_exception(failure) if failure else done.set_result(None)

    def _commit(self, changes: list[Write]) -> list[Exception | None]:
        wrote = False
        try:
            with self._engine.begin() as connection:
                wrote = True
                _apply(connection, changes)
        except Exception as error:
            if wrote and len(changes) > 1:  # find out whose fault it is
                return [self._commit([change])[0] for change in changes]
            if isinstance(error, IntegrityError):
                return [WriteConflict()]
            failure = _unavailable(error) if isinstance(error, SQLAlchemyError) else error
            return [failure for _change in changes]
        return [None] * len(changes)

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writer.shutdown()
        self._readers.shutdown()
        self._engine.dispose()


def _apply(connection: Connection, changes: list[Write]) -> None:
    added: dict[Table, list[dict[str, Any]]] = {}
    for change in changes:
        if isinstance(change, Rows):
            added.setdefault(change.into, []).extend(change.values)
        else:
            change(connection)
    for table, values in added.items():
        connection.execute(insert(table), values)


def _unavailable(error: Exception) -> TableeError:
    log.error("The database failed: %s", reason_of(error))
    return TableeError("storage_failed")
