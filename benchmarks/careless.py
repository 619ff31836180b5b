"""Careless clients, for `load.py`. Each goes on until it is cancelled, and counts its answers."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import cache
from random import Random

import msgspec

from benchmarks.crowd import RULES
from tablee import Record, make_bot, new_game
from tablee.bots.arena import play_match
from tablee.games.barbu.contracts import BUILT_IN

LONG_RUN = {"game": "bataille", "games": 1_000_000, "seed": 1}


def record_of(players, rules):
    game = new_game("barbu", players, rules)
    play_match(game, [make_bot("baseline")] * players, Random(1))
    return msgspec.json.decode(Record(game, list("ABCDEFGHIJ"[:players])).to_json())


@cache
def one_deal():
    return record_of(4, {"contracts": ["salad"], "stop_early": False})


@cache
def longest_match():
    own = {f"own-{number}": {"points": {"trick": 1}} for number in range(20)}
    contracts = [*BUILT_IN, *own]
    return record_of(10, RULES | {"decks": 2, "own": own, "contracts": contracts})


class Caller:
    """Bare HTTP, which leaves the cores to the server, and can hang up or stall."""

    def __init__(self, port):
        self.port, self.statuses = port, Counter()

    @asynccontextmanager
    async def sent(self, path, body, missing=0):
        body = body if isinstance(body, bytes) else msgspec.json.encode(body)
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        try:
            head = (
                f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body) + missing}\r\n\r\n"
            )
            writer.writelines([head.encode(), body])
            with suppress(ConnectionError):
                await writer.drain()
            yield reader
        finally:
            writer.transport.abort()

    async def status_on(self, reader):
        try:
            status = (await reader.readline())[9:12].decode() or "closed"
        except ConnectionError:
            status = "closed"
        self.statuses[status] += 1
        return status

    async def post(self, path, body):
        async with self.sent(path, body) as reader:
            return await self.status_on(reader)

    async def keep_asking(self, at_once, path, body):
        async def ask():
            while True:
                if await self.post(path, body) == "429":
                    await asyncio.sleep(1)

        await asyncio.gather(*(ask() for _ in range(at_once)))

    async def keep_abandoning(self, at_once, path, body):
        while True:
            async with AsyncExitStack() as stack:
                for _ in range(at_once):
                    await stack.enter_async_context(self.sent(path, body))
                await asyncio.sleep(0.5)
            self.statuses["abandoned"] += at_once
            await asyncio.sleep(1.5)


async def abandoned_reviews(caller, _client):
    await caller.keep_abandoning(6, "/api/reviews", {"record": one_deal(), "deal": 0, "seat": 0})


async def awaited_reviews(caller, _client):
    await caller.keep_asking(6, "/api/reviews", {"record": one_deal(), "deal": 0, "seat": 0})


async def abandoned_lab_runs(caller, _client):
    await caller.keep_abandoning(8, "/api/lab/statistics", LONG_RUN)


async def awaited_lab_runs(caller, _client):
    await caller.keep_asking(30, "/api/lab/statistics", LONG_RUN)


async def long_links(caller, _client):
    await caller.keep_asking(40, "/api/links", {"path": "/" + "x" * 1499})


async def long_retries(caller, _client):
    record = longest_match()
    body = msgspec.json.encode({"record": record, "moves": len(record["moves"]) - 9, "seat": 0})

    async def retry_ten_times():
        for _ in range(10):
            await caller.post("/api/retries", body)

    await asyncio.gather(*(retry_ten_times() for _ in range(10)))


async def stalled_uploads(caller, _client):
    body = bytes(1_900_000)

    async def stall():
        async with caller.sent("/api/records", body, missing=1) as reader:
            await caller.status_on(reader)
            await asyncio.Event().wait()

    await asyncio.gather(*(stall() for _ in range(200)))


def unwatched(bot):
    async def open_tables(caller, client):
        def open_all():
            bots = dict.fromkeys("0123", bot)
            return [client.open("barbu", 4, bots=bots, rules=RULES) for _ in range(50)]

        tables = await asyncio.to_thread(open_all)
        try:
            await asyncio.Event().wait()
        finally:
            for table in tables:
                caller.statuses["moves"] += table.state()["version"]
                table.host("POST", "/close")

    return open_tables


CROWDS = {
    "6 reviews, abandoned every 2 s": abandoned_reviews,
    "6 reviews at once": awaited_reviews,
    "8 lab runs, abandoned every 2 s": abandoned_lab_runs,
    "30 lab runs at once": awaited_lab_runs,
    "50 unwatched tables of expert": unwatched("expert"),
    "50 unwatched tables of baseline": unwatched("baseline"),
    "40 long links at once": long_links,
    "100 retries of the longest match": long_retries,
    "200 stalled uploads": stalled_uploads,
}
