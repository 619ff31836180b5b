"""Score sheets in the database. Each edit names the revision that it was made on."""

import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from sqlalchemy import Connection, insert, select, update

from tablee.errors import TableeError
from tablee.scorepad.pad import Edit, Pad
from tablee.storage.database import Behind, Database
from tablee.storage.schema import sheets
from tablee.storage.tokens import id_after, is_id, new_id


class Sheets:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, pad: Pad, sheet_id: str | None = None) -> str:
        pad.setup()  # refuses rules that do not suit these players
        sheet_id = sheet_id or new_id()
        row = insert(sheets).values(id=sheet_id, **_values(0, pad))
        await self._database.write(lambda connection: connection.execute(row))
        return sheet_id

    async def load(self, sheet_id: str) -> tuple[int, Pad]:
        query = select(sheets).where(sheets.c.id == sheet_id)
        row = (
            await self._database.read(lambda c: c.execute(query).first())
            if is_id(sheet_id)
            else None
        )
        if not row:
            raise TableeError("no_such_sheet")
        return row.revision, msgspec.json.decode(row.content, type=Pad)

    async def edit(self, sheet_id: str, caller: str | None, edit: Edit) -> tuple[int, Pad]:
        """A repeated edit changes nothing, and one made on an older revision is refused."""

        def change(revision: int, pad: Pad) -> bool:
            if edit.id in pad.edit_ids:
                return False
            if edit.revision != revision:
                raise TableeError("sheet_changed")
            pad.apply(edit)
            return True

        return await self._change(sheet_id, caller, change)

    async def rematch(self, sheet_id: str, caller: str | None) -> str:
        """The id of a fresh sheet for the same players, which the same token writes on."""
        next_id = id_after(sheet_id)
        _revision, pad = await self._change(sheet_id, caller, lambda _revision, _pad: False)
        with suppress(Behind):  # it has been asked for before
            await self.create(Pad(pad.players, pad.rules, pad.writer), next_id)

        def link(_revision: int, pad: Pad) -> bool:
            linked, pad.rematch = pad.rematch, next_id
            return not linked

        await self._change(sheet_id, caller, link)
        return next_id

    async def _change(
        self, sheet_id: str, caller: str | None, change: Callable[[int, Pad], bool]
    ) -> tuple[int, Pad]:
        for _attempt in range(5):
            revision, pad = await self.load(sheet_id)
            if caller != pad.writer:
                raise TableeError("read_only" if caller else "no_token")
            if not change(revision, pad):
                return revision, pad
            with suppress(Behind):
                await self._database.write(_replacing(sheet_id, revision, pad))
                return revision + 1, pad
        raise TableeError("busy")


def _replacing(sheet_id: str, revision: int, pad: Pad) -> Callable[[Connection], None]:
    def write(connection: Connection) -> None:
        current = update(sheets).where(sheets.c.id == sheet_id, sheets.c.revision == revision)
        if not connection.execute(current.values(_values(revision + 1, pad))).rowcount:
            raise Behind

    return write


def _values(revision: int, pad: Pad) -> dict[str, object]:
    content = msgspec.json.encode(pad).decode()
    return {"revision": revision, "content": content, "changed_at": int(time.time())}
