"""Moving a phone's storage from the computer's IP address to its name, which does not change."""

import time
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.service.route import Request
from tablee.tables.tokens import new_token

MAX_PARCEL = 10_000_000  # bytes
_MOST_PARCELS, _KEPT_S = 5, 600


class Addresses(Struct):
    lasting: Annotated[str, Meta(description="This server, by its name.")] | None = None
    earlier: Annotated[str, Meta(description="Where it was, if it has just moved.")] | None = None
    earlier_public: Annotated[str, Meta(description="The same, through a tunnel.")] | None = None


class LeftParcel(Struct):
    id: str


class Parcel(Struct):
    text: Annotated[str, Meta(description="A device's file.")]


class Moving:
    def __init__(self, addresses: Callable[[], Addresses]) -> None:
        self._addresses = addresses
        self._parcels: dict[str, tuple[float, bytes]] = {}  # with when each expires

    def address(self, request: Request) -> Addresses:
        """On a home network, where else this server is, and where it was."""
        return Addresses() if request.is_from_tunnel else self._addresses()

    async def leave_parcel(self, file: bytes) -> LeftParcel:
        """Hold a device's file in memory for ten minutes."""
        if not self._addresses().lasting:
            raise TableeError("not_found")
        parcel_id, now = new_token(), time.monotonic()
        kept = [(one, parcel) for one, parcel in self._parcels.items() if parcel[0] > now]
        kept.append((parcel_id, (now + _KEPT_S, file)))
        self._parcels = dict(kept[-_MOST_PARCELS:])
        return LeftParcel(parcel_id)

    async def collect_parcel(self, parcel_id: str) -> Parcel:
        """The file that was left."""
        expires, file = self._parcels.get(parcel_id, (0, b""))
        if expires < time.monotonic():
            raise TableeError("no_such_parcel")
        return Parcel(file.decode(errors="replace"))
