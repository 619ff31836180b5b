"""A group as it is stored, apart from its results. It is JSON, so a new field needs a default.

Times are Unix milliseconds, and are passed in.
"""

import secrets
from typing import Any, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from tablee.errors import TableeError
from tablee.groups.seasons import Calendar
from tablee.language.player_names import bare_name, clean_name
from tablee.tables.faces import Face
from tablee.tables.tokens import digest, digest_if_given

MAX_MEMBERS = 1_000  # with those who have left
MAX_DEVICES = 10  # of one member
_LINK_LASTS_MS = 7 * 86_400_000
_MOST_NEWS = 30

GameKind: TypeAlias = Literal["table", "sheet"]
NewsKind: TypeAlias = Literal[
    "joined", "new_device", "given_back", "merged", "removed", "link_replaced"
]


class Offer(Struct, frozen=True):
    """A link that brings one new device to a member."""

    token_digest: str
    at: int
    is_own: bool  # he asked for it himself, so he keeps his other devices


class Member(Struct, omit_defaults=True):
    name: str
    face: Face | None = None
    token_digests: list[str] = []  # one for each device
    is_organiser: bool = False
    has_left: bool = False
    offer: Offer | None = None


class News(Struct, frozen=True):
    kind: NewsKind
    at: int
    name: str = ""
    other: str = ""  # in a merge, the name that has gone


class Watched(Struct, frozen=True):
    """A game whose result may still change. It is never pruned, and each visit looks at it."""

    kind: GameKind
    since: int
    revision: int = 0  # that it is about to reach, by a write that may not be stored yet


class Caller(NamedTuple):
    member: str  # empty for the organiser's own token, which is nobody's seat
    is_organiser: bool


