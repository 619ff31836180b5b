"""A table, for its players."""

from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, structs

from tablee.errors import IllegalMove, TableeError
from tablee.groups.group import Group
from tablee.language.barbu.report import DealText
from tablee.service import deals
from tablee.service.groups.games import GroupGames
from tablee.service.groups.seats import check_guests_name, seat_of_member, sit_as_member
from tablee.service.limits import MOVES, REACTIONS, RateLimiter
from tablee.service.state import State, public_record, state_for
from tablee.tables.cache import TableCache
from tablee.tables.faces import Face
from tablee.tables.live import LiveTable
from tablee.tables.reactions import Reaction
from tablee.tables.settings import Settings
from tablee.tables.slap_judge import SlapVerdict
from tablee.tables.tokens import digest, digest_if_given, new_token, token_for

MAX_TOKENS = 400

RetryKey = Annotated[str, Meta(min_length=16, description="A random secret. A retry repeats it.")]


class Join(Struct, forbid_unknown_fields=True):
    name: str
    key: RetryKey | None = None
    face: Face | None = None


class Seated(Struct):
    seat: int
    token: str


class SentMove(Struct, forbid_unknown_fields=True):
    version: Annotated[int, Meta(ge=0)]
    move: Annotated[
        dict[str, Any],
        Meta(
            description="As in a record. A slap adds `reaction_ms`.",
            examples=[{"type": "play", "seat": 0, "card": "KH"}],
        ),
    ]


class Played(State, omit_defaults=True):
    slap: SlapVerdict | None = None


class Tokens(Struct, forbid_unknown_fields=True):
    tokens: Annotated[list[str], Meta(max_length=MAX_TOKENS)]


class TokenRights(Struct):
    seat: Annotated[int | None, Meta(description="That it holds, or will at the next deal.")]
    host: bool
    offered: Annotated[int | None, Meta(description="The seat that a join with it accepts.")]
    member: Annotated[str | None, Meta(description="Its member's name, in the table's group.")]
    claims: Annotated[int | None, Meta(description="His seat, if it does not open that yet.")]


class Checked(Struct):
    tokens: Annotated[list[TokenRights], Meta(description="In the order of the tokens.")]
    state: Annotated[State, Meta(description="For an onlooker.")]


