"""A server that is for its owner's guests. They show its key, and a stranger has none."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.groups.ledger import Ledgers
from tablee.tables.cache import TableCache
from tablee.tables.tokens import digest, is_secret


class GuestsPlace(Struct, forbid_unknown_fields=True):
    """The group or the table that the token belongs to. With neither, it is the key itself."""

    group: str | None = None
    table: str | None = None


class GuestsPass(Struct):
    key: Annotated[str, Meta(description="For the header `Tablee-Pass`, if it is needed.")] | None


class Guests:
    def __init__(self, key: str | None, cache: TableCache, ledgers: Ledgers) -> None:
        self._key, self._cache, self._ledgers = key, cache, ledgers

    async def give_pass(self, token: str | None, place: GuestsPlace) -> GuestsPass:
        """Whoever is in a group here, or has a seat at a table, was invited by a guest."""
        if self._key and not (token and await self._is_guest(token, place)):
            raise TableeError("guests_only")
        return GuestsPass(self._key)

    async def _is_guest(self, token: str, place: GuestsPlace) -> bool:
        if place.group:
            ledger = await self._ledgers.load(place.group)
            return ledger.group.holder_of(token) is not None
        if place.table:
            live = await self._cache.find(place.table)
            return await live.read(lambda: live.table.settings.seat_of(digest(token))) is not None
        return is_secret(token, self._key)
