"""A database that is locked, read-only or frozen: one wait, a refusal, and a recovery."""

import asyncio
import os
import sqlite3
from contextlib import closing, suppress

import psycopg
import pytest
from sqlalchemy import event

from tablee.errors import TableeError
from tablee.service.service import Service
from tablee.storage import breaker
from tablee.storage import database as database_module
from tablee.storage import engine as engine_module
from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.tables.store import StoredMove
from tests.helpers import refused
from tests.serving import PATIENCE_S, Client, Server
from tests.storage.outages import locked, read_only
from tests.tables.rig import digest_of, settings_for

FLIP = {"type": "flip", "seat": 0}


@pytest.fixture(autouse=True)
def _short_waits(monkeypatch):
    monkeypatch.setattr(engine_module, "LOCK_WAIT_S", 0.3)
    monkeypatch.setattr(database_module, "CHECK_LASTS_S", 0)


def run(url, scenario):
    """`scenario` is given a store, and a live table that is stored in it."""

    async def main():
        store = SqlStore(open_engine(url))
        service = Service(store)
        live = await service.cache.open(settings_for("bataille", pace_ms=0))
        async with asyncio.timeout(PATIENCE_S):
            await scenario(store, live)
            await service.close()

    asyncio.run(main())


async def once_mended(action):
    while True:
        with suppress(TableeError):
            return await action()
        await asyncio.sleep(0.02)


async def crowd(store, live):
    """The codes with which a batch of writes, and a queue at one table, are refused."""
    writes = [store.save_sheet(f"sheet-{n}", 0, "{}") for n in range(20)]
    moves = [live.move(digest_of(0), 1, FLIP) for _ in range(20)]
    outcomes = await asyncio.gather(*writes, *moves, store.check(), return_exceptions=True)
    return {outcome.code for outcome in outcomes}


def test_a_crowd_waits_for_a_lock_only_once_and_play_goes_on_after_it(database, caplog):
    async def scenario(store, live):
        with locked(database):
            assert await crowd(store, live) == {"storage_failed"}
            assert await store.table_position(live.table.id) == (0, 1)
        assert caplog.text.count("The database failed") == 1
        await once_mended(lambda: live.move(digest_of(0), 1, FLIP))
        await store.check()
        assert await store.table_position(live.table.id) == (0, 2)

    run(database, scenario)


def test_a_crowd_waits_for_a_frozen_database_only_once(postgres, caplog, monkeypatch):
    async def scenario(store, live):
        with postgres.frozen(), monkeypatch.context() as patch:
            patch.setitem(breaker.PATIENCE_S, "postgresql", 0.3)
            assert await crowd(store, live) == {"storage_failed"}
            with refused("storage_failed"):
                await store.load_document("sheet", "sheet-0")
        assert caplog.text.count("has not answered") == 1
        await once_mended(store.check)
        assert await once_mended(lambda: store.table_position(live.table.id)) == (0, 1)
        assert await store.load_document("sheet", "sheet-0") is None
        await live.move(digest_of(0), 1, FLIP)

    run(postgres.new_database(), scenario)


def test_a_move_that_is_committed_after_its_refusal_counts_once(postgres, monkeypatch):
    url = postgres.new_database()
    hold_each_commit = """
        CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql SET lock_timeout = 0
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
        CREATE CONSTRAINT TRIGGER hold AFTER INSERT ON moves INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION hold();
        SELECT pg_advisory_lock(1)"""

    async def scenario(store, live):
        with psycopg.connect(url, autocommit=True) as holder, monkeypatch.context() as patch:
            holder.execute(hold_each_commit)
            patch.setitem(breaker.PATIENCE_S, "postgresql", 1)
            with refused("storage_failed"):
                await live.move(digest_of(0), 1, FLIP)
        while await once_mended(lambda: store.table_position(live.table.id)) != (0, 2):
            await asyncio.sleep(0.02)
        assert live.table.version == 1
        await once_mended(lambda: live.move(digest_of(0), 1, FLIP))
        assert (live.table.version, await store.table_position(live.table.id)) == (2, (0, 2))

    run(url, scenario)


def test_a_read_only_postgresql_is_unhealthy_until_it_is_mended(postgres):
    url = postgres.new_database()

    async def scenario(store, live):
        with read_only(url):
            assert await crowd(store, live) == {"storage_failed"}
        await once_mended(store.check)
        await live.move(digest_of(0), 1, FLIP)

    run(url, scenario)


def test_a_read_only_file_is_unhealthy(tmp_path):
    open_engine(str(tmp_path / "tablee.sqlite")).dispose()
    store = SqlStore(open_engine(f"sqlite:///file:{tmp_path}/tablee.sqlite?mode=ro&uri=true"))
    with refused("storage_failed"):
        asyncio.run(store.check())


def test_a_flood_of_checks_is_one_trial_that_writes_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(database_module, "CHECK_LASTS_S", PATIENCE_S)
    path, commits = tmp_path / "tablee.sqlite", []
    engine = open_engine(str(path))
    event.listen(engine, "commit", commits.append)

    async def flood():
        store = SqlStore(engine)
        for _wave in range(3):
            await asyncio.gather(*(store.check() for _ in range(50)))

    with closing(sqlite3.connect(path)) as watcher:
        before = watcher.execute("PRAGMA data_version").fetchall()
        asyncio.run(flood())
        assert (len(commits), watcher.execute("PRAGMA data_version").fetchall()) == (1, before)


@pytest.mark.skipif(os.name != "posix", reason="it needs SIGTERM")
def test_a_server_on_a_frozen_database_says_503_and_still_stops(postgres, tmp_path):
    server = Server(tmp_path, database=postgres.new_database())
    with server, Client(server.url) as client, postgres.frozen():
        assert client.request("GET", "/api/health").status_code == 503
        server.stop()
    assert "Traceback" not in server.log
    assert server.log.rstrip().endswith("Every game is saved.")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_stored_whatever_the_encoding(postgres, encoding):
    url, names = postgres.new_database(encoding), ["Zoé", "李 🂡"]

    async def scenario(store, _live):
        opened = await Service(store).cache.open(settings_for("bataille", names=names))
        loaded = await Service(store).cache.find(opened.table.id)
        assert [seat.name for seat in loaded.table.settings.seats] == names
        await store.add_moves(opened.table.id, [StoredMove(1, '"♥"', 1, None)])
        with psycopg.connect(url, client_encoding="utf8") as connection:
            connection.execute("""INSERT INTO sheets VALUES ('unescaped', 0, '"Zoé"', 0)""")
        assert (await store.load_document("sheet", "unescaped")).content == '"Zoé"'

    run(url, scenario)
