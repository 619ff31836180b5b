"""The pace of a Bataille égyptienne: cards are held, and slaps go to the judge."""

import asyncio
from collections.abc import Sequence
from functools import partial
from random import Random

from tablee.bots.reflexes import REFLEXES
from tablee.games.egyptienne import combination
from tablee.games.events import Event
from tablee.games.moves import Deal, Move, PlayerMove, Slap
from tablee.tables.history import Entry
from tablee.tables.pacing import IDLE_FLIP_MS, Pacer, Timer, now_ms
from tablee.tables.presence import Presence
from tablee.tables.slap_judge import Allowance, SlapJudge, SlapVerdict, VerdictMessage
from tablee.tables.table import Table

# Nobody could slap at a quicker pace, so there the bots' slaps are sped up to fit in it.
_HUMAN_PACE_MS = 300
_MAX_COUNTDOWN_MS = 2_000


class SlapPacer(Pacer):
    """For a game in real time."""

    def __init__(self, table: Table, presence: Presence) -> None:
        super().__init__(table, presence)
        self._judge = SlapJudge()
        self._rng = Random(table.rng.getrandbits(128))
        self._card: tuple[int, int] | None = None
        self._first_version = 0  # of the card on top
        self._bot_slaps: list[tuple[float, int, int]] = []  # when, who, and its reaction
        # Open on the judge's present card, and on no other. It gives the winning seat.
        self._window: asyncio.Task[int | None] | None = None
        self._look()

    def _on_change(self, events: Sequence[Event]) -> None:
        super()._on_change(events)
        self._look()

    def _look(self) -> None:
        """If a card has come or the pile has gone, start the clock and the bots' hands."""
        view, settings = self.game.view(None), self.table.settings
        if self.table.status != "playing" or self._card == (view.rounds, view.flips):
            return
        if self._card and self._card != (view.rounds, view.flips - 1):
            self._judge = SlapJudge()  # a new round, or cards that another node showed
        self._card, self._first_version = (view.rounds, view.flips), self.table.version
        while view.pile and isinstance(self.game.moves[self._first_version - 1], Slap):
            self._first_version -= 1  # false slaps leave the card where it is

        good = bool(combination(view.pile, view.rules.slaps)) if view.pile else None
        pace = 0 if isinstance(self.game.moves[-1], Deal) else settings.pace_ms
        self._judge.show(self._first_version, good, now_ms(), pace, self._allowances())
        self._start_contest()

    def _allowances(self) -> list[Allowance]:
        return [
            Allowance(self.presence.round_trip_ms(seat.token_digest), seat.head_start_ms)
            if self.game.has_slaps and not seat.bot
            else Allowance()
            for seat in self.table.settings.seats
        ]

    def _start_contest(self) -> None:
        settings = self.table.settings
        self._window = None  # one that is still open was on an earlier card, and awards nothing
        self._bot_slaps = []
        for number, seat in enumerate(settings.seats):
            if seat.bot and (
                ms := REFLEXES[seat.bot].reaction_ms(self.game.view(number), self._rng)
            ):
                delay = ms if settings.pace_ms >= _HUMAN_PACE_MS else min(ms, settings.pace_ms)
                self._bot_slaps.append((self._judge.shown_at + delay, number, ms))
        self._bot_slaps.sort()

    # Pauses

    @property
    def countdown_ms(self) -> int:
        if not self.game.has_slaps:
            return 0
        return min(2 * self.table.settings.pace_ms, _MAX_COUNTDOWN_MS)

    async def _settle(self) -> None:
        """Slaps made before the pause are judged before it. The wait is the same on any card."""
        if not self.table.settings.pause:
            await asyncio.sleep(self._judge.on_its_way_ms / 1000)
        while self._window:
            await asyncio.wait([self._window])

    def _start_again(self) -> None:
        super()._start_again()
        self._judge.show_again(now_ms(), self.table.settings.pace_ms, self._allowances())
        self._start_contest()

    # Flips and collects

    async def submit(
        self, move: PlayerMove, sent: int, reaction_ms: float | None
    ) -> SlapVerdict | None:
        if isinstance(move, Slap):
            return await self._slap(move, sent, reaction_ms or 0)
        on_time = False

        async def attempt() -> bool:
            nonlocal on_time
            if self.table.history.index_of(move, sent) is not None:
                return True
            # Once it is waiting its turn, someone's false slap does not make it stale.
            self._check(
                move, self.table.version if on_time and self._first_version <= sent else sent
            )
            on_time = True
            if move in self.game.legal_moves() and not self._is_clear():
                return False
            await self.table.play(Entry(move, sent))
            return True

        while not await self.table.exclusively(attempt):
            if self._window:
                await asyncio.wait([self._window])
            else:
                await asyncio.sleep(max(self._judge.held_until - now_ms(), 2) / 1000)
        return None

    def _is_clear(self) -> bool:
        bots_first = self._bot_slaps and self._bot_slaps[0][0] <= self._judge.held_until
        return self._may_go() and not (bots_first and self.presence.anyone)

    def next_timer(self) -> Timer | None:
        if self._is_halted and not self._window:
            return None
        due, settings = self.game.legal_moves()[0], self.table.settings
        timers = [
            Timer(at, partial(self._bot_slap, seat, ms)) for at, seat, ms in self._bot_slaps[:1]
        ]
        for_a_bot = bool(settings.seats[due.seat].bot)
        if not self._window and (for_a_bot or not settings.is_on_one_device):
            cover = partial(self._play_unasked, due, self.table.version)
            timers.append(Timer(self._judge.held_until + (0 if for_a_bot else IDLE_FLIP_MS), cover))
        return min(timers, key=lambda timer: timer.at, default=None)

    def _may_go(self) -> bool:
        return super()._may_go() and self._judge.may_cover(now_ms())

    # Slaps

    async def _bot_slap(self, seat: int, reaction_ms: int) -> None:
        del self._bot_slaps[0]
        if Slap(seat) in self.game.legal_moves() and self.table.settings.seats[seat].bot:
            call = partial(self._call, Slap(seat), self.table.version, reaction_ms, now_ms())
            await self.table.exclusively(call)

    async def _slap(self, slap: Slap, sent: int, claimed_ms: float) -> SlapVerdict:
        arrived = now_ms()  # before any wait for the table, which is no fault of the player's
        call = await self.table.exclusively(partial(self._call, slap, sent, claimed_ms, arrived))
        if isinstance(call, str):
            return call
        winner = await asyncio.shield(call)
        return "late" if winner is None else "won" if winner == slap.seat else "lost"

    async def _call(
        self, slap: Slap, sent: int, claimed_ms: float, arrived: float
    ) -> SlapVerdict | asyncio.Task[int | None]:
        """A slap's verdict, or the window that will give it."""
        table, judge = self.table, self._judge
        if (index := table.history.index_of(slap, sent)) is not None:
            return "false" if index in table.history.false_slaps else "won"
        self._check(slap, sent)
        if slap not in self.game.legal_moves():
            if sent < self._first_version or self.game.is_over:
                return "late"
            self.game.apply(slap)  # raises, with the reason

        call = judge.slap(slap.seat, sent, claimed_ms, arrived)
        if call == "false":
            await table.play(Entry(slap, sent, judge.reaction_ms(slap.seat, claimed_ms, arrived)))
        if call != "entered":
            return call
        if not self._window:
            self._window = asyncio.create_task(self._close_window())
            # If the winner cannot be stored, the people who slapped are told; bots do not ask.
            self._window.add_done_callback(lambda task: task.cancelled() or task.exception())
            self.changed.set()
        return self._window

    def _stands(self, move: Move, sent: int) -> bool:
        return isinstance(move, Slap) and self.game.has_slaps

    async def _close_window(self) -> int | None:
        window = asyncio.current_task()
        await asyncio.sleep(((self._judge.closes_at or 0) - now_ms()) / 1000)

        async def award() -> int | None:
            ranking = self._judge.close() if window is self._window else []
            if not ranking or not self.table.is_running:
                return None
            best = ranking[0]
            await self.table.play(Entry(Slap(best.seat), best.version, best.reaction_ms))
            self.presence.tell(VerdictMessage(self.table.version, ranking))
            return best.seat

        try:
            return await self.table.exclusively(award)
        finally:
            if window is self._window:
                self._window = None
            self.changed.set()
