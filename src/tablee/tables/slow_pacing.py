"""The pace of a game of turns, whose host may at any time have it played over days."""

import time
from functools import partial

from tablee.games.barbu.view import of_barbu
from tablee.games.moves import PlayerMove
from tablee.tables.bot_turns import is_warming_up
from tablee.tables.history import Entry
from tablee.tables.pacing import Pacer, Timer

_DAY_MS = 86_400_000


class TurnPacer(Pacer):
    """At a slow table it measures waits in days, and plays a move that is known to be forced."""

    @property
    def _is_slow(self) -> bool:
        return self.table.settings.slow

    def waited_for_ms(self, seat: int) -> float:
        if not self._is_slow:
            return super().waited_for_ms(seat)
        settings = self.table.settings
        is_awaited = seat in self._awaited and settings.counts_days
        return (time.time() - settings.awaited_since) * 1000 if is_awaited else 0

    def is_overdue(self, seat: int) -> bool:
        if not self._is_slow:
            return super().is_overdue(seat)
        return self.waited_for_ms(seat) >= self.table.settings.wait_days * _DAY_MS

    def is_absent(self, seat: int) -> bool:
        return not self._is_slow and super().is_absent(seat)

    @property
    def has_timers(self) -> bool:
        return self._is_slow or super().has_timers

    @property
    def goes_on_alone(self) -> bool:
        seats = self.table.settings.seats
        if not (self._is_slow and self.table.is_running) or all(seat.bot for seat in seats):
            return False
        return bool(seats[self.game.to_act or 0].bot or self._forced_move())

    @property
    def _due_at(self) -> float:
        """At a slow table that nobody is watching, a bot does not pause before its move."""
        return self.moved_at if self._is_slow and not self.presence.visitors else super()._due_at

    def next_timer(self) -> Timer | None:
        if not self._is_slow:
            return super().next_timer()
        if move := self._forced_move():
            return Timer(self._due_at, partial(self._play_forced, move, self.table.version))
        if is_warming_up(self.table) and not self.presence.visitors:
            return None  # after a restart, there is time to wait for the bot that was asked for
        return super().next_timer()

    def _forced_move(self) -> PlayerMove | None:
        view = of_barbu(self.game.view(self.game.to_act))
        return view.legal[0] if view.is_known_to_be_forced() else None

    async def _play_forced(self, move: PlayerMove, version: int) -> None:
        async def attempt() -> None:
            if self.table.version == version and self._is_slow and self._may_go():
                await self.table.play(Entry(move, version))

        await self.table.exclusively(attempt, fresh=True)
