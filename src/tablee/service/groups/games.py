"""How a game's result reaches its group.

That is a second write, which may fail. So the group first notes that it watches the game, and
stops only in the write that stores the result. Every visit looks at the watched games again.
"""

import asyncio
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import structs

from tablee.errors import TableeError, suppress_codes
from tablee.groups.group import Caller, GameKind, Group, Watched
from tablee.groups.ledger import Draft, Ledger, Ledgers
from tablee.groups.results import Result, result_of_sheet, result_of_table
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.service.deals import deal_count
from tablee.tables.cache import TableCache
from tablee.tables.settings import TableGroup
from tablee.tables.store import Store
from tablee.tables.table import Status, Table
from tablee.tables.work_queue import SLOW_WORK

MAX_UNDER_WAY = 100
_WRITE_TAKES_MS = 600_000  # a write that was announced, and is not stored by then, has failed


class GameNow(NamedTuple):
    """A table or a sheet as it stands, in the terms that its group needs."""

    result: Result  # as things stand
    revision: int
    status: Status
    group: str
    opened_by: str
    has_begun: bool
    deals: tuple[int, int] | None = None  # played, and in all
    to_act: int | None = None
    is_shared: bool = False  # by several people, on one device
    is_slow: bool = False
    free_seats: tuple[int, ...] = ()
    played_at: int | None = None  # if someone has given its day

    def may_be_put_away_by(self, caller: Caller, group: Group) -> bool:
        return caller.is_organiser or group.current_id(self.opened_by) == caller.member


class GroupGames:
    def __init__(self, store: Store, cache: TableCache, ledgers: Ledgers) -> None:
        self._store, self._cache, self.ledgers = store, cache, ledgers
        self._collecting: set[asyncio.Task[None]] = set()
        cache.on_change = self._collect_if_ended

    async def group_of(self, link: TableGroup | SheetGroup | None) -> Group | None:
        ledger = await self.ledgers.find(link.id) if link else None
        return ledger.group if ledger else None

    async def authenticate(self, group_id: str, token: str | None) -> None:
        """Refuse a token that is not the group's, before any work is done for it."""
        ledger = await self.ledgers.load(group_id)
        ledger.group.authenticate(token)

    async def for_member(self, group_id: str, token: str | None) -> Ledger:
        """The group with every result that is due, if this token may see it."""
        await self.authenticate(group_id, token)
        ledger, _under_way = await self.catch_up(group_id)
        return ledger

    async def before_opening(self, group_id: str, token: str | None) -> tuple[Group, Caller]:
        """Check that this token may open a game, and that the group has room for one."""
        ledger = await self.ledgers.load(group_id)
        caller = ledger.group.authenticate(token)
        await self.require_room(ledger)
        return ledger.group, caller

    async def require_room(self, ledger: Ledger, games: int = 1) -> None:
        if len(ledger.group.watched) + games > MAX_UNDER_WAY:
            ledger, _under_way = await self.catch_up(ledger.id)
        if len(ledger.group.watched) + games > MAX_UNDER_WAY:
            raise TableeError("too_many_under_way", limit=MAX_UNDER_WAY)
        ledger.require_room(games)

    async def watch(self, group_id: str, kind: GameKind, game_id: str, revision: int = 0) -> None:
        """Watch a new game, or one whose result may change in the write that makes `revision`."""

        def note(draft: Draft) -> None:
            earlier = draft.group.watched.get(game_id)
            awaited = max(revision, earlier.revision if earlier else 0)
            draft.group.watched[game_id] = Watched(kind, draft.now, awaited)

        if await self.ledgers.find(group_id):
            await self.ledgers.change(group_id, note)

    async def collect(self, group_id: str, game_id: str) -> None:
        """Store a game's result now. If that fails, the next visit to the group does it."""
        with suppress(TableeError):
            await self.catch_up(group_id, only=game_id)

    async def catch_up(self, group_id: str, only: str = "") -> tuple[Ledger, dict[str, GameNow]]:
        """Store every result that is due, or `only` one game's.

        Return the group, and those of the games that are still under way.
        """
        ledger = await self.ledgers.load(group_id)
        watched = {one: how for one, how in ledger.group.watched.items() if only in ("", one)}
        games = {one: await self._look_at(how.kind, one) for one, how in watched.items()}

        def settle(draft: Draft) -> None:
            for game_id, game in games.items():
                # If the game has been watched again since we looked at it, what we saw is stale.
                if draft.group.watched.get(game_id) == watched[game_id]:
                    _settle(draft, game_id, game)

        under_way = {
            one: game
            for one, game in games.items()
            if game and game.group == group_id and game.status in ("waiting", "playing")
        }
        if any(one not in under_way or _has_a_result(ledger, one) for one in games):
            await self.ledgers.change(group_id, settle)
            ledger = await self.ledgers.load(group_id)
        return ledger, under_way

    async def put_away(self, ledger: Ledger, game: GameNow) -> None:
        """Close a table, or stop watching a sheet. Either is watched again if it goes on."""
        game_id = game.result.id

        def forget(draft: Draft) -> None:
            watched = draft.group.watched.get(game_id)
            is_as_seen = watched == ledger.group.watched.get(game_id)
            if watched and is_as_seen and _is_stored(watched, game, draft.now):
                _settle(draft, game_id, game._replace(status="closed"))

        if game.result.kind == "table":
            live = await self._cache.find(game_id)
            await live.change(lambda settings: setattr(settings, "closed", True))
            await self.catch_up(ledger.id, only=game_id)
        else:
            await self.ledgers.change(ledger.id, forget)

    async def _look_at(self, kind: GameKind, game_id: str) -> GameNow | None:
        """None if the game is gone, or in no group. This wakes no bot."""
        if kind == "sheet":
            stored = await self._store.load_document("sheet", game_id)
            return stored and await SLOW_WORK.run_python(_sheet_now, game_id, *stored)
        with suppress_codes("no_such_table"):
            live = await self._cache.find(game_id)
            return await live.read(lambda: _table_now(live.table))
        return None

    def _collect_if_ended(self, table: Table) -> None:
        if table.settings.group and table.status == "ended":
            task = asyncio.create_task(self.collect(table.settings.group.id, table.id))
            self._collecting.add(task)
            task.add_done_callback(self._collecting.discard)

    async def close(self) -> None:
        await asyncio.gather(*self._collecting)


