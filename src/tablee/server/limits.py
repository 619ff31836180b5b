"""How often one client may ask for costly things. A school behind one address fits in these."""

import time
from collections import OrderedDict
from typing import Any, NamedTuple

from litestar.connection import ASGIConnection

from tablee.errors import TableeError


class Rate(NamedTuple):
    burst: int
    per_second: float


RATES = {
    "tables": Rate(2_000, 2),  # new tables and score sheets, for an address
    "moves": Rate(5_000, 500),  # for a seat
    "hints": Rate(600, 10),  # hints and reviews, for an address
    "runs": Rate(300, 1),  # lab runs, for an address
}
MAX_CONNECTIONS = 10_000  # WebSockets, in all
MAX_CONNECTIONS_PER_ADDRESS = 4_000
_REMEMBERED = 20_000


def address_of(connection: ASGIConnection[Any, Any, Any, Any]) -> str:
    return connection.client.host if connection.client else ""


class Limits:
    """A token bucket for each kind of request and each client."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[tuple[str, str], tuple[float, float]] = OrderedDict()
        self._connections: dict[str, int] = {}
        self._total = 0

    def spend(self, kind: str, client: str) -> None:
        rate, now = RATES[kind], time.monotonic()
        left, then = self._buckets.pop((kind, client), (rate.burst, now))
        left = min(rate.burst, left + (now - then) * rate.per_second)
        self._buckets[kind, client] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        if left < 1:
            raise TableeError("too_fast")

    def spend_for(self, kind: str, connection: ASGIConnection[Any, Any, Any, Any]) -> None:
        self.spend(kind, address_of(connection))

    def connect(self, address: str) -> None:
        own = self._connections.get(address, 0)
        if own >= MAX_CONNECTIONS_PER_ADDRESS or self._total >= MAX_CONNECTIONS:
            raise TableeError("busy")
        self._connections[address], self._total = own + 1, self._total + 1

    def disconnect(self, address: str) -> None:
        self._connections[address] -= 1
        self._total -= 1
        if not self._connections[address]:
            del self._connections[address]
