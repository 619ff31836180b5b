"""A device's tables and sheets as a whole: copied out, brought in from a copy, or erased.

Bringing in replaces nothing. Where a game has gone on differently on two devices, both are kept.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

import msgspec
from msgspec import Struct

from tablee.device.store import DeviceStore
from tablee.errors import TableeError
from tablee.scorepad.pad import Pad
from tablee.scorepad.state import sheet_state
from tablee.tables.history import History
from tablee.tables.settings import Settings
from tablee.tables.store import StoredSheet, StoredTable
from tablee.tables.tokens import id_after, is_id


class Games(Struct):
    """By id. This is a stored format: it is part of a device's file."""

    tables: dict[str, StoredTable] = {}
    sheets: dict[str, StoredSheet] = {}


class Progress(StrEnum):
    """Of a game in a copy, beside the device's own of the same id."""

    AHEAD = "ahead"
    NO_FURTHER = "no further"
    APART = "apart"


class Brought(Struct):
    id: str  # under which the device has it now
    is_new: bool  # whether the device has changed


async def copy_out(store: DeviceStore) -> Games:
    tables = {one: await store.load_table(one) for one in await store.table_ids()}
    sheets = {one: await store.load_sheet(one) for one in await store.sheet_ids()}
    return Games(  # another tab may have erased one meanwhile
        {one: table for one, table in tables.items() if table},
        {one: sheet for one, sheet in sheets.items() if sheet},
    )


async def bring_in(store: DeviceStore, games: Games) -> dict[str, Brought]:
    """What became of each. If one is damaged, none is brought in; a repeat changes nothing."""
    for table_id, table in games.tables.items():
        with _checking(table_id):
            History(_read_settings(table.settings), table.moves)
            if [move.version for move in table.moves] != list(range(len(table.moves))):
                raise ValueError("a move is missing")
    for sheet_id, sheet in games.sheets.items():
        with _checking(sheet_id):
            sheet_state(sheet_id, 0, _pad_of(sheet), None)
    tables = {one: await _bring_table(store, one, table) for one, table in games.tables.items()}
    sheets = {one: await _bring_sheet(store, one, sheet) for one, sheet in games.sheets.items()}
    return tables | sheets


async def erase(store: DeviceStore, kept_id: str) -> None:
    """With the tables that it left behind, at each move that was taken back."""
    texts = await store.all_settings()
    before = {_read_settings(text).continued_at: one for one, text in texts.items()}
    next_id: str | None = kept_id
    while next_id:
        await store.erase(next_id)
        next_id = before.pop(next_id, None)


@contextmanager
def _checking(kept_id: str) -> Iterator[None]:
    if not is_id(kept_id):
        raise TableeError("damaged_device_file")
    try:
        yield
    except (TableeError, ValueError, LookupError, TypeError, msgspec.MsgspecError):
        raise TableeError("damaged_device_file") from None


async def _bring_table(store: DeviceStore, table_id: str, table: StoredTable) -> Brought:
    own = await store.load_table(table_id)
    progress = _table_progress(table, own) if own else Progress.AHEAD
    if progress is Progress.APART:
        return await _bring_table(store, id_after(f"copy of {table_id}"), table)
    if progress is Progress.AHEAD:
        revision, known = (own.revision + 1, len(own.moves)) if own else (0, 0)
        await store.save_table(table_id, revision, table.settings, table.moves[known:])
    return Brought(table_id, progress is Progress.AHEAD)


def _table_progress(table: StoredTable, own: StoredTable) -> Progress:
    if any(a.move != b.move for a, b in zip(table.moves, own.moves, strict=False)):
        return Progress.APART
    return Progress.AHEAD if _reach(table) > _reach(own) else Progress.NO_FURTHER


def _reach(table: StoredTable) -> tuple[int, bool]:
    settings = _read_settings(table.settings)
    return len(table.moves), bool(settings.continued_at or settings.rematch)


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
