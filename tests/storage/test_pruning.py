"""Pruning leaves room for a running server's writes."""

from itertools import pairwise

from sqlalchemy import func, insert, select, update

from tablee.storage import upkeep
from tablee.storage.engine import open_engine
from tablee.storage.schema import moves, tables

TABLES, MOVES = 60, 500


def test_old_tables_go_in_short_transactions_and_one_that_is_resumed_stays(database, monkeypatch):
    engine, ids = open_engine(database), [f"table-{number:02}" for number in range(TABLES)]
    old = {"move": "{}", "sent": 0, "played_at": 0}
    with engine.begin() as connection:
        rows = [{"id": one, "revision": 0, "settings": "{}", "changed_at": 0} for one in ids]
        connection.execute(insert(tables), rows)
        rows = [old | {"table_id": one, "version": n} for one in ids for n in range(MOVES)]
        connection.execute(insert(moves), rows)
    server, left = open_engine(database), [TABLES]

    def write_during_a_rest(_seconds):
        with server.begin() as connection:  # it would fail if the database were still locked
            connection.execute(update(tables).where(tables.c.id == ids[-1]).values(changed_at=9))
            left.append(connection.scalar(select(func.count()).select_from(tables)))

    monkeypatch.setattr(upkeep.time, "sleep", write_during_a_rest)
    assert upkeep.prune(engine, 5, with_sheets=True, really=True)["tables"] == TABLES - 1
    assert max(before - after for before, after in pairwise(left)) * MOVES <= 5_000
    with server.connect() as connection:
        assert connection.scalar(select(func.count()).select_from(moves)) == MOVES
    for one in engine, server:
        one.dispose()
