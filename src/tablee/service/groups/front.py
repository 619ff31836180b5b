"""A group as a whole: starting one, its front page, its rules and its seasons."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.games import GAMES
from tablee.games.barbu.match import Barbu
from tablee.games.base import Timing
from tablee.groups.group import Caller, GameKind, Group, News
from tablee.groups.ledger import Draft, Ledger, unix_ms
from tablee.groups.results import Result, with_current_names
from tablee.groups.seasons import Calendar, Season, UtcOffset
from tablee.groups.standings import Standing, fewest_games
from tablee.language.player_names import clean_name
from tablee.service.catalogue import describe_table
from tablee.service.form.editor import RulesDraft
from tablee.service.groups.games import GameNow, GroupGames
from tablee.service.groups.rules import WantedSetup, checked_setup, draft_of, fitted_rules
from tablee.service.tables import RetryKey
from tablee.tables.faces import Face
from tablee.tables.table import Status
from tablee.tables.tokens import digest, id_after, new_token, token_for
from tablee.tables.work_queue import SLOW_WORK

_EVENING_MS = 12 * 3_600_000  # for which an evening stays on the front page


class Founder(Struct, forbid_unknown_fields=True):
    name: str
    face: Face | None = None


class NewGroup(Struct, forbid_unknown_fields=True):
    name: str
    key: RetryKey | None = None
    founder: Annotated[Founder, Meta(description="A first member, who gets the token.")] | None = (
        None
    )
    utc_offset: UtcOffset = 0


class OpenedGroup(Struct):
    id: str
    token: Annotated[str, Meta(description="The organiser's.")]


class GroupChanges(Struct, forbid_unknown_fields=True):
    name: str | None = None
    setups: Annotated[dict[str, WantedSetup], Meta(description="Its rules, by game.")] = {}
    is_yearly: Annotated[bool, Meta(description="Whether 1 January starts a season.")] | None = None


class MemberState(Struct):
    id: str
    name: str
    face: Face | None
    devices: int
    is_organiser: bool


class UnderWay(Struct):
    id: str
    kind: GameKind
    game: str
    status: Status
    players: list[str | None]
    deals: Annotated[tuple[int, int], Meta(description="Played, and in all.")] | None
    to_act: Annotated[int, Meta(description="The seat that the game waits for.")] | None
    seat: Annotated[int, Meta(description="That of the token's member.")] | None
    one_device: bool
    slow: bool
    may_put_away: bool


class GroupState(Struct):
    id: str
    revision: int
    name: str
    member: Annotated[str, Meta(description="The token's, unless it only organises.")] | None
    is_organiser: bool
    link_key: Annotated[str, Meta(description="The token that joining needs, if any.")] | None
    members: list[MemberState]
    former_members: list[MemberState]
    standings: Annotated[dict[str, list[Standing]], Meta(description="This season's, by game.")]
    fewest_games: Annotated[dict[str, int], Meta(description="To have a place in them.")]
    seasons: Annotated[list[Season], Meta(description="With a game, and last the current one.")]
    is_yearly: bool
    may_reopen_season: bool
    under_way: Annotated[list[UnderWay], Meta(description="The token's own first.")]
    latest: Annotated[Result, Meta(description="The last game that was finished.")] | None
    evening: Annotated[str, Meta(description="The id of the one that is going on.")] | None
    setups: dict[str, RulesDraft]
    news: list[News]


class GroupRules(Struct):
    rules: dict[str, Any]
    preset: Annotated[str, Meta(description="Its title, if they are just a preset's.")]
    timing: Timing
    notes: Annotated[list[str], Meta(description="What differs, at a table of this size.")]


class Groups:
    def __init__(self, games: GroupGames) -> None:
        self._games, self._ledgers = games, games.ledgers

    async def open(self, wanted: NewGroup) -> OpenedGroup:
        """Start a group. A retry that brings the same secret `key` gets the same one."""
        token = token_for("group", wanted.key) if wanted.key else new_token()
        group = Group(clean_name(wanted.name), Calendar(unix_ms(), wanted.utc_offset))
        group_id = id_after(token)
        if wanted.founder:
            founder = group.add(id_after(group_id), wanted.founder.name, wanted.founder.face)
            founder.token_digests, founder.is_organiser = [digest(token)], True
        else:
            group.organiser_digest = digest(token)
        await self._ledgers.create(group_id, group)
        return OpenedGroup(group_id, token)

    async def state(self, group_id: str, token: str | None) -> GroupState:
        """The group, for a member or its organiser."""
        await self._games.authenticate(group_id, token)
        ledger, games = await self._games.catch_up(group_id)
        caller = ledger.group.authenticate(token)
        return await SLOW_WORK.run_python(_state, ledger, games, caller, topic=group_id)

    async def adjust(self, group_id: str, token: str | None, wanted: GroupChanges) -> None:
        """Change its name, its rules or its seasons."""

        def edit(draft: Draft) -> None:
            group = draft.group
            group.require_organiser(token)
            if wanted.name is not None:
                group.name = clean_name(wanted.name)
            group.setups |= {game: checked_setup(game, one) for game, one in wanted.setups.items()}
            if wanted.is_yearly is not None:
                group.calendar.set_yearly(wanted.is_yearly, draft.now)

        await self._ledgers.change(group_id, edit)

    async def rules(
        self, group_id: str, token: str | None, game: str = Barbu.name, seats: int = 4
    ) -> GroupRules:
        """The group's rules for a game, at a table of this size."""
        group = (await self._ledgers.load(group_id)).group
        group.authenticate(token)
        found = fitted_rules(game, group.setups.get(game), seats)
        text = describe_table(found.game)
        return GroupRules(text.rules, text.preset, found.game.timing, found.notes)

    async def close_season(self, group_id: str, token: str | None) -> None:
        """End the season, and start another. A repeat is refused, since that one has no game."""
        caught_up = await self._games.for_member(group_id, token)
        caught_up.group.require_organiser(token)

        def edit(draft: Draft) -> None:
            ledger = draft.before
            if not ledger.counted_by_game(ledger.seasons(draft.now)[-1]):
                raise TableeError("empty_season")
            draft.group.calendar.close(max(draft.now, ledger.history[-1].at + 1))

        await self._ledgers.change(group_id, edit)

    async def reopen_season(self, group_id: str, token: str | None, start: int) -> None:
        """Join the season that began at this closing to the one before."""

        def edit(draft: Draft) -> None:
            draft.group.require_organiser(token)
            draft.group.calendar.reopen(start)

        await self._ledgers.change(group_id, edit)


