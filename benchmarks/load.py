"""A crowd at one server, on loopback: `python -m benchmarks.load`. See docs/performance.md."""

import argparse
import asyncio
import gc
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random

import httpx
import msgspec
import psutil
import uvloop
from sqlalchemy import insert, select
from websockets.asyncio.client import connect

from tablee.storage.engine import open_engine
from tablee.storage.schema import moves, tables
from tablee.tables.tokens import new_id
from tests.postgres import free_port
from tests.serving import Client, Server, until

# Twenty deals, so that no match ends within a run.
RULES = {"order": "chosen-by-all", "stop_early": False}


class Message(msgspec.Struct):
    type: str
    id: int | str | None = None
    version: int = 0
    legal: list[msgspec.Raw] = []


decode, encode = msgspec.json.Decoder(Message).decode, msgspec.json.encode


class Room:
    """Four sockets. A move is done when all four have heard of it."""

    def __init__(self, url, tokens=None):
        self.url, self.tokens = url, tokens
        self.version, self.errors, self.delays = 0, 0, []
        self.due = (0, {"type": "play", "seat": 0, "card": "KH"})
        self._unheard, self._done = 4, asyncio.Event()

    async def open(self):
        settings = {"proxy": None, "compression": None, "ping_interval": None}
        self.sockets = [await connect(self.url, **settings) for _seat in range(4)]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(4)]
        if self.tokens:
            for seat, one in enumerate(self.sockets):
                await one.send(encode({"type": "hello", "token": self.tokens[seat]}), text=True)
            await asyncio.wait_for(self._done.wait(), 30)

    async def _read(self, seat):
        while True:
            message = decode(await self.sockets[seat].recv(decode=False))
            if message.type == "ping":
                await self.sockets[seat].send(encode({"type": "pong", "id": message.id}), text=True)
            elif message.type == "error":
                self.errors += 1
            elif message.type in ("state", "move"):
                self.version = message.version
                if message.legal:
                    self.due = (seat, message.legal[0])
                self._unheard -= 1
                if not self._unheard:
                    self._done.set()

    async def play(self, seconds, every, rng):
        start = time.perf_counter()
        due = start + rng.random() * every
        while (now := time.perf_counter()) < start + seconds:
            if every:
                await asyncio.sleep(due - now)
                due += every
            seat, move = self.due
            self._unheard, sent = 4, time.perf_counter()
            self._done.clear()
            message = {"type": "move", "id": 1, "version": self.version, "move": move}
            await self.sockets[seat].send(encode(message), text=True)
            await self._done.wait()
            self.delays.append(time.perf_counter() - sent)

    async def close(self):
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*(one.close() for one in self.sockets))


async def crowd(rooms, seconds, every, process):
    """Gives moves a second, the server's CPU seconds, and its largest resident memory in MB."""
    for room in rooms:
        await room.open()
    gc.collect()
    gc.freeze()  # this process's own pauses would be counted against the server
    rng, memory = Random(1), 0
    start, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    playing = asyncio.gather(*(room.play(seconds, every, rng) for room in rooms))
    async with asyncio.timeout(seconds + 30):
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            memory = max(memory, process.memory_info().rss / 1e6)
    await playing
    took, cpu = time.perf_counter() - start, sum(process.cpu_times()[:2]) - cpu
    await asyncio.gather(*(room.close() for room in rooms))
    return sum(len(room.delays) for room in rooms) / took, cpu, memory


def at_tables(folder, count, seconds, every):
    with Server(folder) as server, Client(server.url) as client:
        opened = [client.open("barbu", 4, *"ABCD", rules=RULES) for _ in range(count)]
        rooms = [Room(f"ws{server.url[4:]}{table.path}/live", table.tokens) for table in opened]
        figures = uvloop.run(crowd(rooms, seconds, every, psutil.Process(server.pid)))
        server.kill()  # what is counted next comes from the disk
        server.start()
        stored = [table.state()["version"] for table in opened]
        lost = sum(room.version - version for room, version in zip(rooms, stored, strict=True))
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


def beside_heavy_work(folder):
    """The same few tables alone, beside `expert` bots that never pause, and beside a class."""
    with Server(folder) as server, Client(server.url) as client, ThreadPoolExecutor(30) as pupils:

        def measure(name):
            opened = [client.open("barbu", 4, *"ABCD", rules=RULES) for _ in range(20)]
            rooms = [Room(f"ws{server.url[4:]}{t.path}/live", t.tokens) for t in opened]
            report(name, rooms, *uvloop.run(crowd(rooms, 8, 0.2, psutil.Process(server.pid))))

        def lesson(seed, games=1_000_000):
            run = {"game": "bataille", "games": games, "seed": seed}
            with suppress(httpx.TransportError):  # the server is stopped before the queue is done
                client.http.post("/api/lab/statistics", json=run, timeout=300).raise_for_status()

        lesson(0, games=1)
        solo = client.open("barbu", 3, "A", bots={"1": "casual", "2": "casual"})
        until(lambda: solo.call("POST", "/hint", token=solo.tokens[0])["estimates"], 300)
        measure("alone")
        bots = dict.fromkeys("0123", "expert")
        thinking = [client.open("barbu", 4, bots=bots, rules=RULES) for _ in range(4)]
        measure("beside four tables of expert")
        for table in thinking:
            table.host("POST", "/close")
        for seed in range(30):
            pupils.submit(lesson, seed)
        measure("beside thirty lab runs")
        server.kill()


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
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        if "steady" in args.parts:
            at_tables(Path(temporary, "steady"), 500, args.seconds, every=2)
        if "most" in args.parts:
            ratio = at_tables(Path(temporary, "most"), 200, 15, every=0) / at_relay(200, 15)
            print(f"Tablée sustains {ratio:.2f} of the relay's rate.")
        if "beside" in args.parts:
            beside_heavy_work(Path(temporary, "beside"))
        if "idle" in args.parts:
            idle_tables(Path(temporary), 10_000)
