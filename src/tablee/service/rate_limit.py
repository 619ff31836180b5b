"""How often one client may ask for something."""

import time
from collections import OrderedDict

from tablee.errors import TableeError

_REMEMBERED = 20_000  # clients


class RateLimit:
    """A token bucket for each client: `burst` requests at once, then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()  # what is left, when

    def spend(self, client: str) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(client, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[client] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > _REMEMBERED:
            self._buckets.popitem(last=False)
        if left < 1:
            raise TableeError("too_fast")
