"""A solo game and a table of people, alone and then beside each careless client, for `load.py`.

All come from one address, which is the hard case: turns between addresses then protect nobody.
"""

import asyncio
import statistics
import time
from contextlib import suppress
from random import Random
from typing import NamedTuple

import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks.careless import CROWDS, Caller, longest_match, one_deal
from benchmarks.crowd import decode, encode, open_rooms
from tests.serving import Client, Server, Table

DEALS = 4  # of the solo game, on the same cards each time
PEOPLE_EVERY_S = 0.04


class Figures(NamedTuple):
    people_ms: float  # the median delay at the table of people
    people_95_ms: float
    solo_ms: float  # that of the solo player's own moves
    bot_ms: float  # the mean time of his bots' moves
    memory_mb: float


def open_solo(client):
    """One person, who is to lead, and three `expert` that do not pause."""
    record = one_deal()
    wanted = {"record": record, "moves": 1, "seat": record["moves"][1]["seat"], "bot": "expert"}
    opened = client.call("POST", "/api/retries", wanted)
    table = Table(client, opened["id"], opened["host_token"], {0: opened["token"]})
    table.host("PATCH", "/settings", {"pace_ms": 0})
    return table


async def play_solo(table, delays, waits):
    url = f"ws{table.client.url[4:]}{table.path}/live"
    async with connect(url, proxy=None, compression=None) as socket:
        await socket.send(encode({"type": "hello", "token": table.tokens[0]}), text=True)
        version, last, times = 0, 0.0, None
        while version < len(one_deal()["moves"]):
            state = decode(await socket.recv(decode=False))
            if state.version > version:
                if times is not None:
                    times.append(time.perf_counter() - last)
                version, last = state.version, time.perf_counter()
                times = delays if state.legal else waits
                for move in state.legal[:1]:
                    sent = {"type": "move", "id": 1, "version": version, "move": move}
                    await socket.send(encode(sent), text=True)


async def measure(solos, room, process):
    delays, waits, memory = [], [], 0

    async def play_solos():
        for table in solos:
            await play_solo(table, delays, waits)

    await room.open()
    playing = asyncio.ensure_future(play_solos())
    while not playing.done():
        await room.play(0.5, PEOPLE_EVERY_S, Random(1))
        memory = max(memory, process.memory_info().rss / 1e6)
    await playing
    await room.close()
    marks = statistics.quantiles(room.delays, n=20)
    times = marks[9], marks[18], statistics.median(delays), statistics.fmean(waits)
    return Figures(*(1000 * seconds for seconds in times), memory)


async def small_requests(port):
    """How long a record's upload and a lab run of ten games take, in seconds."""
    asked = {
        "/api/records": one_deal(),
        "/api/lab/statistics": {"game": "bataille", "games": 10, "seed": 1},
    }
    times = []
    for path, body in asked.items():
        start = time.perf_counter()
        assert await Caller(port).post(path, body) == "200"
        times.append(time.perf_counter() - start)
    return times


async def beside(crowd, server, client):
    """Gives the figures, the times of the small requests, and what the crowd was answered."""
    solos, (room,) = [open_solo(client) for _ in range(DEALS)], open_rooms(client, 1)
    caller = Caller(server.port)
    careless = asyncio.ensure_future(crowd(caller, client) if crowd else asyncio.sleep(0))
    await asyncio.sleep(0.2 if crowd else 0)
    figures = await measure(solos, room, psutil.Process(server.pid))
    small = await small_requests(server.port)
    careless.cancel()
    with suppress(asyncio.CancelledError):
        await careless
    return figures, small, dict(caller.statuses)


def beside_crowds(folder, only=""):
    print(f"The longest match has {len(longest_match()['moves']):,} moves.")
    print(f"{'':34}people  95th  solo   bot    MB upload  lab")
    with Server(folder) as server, Client(server.url) as client:
        client.call("POST", "/api/reviews", {"record": one_deal(), "deal": 0, "seat": 0})
        uvloop.run(small_requests(server.port))  # with that, the kernels are loaded
        for name in (name for name in CROWDS if only in name):
            alone, _small, _answers = uvloop.run(beside(None, server, client))
            found, (upload, lab), answers = uvloop.run(beside(CROWDS[name], server, client))
            ratios = "".join(
                f"{one / other:6.2f}" for one, other in zip(found[:4], alone, strict=False)
            )
            print(f"{'alone, in ms':34}" + "".join(f"{ms:6.1f}" for ms in alone[:4]), end="")
            print(f"{alone.memory_mb:6.0f}")
            print(
                f"{name:34}{ratios}{found.memory_mb:6.0f}{upload:6.2f}{lab:6.2f}  {answers}",
                flush=True,
            )
    assert "Traceback" not in server.log, server.log
