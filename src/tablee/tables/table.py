"""A table's game and settings, kept in step with the store. Nothing here waits on a clock."""

import asyncio
import copy
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from random import Random, SystemRandom
from typing import Any, Literal, TypeAlias, TypeVar, cast

import msgspec
from msgspec import structs

from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.games.events import Event
from tablee.games.handicap import draw_with_handicap
from tablee.games.moves import Deal, Move, deal_starts
from tablee.tables.history import Entry, History
from tablee.tables.settings import Settings, TakenBack
from tablee.tables.store import Store, StoredMove, WriteConflict
from tablee.tables.work_queue import replaying

T = TypeVar("T")
Status: TypeAlias = Literal["waiting", "playing", "ended", "closed"]
Listener: TypeAlias = Callable[[Sequence[Event]], None]

MAX_MOVES = 200_000
_MOVES_A_WRITE, _BETWEEN_PARTS_S = 250, 0.03
_NOT_STORED = -1  # the revision before the first

log = logging.getLogger("tablee")


class Table:
    """Read or change it only within `exclusively`: outside, a move may not be on disk yet."""

    def __init__(
        self, table_id: str, store: Store, revision: int, settings: Settings, history: History
    ) -> None:
        self.id, self._store = table_id, store
        self.rng: Random = SystemRandom()  # it deals the cards, and seeds the bots
        self.listeners: list[Listener] = []
        self._lock = asyncio.Lock()
        self._built: dict[object, Any] | None = None  # while listeners hear of a change
        self._revision, self.settings, self.history = revision, settings, history

    @classmethod
    async def create(
        cls, table_id: str, store: Store, settings: Settings, moves: Sequence[Move] = ()
    ) -> "Table":
        """Store a new table, which may start from the first moves of another."""
        table = cls(table_id, store, _NOT_STORED, settings, History(settings))
        await table._commit([Entry(move, index) for index, move in enumerate(moves)], settings)
        return table

    @classmethod
    async def load(cls, table_id: str, store: Store) -> "Table":
        stored = await store.load_table(table_id)
        if not stored:
            raise TableeError("no_such_table")
        settings = msgspec.json.decode(stored.settings, type=Settings)
        moves = [] if settings.taken_back else stored.moves  # their erasing may have failed
        history = await replaying(len(moves), History, settings, moves)
        return cls(table_id, store, stored.revision, settings, history)

    @property
    def version(self) -> int:
        return len(self.history.game.moves)

    @property
    def revision(self) -> int:
        left = self.settings.taken_back
        return self._revision + (left.kept + len(left.undone) if left else self.version)

    @property
    def status(self) -> Status:
        if self.history.game.is_over:
            return "ended"
        if self.settings.closed:
            return "closed"
        return "playing" if self.version and self.settings.is_ready else "waiting"

    @property
    def move_limit(self) -> int | None:
        """The most moves that a game may have, if that is what stops this one."""
        return MAX_MOVES if self.version >= MAX_MOVES and self.status == "playing" else None

    @property
    def is_running(self) -> bool:
        return self.status == "playing" and not self.settings.pause and self.version < MAX_MOVES

    @property
    def is_in_use(self) -> bool:
        return self._lock.locked()

    def require(self, *allowed: Status) -> None:
        if self.status not in allowed:
            refusals = {"waiting": "not_started", "playing": "already_started"}
            refusals |= {"ended": "game_over", "closed": "table_closed"}
            raise TableeError(refusals[self.status])

    async def exclusively(self, action: Callable[[], Awaitable[T]], fresh: bool = False) -> T:
        """Run an action alone, and again if another node turns out to have changed the table."""
        async with self._lock:
            if fresh:
                await self._catch_up()
            for _attempt in range(5):
                try:
                    return await action()
                except WriteConflict:
                    await self._catch_up()
                except TableeError as error:
                    if fresh or error.code == "storage_failed" or not await self._catch_up():
                        raise
            raise TableeError("busy")

    async def play(self, entry: Entry) -> None:
        if self.version >= MAX_MOVES:
            raise TableeError("too_many_moves", limit=MAX_MOVES)
        await self._commit([entry])

    async def change(self, edit: Callable[[Settings], T]) -> T:
        """Edit a copy of the settings, and keep it if it differs."""
        settings = copy.deepcopy(self.settings)
        result = edit(settings)
        if settings != self.settings:
            await self._commit([], settings)
        return result

    async def continue_at(self, next_id: str, kept: int) -> None:
        """Close this table, and erase its moves: that one is stored with the first `kept`."""
        settings = copy.deepcopy(self.settings)
        settings.closed, settings.continued_at = True, next_id
        settings.taken_back = TakenBack(kept, self.history.game.moves[kept:])
        await self._save(msgspec.json.encode(settings).decode(), [])
        self._revision, self.settings = self._revision + 1, settings
        self.history = History(settings)
        self._announce([])
        await self._store.erase_moves(self.id)

    def once_a_change(self, build: Callable[["Table"], T]) -> T:
        """`build(self)`. The listeners to one change all get the same result."""
        if self._built is None:
            return build(self)
        if build not in self._built:
            self._built[build] = build(self)
        return cast(T, self._built[build])

    async def announce_again(self) -> None:
        """Tell the listeners of a change that is not stored, such as the bots being ready."""
        async with self._lock:
            self._announce([])

    async def _commit(self, entries: list[Entry], settings: Settings | None = None) -> None:
        """Store the moves with the chance moves that they make due; only then tell anyone."""
        first = self.version
        history = History(settings) if settings and not first else self.history
        game = history.game
        caused, moves = await replaying(
            len(entries), _play, game, entries, settings or self.settings, self.rng
        )
        if self.settings.has_latecomers and any(isinstance(one.move, Deal) for one in entries):
            # In the same write as the deal, so that their bots never see the new cards.
            settings = settings or copy.deepcopy(self.settings)
            settings.seat_latecomers(len(deal_starts(game.moves)) - 1)
        latest = settings or self.settings
        if latest.counts_days and (entries or not self.settings.counts_days):
            # A wait of days outlasts the process, so its start is stored with the move.
            settings = structs.replace(latest, awaited_since=int(time.time()))
        try:
            if settings:
                text = msgspec.json.encode(settings).decode()
                await self._save(text, moves)
            else:
                await self._store.add_moves(self.id, moves)
        except Exception:
            history.game = await replaying(first, game.rewound, first)
            raise
        for index, (entry, events) in enumerate(zip(entries, caused, strict=True), first):
            history.note(index, entry, events)
        self.history = history
        if settings:
            self._revision, self.settings = self._revision + 1, settings
        self._announce([event for events in caused for event in events])

    async def _save(self, settings: str, moves: list[StoredMove]) -> None:
        if len(moves) <= _MOVES_A_WRITE:
            await self._store.save_table(self.id, self._revision + 1, settings, moves)
            return
        # Only a new table has so many, and nobody has its id yet. So it can be stored in parts,
        # with other tables' moves between them. A second try passes over the parts that are there.
        with suppress(WriteConflict):
            await self._store.save_table(self.id, 0, settings, moves[:_MOVES_A_WRITE])
        for start in range(_MOVES_A_WRITE, len(moves), _MOVES_A_WRITE):
            await asyncio.sleep(_BETWEEN_PARTS_S)
            with suppress(WriteConflict):
                await self._store.add_moves(self.id, moves[start : start + _MOVES_A_WRITE])

    async def _catch_up(self) -> bool:
        """Take in what another node has stored, and tell whether there was anything."""
        if await self._store.table_position(self.id) == (self._revision, self.version):
            return False
        newer = await Table.load(self.id, self._store)
        self._revision, self.settings, self.history = newer._revision, newer.settings, newer.history
        self._announce([])
        return True

    def _announce(self, events: Sequence[Event]) -> None:
        self._built = {}
        for listener in list(self.listeners):
            try:
                listener(events)
            except Exception:  # the change is stored, so the others must still hear of it
                log.exception("A table's listener failed.")
        self._built = None


def _play(
    game: AnyGame, entries: list[Entry], settings: Settings, rng: Random
) -> tuple[list[list[Event]], list[StoredMove]]:
    """Each move's events, and its row. The chance moves that fall due are added to `entries`."""
    first = len(game.moves)
    caused = [game.apply(entry.move) for entry in entries]
    while settings.is_ready and (chance := draw_with_handicap(game, settings.handicap, rng)):
        entries.append(Entry(chance, len(game.moves)))
        caused.append(game.apply(chance))
    return caused, [entry.stored_at(version) for version, entry in enumerate(entries, first)]
