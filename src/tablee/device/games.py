"""A device's tables and sheets as a whole: copied out, brought in from a copy, or erased.

Bringing in replaces nothing. Where a game has gone on differently on two devices, both are kept.
"""

from enum import StrEnum

import msgspec
from msgspec import Struct

from tablee.device.store import DeviceStore
from tablee.errors import TableeError
from tablee.games.moves import Move
from tablee.scorepad.pad import Pad
from tablee.scorepad.state import sheet_state
from tablee.tables.history import History
from tablee.tables.settings import Settings
from tablee.tables.store import StoredSheet, StoredTable
from tablee.tables.tokens import id_after, is_id


class Games(Struct):
    """A device's tables and sheets, by id. This is a stored format, part of a device's file."""

    tables: dict[str, StoredTable] = {}
    sheets: dict[str, StoredSheet] = {}


class Progress(StrEnum):
    """How a restored game compares with the device's own game of the same id."""

    AHEAD = "ahead"
    NO_FURTHER = "no further"
    APART = "apart"


class _Course(Struct):
    """All the moves that were played at a table."""

    moves: list[Move]
    has_sequel: bool

    def beside(self, own: "_Course | None") -> Progress:
        if own is None:
            return Progress.AHEAD
        if any(one != other for one, other in zip(self.moves, own.moves, strict=False)):
            return Progress.APART
        if len(self.moves) > len(own.moves):  # a table that has a sequel takes no more moves
            return Progress.APART if own.has_sequel else Progress.AHEAD
        is_ahead = len(self.moves) == len(own.moves) and self.has_sequel > own.has_sequel
        return Progress.AHEAD if is_ahead else Progress.NO_FURTHER


class Brought(Struct):
    id: str  # under which the device has it now
    is_new: bool  # whether the device has changed


class DeviceGames:
    def __init__(self, store: DeviceStore) -> None:
        self._store = store

    async def copy_out(self) -> Games:
        store = self._store
        tables = {one: await store.load_table(one) for one in await store.table_ids()}
        sheets = {one: await store.load_sheet(one) for one in await store.sheet_ids()}
        return Games(  # another tab may have erased one meanwhile
            {one: table for one, table in tables.items() if table},
            {one: sheet for one, sheet in sheets.items() if sheet},
        )

    async def bring_in(self, file: bytes) -> dict[str, Brought]:
        """Say what became of each game. If one is damaged, none is brought in."""
        games = _checked(file)
        own = (await self.copy_out()).tables if games.tables else {}
        brought = await _bring_tables(self._store, games.tables, own)
        for sheet_id, sheet in games.sheets.items():
            brought[sheet_id] = await _bring_sheet(self._store, sheet_id, sheet)
        return brought

    async def erase(self, kept_id: str) -> None:
        """Erase a game, with the tables that it left behind at each take-back."""
        texts = await self._store.all_settings()
        before = {_read_settings(text).continued_at: one for one, text in texts.items()}
        next_id: str | None = kept_id
        while next_id:
            await self._store.erase(next_id)
            next_id = before.pop(next_id, None)


def _checked(file: bytes) -> Games:
    try:
        games = msgspec.json.decode(file, type=Games)
        for table in games.tables.values():
            History(_read_settings(table.settings), table.moves)
            if [move.version for move in table.moves] != list(range(len(table.moves))):
                raise ValueError("a move is missing")
        for sheet_id, sheet in games.sheets.items():
            sheet_state(sheet_id, 0, _pad_of(sheet), None)
        if not all(map(is_id, [*games.tables, *games.sheets])):
            raise ValueError("an id is damaged")
    except (ValueError, LookupError, TypeError, msgspec.MsgspecError):
        raise TableeError("damaged_device_file") from None
    return games


async def _bring_tables(
    store: DeviceStore, tables: dict[str, StoredTable], own: dict[str, StoredTable]
) -> dict[str, Brought]:
    courses, own_courses = _courses(tables), _courses(own)
    brought = {}
    for table_id, table in tables.items():
        kept_id = table_id
        while (progress := courses[table_id].beside(own_courses.get(kept_id))) is Progress.APART:
            kept_id = id_after(f"copy of {kept_id}")
        if progress is Progress.AHEAD:
            known = own.get(kept_id)
            revision, count = (known.revision + 1, len(known.moves)) if known else (0, 0)
            await store.save_table(kept_id, revision, table.settings, table.moves[count:])
        brought[table_id] = Brought(kept_id, progress is Progress.AHEAD)
    return brought


def _courses(tables: dict[str, StoredTable]) -> dict[str, _Course]:
    """A table that was left by taking a move back finds its first moves at the one that goes on."""
    settings = {one: _read_settings(table.settings) for one, table in tables.items()}
    played = {
        one: [msgspec.json.decode(row.move, type=Move) for row in table.moves]
        for one, table in tables.items()
    }
    before = {one.continued_at: table_id for table_id, one in settings.items() if one.taken_back}
    for later in tables.keys() - before.values():
        while (earlier := before.pop(later, None)) and (left := settings[earlier].taken_back):
            played[earlier], later = played[later][: left.kept] + left.undone, earlier
    return {
        table_id: _Course(played[table_id], bool(one.continued_at or one.rematch))
        for table_id, one in settings.items()
    }


async def _bring_sheet(store: DeviceStore, sheet_id: str, sheet: StoredSheet) -> Brought:
    own = await store.load_sheet(sheet_id)
    progress = _sheet_progress(_pad_of(sheet), _pad_of(own)) if own else Progress.AHEAD
    if progress is Progress.APART:
        return await _bring_sheet(store, id_after(f"copy of {sheet_id}"), sheet)
    if progress is Progress.AHEAD:
        await store.save_sheet(sheet_id, own.revision + 1 if own else 0, sheet.content)
    return Brought(sheet_id, progress is Progress.AHEAD)


def _sheet_progress(pad: Pad, own: Pad) -> Progress:
    """A sheet follows from another if it has had that one's last edit."""
    if set(pad.edit_ids[-1:]) <= set(own.edit_ids):
        return Progress.NO_FURTHER
    return Progress.AHEAD if set(own.edit_ids[-1:]) <= set(pad.edit_ids) else Progress.APART


def _read_settings(text: str) -> Settings:
    return msgspec.json.decode(text, type=Settings)


def _pad_of(sheet: StoredSheet) -> Pad:
    return msgspec.json.decode(sheet.content, type=Pad)
