"""Joining a group, bringing a new phone, and what an organiser may do with the members."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.groups.group import Caller, Group, News, Offer
from tablee.groups.ledger import Draft, Ledger, Ledgers, unix_ms
from tablee.groups.standings import members_in
from tablee.service.tables import RetryKey
from tablee.tables.faces import Face
from tablee.tables.tokens import digest, id_after, new_id, new_token, token_for


class Invitation(Struct):
    name: Annotated[str, Meta(description="The group's.")]
    offered: Annotated[str, Meta(description="The member whose own link this is.")] | None


class NewMember(Struct, forbid_unknown_fields=True):
    name: str
    face: Face | None = None
    key: RetryKey | None = None
    no_phone: Annotated[bool, Meta(description="An organiser adds him; he gets no token.")] = False


class Joined(Struct):
    member: str
    token: str | None


class MemberChanges(Struct, forbid_unknown_fields=True):
    name: str | None = None
    face: Face | None = None
    is_organiser: bool | None = None
    is_back: Annotated[bool, Meta(description="A former member comes back.")] = False
    is_me: Annotated[bool, Meta(description="The organiser's token becomes this member's.")] = False


class Merge(Struct, forbid_unknown_fields=True):
    into: Annotated[str, Meta(description="The member whose name stays.")]


class MemberLink(Struct):
    token: Annotated[str, Meta(description="For `POST /devices`. It works once, within a week.")]


class NewDevice(Struct, forbid_unknown_fields=True):
    key: RetryKey | None = None


class Members:
    def __init__(self, ledgers: Ledgers) -> None:
        self._ledgers = ledgers

    async def invitation(self, group_id: str, token: str | None, own: bool = False) -> Invitation:
        """What a link shows before it is accepted: the group's link, or a member's `own`."""
        group = (await self._ledgers.load(group_id)).group
        if own:
            return Invitation(group.name, group.members[group.offered_to(token, unix_ms())].name)
        group.check_invitation(token)
        return Invitation(group.name, None)

    async def join(self, group_id: str, token: str | None, wanted: NewMember) -> Joined:
        """Join the group. A retry that brings the same secret `key` gets the same member."""
        own = token_for(group_id, wanted.key) if wanted.key else new_token()

        def edit(draft: Draft) -> Joined:
            group, member_id = draft.group, id_after(own)
            if wanted.no_phone:
                group.require_organiser(token)
                if member_id not in group.members and member_id not in group.merged:
                    group.add(member_id, wanted.name, wanted.face)
                return Joined(group.current_id(member_id) or member_id, None)
            if caller := group.holder_of(own):
                return Joined(caller.member, own)
            group.check_invitation(token)
            if group.current_id(member_id):  # this key's token has been shut out since
                raise TableeError("link_spent")
            member = group.add(member_id, wanted.name, wanted.face)
            member.token_digests = [digest(own)]
            group.add_news(News("joined", draft.now, member.name))
            return Joined(member_id, own)

        return await self._ledgers.change(group_id, edit)

    async def adjust(
        self, group_id: str, member_id: str, token: str | None, wanted: MemberChanges
    ) -> None:
        """A member changes his own name and face. An organiser changes anyone's, and the rest."""

        def edit(draft: Draft) -> None:
            group = draft.group
            caller, member = _allow(group, token, member_id), group.member(member_id)
            if wanted.name is not None:
                group.rename(member_id, wanted.name)
            member.face = wanted.face or member.face
            if wanted.is_back or wanted.is_me or wanted.is_organiser is not None:
                group.require_organiser(token)
            if wanted.is_back:
                member.has_left = False
            if wanted.is_organiser is not None:
                member.is_organiser = wanted.is_organiser and not member.has_left
            if wanted.is_me and caller.member != member_id:
                if caller.member or member.token_digests:
                    raise TableeError("member_name_taken", given=member.name)
                member.token_digests, group.organiser_digest = [digest(token or "")], None
                member.is_organiser, member.has_left = True, False
            group.require_an_organiser()

        await self._ledgers.change(group_id, edit)

    async def remove(self, group_id: str, member_id: str, token: str | None) -> None:
        """Leave, or remove a member. His results stay; if he has none, nothing does."""

        def edit(draft: Draft) -> None:
            _allow(draft.group, token, member_id)
            draft.group.remove(member_id, draft.now)
            draft.group.require_an_organiser()
            if not _has_a_past(draft.before, member_id):
                del draft.group.members[member_id]

        await self._ledgers.change(group_id, edit)

    async def merge(self, group_id: str, member_id: str, token: str | None, wanted: Merge) -> None:
        """Make two members one. The devices of the later to join are kept, and no others."""

        def edit(draft: Draft) -> None:
            group = draft.group
            group.require_organiser(token)
            group.member(wanted.into)
            if group.current_id(member_id) == wanted.into:
                return
            pair = {member_id, wanted.into}
            if any(pair <= members_in(group, one).keys() for one in draft.before.history):
                raise TableeError("played_together")
            group.merge(member_id, wanted.into, draft.now)

        await self._ledgers.change(group_id, edit)

    async def make_link(self, group_id: str, member_id: str, token: str | None) -> MemberLink:
        """A token that brings one device to a member: he asks for it, or an organiser does."""
        offered = new_token()

        def edit(draft: Draft) -> None:
            is_own = _allow(draft.group, token, member_id).member == member_id
            offer_device(draft, member_id, offered, is_own)

        await self._ledgers.change(group_id, edit)
        return MemberLink(offered)

    async def add_device(self, group_id: str, token: str | None, wanted: NewDevice) -> Joined:
        """Exchange a link's token for one that only this device has. The group is told."""
        own = token_for(f"{group_id}:{token}", wanted.key or new_id())

        def edit(draft: Draft) -> Joined:
            if caller := draft.group.holder_of(own):
                return Joined(caller.member, own)
            member_id = draft.group.offered_to(token, draft.now)
            draft.group.accept_offer(member_id, digest(own), draft.now)
            return Joined(member_id, own)

        return await self._ledgers.change(group_id, edit)

    async def replace_link(self, group_id: str, token: str | None) -> None:
        """The group's link lets nobody in any more. Joining then needs the new `link_key`."""

        def edit(draft: Draft) -> None:
            draft.group.require_organiser(token)
            draft.group.replace_link(draft.now)

        await self._ledgers.change(group_id, edit)


def offer_device(draft: Draft, member_id: str, token: str, is_own: bool) -> None:
    member = draft.group.member(member_id)
    if member.has_left:
        raise TableeError("no_such_member")
    member.offer = Offer(digest(token), draft.now, is_own)


def _allow(group: Group, token: str | None, member_id: str) -> Caller:
    """Refuse anyone but an organiser, or that member himself."""
    caller = group.authenticate(token)
    return caller if caller.member == member_id else group.require_organiser(token)


def _has_a_past(ledger: Ledger, member_id: str) -> bool:
    played = {player.member for result in ledger.history for player in result.players}
    tables = [table for evening in ledger.evenings for table in evening.tables]
    drawn = {member for table in tables for member in table.members}
    return member_id in map(ledger.group.current_id, played | drawn)
