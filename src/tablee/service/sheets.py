"""Stored score sheets."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.language import current_language, speaking
from tablee.language.player_names import clean_names
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.files.export import write_sheet
from tablee.scorepad.pad import Pad
from tablee.scorepad.state import SheetState, sheet_state
from tablee.service.sequels import NextTable
from tablee.service.sheet_import import ImportPreview, imported, previewed
from tablee.tables.store import Store, WriteConflict
from tablee.tables.tokens import digest, digest_if_given, id_after, is_id, new_id, new_token
from tablee.tables.work_queue import SLOW_WORK


class NewSheet(Struct, forbid_unknown_fields=True):
    players: Annotated[list[str], Meta(max_length=50, examples=[["Ana", "Bo", "Cy"]])]
    rules: dict[str, Any] = {}


class OpenedSheet(Struct):
    id: str
    token: Annotated[str, Meta(description="For editing. The id alone only reads.")]
    warnings: list[str]


class SheetToken(Struct):
    token: str


class Sheets:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def open(self, wanted: NewSheet) -> OpenedSheet:
        """Start a score sheet."""
        names = clean_names(wanted.players)
        rules = BarbuRules.from_options(wanted.rules).to_options()
        sheet_id, token = new_id(), new_token()
        await self._create(sheet_id, Pad(names, rules, digest(token)))
        return OpenedSheet(sheet_id, token, [])

    async def import_file(self, file: bytes, rules: str = "{}", answers: str = "{}") -> OpenedSheet:
        """Start a sheet from a CSV or .xlsx file. Barbu's `rules` and any `answers` are JSON."""
        sheet_id, token = new_id(), new_token()
        pad, remarks = await SLOW_WORK.run_python(imported, file, rules, answers, digest(token))
        await self._create(sheet_id, pad)
        return OpenedSheet(sheet_id, token, remarks)

    async def preview_import(
        self, file: bytes, rules: str = "{}", answers: str = "{}"
    ) -> ImportPreview:
        """How this file is read, and what is in doubt. Nothing is stored."""
        return await SLOW_WORK.run_python(previewed, file, rules, answers)

    async def state(self, sheet_id: str, token: str | None) -> SheetState:
        """The sheet, for anyone who has its id."""
        revision, pad = await self._load(sheet_id)
        return await self._state(sheet_id, revision, pad, token)

    async def edit(self, sheet_id: str, token: str | None, edit: Edit) -> SheetState:
        """A repeated edit changes nothing, and one made on what has since changed is refused."""

        def change(revision: int, pad: Pad) -> bool:
            return apply_edit(pad, edit, revision)

        revision, pad = await self._change(sheet_id, token, change)
        return await self._state(sheet_id, revision, pad, token)

    async def preview(self, sheet_id: str, token: str | None, edit: Edit) -> SheetState:
        """The sheet as this edit would leave it. Nothing is stored."""
        revision, pad = await self._load_to_edit(sheet_id, token)
        await SLOW_WORK.run_python(apply_edit, pad, edit, revision, topic=sheet_id)
        return await self._state(sheet_id, revision, pad, token)

    async def export_csv(
        self, sheet_id: str, lang: Literal["en", "fr"] | None = None, whole: bool = False
    ) -> str:
        """The sheet as CSV. A `whole` one opens again as the same evening."""
        _revision, pad = await self._load(sheet_id)
        with speaking(lang or current_language()):
            return await SLOW_WORK.run_python(write_sheet, pad, whole, topic=sheet_id)

    async def rematch(self, sheet_id: str, token: str | None) -> NextTable:
        """A fresh sheet for the same players, which the same token writes on."""
        next_id = id_after(sheet_id)
        _revision, pad = await self._load_to_edit(sheet_id, token)
        with suppress(WriteConflict):  # it has been asked for before
            await self._create(next_id, Pad(pad.players, pad.rules, pad.token_digest))

        def link(_revision: int, pad: Pad) -> bool:
            linked, pad.rematch = pad.rematch, next_id
            return not linked

        await self._change(sheet_id, token, link)
        return NextTable(next_id)

    async def renew_token(self, sheet_id: str) -> SheetToken:
        """Replace the token that writes. The caller must have checked who is asking."""
        (revision, pad), token = await self._load(sheet_id), new_token()
        pad.token_digest = digest(token)
        try:
            await self._save(sheet_id, revision + 1, pad)
        except WriteConflict:
            raise TableeError("busy") from None
        return SheetToken(token)

    async def _state(self, sheet_id: str, revision: int, pad: Pad, token: str | None) -> SheetState:
        given = sheet_id, revision, pad, digest_if_given(token)
        return await SLOW_WORK.run_python(sheet_state, *given, topic=sheet_id)

    async def _create(self, sheet_id: str, pad: Pad) -> None:
        pad.setup()  # refuses rules that do not suit these players
        await self._save(sheet_id, 0, pad)

    async def _save(self, sheet_id: str, revision: int, pad: Pad) -> None:
        await self._store.save_sheet(sheet_id, revision, msgspec.json.encode(pad).decode())

    async def _load(self, sheet_id: str) -> tuple[int, Pad]:
        stored = await self._store.load_sheet(sheet_id) if is_id(sheet_id) else None
        if not stored:
            raise TableeError("no_such_sheet")
        return stored.revision, msgspec.json.decode(stored.content, type=Pad)

    async def _load_to_edit(self, sheet_id: str, token: str | None) -> tuple[int, Pad]:
        revision, pad = await self._load(sheet_id)
        if token is None:
            raise TableeError("no_token")
        if digest(token) != pad.token_digest:
            raise TableeError("read_only")
        return revision, pad

    async def _change(
        self, sheet_id: str, token: str | None, change: Callable[[int, Pad], bool]
    ) -> tuple[int, Pad]:
        """`change` tells whether it changed the pad. It runs again if another write came first."""
        for _attempt in range(5):
            revision, pad = await self._load_to_edit(sheet_id, token)
            if not await SLOW_WORK.run_python(change, revision, pad, topic=sheet_id):
                return revision, pad
            with suppress(WriteConflict):
                await self._save(sheet_id, revision + 1, pad)
                return revision + 1, pad
        raise TableeError("busy")
