"""A table's rows in the database."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from sqlalchemy import Connection, func, insert, select, update

from tablee.games.moves import Move
from tablee.storage.database import Behind, Rows, Write
from tablee.storage.schema import moves, tables
from tablee.tables.settings import Settings

_decode_move = msgspec.json.Decoder(Move).decode


class Entry(NamedTuple):
    """A stored move. `sent` is the version on which it was sent, which a repeat must match."""

    move: Move
    sent: int
    reaction_ms: int | None = None


class Stored(NamedTuple):
    revision: int
    settings: Settings
    entries: list[Entry]


def load(connection: Connection, table_id: str) -> Stored | None:
    # Moves first: settings that are read after them are at least as new.
    rows = connection.execute(
        select(moves.c.move, moves.c.sent, moves.c.reaction_ms)
        .where(moves.c.table_id == table_id)
        .order_by(moves.c.version)
    )
    entries = [Entry(_decode_move(move), sent, reaction) for move, sent, reaction in rows]
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    return Stored(row.revision, msgspec.json.decode(row.settings, type=Settings), entries)


def position(connection: Connection, table_id: str) -> tuple[int, int] | None:
    """The settings' revision and the number of moves: enough to tell if a copy is behind."""
    last = select(func.max(moves.c.version)).where(moves.c.table_id == table_id).scalar_subquery()
    row = connection.execute(select(tables.c.revision, last).where(tables.c.id == table_id)).first()
    return None if row is None else (row[0], 0 if row[1] is None else row[1] + 1)


def with_settings(table_id: str, revision: int, settings: Settings, rows: Rows) -> Write:
    """Revision 0 creates the table, and each later one must follow the one that is stored."""
    values = {"revision": revision, "settings": _json(settings), "changed_at": int(time.time())}
    current = (tables.c.id == table_id) & (tables.c.revision == revision - 1)

    def write(connection: Connection) -> None:
        if revision == 0:
            connection.execute(insert(tables).values(id=table_id, **values))
        elif not connection.execute(update(tables).where(current).values(values)).rowcount:
            raise Behind
        if rows.values:
            connection.execute(insert(moves), rows.values)

    return write


def move_rows(table_id: str, first: int, entries: Sequence[Entry]) -> Rows:
    common = {"table_id": table_id, "played_at": int(time.time())}
    rows = [
        common | {"version": version, "move": _json(move), "sent": sent, "reaction_ms": reaction}
        for version, (move, sent, reaction) in enumerate(entries, first)
    ]
    return Rows(moves, rows)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