class Tables:
    def __init__(self, cache: TableCache, limiter: RateLimiter, groups: GroupGames) -> None:
        self._cache, self._limiter, self._groups = cache, limiter, groups

    async def find(self, table_id: str) -> LiveTable:
        return await self._cache.find(table_id)

    async def join(self, table_id: str, wanted: Join, token: str | None = None) -> Seated:
        """Take the first free seat, or the one that a token from the host offers.

        With a member's token, the seat is his, under his name in the group.
        A retry that brings the same secret `key` gets the same seat and token.
        """
        live = await self.find(table_id)
        own = token_for(table_id, wanted.key) if wanted.key else new_token()
        token_digest, offer_digest = digest(own), digest_if_given(token)
        group = await self._groups.group_of(live.table.settings.group)
        if token and group and (member := _member_with(group, token)):
            return await _join_as_member(live, group, member, token, own)
        if group and group.holder_of(token):  # the organiser's own token is nobody's
            offer_digest = None

        def sit(settings: Settings) -> int:
            if (seat := _seat_held_by(settings, token_digest)) is not None:
                return seat
            if (seat := settings.seat_offered_to(offer_digest)) is not None:
                _accept_offer(live, settings, seat, wanted.name, token_digest)
                return seat
            live.identify(offer_digest)  # This refuses an offer that is spent.
            live.table.require("waiting", "playing", "ended")
            if group:
                check_guests_name(group, wanted.name)
            seat = settings.sit(wanted.name, token_digest)
            settings.seats[seat].face = wanted.face
            _start_if_slow_and_full(live, settings)
            return seat

        seat = await live.change(sit)
        live.identify(token_digest)
        return Seated(seat, own)

    async def state(self, table_id: str, token: str | None) -> State:
        """The state for the token's seat or, with no token, for an onlooker."""
        live = await self.find(table_id)
        try:
            return await _read_state(live, digest_if_given(token), fresh=True)
        except TableeError as error:
            if error.code != "bad_token":
                raise
            group = await self._groups.group_of(live.table.settings.group)
            if not (group and group.holder_of(token)):
                raise
        return await _read_state(live, None, fresh=False)  # a member who has no seat watches

    async def check(self, table_id: str, given: Tokens) -> Checked:
        """Say what each token may do here. This wakes no bot or timer."""
        live = await self.find(table_id)
        group = await self._groups.group_of(live.table.settings.group)

        def look() -> Checked:
            rights = [_rights_of(token, live.table.settings, group) for token in given.tokens]
            return Checked(rights, state_for(live.table, None))

        return await live.read(look)

    async def move(self, table_id: str, token: str | None, sent: SentMove) -> Played:
        """Play a move, and answer once it is stored. A repeat plays nothing twice."""
        live, token_digest = await self.find(table_id), digest_if_given(token)
        verdict = await self.play(live, token_digest, sent)
        state = await _read_state(live, token_digest, fresh=False)
        return Played(**structs.asdict(state), slap=verdict)

    async def play(
        self, live: LiveTable, token_digest: str | None, sent: SentMove
    ) -> SlapVerdict | None:
        """Play a move, and give a slap's verdict. A refusal names people, not seats."""
        self._limiter.spend(MOVES, f"{live.table.id}:{token_digest}")
        try:
            return await live.move(token_digest, sent.version, sent.move)
        except IllegalMove as error:
            error.details["names"] = live.table.settings.names
            raise

    def react(self, live: LiveTable, token_digest: str | None, reaction: Reaction) -> None:
        seat = live.identify_player(token_digest)
        self._limiter.spend(REACTIONS, f"{live.table.id}:{token_digest}")
        live.react(seat, reaction)

    async def record(self, table_id: str) -> Raw:
        """The record: whole once the game is over, and before that only Barbu's finished deals."""
        live = await self.find(table_id)
        return Raw(await live.read(lambda: public_record(live.table)))

    async def deal(self, table_id: str, deal: int) -> DealText:
        """Explain the scores of a finished deal of Barbu, counted from 0."""
        live = await self.find(table_id)
        # Another node may have just stored the move that ended it.
        return await live.read(lambda: deals.finished_deal(live.table, deal), fresh=True)

    async def contracts_left(self, table_id: str) -> list[tuple[str, ...]]:
        """The contracts not yet begun: a list for each seat, or one for the whole table."""
        live = await self.find(table_id)
        return await live.read(lambda: deals.contracts_left(live.table), fresh=True)


def _accept_offer(
    live: LiveTable, settings: Settings, seat: int, name: str, token_digest: str
) -> None:
    if settings.continued_at:
        raise TableeError("table_closed")
    settings.accept_offer(seat, name, token_digest)
    if live.table.status == "waiting" or not live.table.history.game.has_choices:
        settings.seat_latecomers()  # No hand is secret, so he need not wait for the next deal.


def _member_with(group: Group, token: str) -> str:
    caller = group.holder_of(token)
    return caller.member if caller else ""


async def _join_as_member(
    live: LiveTable, group: Group, member: str, token: str, own: str
) -> Seated:
    def sit(settings: Settings) -> Seated:
        for held in (own, token):
            if (seat := settings.seat_of(digest(held))) is not None:
                return Seated(seat, held)
        live.table.require("waiting", "playing", "ended")
        seat = sit_as_member(live, settings, group, member, digest(own))
        _start_if_slow_and_full(live, settings)
        return Seated(seat, own)

    seated = await live.change(sit)
    live.identify(digest(seated.token))
    return seated


def _start_if_slow_and_full(live: LiveTable, settings: Settings) -> None:
    """A host who is not watching may not look again for days."""
    is_watched = live.presence.is_connected(settings.host_token_digest)
    if settings.slow and not is_watched and settings.is_full:
        settings.wait_for_host = False


def _rights_of(token: str, settings: Settings, group: Group | None) -> TokenRights:
    token_digest, name, claims = digest(token), None, None
    seat = _seat_held_by(settings, token_digest)
    if group and (member := _member_with(group, token)):
        name = group.members[member].name
        claims = seat_of_member(settings, group, member) if seat is None else None
    is_host = token_digest == settings.host_token_digest
    return TokenRights(seat, is_host, settings.seat_offered_to(token_digest), name, claims)


def _seat_held_by(settings: Settings, token_digest: str) -> int | None:
    seat = settings.seat_of(token_digest)
    return settings.seat_awaited_by(token_digest) if seat is None else seat


async def _read_state(live: LiveTable, token_digest: str | None, fresh: bool) -> State:
    def look() -> State:
        live.identify(token_digest)
        return state_for(live.table, token_digest)

    return await live.read(look, fresh)
