"""A sheet that comes from a device's file. It replaces only an earlier state of itself."""

import msgspec
from msgspec import Struct, structs

from tablee.errors import TableeError
from tablee.scorepad.pad import MAX_DEALS, Pad
from tablee.scorepad.state import sheet_state
from tablee.service.groups.games import GroupGames
from tablee.service.sheet_store import StoredSheet, load_sheet, load_sheets, save_sheet
from tablee.tables.store import Store, StoredDocument, WriteConflict
from tablee.tables.tokens import digest, id_after, is_id, new_id
from tablee.tables.work_queue import SLOW_WORK

MAX_COPY = 2_000_000  # bytes
_SLOTS = 8  # the ids under which a server looks for the copies of one sheet


class Placed(Struct):
    """What became of a game that was restored."""

    id: str  # under which it is here
    is_new: bool = False  # whether anything was stored
    is_copy: bool = False  # it went differently from a game that was here, and both are kept
    was: str | None = None  # if it continues a game that was here, that game's id


class SheetCopy(Struct, forbid_unknown_fields=True):
    content: str


class SheetCopies:
    def __init__(self, store: Store, groups: GroupGames) -> None:
        self._store, self._groups = store, groups

    async def copy_out(self, sheet_id: str) -> StoredDocument:
        """The sheet as it is stored, for a device's file. Its group stays here."""
        revision, pad = await load_sheet(self._store, sheet_id)
        alone = structs.replace(pad, group=None)
        return StoredDocument(revision, msgspec.json.encode(alone).decode())

    async def restore_sheet(
        self, sheet_id: str, token: str | None, copy: SheetCopy, is_stranger: bool = False
    ) -> Placed:
        """Bring in a sheet from a device's file.

        Without its token, or for a stranger, it is only looked for.
        """
        pad = await SLOW_WORK.run_python(checked_pad, sheet_id, copy.content)
        pad.group = None  # A file is no proof of membership.
        known_ids = [sheet_id, pad.first_id]
        is_writer = token is not None and digest(token) == pad.token_digest
        if is_stranger or not is_writer:  # he may have made both the id and the token up
            for found, sheet in (await load_sheets(self._store, known_ids)).items():
                if sheet.pad.includes(pad):
                    return Placed(found)
            raise TableeError("guests_only" if is_writer else "no_such_sheet")
        # The server picks the id, from the token. So nobody can take one that another sheet will
        # need, and a second device that restores the same file finds the same sheet.
        slots = [id_after(f"copy {n} of {pad.first_id}:{token}") for n in range(_SLOTS)]
        own = await load_sheets(self._store, known_ids + slots)
        free_id = next((one for one in slots if one not in own), new_id())
        for one, (revision, earlier) in own.items():
            if earlier.group and not earlier.includes(pad):  # its result may be about to change
                await self._groups.watch(earlier.group.id, "sheet", one, revision + 1)
        try:
            return await place_sheet(self._store, own, sheet_id, pad, free_id)
        except WriteConflict:  # someone is writing on it just now
            raise TableeError("busy") from None


def checked_pad(sheet_id: str, content: str) -> Pad:
    try:
        pad = msgspec.json.decode(content, type=Pad)
        pad.first_id = pad.first_id or sheet_id
        if len(pad.lines) > 2 * MAX_DEALS or not (is_id(sheet_id) and is_id(pad.first_id)):
            raise ValueError("no sheet is like this")
        sheet_state(sheet_id, 0, pad, None)
    except (ValueError, LookupError, TypeError, ArithmeticError, msgspec.MsgspecError):
        raise TableeError("damaged_device_file") from None
    return pad


async def place_sheet(
    store: Store, own: dict[str, StoredSheet], sheet_id: str, pad: Pad, free_id: str
) -> Placed:
    """Store a checked pad, unless one of the sheets in `own` already includes it.

    It replaces an earlier state of itself, or else takes `free_id`. `own` is kept up to date.
    """
    related = [one for one in own if _are_related(pad, own[one].pad, one)]
    related.sort(key=lambda one: one != sheet_id)
    for one in related:
        if own[one].pad.includes(pad):
            return Placed(one)
    for one in related:
        revision, earlier = own[one]
        if pad.includes(earlier) and pad.token_digest == earlier.token_digest:
            moved_on = structs.replace(pad, first_id=earlier.first_id, rematch=earlier.rematch)
            moved_on.group = pad.group if one == sheet_id and pad.group else earlier.group
            own[one] = await save_sheet(store, one, revision + 1, moved_on)
            return Placed(one, is_new=True, was=one)
    # A rematch's id is derived from its sheet's, so a sheet with a new id has none yet.
    # Nor is it in a group, which would count the game twice.
    stored = pad if free_id == sheet_id else structs.replace(pad, rematch=None, group=None)
    own[free_id] = await save_sheet(store, free_id, 0, stored)
    return Placed(free_id, is_new=True, is_copy=bool(related))


def _are_related(pad: Pad, other: Pad, other_id: str) -> bool:
    """Earlier releases made copies with no `first_id`. Those are known by an edit in common."""
    shares_an_edit = not set(pad.edit_ids).isdisjoint(other.edit_ids)
    has_same_writer = pad.token_digest == other.token_digest
    return pad.first_id == (other.first_id or other_id) or (has_same_writer and shares_an_edit)
