"""What the server's owner may do. He is known by a secret alone: an address proves nothing."""

from functools import partial
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tablee.errors import TableeError, suppress_codes
from tablee.groups.group import Group
from tablee.groups.ledger import Ledgers
from tablee.service.deals import deal_count
from tablee.service.groups.front import MemberState, members_of
from tablee.service.groups.members import MemberLink, offer_device
from tablee.service.sheets import Sheets, SheetToken
from tablee.service.tables import Seated
from tablee.tables.cache import TableCache
from tablee.tables.settings import Settings
from tablee.tables.store import Store
from tablee.tables.table import Table
from tablee.tables.tokens import digest, is_secret, new_token

MOST_TABLES, MOST_SHEETS, MOST_GROUPS = 200, 50, 50  # that are looked at, the latest first


class OwnersGame(Struct):
    id: str
    game: str
    players: list[str]
    people: Annotated[list[int], Meta(description="The seats that can be given back.")]
    deals: Annotated[tuple[int, int], Meta(description="Played, and in all.")] | None
    scores: Annotated[list[float], Meta(description="A sheet's, to tell it from others.")] = []


class OwnersGroup(Struct):
    id: str
    name: str
    members: list[MemberState]


class OwnersGames(Struct):
    tables: Annotated[list[OwnersGame], Meta(description="Those that are not over.")]
    sheets: list[OwnersGame]
    groups: list[OwnersGroup]
    guests_key: Annotated[str, Meta(description="If the server is for his guests.")] | None


class Owner:
    def __init__(
        self,
        secret: str | None,
        guests_key: str | None,
        store: Store,
        cache: TableCache,
        sheets: Sheets,
        ledgers: Ledgers,
    ) -> None:
        self._guests_key, self._ledgers = guests_key, ledgers
        self._secret, self._store, self._cache, self._sheets = secret, store, cache, sheets

    async def list_games(self, token: str | None) -> OwnersGames:
        """The latest tables, sheets and groups. The token is the owner's secret."""
        self._allow(token)
        found = OwnersGames([], [], [], self._guests_key)
        for table_id in await self._store.latest_ids("table", MOST_TABLES):
            with suppress_codes("no_such_table"):  # It may have been pruned meanwhile.
                live = await self._cache.find(table_id)
                if game := await live.read(partial(_if_under_way, live.table)):
                    found.tables.append(game)
        for sheet_id in await self._store.latest_ids("sheet", MOST_SHEETS):
            with suppress_codes("no_such_sheet"):
                sheet = await self._sheets.state(sheet_id, None)
                deals = len(sheet.deals), sheet.deals_in_all
                scores = list(sheet.scores)
                found.sheets.append(OwnersGame(sheet_id, "barbu", sheet.players, [], deals, scores))
        for group_id in await self._store.latest_ids("group", MOST_GROUPS):
            if stored := await self._store.load_document("group", group_id):
                group = msgspec.json.decode(stored.content, type=Group)
                found.groups.append(OwnersGroup(group_id, group.name, members_of(group)))
        return found

    async def give_seat_back(self, table_id: str, token: str | None, seat: int) -> Seated:
        """As a host does: never a connected seat, and the table is told."""
        self._allow(token)
        live, renewed = await self._cache.find(table_id), new_token()

        def edit(settings: Settings) -> None:
            if not settings.seat(seat).token_digest:
                raise TableeError("seat_free")
            live.give_back(settings.seat(seat), digest(renewed))

        await live.change(edit)
        return Seated(seat, renewed)

    async def give_sheet_back(self, sheet_id: str, token: str | None) -> SheetToken:
        """A new token writes on the sheet, in place of the old one."""
        self._allow(token)
        return await self._sheets.renew_token(sheet_id)

    async def give_member_back(
        self, group_id: str, member_id: str, token: str | None
    ) -> MemberLink:
        """As an organiser does: the member's old devices are shut out, and the group is told."""
        self._allow(token)
        offered = new_token()
        await self._ledgers.change(
            group_id, lambda draft: offer_device(draft, member_id, offered, is_own=False)
        )
        return MemberLink(offered)

    def _allow(self, token: str | None) -> None:
        if not is_secret(token, self._secret):
            raise TableeError("owner_only")


def _if_under_way(table: Table) -> OwnersGame | None:
    settings = table.settings
    if table.status not in ("waiting", "playing") or not settings.people:
        return None
    return OwnersGame(table.id, settings.game, settings.names, settings.people, deal_count(table))
