"""Queries off the event loop. Writes that arrive together share one flush to disk."""

import asyncio
import logging
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection, Engine, Insert, StaticPool, Table, false, insert, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tablee.errors import TableeError
from tablee.storage import postgresql
from tablee.storage.breaker import CircuitBreaker
from tablee.storage.failures import reason_of
from tablee.storage.schema import metadata
from tablee.storage.threads import DaemonThreads
from tablee.tables.store import WriteConflict

T = TypeVar("T")

CHECK_LASTS_S = 0.5
_SLOWEST_ROWS_PER_S = 2_000  # a copy of a very long game is given more time

_READ_NOTHING = [select(table).where(false()) for table in metadata.sorted_tables]
# These need the locks and the rights that a write does, but leave nothing to flush.
_WRITE_NOTHING = [
    insert(table).from_select(table.columns.keys(), nothing)
    for table, nothing in zip(metadata.sorted_tables, _READ_NOTHING, strict=True)
]


class Rows(NamedTuple):
    """Rows to add. Those of one flush go to the database in one statement."""

    into: Table
    values: list[dict[str, Any]]


Statement: TypeAlias = Rows | Callable[[Connection], object]


class _Write(NamedTuple):
    changes: tuple[Statement, ...]
    done: asyncio.Future[None]


log = logging.getLogger("tablee")


class Database:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        writer = DaemonThreads("write", 1)
        readers = writer if isinstance(engine.pool, StaticPool) else DaemonThreads("read", 3)
        self._writes = CircuitBreaker(engine, writer, _write_nothing, self._on_silence)
        self._reads = CircuitBreaker(engine, readers, _read_nothing, self._on_silence)
        self._waiting: list[_Write] = []
        self._flushing: asyncio.Task[None] | None = None
        self._checking = asyncio.Lock()
        self._check_expires, self._is_fit = 0.0, False

    async def read(self, query: Callable[[Connection], T]) -> T:
        try:
            return await self._reads.run(query)
        except SQLAlchemyError as error:
            raise _unavailable(error) from None

    async def write(self, *changes: Statement) -> None:
        """Returns once the changes are on disk. They are stored whole or not at all.

        After `storage_failed` it can be either: the database may have fallen silent as it
        committed them.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(changes, done))
        if not self._flushing or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await done

    async def check(self) -> None:
        """Raise unless a write would be taken. All who ask at about one time share one trial."""
        clock = asyncio.get_running_loop().time
        async with self._checking:
            if clock() >= self._check_expires:
                try:
                    await self.write(_write_nothing)
                    self._is_fit = True
                except TableeError:
                    self._is_fit = False
                self._check_expires = clock() + CHECK_LASTS_S
        if not self._is_fit:
            raise TableeError("storage_failed")

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._writes.close()
        self._reads.close()
        self._engine.dispose()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._commit(batch)

    async def _commit(self, batch: list[_Write]) -> None:
        changes = [change for write in batch for change in write.changes]
        rows = sum(len(change.values) for change in changes if isinstance(change, Rows))
        try:
            await self._writes.run(partial(_apply, changes), rows / _SLOWEST_ROWS_PER_S)
        except TableeError as outage:
            for write in batch:
                _answer(write, TableeError(outage.code))
        except Exception as error:
            if len(batch) == 1:
                _answer(batch[0], _refusal(error))
            else:  # find out whose fault it is
                for write in batch:
                    await self._commit([write])
        else:
            for write in batch:
                _answer(write, None)

    def _on_silence(self) -> None:
        self._writes.suspend()
        self._reads.suspend()
        postgresql.hang_up(self._engine)


def _answer(write: _Write, failure: Exception | None) -> None:
    if write.done.cancelled():
        return
    if failure:
        write.done.set_exception(failure)
    else:
        write.done.set_result(None)


def _apply(changes: list[Statement], connection: Connection) -> None:
    added: dict[Table, list[dict[str, Any]]] = {}
    with connection.begin():
        for change in changes:
            if isinstance(change, Rows):
                added.setdefault(change.into, []).extend(change.values)
            else:
                change(connection)
        for table, values in added.items():
            if values:
                connection.execute(_insert_into(table), values)


@cache
def _insert_into(table: Table) -> Insert:
    return insert(table)


def _read_nothing(connection: Connection) -> None:
    for statement in _READ_NOTHING:
        connection.execute(statement).all()


def _write_nothing(connection: Connection) -> None:
    for statement in _WRITE_NOTHING:
        connection.execute(statement)


def _refusal(error: Exception) -> Exception:
    if isinstance(error, IntegrityError):
        return WriteConflict()
    return _unavailable(error) if isinstance(error, SQLAlchemyError) else error


def _unavailable(error: Exception) -> TableeError:
    log.error("The database failed: %s", reason_of(error))
    return TableeError("storage_failed")
