"""When things happen at a table: what is accepted now, and what the table does by itself next."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import NamedTuple

from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.events import DealScored, Event, TrickTaken
from tablee.games.moves import Move, PlayerMove
from tablee.tables.bot_turns import bot_move
from tablee.tables.history import Entry
from tablee.tables.presence import Presence
from tablee.tables.slap_judge import SlapVerdict
from tablee.tables.table import Table

IDLE_FLIP_MS = 10_000  # a flip decides nothing, so the table makes it for whoever dawdles
OVERDUE_MS = 30_000  # after this long a wait for a seat, any player may put a bot in it


def now_ms() -> float:
    return time.monotonic() * 1000


class Timer(NamedTuple):
    """Something that the table does by itself, at a time as `now_ms` gives it."""

    at: float
    action: Callable[[], Awaitable[None]]


class Pacer:
    """For a game of turns: one seat acts at a time, and a bot pauses first."""

    def __init__(self, table: Table, presence: Presence) -> None:
        self.table, self.presence = table, presence
        self.moved_at = now_ms()
        self.changed = asyncio.Event()  # set when `next_timer` may have a new answer
        self._version = table.version
        self._to_act = self.game.to_act  # as last stored: the game itself may be a move ahead
        self._pauses = 1.0
        self._silent_since: dict[int, float] = {}  # people for whom the table has had to flip
        table.listeners.append(self._on_change)

    @property
    def game(self) -> AnyGame:
        return self.table.history.game

    def _on_change(self, events: Sequence[Event]) -> None:
        if self.table.version != self._version:
            self._version, self.moved_at = self.table.version, now_ms()
            self._to_act = self.game.to_act
            # A finished trick, and still more a finished deal, stays to be read.
            self._pauses = 1 + sum(isinstance(e, TrickTaken | DealScored) for e in events) * 1.5
        self.changed.set()

    def heard_from(self, seat: int) -> None:
        self._silent_since.pop(seat, None)

    def waited_for_ms(self, seat: int) -> float:
        """How long a seat has kept the others waiting, even if the table has flipped for it."""
        since = self._silent_since.get(seat, self.moved_at if seat == self._to_act else None)
        return 0 if since is None else now_ms() - since

    def is_overdue(self, seat: int) -> bool:
        return self.waited_for_ms(seat) >= OVERDUE_MS

    async def submit(
        self, move: PlayerMove, sent: int, reaction_ms: float | None
    ) -> SlapVerdict | None:
        """Play a person's move, unless it is a repeat. A slap gives its verdict."""

        async def attempt() -> None:
            if self.table.history.index_of(move, sent) is None:
                self._check(move, sent)
                await self.table.play(Entry(move, sent))

        await self.table.exclusively(attempt)
        return None

    def _check(self, move: Move, sent: int) -> None:
        self.table.require("playing", "ended")
        if sent != self.table.version and not (
            sent < self.table.version and self._stands(move, sent)
        ):
            raise TableeError("stale_version", given=sent, version=self.table.version)

    def _stands(self, move: Move, sent: int) -> bool:
        """Whether a move that was sent on an older version may still be played."""
        return False

    def next_timer(self) -> Timer | None:
        seat = self.game.to_act
        if seat is None or not (bot := self.table.settings.seats[seat].bot):
            return None
        return Timer(self.moved_at, partial(self._think, seat, bot, self.table.version))

    async def _think(self, seat: int, bot: str, version: int) -> None:
        """The bot thinks during its pause, not after it."""
        due = self.moved_at + self.table.settings.pace_ms * self._pauses
        move = await bot_move(bot, self.game.view(seat))
        await asyncio.sleep((due - now_ms()) / 1000)
        if self.table.settings.seats[seat].bot:
            await self._play_unasked(move, version)

    async def _play_unasked(self, move: PlayerMove, version: int) -> None:
        """A timer belongs to a version, so a stale one does nothing."""

        async def attempt() -> None:
            if self.table.version == version and self.table.status == "playing" and self._may_go():
                if not self.table.settings.seats[move.seat].bot:
                    self._silent_since.setdefault(move.seat, self.moved_at)
                await self.table.play(Entry(move, version))

        await self.table.exclusively(attempt)

    def _may_go(self) -> bool:
        return True


class TogetherPacer(Pacer):
    """For a game where players move together, in any order: two flips at once both count."""

    def _stands(self, move: Move, sent: int) -> bool:
        return move in self.game.legal_moves() and move not in self.game.moves[sent:]

    def next_timer(self) -> Timer | None:
        settings, flips = self.table.settings, self.game.legal_moves()
        answering = len(flips) == 1  # the second card of a pair, or a supplier's
        timers = []
        for flip in flips:
            if settings.seats[flip.seat].bot:
                wait = settings.pace_ms / (4 if answering else 1)
            elif answering and len(settings.people) > 1:
                wait = settings.pace_ms + IDLE_FLIP_MS
            else:
                continue
            play = partial(self._play_unasked, flip, self.table.version)
            timers.append(Timer(self.moved_at + wait, play))
        return min(timers, key=lambda timer: timer.at, default=None)
