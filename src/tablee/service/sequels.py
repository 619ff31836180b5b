"""Tables that carry on from another, with its seats and tokens: a rematch, or a move taken back."""

import copy
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError, suppress_codes
from tablee.games.moves import Move
from tablee.games.taking_back import before_last_move
from tablee.service.groups.games import GroupGames
from tablee.service.groups.seats import update_members_for_rematch
from tablee.service.limits import COPIED_MOVES, RateLimiter
from tablee.service.state import is_alone
from tablee.tables.cache import TableCache
from tablee.tables.settings import Settings
from tablee.tables.store import Store, WriteConflict
from tablee.tables.table import Table
from tablee.tables.tokens import digest, digest_if_given, id_after
from tablee.tables.work_queue import client_address, replaying


class Rematch(Struct, forbid_unknown_fields=True):
    wait_for_host: Annotated[bool, Meta(description="Open it in its lobby.")] = False


class NextTable(Struct):
    id: str


class Sequels:
    def __init__(
        self, store: Store, cache: TableCache, limiter: RateLimiter, groups: GroupGames
    ) -> None:
        self._store, self._cache, self._limiter, self._groups = store, cache, limiter, groups

    async def rematch(self, table_id: str, token: str | None, wanted: Rematch) -> NextTable:
        """Everyone gets the same table, as the first to ask wanted it.

        If that one has been closed or deleted since, they get another.
        """
        live = await self._cache.find(table_id)
        table = live.table

        async def open_next() -> str:
            if token is None:
                raise TableeError("no_token")
            live.identify(digest(token))
            if table.status != "ended":
                raise TableeError("not_over")
            earlier = table.settings.rematch
            if earlier and await self._is_usable(earlier):
                return earlier
            next_id = id_after(f"in place of {earlier}" if earlier else table_id)
            settings = _for_rematch(table.settings, wanted, table.history.game.winners)
            if settings.group:
                ledger = await self._groups.ledgers.find(settings.group.id)
                update_members_for_rematch(settings, ledger.group if ledger else None)
                if ledger and settings.group:
                    ledger.require_room()
            await self._create(next_id, settings)
            if settings.group:
                await self._groups.watch(settings.group.id, "table", next_id)
            await table.change(lambda settings: setattr(settings, "rematch", next_id))
            return next_id

        return NextTable(await table.exclusively(open_next, fresh=True))

    async def take_back(self, table_id: str, token: str | None) -> NextTable:
        """A version is never played twice, so this table closes, and another has its first moves.

        A repeat gets the same table, and so takes back nothing more.
        """
        live = await self._cache.find(table_id)
        table = live.table

        async def open_next() -> str:
            seat = live.identify_player(digest_if_given(token))
            if table.settings.continued_at:
                return table.settings.continued_at
            table.require("playing")
            game = table.history.game
            if not (game.has_choices and is_alone(table)):
                raise TableeError("not_alone")
            if table.settings.group:
                raise TableeError("counts_in_group")
            self._limiter.spend(COPIED_MOVES, client_address.get(), table.version)
            find = partial(before_last_move, game, [seat], skip_forced=True)
            if (kept := await replaying(table.version, find)) is None:
                raise TableeError("nothing_to_take_back")
            next_id = id_after(f"{table_id}:{kept}")
            await self._create(next_id, _carried_over(table.settings), game.moves[:kept])
            await table.continue_at(next_id, kept)
            return next_id

        return NextTable(await table.exclusively(open_next, fresh=True))

    async def _is_usable(self, table_id: str) -> bool:
        """Whether an earlier rematch is still there, and was not closed before its end."""
        with suppress_codes("no_such_table"):
            live = await self._cache.find(table_id)
            settings = await live.read(lambda: live.table.settings)
            return (
                not settings.closed or bool(settings.continued_at) or live.table.status == "ended"
            )
        return False

    async def _create(self, table_id: str, settings: Settings, moves: Sequence[Move] = ()) -> None:
        with suppress(WriteConflict):  # an earlier try got this far
            await Table.create(table_id, self._store, settings, moves)


def _carried_over(earlier: Settings) -> Settings:
    """Everyone plays his own cards again, whoever stood in for him."""
    settings = copy.deepcopy(earlier)
    settings.closed, settings.pause, settings.noticed_version = False, None, 0
    for seat in settings.people:
        settings.seats[seat].bot, settings.seats[seat].had_stand_in = None, False
    return settings


def _for_rematch(earlier: Settings, wanted: Rematch, winners: Sequence[int]) -> Settings:
    settings = _carried_over(earlier)
    settings.wait_for_host, settings.origin, settings.rematch = wanted.wait_for_host, None, None
    settings.games_before += 1
    for winner in winners:
        settings.seats[winner].wins += 1
    settings.seat_latecomers()
    for seat in settings.seats:
        seat.since_deal = 0
        if not seat.offer:  # It stays marked for as long as the host's link to it works.
            seat.given_back = 0
    return settings
