"""How much one client may ask for. A school behind one address fits within all of it."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tablee.errors import TableeError

_REMEMBERED = 50_000  # token buckets


class RateLimit(NamedTuple):
    name: str
    burst: float
    per_second: float
    bytes_each: int = 0  # if given, a request counts once for every so many bytes of its body

    def cost_of(self, body: bytes) -> float:
        return len(body) / self.bytes_each if self.bytes_each else 1


NEW_GAMES = RateLimit("new tables, sheets, groups and members", 2_000, 2)
MOVES = RateLimit("moves of one seat", 5_000, 500)
REACTIONS = RateLimit("reactions of one seat", 3, 0.2)
COPIED_MOVES = RateLimit("moves copied by retries and take-backs", 50_000, 500, bytes_each=40)
EDITS = RateLimit("edits of sheets and groups", 5_000, 500)
GROUP_FILES = RateLimit("groups from files", 30, 0.05)
HINTS = RateLimit("hints and reviews", 600, 10)
TRAINING = RateLimit("training", 3_000, 50)
WHOLE_GAMES = RateLimit("lab runs and bots' scores", 300, 1)


class RateLimiter:
    """A token bucket for each rate and client."""

    def __init__(self) -> None:
        self._buckets: OrderedDict[tuple[RateLimit, str], tuple[float, float]] = OrderedDict()

    def spend(self, rate: RateLimit, client: str, cost: float = 1) -> None:
        """Refuse if the client has less than that left. A device has no client, and no limit."""
        if not client:
            return
        now, cost = time.monotonic(), min(cost, rate.burst)
        left, then = self._buckets.pop((rate, client), (rate.burst, now))
        left = min(rate.burst, left + (now - then) * rate.per_second)
        self._buckets[rate, client] = (left - cost if cost <= left else left, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        if cost > left:
            raise TableeError("too_fast")


class Bound:
    """How much of something may be held at once, by one client and by all."""

    def __init__(self, each: int, in_all: int) -> None:
        self._each, self._in_all = each, in_all
        self._held: Counter[object] = Counter()
        self._total = 0

    @contextmanager
    def holding(self, client: object, amount: int = 1) -> Iterator[None]:
        if self._held[client] + amount > self._each or self._total + amount > self._in_all:
            raise TableeError("busy")
        self._held[client] += amount
        self._total += amount
        try:
            yield
        finally:
            self._held[client] -= amount
            self._total -= amount
            if not self._held[client]:
                del self._held[client]
