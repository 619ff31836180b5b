"""Live tables in this process, on a clock that jumps ahead instead of waiting."""

import asyncio
import selectors
from types import SimpleNamespace
from unittest.mock import patch

from tablee import Deal
from tablee.cards import deck
from tablee.service.service import Service
from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.tables import pacing, presence
from tablee.tables.presence import Visitor
from tablee.tables.settings import Seat, Settings
from tablee.tables.tokens import digest
from tests.postgres import set_read_only


class _Clock(selectors.DefaultSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting"
        self.now += timeout + 1e-6
        assert self.now < 100_000, "this never ends"
        return []


class FakeClockLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Clock()
        super().__init__(self._clock)

    def time(self):
        return self._clock.now

    def run_in_executor(self, _executor, work, *args):
        async def run():
            return work(*args)

        return self.create_task(run())


def on_fake_clock(test):
    """Run an async test, which is given a `Rig` on each kind of database in turn."""

    async def main(database):
        clock = SimpleNamespace(monotonic=asyncio.get_running_loop().time)
        with patch.object(pacing, "time", clock), patch.object(presence, "time", clock):
            rig = Rig(database)
            await test(rig)
            await rig.service.close()

    def run(database):
        with asyncio.Runner(loop_factory=FakeClockLoop) as runner:
            runner.run(main(database))

    return run


def digest_of(seat):
    return digest(f"seat-{seat}")


def settings_for(game, seats=2, bots=None, pace_ms=1000, names=None, **rules):
    """The tokens are `host`, `seat-0`, `seat-1` and so on."""
    bots = bots or {}
    names = names or [f"P{n}" for n in range(seats)]
    taken = [Seat(names[n], None if n in bots else digest_of(n), bots.get(n)) for n in range(seats)]
    return Settings(game, rules, taken, digest("host"), pace_ms)


def stacked(*tops):
    """A deal of the whole deck, with these cards on top of the packs."""
    packs = [top.split() for top in tops]
    rest = [card for card in deck() if not any(card in pack for pack in packs)]
    return Deal(tuple((*pack, *rest[n :: len(packs)]) for n, pack in enumerate(packs)))


class Rig:
    def __init__(self, url):
        self.engine = open_engine("sqlite://" if url.startswith("sqlite") else url)
        self.store = SqlStore(self.engine)
        self.service = Service(self.store)
        self.cache, self.host = self.service.cache, self.service.host

    async def open(self, game, *moves, **settings):
        return await self.cache.open(settings_for(game, **settings), moves)

    async def elsewhere(self, live):
        """The table as another node, or a restarted one, loads it."""
        return await Service(self.store).cache.find(live.table.id)

    def refuse_writes(self, refuse=True):
        if self.engine.dialect.name == "sqlite":
            with self.engine.begin() as connection:  # the pool has only this one
                connection.exec_driver_sql(f"PRAGMA query_only = {int(refuse)}")
        else:
            set_read_only(self.engine.url.set(drivername="postgresql").render_as_string(), refuse)


def visit(live, seat=None, round_trip_ms=0, send=lambda _message: None):
    visitor = Visitor(None if seat is None else digest_of(seat), None, send)
    visitor.round_trips_ms.append(round_trip_ms)
    live.enter(visitor)
    return visitor


async def send(live, seat, kind, version=None, after_ms=0, **fields):
    """Send a move on the version that is current now. It arrives `after_ms` later."""
    version = live.table.version if version is None else version
    await asyncio.sleep(after_ms / 1000)
    return await live.move(digest_of(seat), version, {"type": kind, "seat": seat} | fields)


def moves_of(live):
    return live.table.history.game.moves
