"""A group with its results and evenings, kept in step with the store."""

import asyncio
import time
from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar
from weakref import WeakValueDictionary

import msgspec

from tablee.errors import TableeError, suppress_codes
from tablee.groups.evening import Evening
from tablee.groups.group import Group
from tablee.groups.results import Result
from tablee.groups.seasons import Season
from tablee.groups.standings import Standing, standings_of
from tablee.tables.store import Store, WriteConflict
from tablee.tables.tokens import is_id
from tablee.tables.work_queue import SLOW_WORK

T = TypeVar("T")
Entry: TypeAlias = Result | Evening

MAX_ENTRIES = 50_000  # of one group
_GROUPS_IN_MEMORY, _ENTRIES_IN_MEMORY = 500, 100_000
_MOST_ON_THE_LOOP = 200  # entries that are encoded or decoded without a thread

_decode_entry = msgspec.json.Decoder(Entry).decode


def unix_ms() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True)
class Ledger:
    """A group at one revision. It never changes, so what is computed from it can be kept."""

    id: str
    revision: int
    group: Group
    entries: dict[str, Entry]
    _standings: dict[Season | None, dict[str, list[Standing]]] = field(default_factory=dict)

    @cached_property
    def history(self) -> list[Result]:
        """The results, earliest first. Those that are struck out are included."""
        results = (one for one in self.entries.values() if isinstance(one, Result))
        return sorted((one for one in results if not one.is_withdrawn), key=attrgetter("at", "id"))

    @cached_property
    def evenings(self) -> list[Evening]:
        """The earliest first."""
        found = (one for one in self.entries.values() if isinstance(one, Evening))
        return sorted(found, key=attrgetter("at", "id"))

    def result(self, game_id: str) -> Result | None:
        return found if isinstance(found := self.entries.get(game_id), Result) else None

    def evening(self, evening_id: str) -> Evening:
        if not isinstance(found := self.entries.get(evening_id), Evening):
            raise TableeError("no_such_evening")
        return found

    def seasons(self, now: int) -> list[Season]:
        return self.group.calendar.seasons(self.history[0].at if self.history else now, now)

    def results_in(self, season: Season | None) -> list[Result]:
        """The results of a season or, with None, of all time."""
        if season is None:
            return self.history
        start = bisect_left(self.history, season.start, key=attrgetter("at"))
        if season.end is None:
            return self.history[start:]
        return self.history[start : bisect_left(self.history, season.end, key=attrgetter("at"))]

    def counted_by_game(self, season: Season | None) -> dict[str, list[Result]]:
        """The results that count in a season, by the name of their game."""
        found: dict[str, list[Result]] = {}
        for result in self.results_in(season):
            if result.counts:
                found.setdefault(result.game, []).append(result)
        return found

    def standings(self, season: Season | None) -> dict[str, list[Standing]]:
        if season not in self._standings:
            games = self.counted_by_game(season).items()
            self._standings[season] = {game: standings_of(self.group, one) for game, one in games}
        return self._standings[season]

    def require_room(self, games: int = 1) -> None:
        if len(self.entries) + len(self.group.watched) + games > MAX_ENTRIES:
            raise TableeError("group_full", limit=MAX_ENTRIES)


@dataclass
class Draft:
    """A change in the making: a copy of the group to edit, and the entries to write."""

    before: Ledger
    group: Group
    now: int
    written: list[Entry] = field(default_factory=list)


class Ledgers:
    """Each load asks the store for the revision, and reads only the entries that are new."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: OrderedDict[str, Ledger] = OrderedDict()  # least recently asked for first
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, group_id: str, group: Group, entries: Iterable[Entry] = ()) -> None:
        """Nothing happens if it exists: its id comes from a secret, so this is a retry."""
        texts = await _in_bulk(_encoded, {entry.id: entry for entry in entries})
        with suppress(WriteConflict):
            await self._store.save_group(group_id, 0, _json(group), texts)
            self._known.pop(group_id, None)  # a device may have erased a group of this id

    async def load(self, group_id: str) -> Ledger:
        known = self._known.get(group_id)
        after, entries = (known.revision, known.entries) if known else (-1, {})
        while True:
            stored = await self._store.load_document("group", group_id) if is_id(group_id) else None
            if not stored:
                raise TableeError("no_such_group")
            if stored.revision == after:
                break
            if stored.revision < after:  # the database has been put back to an earlier state
                after, entries = -1, {}
            # The revision is then read again, since these entries may be from a later one.
            newer = await self._store.load_entries(group_id, after)
            entries = entries | await _in_bulk(_decoded, newer)
            known, after = None, stored.revision
        return self._keep(known or Ledger(group_id, after, _group_in(stored.content), entries))

    async def find(self, group_id: str) -> Ledger | None:
        """As `load`, or None. A game goes on without its group, as on a device that erased it."""
        with suppress_codes("no_such_group"):
            return await self.load(group_id)
        return None

    async def group_of_evening(self, evening_id: str) -> str:
        """The id of the group that has this evening."""
        group_id = await self._store.group_with(evening_id) if is_id(evening_id) else None
        if not group_id:
            raise TableeError("no_such_evening")
        return group_id

    async def change(self, group_id: str, edit: Callable[[Draft], T]) -> T:
        """An edit that raises changes nothing. It runs again if another node wrote first."""
        async with self._turns.setdefault(group_id, asyncio.Lock()):
            for _attempt in range(10):
                before = await self.load(group_id)
                draft = Draft(before, _group_in(_json(before.group)), unix_ms())
                result = edit(draft)
                with suppress(WriteConflict):
                    await self._save(draft)
                    return result
        raise TableeError("busy")

    async def _save(self, draft: Draft) -> None:
        before = draft.before
        written = {one.id: one for one in draft.written if one != before.entries.get(one.id)}
        if written or draft.group != before.group:
            texts = _encoded(written)
            await self._store.save_group(before.id, before.revision + 1, _json(draft.group), texts)

    def _keep(self, ledger: Ledger) -> Ledger:
        """Cache a ledger. If it is new, the least recently used ones make room for it."""
        is_new = self._known.pop(ledger.id, None) is not ledger
        while is_new and self._known and self._is_full():
            self._known.popitem(last=False)
        self._known[ledger.id] = ledger
        return ledger

    def _is_full(self) -> bool:
        entries = sum(len(one.entries) for one in self._known.values())
        return len(self._known) >= _GROUPS_IN_MEMORY or entries > _ENTRIES_IN_MEMORY


async def _in_bulk(work: Callable[[dict[str, Any]], T], entries: dict[str, Any]) -> T:
    """Return `work(entries)`. A whole history goes to a thread, or it would hold up the loop."""
    if len(entries) <= _MOST_ON_THE_LOOP:
        return work(entries)
    return await SLOW_WORK.run_python(work, entries)


def _decoded(texts: dict[str, str]) -> dict[str, Entry]:
    return {key: _decode_entry(text) for key, text in texts.items()}


def _encoded(entries: dict[str, Entry]) -> dict[str, str]:
    return {key: _json(entry) for key, entry in entries.items()}


def _json(value: Group | Entry) -> str:
    return msgspec.json.encode(value).decode()


def _group_in(content: str) -> Group:
    return msgspec.json.decode(content, type=Group)
