"""What a group changes for one of its score sheets."""

from tablee.games.barbu.match import Barbu
from tablee.groups.group import Group
from tablee.groups.ledger import Ledger
from tablee.language import _
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.service.groups.rules import fitted_rules
from tablee.service.state import GroupMark
from tablee.tables.tokens import digest


def may_write(pad: Pad, group: Group | None, token: str | None) -> bool:
    """A sheet's own token may write; so may, in a group, its opener, players and organisers."""
    if token is None:
        return False
    lent_digests = pad.group.lent_digests if pad.group else []
    if digest(token) in (pad.token_digest, *lent_digests):
        return True
    if not (pad.group and group and (caller := group.holder_of(token))):
        return False
    writers = map(group.current_id, [pad.group.opened_by, *pad.group.seats(pad.players)])
    return caller.is_organiser or caller.member in writers


def follow_names(pad: Pad, old_names: list[str], group: Group | None) -> None:
    """Update which member each name stands for, after an edit has changed the players.

    Points go by name, so names that change places take their members along. A new name is a
    member's if he is called that, and otherwise another spelling of the old one.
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


def group_for_rematch(pad: Pad, group: Group | None, token: str | None) -> SheetGroup | None:
    """A rematch counts in the group if a member asks for it, or if the sheet's opener is one."""
    if not (pad.group and group):
        return None
    caller = group.holder_of(token)
    opened_by = caller.member if caller else pad.group.opened_by
    if opened_by and not group.is_active(opened_by):
        return None
    seats = zip(pad.players, pad.group.seats(pad.players), strict=True)
    members = {name: one if group.is_active(one) else None for name, one in seats}
    return SheetGroup(pad.group.id, opened_by, members, lent_digests=pad.group.lent_digests)


def group_mark(
    sheet_id: str, pad: Pad, ledger: Ledger | None, token: str | None
) -> GroupMark | None:
    if not (pad.group and ledger):
        return None
    group, notes = ledger.group, []
    evening = next((one for one in ledger.evenings if one.id == pad.group.evening), None)
    if evening and all(table.id != sheet_id for table in evening.tables):
        notes = [_("This table has been drawn again. Find your new sheet on the evening's page.")]
    elif evening:
        usual = fitted_rules(Barbu.name, evening.setup, len(pad.players))
        notes = usual.notes if usual.game.rules.to_options() == pad.rules else []
    if not group.holder_of(token):
        return GroupMark(notes=notes)
    return GroupMark(ledger.id, pad.group.evening, notes)
