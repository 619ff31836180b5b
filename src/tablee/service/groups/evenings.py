"""A club evening: drawing its tables, opening a game for each, and the page of the whole room."""

from random import SystemRandom
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.groups.draw import SMALLEST_TABLE, draw_tables
from tablee.groups.evening import (
    FEWEST_PRESENT,
    MAX_ROUNDS,
    MOST_PRESENT,
    DrawnTable,
    Evening,
    meeting_costs,
)
from tablee.groups.group import GameKind, Watched
from tablee.groups.ledger import Draft, unix_ms
from tablee.groups.standings import members_in
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.service.groups.games import GroupGames
from tablee.service.groups.room import Room, RoomState
from tablee.service.groups.rules import draft_of, fitted_rules
from tablee.service.groups.seats import seat_members
from tablee.service.sheets import Sheets
from tablee.service.tables import RetryKey
from tablee.tables.cache import TableCache
from tablee.tables.settings import Settings, TableGroup
from tablee.tables.tokens import digest, id_after, new_id, new_token
from tablee.tables.work_queue import SLOW_WORK


class NewEvening(Struct, forbid_unknown_fields=True):
    present: Annotated[list[str], Meta(description="The members' ids.")]
    kind: Annotated[GameKind, Meta(description="What is opened for each table.")] = "sheet"
    key: RetryKey | None = None


class OpenedEvening(Struct):
    id: str


class Attendance(Struct, forbid_unknown_fields=True):
    member: str
    is_present: bool


class WantedDraw(Struct, forbid_unknown_fields=True):
    draws: Annotated[int, Meta(description="As the evening's state gave it, so a repeat fails.")]
    new_round: Annotated[bool, Meta(description="Otherwise, seat latecomers in this round.")] = True


