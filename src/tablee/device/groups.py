"""Bringing a file's groups into a device, as a union. Their games have been brought in before."""

import msgspec
from msgspec import Struct, structs

from tablee.groups.evening import Evening
from tablee.groups.file import check_group
from tablee.groups.group import Group, Watched
from tablee.groups.ledger import Draft, Entry, Ledgers, unix_ms
from tablee.groups.results import Result
from tablee.tables.store import StoredDocument


class StoredGroup(Struct):
    group: StoredDocument
    entries: dict[str, StoredDocument] = {}

    def checked(self) -> tuple[Group, list[Entry]]:
        group = msgspec.json.decode(self.group.content, type=Group)
        entries = [msgspec.json.decode(one.content, type=Entry) for one in self.entries.values()]
        check_group(group, entries, max([unix_ms(), *(entry.at for entry in entries)]))
        # A game that is brought in counts its revisions from zero again.
        group.watched = {one: Watched(how.kind, how.since) for one, how in group.watched.items()}
        return group, entries


async def bring_group(ledgers: Ledgers, group_id: str, group: Group, entries: list[Entry]) -> None:
    def edit(draft: Draft) -> None:
        _add_members(draft.group, group)
        draft.group.setups = group.setups | draft.group.setups
        calendar = draft.group.calendar
        for closing in sorted({*group.calendar.closings} - {*calendar.closings}):
            calendar.close(closing)
        draft.group.watched = group.watched | draft.group.watched
        for entry in entries:
            draft.written.append(_merged(draft, entry))

    await ledgers.create(group_id, group, entries)
    await ledgers.change(group_id, edit)


def _add_members(own: Group, brought: Group) -> None:
    """Someone who was added on both devices has two ids, and one name."""
    own.organiser_digest = own.organiser_digest or brought.organiser_digest
    for member_id, member in brought.members.items():
        same = own.current_id(member_id) or own.named(member.name)
        if same is None:
            own.members[member_id] = member
            continue
        if same != member_id:
            own.merged[member_id] = same
        digests = own.members[same].token_digests
        digests += [one for one in member.token_digests if one not in digests]
    for gone, kept in brought.merged.items():
        if not own.current_id(gone):
            own.merged[gone] = own.current_id(kept) or kept


def _merged(draft: Draft, brought: Entry) -> Entry:
    """Where two copies of a result differ, the game itself decides, at the next visit."""
    own = draft.before.entries.get(brought.id, brought)
    if isinstance(own, Result) and isinstance(brought, Result):
        if own != brought:
            draft.group.watched[own.id] = Watched(own.kind, draft.now)
        return structs.replace(own, is_struck=own.is_struck or brought.is_struck)
    is_further = (
        isinstance(own, Evening) and isinstance(brought, Evening) and brought.draws > own.draws
    )
    return brought if is_further else own
