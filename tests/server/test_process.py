import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from tablee import Record
from tests.length import FULL
from tests.server.talk import flip, listening
from tests.serving import PATIENCE_S, Client, Server, until


def test_every_acknowledged_move_survives_sigkill_and_the_bots_carry_on(tmp_path, database):
    acknowledged = {}  # by version

    def play(table, count=None):
        """Until the end, or until the server dies under it, after `count` moves."""
        with suppress(httpx.TransportError):
            while (state := table.state(0))["status"] == "playing":
                for move in state["legal"][:1]:
                    table.move(move, state["version"])
                    acknowledged[state["version"]] = move
                if count and len(acknowledged) >= count:
                    killer.submit(server.kill)
                    count = None

    with (
        Server(tmp_path, database=database) as server,
        Client(server.url) as client,
        ThreadPoolExecutor(1) as killer,
    ):
        rules = {"contracts": ["tricks", "most-tricks", "first-last", "salad", "domino"]}
        table = client.open("barbu", 3, "A", bots={"1": "baseline", "2": "random"}, rules=rules)
        for _ in range(4 if FULL else 2):
            play(table, len(acknowledged) + 5)
            killer.submit(server.start).result()
            state = table.state(0)
            assert state["status"] == "playing"
            assert state["version"] > max(acknowledged)
            last = max(acknowledged)
            assert table.send(acknowledged[last], last).status_code == 200
        play(table)
        record = table.record()
    assert Record.from_json(json.dumps(record)).game.is_over
    assert {version: record["moves"][version] for version in acknowledged} == acknowledged
    assert "Traceback" not in server.log


def test_tokens_are_in_neither_the_database_nor_the_log(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        table = client.open("bataille", 2, "Anastasia")
        table.join("B", key="a random secret of his")
        with listening(table, 0, host_token=table.host_token) as player:
            table.move(flip(0))
            player.next("state", version=2)
        renewed = table.host("POST", "/seats/0/token")["token"]
        assert table.send(flip(0)).status_code == 401
        until(lambda: "Only this computer" in server.log)
        server.kill()  # so that the write-ahead log is searched too
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir() if path.is_file())
    assert b"Anastasia" in kept
    for secret in (table.host_token, *table.tokens.values(), renewed, "a random secret"):
        assert secret.encode() not in kept
    assert table.id not in server.log


@pytest.mark.parametrize("busy", [True, False])
def test_a_busy_port_or_an_unopenable_database_gets_a_plain_message(tmp_path, busy):
    with socket.create_server(("127.0.0.1", 0)) as other:
        flags = ["--port", str(other.getsockname()[1] if busy else 0), "--database", str(tmp_path)]
        command = [sys.executable, "-m", "tablee", "serve", "--host", "127.0.0.1", *flags]
        done = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_S)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert ("is in use" if busy else "Cannot open the database") in done.stderr
