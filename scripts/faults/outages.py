"""The database is locked, read-only or frozen, under a crowd and then under SIGTERM."""

import json
import shlex
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

from websockets.sync.client import connect

from scripts.faults.game import Game
from scripts.programs import postgres
from tablee.storage.database import CHECK_LASTS_S
from tests.postgres import Postgres
from tests.serving import Client, Server, until
from tests.storage.outages import BOUND_BY_PERMISSIONS, locked, read_only

TABLES = 6
RETRIES = 5  # of each table's move, all at once
BOUND_S = 5


def timed(action):
    start = time.monotonic()
    return action(), time.monotonic() - start


def crowd(client, games):
    """Requests to send at once: each table's next move, several times over, and health."""
    requests = [lambda: client.request("GET", "/api/health").status_code]
    for game in games:
        version, legal = game.due(game.table)
        requests += [partial(game.send, game.table, version, legal[0])] * RETRIES
    return requests


def ride_out(name, server, outage):
    with server, Client(server.url) as client, ThreadPoolExecutor(TABLES * RETRIES + 1) as threads:
        games = [Game(client) for _ in range(TABLES)]
        requests = crowd(client, games)
        with outage():
            statuses, waits = zip(*threads.map(timed, requests), strict=True)
        assert set(statuses) == {503}, statuses
        assert max(waits) < BOUND_S, waits
        _, mended_s = timed(lambda: until(lambda: requests[0]() == 200))
        until(lambda: set(threads.map(lambda request: request(), requests)) == {200})

        requests = crowd(client, games)
        with connect(f"ws{server.url[4:]}{games[0].table.path}/live", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": games[0].table.tokens[0]}))
            socket.recv(10)
            with outage():
                time.sleep(CHECK_LASTS_S)
                answers = [threads.submit(request) for request in requests]
                time.sleep(0.7)
                _, stopped_s = timed(server.stop)
        assert {answer.result() for answer in answers} == {503}
        assert stopped_s < BOUND_S, stopped_s

        server.start()
        games[0].finish()
        games[0].check(client)
    assert "Traceback" not in server.log, server.log
    print(
        f"{name}: {len(requests)} requests got 503 within {max(waits):.1f} s; health was back "
        f"{mended_s:.1f} s after the fault; SIGTERM took {stopped_s:.1f} s."
    )


def freeze_in_mid_play(server, database):
    """Some freezes fall between a commit and its answer."""
    with server, Client(server.url) as client, ThreadPoolExecutor(TABLES) as threads:
        games = [Game(client) for _ in range(TABLES)]
        playing = [threads.submit(game.finish) for game in games]
        freezes = 0
        while freezes < 4 and not all(future.done() for future in playing):
            time.sleep(0.7)
            with database.frozen():
                until(lambda: client.request("GET", "/api/health").status_code == 503)
            freezes += 1
        for future in playing:
            future.result()
        moves = sum(game.check(client) for game in games)
    assert "Traceback" not in server.log, server.log
    print(f"Frozen {freezes} times in mid-play: all {moves} acknowledged moves are in the records.")


def start_on_a_read_only_file(folder):
    """A file that is already open stays writable, whatever its mode becomes."""
    python = folder / "python"
    python.write_text(f'#!/bin/sh\nexec {shlex.join([*BOUND_BY_PERMISSIONS, sys.executable])} "$@"')
    python.chmod(0o755)

    def set_modes(mode):
        for path in server.folder.glob("tablee.sqlite*"):
            path.chmod(mode)

    @contextmanager
    def started_read_only():
        server.stop()
        set_modes(0o444)
        server.start()
        yield
        set_modes(0o644)

    with Server(folder / "read-only", python=python) as server, Client(server.url) as client:
        game = Game(client)
        requests = crowd(client, [game])
        with started_read_only():
            assert {request() for request in requests} == {503}
            _, stopped_s = timed(server.stop)
        with started_read_only():
            assert {request() for request in requests} == {503}
        _, mended_s = timed(lambda: until(lambda: requests[0]() == 200))
        game.finish()
        game.check(client)
    assert "Traceback" not in server.log, server.log
    assert stopped_s < BOUND_S, stopped_s
    print(
        f"SQLite, read-only: moves and health got 503; health was back {mended_s:.1f} s after "
        f"chmod; SIGTERM took {stopped_s:.1f} s."
    )


def check(folder):
    server = Server(folder / "locked")
    ride_out("SQLite, locked", server, partial(locked, server.database))
    start_on_a_read_only_file(folder)
    with Postgres(postgres()) as database:
        outages = {"locked": locked, "read-only": read_only, "frozen": lambda _: database.frozen()}
        for name, outage in outages.items():
            url = database.new_database()
            ride_out(f"PostgreSQL, {name}", Server(folder, database=url), partial(outage, url))
        freeze_in_mid_play(Server(folder, database=database.new_database()), database)
