"""The `Store` as rows of SQL."""

import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Engine, Table, func, insert, select, text, update

from tablee.storage import schema
from tablee.storage.database import Database, Rows
from tablee.tables.store import StoredMove, StoredSheet, StoredTable, WriteConflict


class SqlStore:
    def __init__(self, engine: Engine) -> None:
        self._database = Database(engine)

    async def load_table(self, table_id: str) -> StoredTable | None:
        tables, moves = schema.tables.c, schema.moves.c

        def load(connection: Connection) -> StoredTable | None:
            # Moves first: settings that are read after them are at least as new.
            rows = connection.execute(
                select(moves.version, moves.move, moves.sent, moves.reaction_ms)
                .where(moves.table_id == table_id)
                .order_by(moves.version)
            )
            played = [StoredMove(*row) for row in rows]
            row = connection.execute(select(schema.tables).where(tables.id == table_id)).first()
            return StoredTable(row.revision, row.settings, played) if row else None

        return await self._database.read(load)

    async def table_position(self, table_id: str) -> tuple[int, int] | None:
        tables, moves = schema.tables.c, schema.moves.c

        def position(connection: Connection) -> tuple[int, int] | None:
            last_move = select(func.max(moves.version)).where(moves.table_id == table_id)
            query = select(tables.revision, last_move.scalar_subquery())
            row = connection.execute(query.where(tables.id == table_id)).first()
            if row is None:
                return None
            revision, last_version = row
            return revision, 0 if last_version is None else last_version + 1

        return await self._database.read(position)

    async def save_table(
        self, table_id: str, revision: int, settings: str, moves: Sequence[StoredMove]
    ) -> None:
        def save(connection: Connection) -> None:
            _save_revision(connection, schema.tables, table_id, revision, settings=settings)
            if moves:
                connection.execute(insert(schema.moves), _move_rows(table_id, moves))

        await self._database.write(save)

    async def add_moves(self, table_id: str, moves: Sequence[StoredMove]) -> None:
        await self._database.write(Rows(schema.moves, _move_rows(table_id, moves)))

    async def load_sheet(self, sheet_id: str) -> StoredSheet | None:
        query = select(schema.sheets).where(schema.sheets.c.id == sheet_id)
        row = await self._database.read(lambda connection: connection.execute(query).first())
        return StoredSheet(row.revision, row.content) if row else None

    async def save_sheet(self, sheet_id: str, revision: int, content: str) -> None:
        def save(connection: Connection) -> None:
            _save_revision(connection, schema.sheets, sheet_id, revision, content=content)

        await self._database.write(save)

    async def check(self) -> None:
        await self._database.read(lambda connection: connection.execute(text("SELECT 1")).all())

    async def close(self) -> None:
        await self._database.close()


def _save_revision(
    connection: Connection, table: Table, row_id: str, revision: int, **columns: str
) -> None:
    values = {"revision": revision, "changed_at": int(time.time()), **columns}
    if revision == 0:
        connection.execute(insert(table).values(id=row_id, **values))
        return
    previous = update(table).where(table.c.id == row_id, table.c.revision == revision - 1)
    if not connection.execute(previous.values(values)).rowcount:
        raise WriteConflict


def _move_rows(table_id: str, moves: Sequence[StoredMove]) -> list[dict[str, Any]]:
    common = {"table_id": table_id, "played_at": int(time.time())}
    return [common | move._asdict() for move in moves]
