"""What a real server does with careless clients. `benchmarks/load.py` times the same."""

import asyncio
import json
import socket
import sys
import threading
from contextlib import ExitStack, closing

import psutil
import pytest
import uvicorn

from tablee import Barbu, Record
from tablee.server.connections import SPARE_FILES, HttpConnection
from tablee.service.lab import Lab
from tablee.service.lab.longest import longest_game
from tablee.service.lab.runs import Run
from tests.helpers import play_out, refused
from tests.serving import PATIENCE_S, Client, Server, until

LONG_RUN = {"game": "bataille", "games": 1_000_000, "seed": 1, "rules": {"battle": "escalating"}}


def post(server, path, body, missing=0):
    """A request whose answer is not awaited, and whose last bytes may never come."""
    text = json.dumps(body).encode()
    one = socket.create_connection(("127.0.0.1", server.port), PATIENCE_S)
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(text) + missing}\r\n\r\n"
    one.sendall(head.encode() + text)
    return one


def answer_on(one):
    return b"".join(iter(lambda: one.recv(4096), b"")).decode()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs SIGTERM")
def test_sigterm_answers_waiting_lab_runs_and_stalled_bodies_and_logs_no_traceback(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client, ExitStack() as stack:
        runs = [stack.enter_context(post(server, "/api/lab/csv", LONG_RUN)) for _ in range(5)]
        stalled = stack.enter_context(post(server, "/api/reviews", {}, missing=99))
        children = until(
            lambda: client.call("GET", "/api/health") and psutil.Process(server.pid).children()
        )
        server.stop()
        assert all('"error":"stopping"' in answer_on(one) for one in [*runs, stalled])
    assert "Traceback" not in server.log
    until(lambda: not any(_is_alive(child) for child in children))


def _is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process")
def test_out_of_files_a_connection_is_told_and_the_log_says_why_and_tables_go_on(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        table, process = client.open("bataille", 2, "A", "B"), psutil.Process(server.pid)
        most = process.num_fds() + SPARE_FILES + 5
        process.rlimit(psutil.RLIMIT_NOFILE, (most, most))
        with ExitStack() as stack:
            for _ in range(15):
                last = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            assert answer_on(last).startswith("HTTP/1.1 503")
            assert table.move({"type": "flip", "seat": 0})["version"] == 2
        until(lambda: process.num_fds() < most - SPARE_FILES)
        with Client(server.url) as newcomer:
            assert newcomer.call("GET", "/api/health")
    assert server.log.count("open files") == 1


@pytest.mark.parametrize("sent", [b"", b"GET / HT"])
def test_a_connection_that_never_makes_a_request_is_closed(sent):
    async def run():
        config = uvicorn.Config(print, timeout_keep_alive=0.05, interface="asgi3", log_config=None)
        state, loop = uvicorn.server.ServerState(), asyncio.get_running_loop()
        async with await loop.create_server(
            lambda: HttpConnection(config, state, {}), "127.0.0.1"
        ) as server:
            reader, writer = await asyncio.open_connection(*server.sockets[0].getsockname())
            writer.write(sent)
            found = await asyncio.wait_for(reader.read(), PATIENCE_S)
            writer.close()
            return found

    assert asyncio.run(run()) == b""


def test_a_lab_run_that_has_begun_stops_once_it_is_given_up():
    with closing(Lab()) as lab:
        (given_up := threading.Event()).set()
        with refused("cut_short"):
            lab._play(longest_game, Run(**LONG_RUN), given_up)
        short = Run(**LONG_RUN | {"games": 2})
        assert json.loads(bytes(asyncio.run(lab.longest_game(short))))["flips"]


def test_retries_are_limited_by_their_size_for_each_address(tmp_path):
    short = json.loads(Record(play_out(Barbu(), moves=60), list("ABCD")).to_json())
    long = short | {"moves": [{"type": "pass", "seat": 0}] * 44_000}

    def retry(address, record):
        body, headers = {"record": record, "moves": 60, "seat": 0}, {"X-Forwarded-For": address}
        return client.request("POST", "/api/retries", body, headers=headers).status_code

    with Server(tmp_path, "--trusted-proxies=127.0.0.1") as server, Client(server.url) as client:
        assert [retry("192.0.2.1", record) for record in (long, long, short)] == [400, 429, 201]
        assert retry("192.0.2.2", long) == 400  # which is read, and refused for what it holds
