"""Bringing a file's tables, sheets and groups into a device, as a union.

A game that has gone further in the file moves on here. One that went differently is kept twice.
Games are compared by what was played, since a copy has another id on each device.
"""

import sys
from dataclasses import dataclass
from typing import Literal

import msgspec
from msgspec import Struct

from tablee.device.groups import StoredGroup, bring_group
from tablee.errors import TableeError
from tablee.games.moves import Move
from tablee.groups.ledger import Ledgers
from tablee.service.sheet_copies import Placed, checked_pad, place_sheet
from tablee.service.sheet_store import load_sheets
from tablee.tables.cache import TableCache
from tablee.tables.history import History
from tablee.tables.settings import Settings
from tablee.tables.store import Store, StoredDocument, StoredTable
from tablee.tables.tokens import is_id, new_id


class Games(Struct):
    tables: dict[str, StoredTable] = {}
    sheets: dict[str, StoredDocument] = {}
    groups: dict[str, StoredGroup] = {}
    taken_ids: list[str] = []  # the device may have a finished game without its table


@dataclass
class _Game:
    """A table, after those that it replaced at each take-back."""

    ids: list[str]
    tables: list[StoredTable]
    host: str
    course: list[Move | Literal["back"]]  # each table's moves in turn

    def includes(self, other: "_Game") -> bool:
        """Whether it is the same game, and has gone at least as far."""
        is_same_game = self.host == other.host and (other.course or self.ids[0] == other.ids[0])
        return bool(is_same_game) and self.course[: len(other.course)] == other.course

    def began_as(self, other: "_Game") -> bool:
        return self.host == other.host and self.course[:1] == other.course[:1]


class DeviceGames:
    def __init__(self, store: Store, cache: TableCache, ledgers: Ledgers) -> None:
        self._store, self._cache, self._ledgers = store, cache, ledgers

    async def bring_in(self, file: bytes) -> dict[str, Placed]:
        """Say what became of each game. If one is damaged, none is brought in."""
        brought = _checked(file)
        pads = {one: checked_pad(one, sheet.content) for one, sheet in brought.sheets.items()}
        placed = await self._bring_tables(brought) if brought.tables else {}
        if pads:
            own = await load_sheets(self._store, await self._store.latest_ids("sheet", sys.maxsize))
            for sheet_id, pad in pads.items():
                free_id = new_id() if sheet_id in own else sheet_id
                placed[sheet_id] = await place_sheet(self._store, own, sheet_id, pad, free_id)
        for group_id, group in brought.groups.items():
            await bring_group(self._ledgers, group_id, *group.checked())
        return placed

    async def _bring_tables(self, brought: Games) -> dict[str, Placed]:
        ids = await self._store.latest_ids("table", sys.maxsize)
        loaded = {table_id: await self._store.load_table(table_id) for table_id in ids}
        own = _games_of({table_id: table for table_id, table in loaded.items() if table})
        taken, placed = {*ids, *brought.taken_ids}, dict[str, Placed]()
        for game in _games_of(brought.tables):
            own.sort(key=lambda one: one.ids[0] != game.ids[0])
            if further := next((one for one in own if one.includes(game)), None):
                place = Placed(further.ids[-1])
            else:
                earlier = next((one for one in own if game.includes(one)), None)
                is_copy = not earlier and any(map(game.began_as, own))
                stored = await self._store_game(game, earlier, taken)
                own = [stored, *(one for one in own if one is not earlier)]
                was = earlier.ids[-1] if earlier else None
                place = Placed(stored.ids[-1], is_new=True, is_copy=is_copy, was=was)
            placed |= dict.fromkeys(game.ids, place)
        return placed

    async def _store_game(self, game: _Game, earlier: _Game | None, taken: set[str]) -> _Game:
        """Store a game, or what it adds to an `earlier` state of itself.

        A take-back's id is derived from its table's, so a game keeps all its ids or none.
        """
        ids = list(earlier.ids) if earlier else []
        keeps_ids = ids[0] == game.ids[0] if ids else game.ids[0] not in taken
        for wanted in game.ids[len(ids) :]:
            ids.append(wanted if keeps_ids and wanted not in taken else new_id())
        taken.update(ids)

        tables = list(game.tables)
        first_changed = len(earlier.ids) - 1 if earlier else 0
        for place in reversed(range(first_changed, len(ids))):  # each after its successor
            table, settings = tables[place], _settings_of(tables[place])
            settings.continued_at = ids[place + 1] if settings.continued_at else None
            settings.rematch = settings.rematch if keeps_ids else None
            settings.group = settings.group if keeps_ids else None  # a copy would count twice
            known = earlier.tables[-1] if earlier and place == first_changed else None
            revision, count = (known.revision + 1, len(known.moves)) if known else (0, 0)
            text = msgspec.json.encode(settings).decode()
            await self._store.save_table(ids[place], revision, text, table.moves[count:])
            if known and settings.taken_back:
                await self._store.erase_moves(ids[place])
            if not known:
                self._cache.drop(ids[place])  # a game that was removed may have had this id
            tables[place] = StoredTable(revision, text, table.moves)
        return _Game(ids, tables, game.host, game.course)


def _checked(file: bytes) -> Games:
    try:
        games = msgspec.json.decode(file, type=Games)
        for table_id, table in games.tables.items():
            History(_settings_of(table), table.moves)
            if [move.version for move in table.moves] != list(range(len(table.moves))):
                raise ValueError("a move is missing")
            if not is_id(table_id):
                raise ValueError("an id is damaged")
        for group_id, group in games.groups.items():
            group.checked()
            if not is_id(group_id):
                raise ValueError("an id is damaged")
    except (ValueError, LookupError, TypeError, msgspec.MsgspecError):
        raise TableeError("damaged_device_file") from None
    return games


def _games_of(tables: dict[str, StoredTable]) -> list[_Game]:
    """Join the tables into games, by following each one's chain of take-backs.

    A table that was left at a take-back stores no move: its first ones are at the next table.
    """
    settings = {one: _settings_of(table) for one, table in tables.items()}
    before = {left.continued_at: one for one, left in settings.items()}
    games = []
    for last in (one for one in tables if not settings[one].continued_at):
        ids, moves = [last], _moves_of(tables[last])
        course: list[Move | Literal["back"]] = list(moves)
        while earlier := before.pop(ids[0], None):
            left = settings[earlier].taken_back
            moves = moves[: left.kept] + left.undone if left else _moves_of(tables[earlier])
            ids, course = [earlier, *ids], [*moves, "back", *course]
        host = settings[last].host_token_digest
        games.append(_Game(ids, [tables[one] for one in ids], host, course))
    return games


def _moves_of(table: StoredTable) -> list[Move]:
    return [msgspec.json.decode(row.move, type=Move) for row in table.moves]


def _settings_of(table: StoredTable) -> Settings:
    return msgspec.json.decode(table.settings, type=Settings)
