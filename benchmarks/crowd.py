"""Players at many Barbu tables, who move through WebSockets and time each move."""

import asyncio
import gc
import time
from random import Random

import msgspec
from websockets.asyncio.client import connect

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

    def __init__(self, url, table=None):
        self.url, self.table = url, table  # a bare relay has no table
        self.version, self.errors, self.delays = 0, 0, []
        self.due = (0, {"type": "play", "seat": 0, "card": "KH"})
        self._unheard, self._done = 4, asyncio.Event()

    async def open(self):
        settings = {"proxy": None, "compression": None, "ping_interval": None}
        self.sockets = [await connect(self.url, **settings) for _seat in range(4)]
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(4)]
        if self.table:
            for seat, one in enumerate(self.sockets):
                hello = {"type": "hello", "token": self.table.tokens[seat]}
                await one.send(encode(hello), text=True)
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


def open_rooms(client, count):
    tables = [client.open("barbu", 4, *"ABCD", rules=RULES) for _ in range(count)]
    return [Room(f"ws{client.url[4:]}{table.path}/live", table) for table in tables]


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