class Group(Struct):
    name: str
    calendar: Calendar
    organiser_digest: str | None = None
    members: dict[str, Member] = {}  # by id, in the order in which they joined
    merged: dict[str, str] = {}  # for an id that has gone, the member that it became
    link_key: str | None = None  # once the link is replaced, joining needs this too
    setups: dict[str, dict[str, Any]] = {}  # by game: its `seats`, `rules` and `spare_places`
    watched: dict[str, Watched] = {}  # by the game's id
    news: list[News] = []

    # Who is who

    def authenticate(self, token: str | None) -> Caller:
        """Who holds this token. One that is neither a member's nor the organiser's is refused."""
        if token is None:
            raise TableeError("no_token")
        if not (found := self.holder_of(token)):
            raise TableeError("not_a_member")
        return found

    def require_organiser(self, token: str | None) -> Caller:
        if not (caller := self.authenticate(token)).is_organiser:
            raise TableeError("organiser_only")
        return caller

    def holder_of(self, token: str | None) -> Caller | None:
        if token is None:
            return None
        if (token_digest := digest(token)) == self.organiser_digest:
            return Caller("", True)
        for member_id, member in self.members.items():
            if token_digest in member.token_digests:
                return Caller(member_id, member.is_organiser)
        return None

    def check_invitation(self, token: str | None) -> None:
        has_key = not self.link_key or digest(token or "") == digest(self.link_key)
        if not (has_key or self.holder_of(token)):
            raise TableeError("link_replaced")

    def current_id(self, member_id: str | None) -> str | None:
        """A member's id after any merge, or None if the group has no such member."""
        member_id = self.merged.get(member_id or "", member_id)
        return member_id if member_id in self.members else None

    def member(self, member_id: str) -> Member:
        if member_id not in self.members:
            raise TableeError("no_such_member")
        return self.members[member_id]

    def is_active(self, member_id: str | None) -> bool:
        """Whether this is a member who has not left."""
        found = self.current_id(member_id)
        return found is not None and not self.members[found].has_left

    def named(self, name: str) -> str | None:
        """The id of the member who has this name, whatever its case and its accents."""
        wanted = bare_name(name)
        return next((one for one, m in self.members.items() if bare_name(m.name) == wanted), None)

    def checked_seating(self, member_ids: list[str | None], seats: int) -> list[str | None]:
        """Check a member's id, or None, for each seat. An empty list means None for every seat."""
        if member_ids and len(member_ids) != seats:
            raise TableeError("members_for_seats", count=seats)
        found = [self.current_id(one) for one in member_ids]
        if found.count(None) != member_ids.count(None):
            raise TableeError("no_such_member")
        for one in filter(None, found):
            if found.count(one) > 1:
                raise TableeError("member_twice", given=self.members[one].name)
        return found or [None] * seats

    # Changes

    def add(self, member_id: str, name: str, face: Face | None = None) -> Member:
        if len(self.members) >= MAX_MEMBERS:
            raise TableeError("too_many_members", limit=MAX_MEMBERS)
        self.members[member_id] = Member(self._free_name(name), face)
        return self.members[member_id]

    def rename(self, member_id: str, name: str) -> None:
        self.member(member_id).name = self._free_name(name, member_id)

    def _free_name(self, name: str, own_id: str = "") -> str:
        """A member who has left keeps his name, since the standings still show it."""
        name = clean_name(name)
        namesake = self.named(name)
        if namesake and namesake != own_id:
            raise TableeError("member_name_taken", given=self.members[namesake].name)
        return name

    def remove(self, member_id: str, now: int) -> None:
        member = self.member(member_id)
        if not member.has_left:
            member.token_digests, member.offer = [], None
            member.has_left, member.is_organiser = True, False
            self.add_news(News("removed", now, member.name))

    def merge(self, gone_id: str, kept_id: str, now: int) -> None:
        """Only the devices of the later to join are kept.

        If both kept theirs, an organiser could merge a device of his own into a member, and see
        that member's hands for ever, unnoticed.
        """
        gone, kept = self.member(gone_id), self.member(kept_id)
        earlier, later = (self.members[one] for one in self.members if one in (gone_id, kept_id))
        kept.token_digests = later.token_digests or earlier.token_digests
        kept.offer = None
        kept.is_organiser = gone.is_organiser or kept.is_organiser
        kept.has_left = gone.has_left and kept.has_left
        del self.members[gone_id]
        self.merged = {old: kept_id if new == gone_id else new for old, new in self.merged.items()}
        self.merged[gone_id] = kept_id
        self.add_news(News("merged", now, kept.name, gone.name))

    def offered_to(self, token: str | None, now: int) -> str:
        """The id of the member whose link has this token. An expired link is refused."""
        token_digest = digest_if_given(token)
        for member_id, member in self.members.items():
            offer = member.offer
            if offer and offer.token_digest == token_digest and now - offer.at < _LINK_LASTS_MS:
                return member_id
        raise TableeError("link_spent")

    def accept_offer(self, member_id: str, token_digest: str, now: int) -> None:
        """Add the device that has opened a member's link.

        A link from an organiser replaces the member's other devices. Either they were lost, or he
        will notice that someone has taken his place.
        """
        member = self.members[member_id]
        assert member.offer
        if member.offer.is_own:
            kept = member.token_digests[1 - MAX_DEVICES :]
            self.add_news(News("new_device" if kept else "joined", now, member.name))
        else:
            kept = []
            self.add_news(News("given_back", now, member.name))
        member.token_digests, member.offer = [*kept, token_digest], None

    def replace_link(self, now: int) -> None:
        self.link_key = secrets.token_urlsafe(12)
        self.add_news(News("link_replaced", now))

    def require_an_organiser(self) -> None:
        people = (one for one in self.members.values() if one.token_digests)
        if not (self.organiser_digest or any(one.is_organiser for one in people)):
            raise TableeError("last_organiser")

    def add_news(self, news: News) -> None:
        """News of newcomers has a limit of its own, so that a crowd cannot push other news out."""
        alike = [one for one in self.news if (one.kind == "joined") == (news.kind == "joined")]
        if len(alike) >= _MOST_NEWS:
            self.news.remove(alike[0])
        self.news.append(news)
