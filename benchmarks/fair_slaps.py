"""Who wins a slap across a slow network: the judge, beside first-to-arrive. See docs/slaps.md."""

import argparse
import asyncio
import json
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from random import Random

from delaying_proxy import delaying_proxy
from websockets import Data
from websockets.asyncio.client import connect

from tablee.games.egyptienne import Egyptienne, combination
from tablee.games.moves import Deal
from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.tables.cache import TableCache
from tablee.tables.settings import Seat, Settings
from tablee.tables.tokens import digest

PAIRINGS = list(combinations((0, 100, 200), 2))  # the two players' round trips
REACTIONS_MS = (250, 550)
CLEAR_LEAD_MS = 30
# The two packs hold the same ranks in the same order, so every second card makes a pair.
DEAL = Deal(tuple(tuple(r + s for r in "23456789TJQKA" for s in suits) for suits in ("CD", "HS")))


@dataclass
class Slap:
    contest: tuple[str, int]  # the table, and the version
    round_trip_ms: int
    reaction_ms: float
    arrived: float = 0
    verdict: str = ""


async def open_tables(path: str, count: int) -> list[str]:
    store = SqlStore(open_engine(path))
    cache, seats = TableCache(store), [Seat(name, digest(name)) for name in "01"]
    settings = Settings("egyptienne", {}, seats, "", Egyptienne.usual_pace_ms)
    tables = [(await cache.open(settings, [DEAL])).table.id for _ in range(count)]
    await store.close()
    return tables


@contextmanager
def server(path: str) -> Iterator[int]:
    command = [sys.executable, "-m", "tablee", "serve", "--host", "127.0.0.1", "--port", "0"]
    with subprocess.Popen([*command, "--database", path], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline().rpartition(b":")[2])
        finally:
            process.terminate()
            process.communicate()


class Trial:
    def __init__(self, rounds: int, rng: Random) -> None:
        self.rounds, self.rng = rounds, rng
        self.slaps: dict[str, Slap] = {}  # by message id
        self.ports: dict[int, int] = {}  # of the proxies, by round trip

    async def run(self, port: int, tables: list[str]) -> None:
        async with AsyncExitStack() as proxies:
            for trip in {trip for pairing in PAIRINGS for trip in pairing}:
                proxy = delaying_proxy(port, trip, self.rng, self._note_arrival)
                self.ports[trip] = await proxies.enter_async_context(proxy)
            async with asyncio.timeout(30 + 10 * self.rounds), asyncio.TaskGroup() as players:
                for number, table in enumerate(tables):
                    for seat, trip in enumerate(PAIRINGS[number % len(PAIRINGS)]):
                        players.create_task(self._play(table, seat, trip, 3 * number / len(tables)))

    def _note_arrival(self, text: Data) -> None:
        if slap := self.slaps.get(json.loads(text).get("id")):
            slap.arrived = time.monotonic()

    async def _play(self, table: str, seat: int, trip: int, after_s: float) -> None:
        """An honest device: it flips when due, slaps every pair, and reports its true time."""
        await asyncio.sleep(after_s)
        url = f"ws://127.0.0.1:{self.ports[trip]}/api/tables/{table}/live"
        async with connect(url, proxy=None) as socket, asyncio.TaskGroup() as hands:

            async def send(**message: object) -> None:
                await socket.send(json.dumps(message))

            async def slap(version: int, shown: float) -> None:
                await asyncio.sleep(self.rng.uniform(*REACTIONS_MS) / 1000)
                key, reaction = f"{table}:{version}:{seat}", (time.monotonic() - shown) * 1000
                self.slaps[key] = Slap((table, version), trip, reaction)
                move = {"type": "slap", "seat": seat, "reaction_ms": reaction}
                await send(type="move", id=key, version=version, move=move)

            await send(type="hello", token=str(seat))
            rounds = unanswered = 0
            while rounds < self.rounds or unanswered:
                message = json.loads(await socket.recv())
                if message["type"] == "ping":
                    await send(type="pong", id=message["id"])
                elif message["type"] == "state":
                    view, version = message["view"], message["version"]
                    rounds = view["rounds"]
                    if combination(view["pile"], ["pair"]):
                        unanswered += 1
                        hands.create_task(slap(version, time.monotonic()))
                    elif view["to_act"] == seat and rounds < self.rounds:
                        await send(type="move", id=0, version=version, move=message["legal"][0])
                elif message.get("id") in self.slaps:
                    self.slaps[message["id"]].verdict = message["slap"]
                    unanswered -= 1


def share(outcomes: list[bool]) -> str:
    return f"{sum(outcomes) / max(len(outcomes), 1):.1%} ({sum(outcomes)}/{len(outcomes)})"


def report(slaps: list[Slap]) -> None:
    by_contest = defaultdict(list)
    for slap in sorted(slaps, key=lambda slap: slap.reaction_ms):
        by_contest[slap.contest].append(slap)
    contests = list(by_contest.values())  # each has the faster slap, then the slower
    clear = [(a, b) for a, b in contests if b.reaction_ms - a.reaction_ms >= CLEAR_LEAD_MS]
    print(f"{len(contests)} contests, {len(clear)} with a lead of {CLEAR_LEAD_MS} ms or more\n")
    print("| round trips | the faster wins: judge | the faster wins: first to arrive |")
    print("|---|---|---|")
    for pairings in [*([pairing] for pairing in PAIRINGS), PAIRINGS]:
        own = [c for c in clear if tuple(sorted(s.round_trip_ms for s in c)) in pairings]
        name = "all" if pairings == PAIRINGS else "{} and {} ms".format(*pairings[0])
        judged = share([faster.verdict == "won" for faster, _ in own])
        print(f"| {name} | {judged} | {share([a.arrived < b.arrived for a, b in own])} |")
    print("\nLate, of all slaps:", share([slap.verdict == "late" for slap in slaps]))
    print("Late, of the faster slaps:", share([faster.verdict == "late" for faster, _ in contests]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=48)
    parser.add_argument("--rounds", type=int, choices=range(1, 19), default=15, metavar="1..18")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    trial = Trial(args.rounds, Random(args.seed))
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "slaps.sqlite")
        tables = asyncio.run(open_tables(path, args.tables))
        with server(path) as port:
            asyncio.run(trial.run(port, tables))
    report(list(trial.slaps.values()))


if __name__ == "__main__":
    main()
