"""A table in memory, with the people at it. Its bots and timers run only while someone is there."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tablee.errors import TableeError
from tablee.games.moves import Deal, Shuffle, Slap
from tablee.records.record import read_move
from tablee.tables.pacing import BataillePacer, Chore, Pacer, now_ms
from tablee.tables.presence import Presence, Visitor
from tablee.tables.slap_pacing import SlapPacer
from tablee.tables.table import Table

T = TypeVar("T")

MAX_VISITORS = 100  # connections of onlookers, and of each token
MAX_REACTION_MS = 3_600_000
_PACERS = {"barbu": Pacer, "bataille": BataillePacer, "egyptienne": SlapPacer}

log = logging.getLogger("tablee")


class LiveTable:
    def __init__(self, table: Table) -> None:
        self.table, self.presence = table, Presence()
        self.pacer = _PACERS[table.settings.game](table, self.presence)
        self._driver: asyncio.Task[None] | None = None
        self._stopping = False
        self._last_presence: dict[str, object] = {}
        table.listeners.append(lambda _events: self._wake())

    # Who is there

    @property
    def is_idle(self) -> bool:
        """Nobody is there, nor on the way in."""
        return not self.presence.anyone and not self.table.is_in_use

    def identify(self, holder: str | None) -> int | None:
        """A request's seat, if it has one. A token that means nothing here is refused."""
        settings = self.table.settings
        seat = settings.seat_of(holder)
        if seat is None and holder not in (None, settings.host):
            raise TableeError("bad_token")
        self.presence.saw(holder)
        self._wake()
        return seat

    def enter(self, visitor: Visitor) -> None:
        if sum(v.holder == visitor.holder for v in self.presence.visitors) >= MAX_VISITORS:
            raise TableeError("too_many_visitors", limit=MAX_VISITORS)
        self.presence.visitors.append(visitor)
        self.tell_presence(visitor)
        self._wake()

    def leave(self, visitor: Visitor) -> None:
        self.presence.visitors.remove(visitor)
        self.presence.saw(visitor.holder)
        self.presence.saw(visitor.host_key)
        self.tell_presence()

    def tell_presence(self, newcomer: Visitor | None = None) -> None:
        """Say which seats are connected, if that has changed. It is no part of the state."""
        settings, connected = self.table.settings, self.presence.is_connected
        seats = [number for number, seat in enumerate(settings.seats) if connected(seat.holder)]
        message = {"type": "presence", "seats": seats, "host": connected(settings.host)}
        if message != self._last_presence:
            self.presence.tell(message)
        elif newcomer:
            newcomer.send(message)
        self._last_presence = message

    # What they ask

    async def read(self, look: Callable[[], T], fresh: bool = True) -> T:
        async def action() -> T:
            return look()

        return await self.table.exclusively(action, fresh)

    async def move(self, holder: str | None, sent: int, data: dict[str, object]) -> str | None:
        """Play a move as a client sends it. A slap gives its verdict."""
        if holder is None:
            raise TableeError("no_token")
        if self.table.settings.seat_of(holder) is None:  # another node may have seated him
            await self.read(lambda: None)
        seat = self.identify(holder)  # with no wait for the table, since a slap is being timed
        if seat is None:
            raise TableeError("no_seat")
        fields = {"seat": seat} | data
        reaction = fields.pop("reaction_ms", None) if fields.get("type") == "slap" else None
        if fields.get("type") in ("deal", "shuffle"):
            raise TableeError("chance_move")
        move = read_move(fields)
        if isinstance(move, Deal | Shuffle):
            raise TableeError("chance_move")
        if move.seat != seat:
            raise TableeError("not_your_seat")
        self.pacer.heard_from(seat)
        if not isinstance(move, Slap):
            return await self.pacer.submit(move, sent, None)
        if reaction is None:
            raise TableeError("missing_field", field="reaction_ms")
        if isinstance(reaction, bool) or not isinstance(reaction, int | float) or reaction < 0:
            raise TableeError("bad_field", field="reaction_ms")
        return await self.pacer.submit(move, sent, min(reaction, MAX_REACTION_MS))

    # What the table does by itself

    def _wake(self) -> None:
        if self._is_running() and (not self._driver or self._driver.done()):
            self._driver = asyncio.create_task(self._drive())

    def _is_running(self) -> bool:
        return self.table.status == "playing" and self.presence.anyone and not self._stopping

    async def _drive(self) -> None:
        while self._is_running():
            try:
                chore = await self.read(self._next_chore, fresh=False)
                if chore and chore.at <= now_ms():
                    await chore.do()
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout((chore.at - now_ms()) / 1000 if chore else 30):
                        await self.pacer.changed.wait()
            except Exception as error:
                if not isinstance(error, TableeError):
                    log.exception("A table's timer failed.")
                await asyncio.sleep(1)  # the database may be back by then

    def _next_chore(self) -> Chore | None:
        self.pacer.changed.clear()
        return self.pacer.next_chore() if self.table.status == "playing" else None

    def stop(self) -> None:
        self._stopping = True
        self.pacer.changed.set()