def _has_a_result(ledger: Ledger, game_id: str) -> bool:
    return (result := ledger.result(game_id)) is not None and not result.is_withdrawn


def _is_stored(watched: Watched, game: GameNow | None, now: int) -> bool:
    """Whether no write to this game is still awaited."""
    revision = game.revision if game else 0
    return revision >= watched.revision or now - watched.since > _WRITE_TAKES_MS


def _settle(draft: Draft, game_id: str, game: GameNow | None) -> None:
    """Write or withdraw a watched game's result, and end the watch if nothing more can change."""
    watched, stored = draft.group.watched[game_id], draft.before.result(game_id)
    if game is None or game.group != draft.before.id:
        if _is_stored(watched, None, draft.now):
            del draft.group.watched[game_id]
        return
    if game.status == "ended" and game.has_begun:
        at = game.played_at or (stored.at if stored else draft.now)
        is_struck = bool(stored and stored.is_struck)
        draft.written.append(structs.replace(game.result, at=at, is_struck=is_struck))
    elif stored:
        draft.written.append(structs.replace(stored, is_withdrawn=True))
    if game.status in ("ended", "closed") and _is_stored(watched, game, draft.now):
        del draft.group.watched[game_id]


def _table_now(table: Table) -> GameNow | None:
    settings, game = table.settings, table.history.game
    if not settings.group:
        return None
    is_on_hold = settings.slow and settings.pause
    return GameNow(
        result_of_table(table),
        table.revision,
        table.status,
        settings.group.id,
        settings.group.opened_by,
        has_begun=table.version > 1,
        deals=deal_count(table),
        to_act=None if is_on_hold or table.status != "playing" else game.to_act,
        is_shared=settings.is_on_one_device and len(settings.people) > 1,
        is_slow=settings.slow,
        free_seats=tuple(number for number, seat in enumerate(settings.seats) if not seat.name),
    )


@lru_cache(maxsize=200)  # every phone in a club asks about every sheet, every few seconds
def _sheet_now(sheet_id: str, revision: int, content: str) -> GameNow | None:
    pad = msgspec.json.decode(content, type=Pad)
    if not pad.group:
        return None
    played, to_come = len(pad.deals), len(pad.scoresheet().rotation.to_come())
    return GameNow(
        result_of_sheet(sheet_id, pad),
        revision,
        "ended" if pad.is_over else "playing",
        pad.group.id,
        pad.group.opened_by,
        has_begun=played > 0,
        deals=(played, played + to_come),
        played_at=pad.group.played_at,
    )
