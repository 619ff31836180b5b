"""Stored score sheets."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.groups.group import Group
from tablee.groups.ledger import Ledger
from tablee.language import current_language, speaking
from tablee.language.player_names import clean_names
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.files.export import write_sheet
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.scorepad.state import SheetState, sheet_state
from tablee.service.groups.games import GroupGames
from tablee.service.groups.rules import fitted_rules
from tablee.service.groups.sheets import follow_names, group_for_rematch, group_mark, may_write
from tablee.service.opening import SeatedMembers, StartingRules
from tablee.service.sequels import NextTable
from tablee.service.sheet_import import ImportPreview, imported, previewed
from tablee.service.sheet_store import load_sheet, save_sheet
from tablee.service.state import GroupMark
from tablee.tables.store import Store, WriteConflict
from tablee.tables.tokens import digest, id_after, new_id, new_token, token_for
from tablee.tables.work_queue import SLOW_WORK

_MOST_LENT = 20  # tokens, of one sheet


class NewSheet(Struct, forbid_unknown_fields=True):
    players: Annotated[list[str], Meta(max_length=50, examples=[["Ana", "Bo", "Cy"]])]
    rules: StartingRules = UNSET
    group: str | None = None
    members: SeatedMembers = []


class OpenedSheet(Struct):
    id: str
    token: Annotated[str, Meta(description="For editing. The id alone only reads.")]
    warnings: list[str]


class SheetToken(Struct):
    token: str


class ShownSheet(SheetState):
    group: GroupMark | None


class Sheets:
    def __init__(self, store: Store, groups: GroupGames) -> None:
        self._store, self._groups = store, groups

    async def open(
        self, wanted: NewSheet, token: str | None = None, is_stranger: bool = False
    ) -> OpenedSheet:
        """Start a score sheet. That of a group needs a member's token."""
        names, sheet_id, own = clean_names(wanted.players), new_id(), new_token()
        rules = Barbu.rules_from({} if wanted.rules is UNSET else wanted.rules)
        pad, notes = Pad(names, rules.to_options(), digest(own)), list[str]()
        if wanted.group is None:
            if is_stranger:
                raise TableeError("guests_only")
            if wanted.members:
                raise TableeError("missing_field", field="group")
            await self.create(sheet_id, pad)
            return OpenedSheet(sheet_id, own, [])
        group, caller = await self._groups.before_opening(wanted.group, token)
        members = dict(zip(names, group.checked_seating(wanted.members, len(names)), strict=True))
        pad.group = SheetGroup(wanted.group, caller.member, members)
        if wanted.rules is UNSET:
            game, _spare, notes = fitted_rules(Barbu.name, group.setups.get(Barbu.name), len(names))
            pad.rules = game.rules.to_options()
        await self.create(sheet_id, pad)
        await self._groups.watch(wanted.group, "sheet", sheet_id)
        return OpenedSheet(sheet_id, own, notes)

    async def import_file(self, file: bytes, rules: str = "{}", answers: str = "{}") -> OpenedSheet:
        """Start a sheet from a CSV or .xlsx file. `rules` are a preset's name or JSON, and any
        `answers` are JSON."""
        sheet_id, token = new_id(), new_token()
        pad, remarks = await SLOW_WORK.run_python(imported, file, rules, answers, digest(token))
        await self.create(sheet_id, pad)
        return OpenedSheet(sheet_id, token, remarks)

    async def preview_import(
        self, file: bytes, rules: str = "{}", answers: str = "{}"
    ) -> ImportPreview:
        """How this file is read, and what is in doubt. Nothing is stored."""
        return await SLOW_WORK.run_python(previewed, file, rules, answers)

    async def state(self, sheet_id: str, token: str | None) -> ShownSheet:
        """The sheet, for anyone who has its id."""
        revision, pad = await load_sheet(self._store, sheet_id)
        return await self._state(sheet_id, revision, pad, token)

    async def edit(self, sheet_id: str, token: str | None, edit: Edit) -> ShownSheet:
        """A repeated edit changes nothing, and one made on what has since changed is refused."""

        async def change(revision: int, pad: Pad) -> bool:
            group = await self._allow(pad, token)
            changed, has_result = await SLOW_WORK.run_python(
                _edited, pad, edit, revision, group, topic=sheet_id
            )
            if changed and has_result and pad.group:
                await self._groups.watch(pad.group.id, "sheet", sheet_id, revision + 1)
            return changed

        revision, pad = await self.rewrite(sheet_id, change)
        if pad.group:
            await self._groups.collect(pad.group.id, sheet_id)
        return await self._state(sheet_id, revision, pad, token)

    async def preview(self, sheet_id: str, token: str | None, edit: Edit) -> ShownSheet:
        """The sheet as this edit would leave it. Nothing is stored."""
        revision, pad = await load_sheet(self._store, sheet_id)
        await self._allow(pad, token)
        await SLOW_WORK.run_python(apply_edit, pad, edit, revision, topic=sheet_id)
        return await self._state(sheet_id, revision, pad, token)

    async def export_csv(
        self, sheet_id: str, lang: Literal["en", "fr"] | None = None, whole: bool = False
    ) -> str:
        """The sheet as CSV. A `whole` one opens again as the same evening."""
        _revision, pad = await load_sheet(self._store, sheet_id)
        with speaking(lang or current_language()):
            return await SLOW_WORK.run_python(write_sheet, pad, whole, topic=sheet_id)

    async def rematch(self, sheet_id: str, token: str | None) -> NextTable:
        """A fresh sheet for the same players, which the same token writes on."""
        _revision, pad = await load_sheet(self._store, sheet_id)
        group = await self._allow(pad, token)
        earlier = pad.rematch
        if earlier and await self._store.load_document("sheet", earlier):
            return NextTable(earlier)
        # One that was deleted keeps its id, under which a group may have its result.
        next_id = id_after(f"in place of {earlier}" if earlier else sheet_id)
        fresh = Pad(
            pad.players, pad.rules, pad.token_digest, group=group_for_rematch(pad, group, token)
        )
        if fresh.group:
            await self._groups.require_room(await self._groups.ledgers.load(fresh.group.id))
        with suppress(WriteConflict):  # it has been asked for before
            await self.create(next_id, fresh)
        if fresh.group:
            await self._groups.watch(fresh.group.id, "sheet", next_id)

        async def link(_revision: int, pad: Pad) -> bool:
            linked, pad.rematch = pad.rematch, next_id
            return linked != next_id

        await self.rewrite(sheet_id, link)
        return NextTable(next_id)

    async def lend(self, sheet_id: str, token: str | None) -> SheetToken:
        """For a member, a token to pass on, which writes on this sheet alone."""
        lent = token_for(sheet_id, token or "")

        async def note(_revision: int, pad: Pad) -> bool:
            group = await self._allow(pad, token)
            if not (pad.group and group and group.holder_of(token)):
                raise TableeError("not_a_member")
            known = pad.group.lent_digests
            pad.group.lent_digests = [*dict.fromkeys([*known, digest(lent)])][-_MOST_LENT:]
            return pad.group.lent_digests != known

        await self.rewrite(sheet_id, note)
        return SheetToken(lent)

    async def renew_token(self, sheet_id: str) -> SheetToken:
        """Replace the token that writes. The caller must have checked who is asking."""
        revision, pad = await load_sheet(self._store, sheet_id)
        token = new_token()
        pad.token_digest = digest(token)
        if pad.group:
            pad.group.lent_digests = []
        try:
            await save_sheet(self._store, sheet_id, revision + 1, pad)
        except WriteConflict:
            raise TableeError("busy") from None
        return SheetToken(token)

    async def _state(self, sheet_id: str, revision: int, pad: Pad, token: str | None) -> ShownSheet:
        ledger = await self._groups.ledgers.find(pad.group.id) if pad.group else None
        return await SLOW_WORK.run_python(
            _shown, sheet_id, revision, pad, ledger, token, topic=sheet_id
        )

    async def create(self, sheet_id: str, pad: Pad) -> None:
        pad.setup()  # refuses rules that do not suit these players
        await save_sheet(self._store, sheet_id, 0, pad)

    async def _allow(self, pad: Pad, token: str | None) -> Group | None:
        """Refuse a token that may not write, and return the sheet's group."""
        if token is None:
            raise TableeError("no_token")
        group = await self._groups.group_of(pad.group)
        if not may_write(pad, group, token):
            raise TableeError("read_only")
        return group

    async def rewrite(
        self, sheet_id: str, change: Callable[[int, Pad], Awaitable[bool]]
    ) -> tuple[int, Pad]:
        """`change` tells whether it changed the pad. It runs again if another write came first."""
        for _attempt in range(5):
            revision, pad = await load_sheet(self._store, sheet_id)
            if not await change(revision, pad):
                return revision, pad
            with suppress(WriteConflict):
                await save_sheet(self._store, sheet_id, revision + 1, pad)
                return revision + 1, pad
        raise TableeError("busy")


def _edited(pad: Pad, edit: Edit, revision: int, group: Group | None) -> tuple[bool, bool]:
    """Tell whether the pad has changed, and whether a group has a result of it, before or after."""
    names, was_over = pad.players, bool(group) and pad.is_over
    changed = apply_edit(pad, edit, revision)
    follow_names(pad, names, group)
    return changed, was_over or (bool(group) and pad.is_over)


def _shown(
    sheet_id: str, revision: int, pad: Pad, ledger: Ledger | None, token: str | None
) -> ShownSheet:
    is_writer = may_write(pad, ledger.group if ledger else None, token)
    state = sheet_state(sheet_id, revision, pad, pad.token_digest if is_writer else None)
    return ShownSheet(**structs.asdict(state), group=group_mark(sheet_id, pad, ledger, token))
