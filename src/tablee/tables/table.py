"""A table's game and settings, kept in step with the database. Nothing here waits on a clock."""

import asyncio
import copy
import logging
from collections.abc import Awaitable, Callable, Sequence
from random import SystemRandom
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct
from sqlalchemy import Connection

from tablee.errors import TableeError
from tablee.games.events import Event, Slapped, SlappedFalsely
from tablee.games.moves import Move, Slap
from tablee.storage.database import Behind, Database
from tablee.tables import store
from tablee.tables.settings import Settings
from tablee.tables.store import Entry, Stored

T = TypeVar("T")
Status: TypeAlias = Literal["waiting", "playing", "ended", "closed"]
Listener: TypeAlias = Callable[[Sequence[Event]], None]

MAX_MOVES = 200_000
_CHANCE = SystemRandom()

log = logging.getLogger("tablee")


class SlapTally(Struct):
    won: int = 0
    false: int = 0
    best_ms: int | None = None


class History:
    """The game, and what is known of its moves beyond the record."""

    def __init__(self, settings: Settings, entries: Sequence[Entry] = ()) -> None:
        self.game = settings.new_game()
        self.reactions: dict[int, int] = {}  # by the move's index
        self.tallies = [SlapTally() for _ in settings.seats]
        self.false_slaps: set[int] = set()
        self._overtaken: dict[tuple[int, Move], int] = {}  # sent on one version, played on a later
        self._played_late: set[int] = set()  # the values of `_overtaken`
        for index, entry in enumerate(entries):
            self.note(index, entry, self.game.apply(entry.move))

    def note(self, index: int, entry: Entry, events: Sequence[Event]) -> None:
        if entry.sent != index:
            self._overtaken[entry.sent, entry.move] = index
            self._played_late.add(index)
        if isinstance(entry.move, Slap):
            tally, ms = self.tallies[entry.move.seat], entry.reaction_ms or 0
            self.reactions[index] = ms
            if isinstance(events[0], Slapped):
                tally.won, tally.best_ms = tally.won + 1, min(ms, tally.best_ms or ms)
            elif isinstance(events[0], SlappedFalsely):
                tally.false += 1
                self.false_slaps.add(index)

    def index_of(self, move: Move, sent: int) -> int | None:
        """Where this very request was stored, if it was."""
        if self.game.moves[sent : sent + 1] == [move] and sent not in self._played_late:
            return sent
        return self._overtaken.get((sent, move))


class Table:
    """Read or change it only within `exclusively`: outside, a move may not be on disk yet."""

    def __init__(self, table_id: str, database: Database, stored: Stored) -> None:
        self.id, self._database = table_id, database
        self.listeners: list[Listener] = []
        self._lock = asyncio.Lock()
        self._revision, self.settings = stored.revision, stored.settings
        self.history = History(stored.settings, stored.entries)

    @classmethod
    async def create(
        cls, table_id: str, database: Database, settings: Settings, moves: Sequence[Move] = ()
    ) -> "Table":
        """Store a new table, which may start from the first moves of another."""
        table = cls(table_id, database, Stored(-1, settings, []))
        await table._commit([Entry(move, index) for index, move in enumerate(moves)], settings)
        return table

    @property
    def version(self) -> int:
        return len(self.history.game.moves)

    @property
    def revision(self) -> int:
        return self._revision + self.version

    @property
    def status(self) -> Status:
        if self.history.game.is_over:
            return "ended"
        if self.settings.closed:
            return "closed"
        return "playing" if self.version and self.settings.is_ready else "waiting"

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
                except Behind:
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

    async def _commit(self, entries: list[Entry], settings: Settings | None = None) -> None:
        """Store the moves with the chance moves that they make due; only then tell anyone."""
        first = self.version
        history = History(settings) if settings and not first else self.history
        game = history.game
        caused = [game.apply(entry.move) for entry in entries]
        while (settings or self.settings).is_ready and (chance := game.draw_chance(_CHANCE)):
            entries.append(Entry(chance, len(game.moves)))
            caused.append(game.apply(chance))

        rows = store.move_rows(self.id, first, entries)
        try:
            await self._database.write(
                store.with_settings(self.id, self._revision + 1, settings, rows)
                if settings
                else rows
            )
        except Exception:
            history.game = game.rewound(first)
            raise
        for index, (entry, events) in enumerate(zip(entries, caused, strict=True), first):
            history.note(index, entry, events)
        self.history = history
        if settings:
            self._revision, self.settings = self._revision + 1, settings
        self._announce([event for events in caused for event in events])

    async def _catch_up(self) -> bool:
        def newer(connection: Connection) -> Table | None:
            if store.position(connection, self.id) == (self._revision, self.version):
                return None
            return load_table(connection, self.id, self._database)

        if table := await self._database.read(newer):
            self._revision, self.settings = table._revision, table.settings
            self.history = table.history
            self._announce([])
        return table is not None

    def _announce(self, events: Sequence[Event]) -> None:
        for listener in list(self.listeners):
            try:
                listener(events)
            except Exception:  # the change is stored, so the others must still hear of it
                log.exception("A table's listener failed.")


def load_table(connection: Connection, table_id: str, database: Database) -> Table:
    stored = store.load(connection, table_id)
    if not stored:
        raise TableeError("no_such_table")
    return Table(table_id, database, stored)
