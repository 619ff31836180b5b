"""A crowd at one server, on loopback: `python -m benchmarks.load`. See docs/performance.md."""

import argparse
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import uvloop
from sqlalchemy import insert, select

from benchmarks.beside_crowds import beside_crowds
from benchmarks.crowd import Room, crowd, open_rooms
from tablee.storage.engine import open_engine
from tablee.storage.schema import moves, tables
from tablee.tables.tokens import new_id
from tests.postgres import free_port
from tests.serving import Client, Server, until


def at_tables(folder, count, seconds, every):
    with Server(folder) as server, Client(server.url) as client:
        rooms = open_rooms(client, count)
        figures = uvloop.run(crowd(rooms, seconds, every, psutil.Process(server.pid)))
        server.kill()  # what is counted next comes from the disk
        server.start()
        lost = sum(room.version - room.table.state()["version"] for room in rooms)
    report("Tablée", rooms, *figures)
    print(f"  {sum(room.errors for room in rooms)} errors, {lost} moves lost after a SIGKILL")
    return figures[0]


def at_relay(count, seconds):
    port = free_port()
    with subprocess.Popen(
        [sys.executable, Path(__file__).with_name("relay.py"), str(port)]
    ) as relay:

        def is_up():
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                return True

        try:
            until(is_up)
            rooms = [Room(f"ws://127.0.0.1:{port}/{number}") for number in range(count)]
            figures = uvloop.run(crowd(rooms, seconds, 0, psutil.Process(relay.pid)))
        finally:
            relay.kill()
    report("relay", rooms, *figures)
    return figures[0]


def report(name, rooms, rate, cpu, memory):
    delays = [delay * 1000 for room in rooms for delay in room.delays]
    marks = statistics.quantiles(delays, n=100)
    print(
        f"{name}: {len(rooms)} rooms, {len(delays):,} moves, {rate:,.0f} a second, "
        f"{cpu / len(delays) * 1e6:.0f} µs of CPU each, {memory:.0f} MB; to the last seat: "
        f"median {marks[49]:.1f} ms, 99th percentile {marks[98]:.1f} ms, worst {max(delays):.0f} ms"
    )


def idle_tables(folder, count):
    """Start on an empty database, and on one with `count` copies of a finished match, by turns."""
    full, empty = Server(folder / "full"), Server(folder / "empty")
    with full, Client(full.url) as client:
        table = client.open("barbu", 4, bots=dict.fromkeys("0123", "baseline"))
        until(lambda: table.state()["status"] == "ended")
    with open_engine(full.database).begin() as connection:
        row, played = (connection.execute(select(t)).mappings().all() for t in (tables, moves))
        for key in sorted(new_id() for _ in range(count - 1)):
            connection.execute(insert(tables), dict(row[0], id=key))
            connection.execute(insert(moves), [dict(move, table_id=key) for move in played])
    found = {full: [], empty: []}
    for server in [full, empty] * 4:
        start = time.perf_counter()
        with server:
            memory = psutil.Process(server.pid).memory_info().rss / 1e6
            found[server].append((time.perf_counter() - start, memory))
    for server, name in (empty, "no table"), (full, f"{count:,} idle tables"):
        print("Start with {}: {:.2f} s, {:.0f} MB".format(name, *min(found[server])))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["steady", "most", "beside", "idle"])
    parser.add_argument("--seconds", type=int, default=120, help="of the steady part")
    parser.add_argument("--crowd", default="", help="beside only those with this in their name")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        if "steady" in args.parts:
            at_tables(Path(temporary, "steady"), 500, args.seconds, every=2)
        if "most" in args.parts:
            ratio = at_tables(Path(temporary, "most"), 200, 15, every=0) / at_relay(200, 15)
            print(f"Tablée sustains {ratio:.2f} of the relay's rate.")
        if "beside" in args.parts:
            beside_crowds(Path(temporary, "beside"), args.crowd)
        if "idle" in args.parts:
            idle_tables(Path(temporary), 10_000)
