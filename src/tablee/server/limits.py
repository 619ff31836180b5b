"""How often one address may ask for costly things. A school behind one address fits in these."""

from typing import Any

from litestar.connection import ASGIConnection

from tablee.errors import TableeError
from tablee.service.rate_limit import RateLimit

MAX_CONNECTIONS = 10_000  # WebSockets, in all
MAX_CONNECTIONS_PER_ADDRESS = 4_000


def address_of(connection: ASGIConnection[Any, Any, Any, Any]) -> str:
    return connection.client.host if connection.client else ""


class Limits:
    def __init__(self) -> None:
        self._rates = {
            "tables": RateLimit(burst=2_000, per_second=2),  # new tables and score sheets
            "edits": RateLimit(burst=5_000, per_second=500),  # of score sheets
            "hints": RateLimit(burst=600, per_second=10),  # and reviews
            "training": RateLimit(burst=3_000, per_second=50),  # each is a search or two
            "bots' scores": RateLimit(burst=300, per_second=1),  # each is a whole deal
            "runs": RateLimit(burst=300, per_second=1),  # of the lab
        }
        self._connections: dict[str, int] = {}
        self._total = 0

    def spend_for(self, kind: str, connection: ASGIConnection[Any, Any, Any, Any]) -> None:
        self._rates[kind].spend(address_of(connection))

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
