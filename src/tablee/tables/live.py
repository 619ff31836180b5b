"""A table in memory, with the people at it.

Its bots and timers run only while someone is there, unless it is played over days.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar, cast

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.base import Timing
from tablee.games.events import Event
from tablee.games.moves import Deal, PlayerMove, Shuffle, Slap
from tablee.records.record import move_type, read_move
from tablee.tables.bot_turns import is_warming_up
from tablee.tables.notices import PresenceNotices
from tablee.tables.pacing import Pacer, Timer, TogetherPacer, now_ms
from tablee.tables.pausing import Pauses
from tablee.tables.presence import Presence, Visitor
from tablee.tables.reactions import Reaction, ReactionMessage, bots_reaction
from tablee.tables.settings import Seat, Settings
from tablee.tables.slap_judge import SlapVerdict
from tablee.tables.slap_pacing import SlapPacer
from tablee.tables.slow_pacing import TurnPacer
from tablee.tables.table import Table

T = TypeVar("T")

MAX_VISITORS = 100  # connections of onlookers, and of each token
MAX_REACTION_MS = 3_600_000
_UNATTENDED_EVERY_MS = 4
_IDLE_TIMER_S = 0.002  # after a timer that made no move, in case it is due again at once
_WARM_UP_CHECK_S = 0.5
_PACERS: dict[Timing, type[Pacer]] = {
    "turns": TurnPacer,
    "together": TogetherPacer,
    "real-time": SlapPacer,
}

log = logging.getLogger("tablee")
_chatter = Random()  # apart from the generator that deals


class Spacing:
    """Keeps apart, in time, the moves of all the tables that nobody attends."""

    def __init__(self) -> None:
        self._next_at = 0.0

    async def wait(self) -> None:
        now = now_ms()
        at = max(self._next_at, now)
        self._next_at = at + _UNATTENDED_EVERY_MS
        await asyncio.sleep((at - now) / 1000)


class LiveTable:
    def __init__(self, table: Table, spacing: Spacing) -> None:
        self._spacing = spacing
        self.table, self.presence = table, Presence()
        self.pacer = _PACERS[table.history.game.timing](table, self.presence)
        self._notices = PresenceNotices(table, self.presence, self.pacer)
        self.pauses = Pauses(table, self.presence, self.pacer)
        self._driver: asyncio.Task[None] | None = None
        self._warm_up_watch: asyncio.Task[None] | None = None
        self._stopping = False
        table.listeners += [lambda _events: self._wake(), self._let_bots_react]
        self.on_attention: Callable[[], None] = lambda: None  # someone has left, or looked away
        if self.pacer.goes_on_alone:
            self._wake()

    # Who is there

    @property
    def is_idle(self) -> bool:
        """Nobody is there, nor on the way in, and the table has nothing to do."""
        return not (self.presence.anyone or self.table.is_in_use or self.pacer.goes_on_alone)

    def identify(self, token_digest: str | None) -> int | None:
        """A request's seat, if it has one. A token that means nothing here is refused."""
        settings = self.table.settings
        seat = settings.seat_of(token_digest)
        is_latecomer = settings.seat_awaited_by(token_digest) is not None
        needs_no_seat = is_latecomer or token_digest in (None, settings.host_token_digest)
        if seat is None and not needs_no_seat:
            raise TableeError("bad_token")
        self.presence.saw(settings.seats_digest(token_digest))
        self._wake()
        return seat

    def identify_player(self, token_digest: str | None) -> int:
        """As `identify`, for what only a seated player may do."""
        if (seat := self.identify(token_digest)) is None:
            raise TableeError("no_seat" if token_digest else "no_token")
        return seat

    def give_back(self, seat: Seat, token_digest: str) -> None:
        """Replace a person's tokens with one that is to be passed on to him. The table sees it."""
        if self.presence.is_connected(seat.token_digest):
            raise TableeError("seat_connected", given=seat.name)
        seat.token_digest = seat.offer = token_digest
        seat.member_digests = []
        seat.given_back += 1

    def enter(self, visitor: Visitor) -> None:
        visitor.token_digest = self.table.settings.seats_digest(visitor.token_digest)
        alike = sum(other.token_digest == visitor.token_digest for other in self.presence.visitors)
        if alike >= MAX_VISITORS:
            raise TableeError("too_many_visitors", limit=MAX_VISITORS)
        self.presence.visitors.append(visitor)
        self._notices.tell(visitor)
        self.pauses.follow_attention()
        self.pacer.changed.set()  # a bot that was waiting for the kernels waits no longer
        self._wake()

    def leave(self, visitor: Visitor) -> None:
        self.presence.visitors.remove(visitor)
        self.presence.saw(visitor.token_digest)
        self.presence.saw(visitor.host_token_digest)
        self._notices.tell()
        self.pauses.note_leaving(visitor)
        self.on_attention()

    def note_attention(self, visitor: Visitor, looking: bool) -> None:
        visitor.looking = looking
        self.pauses.follow_attention()
        self.on_attention()

    # What they ask

    async def read(self, look: Callable[[], T], fresh: bool = True) -> T:
        async def action() -> T:
            return look()

        return await self.table.exclusively(action, fresh)

    async def change(self, edit: Callable[[Settings], T]) -> T:
        """Edit the settings as they are stored now. An edit that raises changes nothing."""
        result = await self.table.exclusively(lambda: self.table.change(edit), fresh=True)
        self._notices.tell()
        return result

    async def move(
        self, token_digest: str | None, sent: int, data: dict[str, object]
    ) -> SlapVerdict | None:
        """Play a move as a client sends it. A slap gives its verdict."""
        if token_digest is None:
            raise TableeError("no_token")
        if self.table.settings.seat_of(token_digest) is None:  # another node may have seated him
            await self.read(lambda: None)
        # With no wait for the table, which would count against a slap.
        seat = self.identify_player(token_digest)
        fields = {"seat": seat} | data
        kind = move_type(fields)
        reaction = fields.pop("reaction_ms", None) if kind is Slap else None
        if kind in (Deal, Shuffle):
            raise TableeError("chance_move")
        move = cast(PlayerMove, read_move(fields))
        if move.seat != seat:
            raise TableeError("not_your_seat")
        self.pacer.heard_from(seat)
        if not isinstance(move, Slap):
            await self.pauses.caught_up()
            return await self.pacer.submit(move, sent, None)
        if reaction is None:
            raise TableeError("missing_field", field="reaction_ms")
        if isinstance(reaction, bool) or not isinstance(reaction, int | float) or reaction < 0:
            raise TableeError("bad_field", field="reaction_ms")
        return await self.pacer.submit(move, sent, min(reaction, MAX_REACTION_MS))

    def react(self, seat: int, reaction: Reaction) -> None:
        self.presence.tell(ReactionMessage(seat, reaction, self.table.version))

    # What the table does by itself

    def _let_bots_react(self, events: Sequence[Event]) -> None:
        """At a table with no pauses, nobody would have the time to read it."""
        settings, game = self.table.settings, self.table.history.game
        if settings.pace_ms and self.presence.visitors:
            bots = [n for n, seat in enumerate(settings.seats) if not seat.token_digest]
            loss = game.setup.loss if isinstance(game, Barbu) else 1
            if said := bots_reaction(events, bots, loss, _chatter):
                self.react(*said)

    def _wake(self) -> None:
        if not self.pacer.has_timers:
            return
        if self._is_running() and (not self._driver or self._driver.done()):
            self._driver = asyncio.create_task(self._drive())
        if not self._warm_up_watch and is_warming_up(self.table):
            self._warm_up_watch = asyncio.create_task(self._announce_warm_bots())

    async def _announce_warm_bots(self) -> None:
        """Their substitutes leave, though the table may be waiting for a person."""
        while is_warming_up(self.table) and not self._stopping:
            await asyncio.sleep(_WARM_UP_CHECK_S)
        self._warm_up_watch = None
        await self.table.announce_again()

    def _is_running(self) -> bool:
        is_wanted = self.presence.anyone or self.pacer.goes_on_alone
        return self.table.is_running and is_wanted and not self._stopping

    async def _drive(self) -> None:
        while self._is_running() and self.pacer.has_timers:
            try:
                timer = await self.read(self._next_timer, fresh=False)
                if timer and timer.at <= now_ms():
                    version = self.table.version
                    if not self.pacer.is_attended:
                        await self._spacing.wait()
                    await timer.action()
                    # An action may never have had to wait, and other tables need their turn.
                    await asyncio.sleep(_IDLE_TIMER_S if self.table.version == version else 0)
                    continue
                with suppress(TimeoutError):
                    async with asyncio.timeout((timer.at - now_ms()) / 1000 if timer else 30):
                        await self.pacer.changed.wait()
            except Exception as error:
                if not isinstance(error, TableeError):
                    log.exception("A table's timer failed.")
                await asyncio.sleep(1)  # the store may be back by then

    def _next_timer(self) -> Timer | None:
        self.pacer.changed.clear()
        return self.pacer.next_timer() if self.table.is_running else None

    def stop(self) -> None:
        self._stopping = True
        self._notices.stop()
        self.pauses.stop()
        self.pacer.changed.set()
