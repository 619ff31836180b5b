"""What an operator does to a database: copy it while it runs, and prune it."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    Table,
    delete,
    exists,
    func,
    insert,
    inspect,
    select,
)
from sqlalchemy.exc import SQLAlchemyError

from tablee.errors import TableeError
from tablee.groups.group import Group
from tablee.records.files import file_error
from tablee.storage import sqlite
from tablee.storage.engine import open_engine, url_of
from tablee.storage.failures import reason_of
from tablee.storage.schema import groups, metadata, moves, sheets, tables

_ROWS_A_BATCH = 5_000  # about 10 ms of deleting
_ROWS_AN_ID, _BYTES_A_ROW = 10, 100  # what a table or a sheet, and a sheet's text, count for
_LEAST_REST_S = 0.03  # SQLite's waiting writers try again every 25 ms or so


class _Old(NamedTuple):
    table: Table
    condition: ColumnElement[bool]
    rows: ColumnElement[int]  # how much deleting one of them costs


def back_up(source: Engine, target: str) -> dict[str, int]:
    """Copy everything as it stands at one instant, to a new SQLite file or an empty database."""
    with suppress(OSError):  # a target that cannot be reached is refused as it is opened
        file, other = sqlite.file_of(source.url), sqlite.file_of(url_of(target))
        if file and other and file.samefile(other):
            raise TableeError("backup_onto_source")
    if "://" in target:
        if sqlite.is_in_memory(url_of(target)):
            raise TableeError("no_database", url=target)
        return _copy(source, open_engine(target))
    path = Path(target)
    if os.path.lexists(path):
        raise TableeError("backup_exists", path=target)
    # Under another name until it is whole, so that a backup that exists can be trusted.
    draft = path.parent / f".tablee-{secrets.token_hex(6)}.tmp"
    try:
        draft.touch(mode=0o600)
        counts = _copy(source, open_engine(str(draft)))
        draft.replace(path)
    except OSError as error:
        raise file_error("cannot_write", path, error) from None
    finally:
        for leftover in path.parent.glob(draft.name + "*"):
            with suppress(OSError):  # Windows keeps a file that a failure has left open
                leftover.unlink()
    return counts


def _copy(source: Engine, target: Engine) -> dict[str, int]:
    counts = {}
    try:
        with source.connect() as reading, target.begin() as writing:
            if source.dialect.name == "sqlite":
                reading.exec_driver_sql("BEGIN")
            else:
                reading.execution_options(
                    isolation_level="REPEATABLE READ", postgresql_readonly=True
                )
                if target.dialect.name != "sqlite" and _identity(reading) == _identity(writing):
                    raise TableeError("backup_onto_source")
            in_source = inspect(reading).get_table_names()  # an earlier release has fewer
            for table in metadata.sorted_tables:
                if writing.execute(select(table).limit(1)).first():
                    raise TableeError("backup_not_empty")
                counts[table.name] = 0
                if table.name not in in_source:
                    continue
                rows = reading.execute(select(table).execution_options(yield_per=2000)).mappings()
                for batch in rows.partitions():
                    writing.execute(insert(table), [dict(row) for row in batch])
                    counts[table.name] += len(batch)
            reading.commit()  # which fails if what was read cannot be trusted
    except SQLAlchemyError as error:
        raise TableeError("upkeep_failed", reason=reason_of(error)) from None
    finally:
        target.dispose()
    return counts


def _identity(connection: Connection) -> tuple[object, ...]:
    """Identify a PostgreSQL database, since several URLs can name the same one."""
    facts = func.pg_postmaster_start_time(), func.current_database(), func.current_schema()
    return tuple(connection.execute(select(*facts)).one())


def prune(engine: Engine, before: int, with_sheets: bool, really: bool) -> dict[str, int]:
    """Count, and delete if `really`, what nobody has touched since that Unix time.

    A group keeps its results, and every game that it still watches, whose result it may lack.
    """
    own_moves = moves.c.table_id == tables.c.id
    played_since = exists().where(own_moves, moves.c.played_at >= before)
    move_count = select(func.count()).where(own_moves).scalar_subquery()
    old = [_Old(tables, (tables.c.changed_at < before) & ~played_since, move_count)]
    if with_sheets:
        size = func.length(sheets.c.content) // _BYTES_A_ROW
        old.append(_Old(sheets, sheets.c.changed_at < before, size))
    counts = {"tables": 0, "sheets": 0}
    try:
        for kind in old:
            with engine.connect() as connection:
                found = select(kind.table.c.id, kind.rows).where(kind.condition)
                sizes = {row[0]: row[1] for row in connection.execute(found)}
                for content in connection.scalars(select(groups.c.content)):
                    for game_id in msgspec.json.decode(content, type=Group).watched:
                        sizes.pop(game_id, None)
            counts[kind.table.name] = _delete(engine, kind, sizes) if really else len(sizes)
    except SQLAlchemyError as error:
        code = "prune_failed" if really else "upkeep_failed"
        raise TableeError(code, reason=reason_of(error)) from None
    return counts


def _delete(engine: Engine, old: _Old, sizes: dict[str, int]) -> int:
    """Delete in short transactions, with pauses, so that a running server can still write.

    The condition is checked again, since someone may have come back to a game meanwhile.
    """
    deleted = 0
    for batch in _batches(sizes):
        start = time.monotonic()
        with engine.begin() as connection:
            statement = delete(old.table).where(old.table.c.id.in_(batch), old.condition)
            deleted += connection.execute(statement).rowcount
        time.sleep(max(_LEAST_REST_S, time.monotonic() - start))
    return deleted


def _batches(sizes: dict[str, int]) -> Iterator[list[str]]:
    batch, rows = [], 0
    for row_id, size in sizes.items():
        batch.append(row_id)
        rows += size + _ROWS_AN_ID
        if rows >= _ROWS_A_BATCH:
            yield batch
            batch, rows = [], 0
    if batch:
        yield batch
