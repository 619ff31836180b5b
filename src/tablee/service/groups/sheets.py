"""What a group changes for one of its score sheets."""

from tablee.games.barbu.match import Barbu
from tablee.groups.group import Group
from tablee.groups.ledger import Ledger
from tablee.language import _
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.service.groups.rules import fitted
from tablee.service.state import GroupMark
from tablee.tables.tokens import digest


def may_write(pad: Pad, group: Group | None, token: str | None) -> bool:
    """Its own token does; and in a group, an organiser, its players and whoever opened it."""
    if token is None:
        return False
    if digest(token) in (pad.token_digest, *(pad.group.lent_digests if pad.group else ())):
        return True
    if not (pad.group and group and (caller := group.holder_of(token))):
        return False
    writers = map(group.now_called, [pad.group.opened_by, *pad.group.seats(pad.players)])
    return caller.is_organiser or caller.member in writers


def follow_names(pad: Pad, old_names: list[str], group: Group | None) -> None:
    """After an edit. Points go by name, so names that change places take their members along.

    A new name is a member's if he is called that, and otherwise another spelling of the old one.
    """
    if not pad.group or pad.players == old_names:
        return
    members = pad.group.members
    for old, new in zip(old_names, pad.players, strict=True):
        if new not in members:
            respelt = None if old in pad.players else members.get(old)
            members[new] = (group and group.named(new)) or respelt
    in_use = {name for step in (*pad.undos, *pad.redos) for name in step.players or ()}
    pad.group.members = {n: m for n, m in members.items() if n in in_use or n in pad.players}


def carried_on(pad: Pad, group: Group | None, token: str | None) -> SheetGroup | None:
    """For a rematch. It counts if a member asks for it, or if whoever opened the sheet is one."""
    if not (pad.group and group):
        return None
    caller = group.holder_of(token)
    opened_by = caller.member if caller else pad.group.opened_by
    if opened_by and not group.is_present(opened_by):
        return None
    seats = zip(pad.players, pad.group.seats(pad.players), strict=True)
    members = {name: one if group.is_present(one) else None for name, one in seats}
    return SheetGroup(pad.group.id, opened_by, members, lent_digests=pad.group.lent_digests)


def mark_of(sheet_id: str, pad: Pad, ledger: Ledger | None, token: str | None) -> GroupMark | None:
    if not (pad.group and ledger):
        return None
    group, notes = ledger.group, []
    evening = next((one for one in ledger.evenings if one.id == pad.group.evening), None)
    if evening and all(table.id != sheet_id for table in evening.tables):
        notes = [_("This table has been drawn again. Find your new sheet on the evening's page.")]
    elif evening:
        usual = fitted(Barbu.name, evening.setup, len(pad.players))
        notes = usual.notes if usual.game.rules.to_options() == pad.rules else []
    if not group.holder_of(token):
        return GroupMark(notes=notes)
    return GroupMark(ledger.id, pad.group.evening, notes)
