"""How much one client may ask for: so many requests, moves, or seconds of work."""

import threading
import time
from collections import OrderedDict

from tablee.errors import TableeError

_REMEMBERED = 20_000  # clients


class RateLimit:
    """A token bucket for each client: `burst` at once, then `per_second`."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # what is left, when
        self._lock = threading.Lock()

    def spend(self, client: str, cost: float = 1) -> None:
        """Refuse, and take nothing, if he has less than that left."""
        if self.charge(client, cost) < 0:
            self.charge(client, -cost)
            raise TableeError("too_fast")

    def charge(self, client: str, cost: float) -> float:
        """For what is already done, so it may leave him in debt. Gives what he has left."""
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(client, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._per_second) - cost
            self._buckets[client] = (left, now)
            if len(self._buckets) > _REMEMBERED:
                self._buckets.popitem(last=False)
        return left