class Evenings:
    def __init__(self, games: GroupGames, cache: TableCache, sheets: Sheets) -> None:
        self._games, self._ledgers, self._cache, self._sheets = games, games.ledgers, cache, sheets

    async def open(self, group_id: str, token: str | None, wanted: NewEvening) -> OpenedEvening:
        """Draw the first round, and open its games. A retry with the same `key` opens no more."""
        ledger = await self._ledgers.load(group_id)
        group, evening_id = ledger.group, id_after(f"{group_id}:{wanted.key or new_id()}")
        group.require_organiser(token)
        if evening_id not in ledger.entries:
            _check_size(len(wanted.present))
            present = filter(None, group.checked_seating([*wanted.present], len(wanted.present)))
            setup = msgspec.to_builtins(draft_of(Barbu.name, group.setups.get(Barbu.name)))
            evening = Evening(evening_id, unix_ms(), wanted.kind, setup, tuple(present))
            await self._draw(Room(ledger, evening, {}), token, new_round=True)
        return OpenedEvening(evening_id)

    async def state(self, evening_id: str, token: str | None) -> RoomState:
        """The tables and the ranking, for anyone who has its id. Only members get the games'."""
        group_id = await self._ledgers.group_of_evening(evening_id)
        room = await self._room(group_id, evening_id)
        caller = room.group.holder_of(token)
        return await SLOW_WORK.run_python(room.state, caller, topic=group_id)

    async def attend(
        self, group_id: str, evening_id: str, token: str | None, wanted: Attendance
    ) -> None:
        """Someone arrives or leaves. No table changes until the next draw."""

        def edit(draft: Draft) -> None:
            draft.group.require_organiser(token)
            draft.group.member(wanted.member)
            room = Room(draft.before, draft.before.evening(evening_id), {})
            others = [one for one in room.present if one != wanted.member]
            present = [*others, wanted.member] if wanted.is_present else others
            if len(present) > MOST_PRESENT:
                _check_size(len(present))
            draft.written.append(structs.replace(room.evening, present=tuple(present)))

        await self._ledgers.change(group_id, edit)

    async def draw(
        self, group_id: str, evening_id: str, token: str | None, wanted: WantedDraw
    ) -> None:
        """Draw another round; or draw again those tables of this one that have not begun."""
        room = await self._room(group_id, evening_id)
        room.group.require_organiser(token)
        if wanted.draws != room.evening.draws:
            raise TableeError("evening_changed")
        if wanted.new_round and len(room.evening.rounds) >= MAX_ROUNDS:
            raise TableeError("too_many_rounds", limit=MAX_ROUNDS)
        can_draw = len(room.present) >= SMALLEST_TABLE if wanted.new_round else room.may_reseat
        if not can_draw:
            raise TableeError("too_few_to_seat")
        await self._draw(room, token, wanted.new_round)

    async def _room(self, group_id: str, evening_id: str) -> Room:
        ledger = await self._ledgers.load(group_id)
        ledger.evening(evening_id)  # An unknown id is refused before any game is looked at.
        ledger, games = await self._games.catch_up(group_id)
        return Room(ledger, ledger.evening(evening_id), games)

    async def _draw(self, room: Room, token: str | None, new_round: bool) -> None:
        """The games are opened first. If the draw is then not stored, nobody has their ids."""
        ledger, evening = room.ledger, room.evening
        if new_round:
            earlier, loose, people = evening.rounds, [], room.present
        else:
            earlier, loose, people = evening.rounds[:-1], room.loose_tables, room.to_reseat
        seating = await SLOW_WORK.run_python(_seating, room, people, earlier, loose)
        await self._games.require_room(ledger, len(seating))

        # A table that is drawn with the same members again keeps its game.
        unchanged = {frozenset(room.members_at(one)): one for one in loose if one.id in room.games}
        drawn = [
            unchanged.get(frozenset(members)) or await self._open_game(room, members, token)
            for members in seating
        ]
        tables = drawn if new_round else room.in_their_places(drawn)

        def edit(draft: Draft) -> None:
            stored = draft.before.entries.get(evening.id, evening)
            if not isinstance(stored, Evening) or stored.draws != evening.draws:
                raise TableeError("evening_changed")
            rounds = (*earlier, tuple(tables))
            draft.written.append(structs.replace(stored, rounds=rounds, draws=stored.draws + 1))
            for table in reversed(drawn):
                draft.group.watched.setdefault(table.id, Watched(evening.kind, draft.now))

        await self._ledgers.change(ledger.id, edit)
        for table in loose:
            if table not in drawn and table.id in room.games:
                await self._games.put_away(ledger, room.games[table.id])

    async def _open_game(self, room: Room, members: list[str], token: str | None) -> DrawnTable:
        group, evening = room.group, room.evening
        opened_by = group.authenticate(token).member
        game, spare_places, _notes = fitted_rules(Barbu.name, evening.setup, len(members))
        if evening.kind == "sheet":
            by_name: dict[str, str | None] = {group.members[one].name: one for one in members}
            link = SheetGroup(room.ledger.id, opened_by, by_name, evening.id)
            pad = Pad(list(by_name), game.rules.to_options(), digest(new_token()), group=link)
            sheet_id = new_id()
            await self._sheets.create(sheet_id, pad)
            return DrawnTable(sheet_id, tuple(members))
        # The organiser is the host of every table.
        settings = Settings.for_game(game, digest(token or ""))
        settings.spare_places = spare_places
        settings.group = TableGroup(room.ledger.id, opened_by, evening.id)
        seat_members(settings, group, [*members])
        live = await self._cache.open(settings)
        return DrawnTable(live.table.id, tuple(members))


def _seating(
    room: Room,
    people: list[str],
    earlier: tuple[tuple[DrawnTable, ...], ...],
    loose: list[DrawnTable],
) -> list[list[str]]:
    ledger = room.ledger
    season = ledger.counted_by_game(ledger.seasons(unix_ms())[-1]).get(Barbu.name, [])
    seated = [room.members_at(table) for table in loose]
    cost_of = meeting_costs(
        (members_in(room.group, one) for one in season if one.evening != room.evening.id),
        (room.members_at(table) for tables in earlier for table in tables),
        seated,
    )
    return draw_tables(people, cost_of, SystemRandom(), seated)


def _check_size(count: int) -> None:
    if not FEWEST_PRESENT <= count <= MOST_PRESENT:
        raise TableeError("evening_size", low=FEWEST_PRESENT, high=MOST_PRESENT, given=count)
