"""Opening a table."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType, structs

from tablee.errors import TableeError
from tablee.games import new_game
from tablee.games.handicap import check_handicap
from tablee.groups.group import Group
from tablee.service.games import GameName
from tablee.service.groups.games import GroupGames
from tablee.service.groups.rules import fitted_rules
from tablee.service.groups.seats import seat_members, share_one_device
from tablee.tables.cache import TableCache
from tablee.tables.settings import (
    MAX_PACE_MS,
    MAX_WAIT_DAYS,
    USUAL_WAIT_DAYS,
    Seat,
    Settings,
    TableGroup,
)
from tablee.tables.tokens import digest, new_token

Pace = Annotated[
    int, Meta(ge=0, le=MAX_PACE_MS, description="How long bots pause, and cards are held.")
]
Slow = Annotated[bool, Meta(description="A Barbu that is played over days.")]
WaitDays = Annotated[
    int, Meta(ge=1, le=MAX_WAIT_DAYS, description="At a slow table, before a bot may stand in.")
]
Handicap = Annotated[
    list[int], Meta(description="In the Batailles, each seat's number of cards. Empty is even.")
]
SparePlaces = Annotated[
    list[Annotated[list[int], Meta(max_length=10)]],
    Meta(max_length=10, description="Domino's figures for other table sizes; a loss is positive."),
]
StartingRules = Annotated[
    dict[str, Any] | str | UnsetType,
    Meta(description="Options, or a preset's name. By default the classic ones, or the group's."),
]
SeatedMembers = Annotated[
    list[str | None], Meta(max_length=10, description="In a group: each player's id, or null.")
]


class NewTable(Struct, forbid_unknown_fields=True):
    game: GameName
    seats: Annotated[int, Meta(examples=[4, 2])]
    rules: StartingRules = UNSET
    bots: Annotated[dict[str, str], Meta(description="A bot's name, by seat.")] = {}
    pace_ms: Pace | None = None
    wait_for_host: bool = False
    hints: bool = False
    handicap: Handicap = []
    spare_places: SparePlaces = []
    slow: Slow = False
    wait_days: WaitDays = USUAL_WAIT_DAYS
    group: str | None = None
    members: SeatedMembers = []
    one_device: Annotated[bool, Meta(description="These members share this device.")] = False


class Opened(Struct, omit_defaults=True):
    id: str
    host_token: str
    tokens: Annotated[list[str], Meta(description="The members' seats, on one device.")] = []


class Opening:
    def __init__(self, cache: TableCache, groups: GroupGames) -> None:
        self._cache, self._groups = cache, groups

    async def open(
        self, wanted: NewTable, token: str | None = None, is_stranger: bool = False
    ) -> Opened:
        """Open a table. That of a group needs a member's token."""
        host_token, tokens = new_token(), []
        if wanted.group is None:
            if is_stranger:
                raise TableeError("guests_only")
            if wanted.members:
                raise TableeError("missing_field", field="group")
            settings = _settings_for(wanted, host_token)
        else:
            group, caller = await self._groups.before_opening(wanted.group, token)
            settings = _settings_for(_with_rules_of(group, wanted), host_token)
            settings.group = TableGroup(wanted.group, caller.member)
            own_tokens = seat_members(
                settings, group, group.checked_seating(wanted.members, wanted.seats)
            )
            if wanted.one_device:
                share_one_device(settings)
                tokens = own_tokens
        for seat, bot in wanted.bots.items():
            if seat not in map(str, range(wanted.seats)):
                raise TableeError("no_such_seat", given=seat, last=wanted.seats - 1)
            settings.seat_bot(int(seat), bot)
        live = await self._cache.open(settings)
        if wanted.group:
            await self._groups.watch(wanted.group, "table", live.table.id)
        live.identify(settings.host_token_digest)
        return Opened(live.table.id, host_token, tokens)


def _with_rules_of(group: Group, wanted: NewTable) -> NewTable:
    if wanted.rules is not UNSET:
        return wanted
    game, spare_places, _notes = fitted_rules(
        wanted.game, group.setups.get(wanted.game), wanted.seats
    )
    return structs.replace(wanted, rules=game.rules.to_options(), spare_places=spare_places)


def _settings_for(wanted: NewTable, host_token: str) -> Settings:
    game = new_game(wanted.game, wanted.seats, {} if wanted.rules is UNSET else wanted.rules)
    check_handicap(game, wanted.handicap)
    settings = Settings(
        game.name,
        game.rules.to_options(),
        [Seat() for _ in range(game.players)],
        host_token_digest=digest(host_token),
        pace_ms=game.usual_pace_ms if wanted.pace_ms is None else wanted.pace_ms,
        wait_for_host=wanted.wait_for_host,
        hints=wanted.hints,
        handicap=wanted.handicap,
        spare_places=wanted.spare_places,
        wait_days=wanted.wait_days,
    )
    settings.set_slow(wanted.slow)
    return settings
