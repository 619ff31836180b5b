"""Counting a game that began outside the group, or correcting which members played in one."""

from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.groups.group import Caller, GameKind, Group, Offer, Watched
from tablee.groups.ledger import Draft, Ledger, unix_ms
from tablee.scorepad.pad import Pad, SheetGroup
from tablee.service.groups.games import GroupGames
from tablee.service.groups.sheets import may_write
from tablee.service.sheets import Sheets
from tablee.tables.cache import TableCache
from tablee.tables.settings import Seat, Settings, TableGroup
from tablee.tables.table import Table
from tablee.tables.tokens import digest_if_given, id_after

NEW = "new"


class AddedGame(Struct, forbid_unknown_fields=True):
    kind: GameKind
    id: str
    members: Annotated[
        list[str | None],
        Meta(max_length=10, description="For each player: an id, null, or `new` to add him."),
    ]
    token: (
        Annotated[str, Meta(description="A seat's or the host's, or the one that writes.")] | None
    ) = None
    day: Annotated[date, Meta(description="When a sheet was played.")] | None = None


class _Game(Struct):
    """What the group needs to know of the table or the sheet that is being added."""

    name: str
    setup: dict[str, Any]
    names: list[str]
    revision: int
    own_seats: list[Seat]  # It is empty unless each player had a device of his own.


class AddingGames:
    def __init__(self, games: GroupGames, cache: TableCache, sheets: Sheets) -> None:
        self._games, self._ledgers, self._cache, self._sheets = games, games.ledgers, cache, sheets

    async def add_game(self, group_id: str, token: str | None, wanted: AddedGame) -> None:
        """Count a sheet, or a table that has ended. A repeat counts it once."""
        ledger = await self._ledgers.load(group_id)
        caller = ledger.group.authenticate(token)
        if wanted.id not in ledger.entries:
            await self._games.require_room(ledger)
        add = self._add_table if wanted.kind == "table" else self._add_sheet
        await add(group_id, ledger.group, caller, token, wanted)
        await self._games.collect(group_id, wanted.id)

    async def _add_table(
        self, group_id: str, group: Group, caller: Caller, token: str | None, wanted: AddedGame
    ) -> None:
        live = await self._cache.find(wanted.id)
        table = live.table

        async def add() -> None:
            settings = table.settings
            _check_can_count(table, group_id)
            if not settings.group:
                if wanted.token is None:
                    raise TableeError("no_token")
                live.identify(digest_if_given(wanted.token))
            elif settings.group.opened_by != caller.member or not settings.group.is_added:
                group.require_organiser(token)  # Otherwise a loser could give his loss to a guest.
            pairs = zip(wanted.members, settings.seats, strict=False)
            if any(member and not seat.token_digest for member, seat in pairs):
                raise TableeError("bot_for_member")
            setup = {"seats": len(settings.seats), "rules": settings.rules}
            seats = [] if settings.is_on_one_device else settings.seats
            game = _Game(settings.game, setup, settings.names, table.revision, seats)
            members = await self._prepare(group_id, token, wanted, game)

            def link(changed: Settings) -> None:
                changed.group = changed.group or TableGroup(group_id, caller.member, is_added=True)
                for seat, member in zip(changed.seats, members, strict=True):
                    seat.member = member

            await table.change(link)

        await table.exclusively(add, fresh=True)

    async def _add_sheet(
        self, group_id: str, group: Group, caller: Caller, token: str | None, wanted: AddedGame
    ) -> None:
        played_at = wanted.day and group.calendar.time_of(wanted.day, unix_ms())

        async def link(revision: int, pad: Pad) -> bool:
            if pad.group and pad.group.id != group_id:
                raise TableeError("in_another_group")
            if not (may_write(pad, group, wanted.token) or may_write(pad, group, token)):
                raise TableeError("read_only")
            if wanted.day and not pad.group:
                _refuse_duplicate(await self._ledgers.load(group_id), pad, wanted)
            setup = {"seats": len(pad.players), "rules": pad.rules}
            game = _Game(Barbu.name, setup, pad.players, revision, [])
            members = await self._prepare(group_id, token, wanted, game)
            old = pad.group or SheetGroup(group_id, caller.member, {})
            by_name = old.members | dict(zip(pad.players, members, strict=True))
            pad.group = structs.replace(old, members=by_name, played_at=played_at or old.played_at)
            return True

        await self._sheets.rewrite(wanted.id, link)

    async def _prepare(
        self, group_id: str, token: str | None, wanted: AddedGame, game: _Game
    ) -> list[str | None]:
        """Add the new members, watch the game before it is written, and return its members."""

        def edit(draft: Draft) -> list[str | None]:
            group, members = draft.group, list(wanted.members)
            if len(members) != len(game.names):
                raise TableeError("members_for_seats", count=len(game.names))
            new_seats = [seat for seat, member in enumerate(members) if member == NEW]
            for seat in new_seats:
                group.require_organiser(token)
                members[seat] = member_id = id_after(f"{group_id}:{wanted.id}:{seat}")
                if not group.current_id(member_id):
                    _add_player(draft, member_id, game, seat)
            if not draft.before.entries:  # a group that starts from a game plays by its rules
                group.setups.setdefault(game.name, game.setup)
            group.watched[wanted.id] = Watched(wanted.kind, draft.now, game.revision + 1)
            return group.checked_seating(members, len(game.names))

        return await self._ledgers.change(group_id, edit)


def _check_can_count(table: Table, group_id: str) -> None:
    settings = table.settings
    if settings.origin:
        raise TableeError("not_a_real_game")
    if table.status != "ended":
        raise TableeError("not_over")
    if settings.group and settings.group.id != group_id:
        raise TableeError("in_another_group")


def _refuse_duplicate(ledger: Ledger, pad: Pad, wanted: AddedGame) -> None:
    """A file that is imported twice gives two sheets, with one day and the same totals."""
    group = ledger.group
    totals = set(zip(map(group.current_id, wanted.members), pad.scoresheet().totals, strict=False))
    for result in ledger.history:
        if result.counts and group.calendar.day_of(result.at) == wanted.day:
            theirs = {(group.current_id(one.member), one.total) for one in result.players}
            if theirs == totals:
                raise TableeError("already_counted")


def _add_player(draft: Draft, member_id: str, game: _Game, number: int) -> None:
    """Make a player a member. His seat's token then works as his own link to the group."""
    member = draft.group.add(member_id, game.names[number])
    if game.own_seats:
        seat = game.own_seats[number]
        member.face = seat.face
        if seat.token_digest:
            member.offer = Offer(seat.token_digest, draft.now, is_own=True)