def _state(ledger: Ledger, games: dict[str, GameNow], caller: Caller) -> GroupState:
    group, now = ledger.group, unix_ms()
    *past, season = ledger.seasons(now)
    standings = ledger.standings(season)
    under_way = [_under_way(group, game, caller) for game in reversed(games.values())]
    under_way.sort(key=lambda one: (one.seat is None, one.seat != one.to_act))
    return GroupState(
        id=ledger.id,
        revision=ledger.revision,
        name=group.name,
        member=caller.member or None,
        is_organiser=caller.is_organiser,
        link_key=group.link_key,
        members=members_of(group),
        former_members=members_of(group, have_left=True),
        standings=standings,
        fewest_games={game: fewest_games(one) for game, one in standings.items()},
        seasons=[*(one for one in past if ledger.results_in(one)), season],
        is_yearly=group.calendar.is_yearly,
        may_reopen_season=season.start in group.calendar.closings,
        under_way=under_way,
        latest=with_current_names(group, ledger.history[-1]) if ledger.history else None,
        evening=_evening_under_way(ledger, games, now),
        setups={game: draft_of(game, group.setups.get(game)) for game in GAMES},
        news=group.news,
    )


def members_of(group: Group, have_left: bool = False) -> list[MemberState]:
    return [
        MemberState(one, member.name, member.face, len(member.token_digests), member.is_organiser)
        for one, member in group.members.items()
        if member.has_left == have_left
    ]


def _under_way(group: Group, game: GameNow, caller: Caller) -> UnderWay:
    result = with_current_names(group, game.result)
    members = [player.member for player in result.players]
    names = [player.name for player in result.players]
    return UnderWay(
        id=result.id,
        kind=result.kind,
        game=result.game,
        status=game.status,
        players=[None if seat in game.free_seats else name for seat, name in enumerate(names)],
        deals=game.deals,
        to_act=game.to_act,
        seat=members.index(caller.member) if caller.member in members else None,
        one_device=game.is_shared,
        slow=game.is_slow,
        may_put_away=game.may_be_put_away_by(caller, group),
    )


def _evening_under_way(ledger: Ledger, games: dict[str, GameNow], now: int) -> str | None:
    """The latest evening's id, if it is recent or one of its games is still being played."""
    if not ledger.evenings:
        return None
    evening = ledger.evenings[-1]
    has_a_game = any(table.id in games for table in evening.tables)
    return evening.id if has_a_game or now - evening.at < _EVENING_MS else None
