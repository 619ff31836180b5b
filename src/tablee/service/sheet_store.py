"""Reading a score sheet from the `Store`, and writing one to it."""

from typing import NamedTuple

import msgspec

from tablee.errors import TableeError
from tablee.scorepad.pad import Pad
from tablee.tables.store import Store
from tablee.tables.tokens import is_id


class StoredSheet(NamedTuple):
    revision: int
    pad: Pad


async def load_sheet(store: Store, sheet_id: str) -> StoredSheet:
    found = await load_sheets(store, [sheet_id]) if is_id(sheet_id) else None
    if not found:
        raise TableeError("no_such_sheet")
    return found[sheet_id]


async def load_sheets(store: Store, ids: list[str]) -> dict[str, StoredSheet]:
    """The sheets that have these ids. An id that has none is skipped."""
    sheets = {}
    for sheet_id in dict.fromkeys(ids):
        if stored := await store.load_document("sheet", sheet_id):
            pad = msgspec.json.decode(stored.content, type=Pad)
            sheets[sheet_id] = StoredSheet(stored.revision, pad)
    return sheets


async def save_sheet(store: Store, sheet_id: str, revision: int, pad: Pad) -> StoredSheet:
    await store.save_sheet(sheet_id, revision, msgspec.json.encode(pad).decode())
    return StoredSheet(revision, pad)
