"""Who is at a table just now, and how far away."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field

LINGER_S = 30  # a request over plain HTTP counts as being there for this long


@dataclass(eq=False)
class Visitor:
    """An open connection. `holder` and `host_key` are digests of the tokens that it gave."""

    holder: str | None
    host_key: str | None
    send: Callable[[dict[str, object]], None]
    round_trips_ms: deque[float] = field(default_factory=lambda: deque(maxlen=6))


class Presence:
    def __init__(self) -> None:
        self.visitors: list[Visitor] = []
        self._last_seen: dict[str | None, float] = {}
        self._since = time.monotonic()

    def saw(self, holder: str | None) -> None:
        now = time.monotonic()
        self._last_seen = {h: at for h, at in self._last_seen.items() if now - at < LINGER_S}
        self._last_seen[holder] = self._last_seen[None] = now

    @property
    def anyone(self) -> bool:
        return bool(self.visitors) or self._lingers(None)

    def is_connected(self, holder: str | None) -> bool:
        return bool(holder) and any(holder in (v.holder, v.host_key) for v in self.visitors)

    def is_there(self, holder: str) -> bool:
        """After a restart, everyone has as long to come back as after a dropped connection."""
        just_loaded = time.monotonic() - self._since < LINGER_S
        return just_loaded or self.is_connected(holder) or self._lingers(holder)

    def _lingers(self, holder: str | None) -> bool:
        return time.monotonic() - self._last_seen.get(holder, float("-inf")) < LINGER_S

    def round_trip_ms(self, holder: str | None) -> float | None:
        """The worst of the latest round trips, so that jitter is allowed for."""
        own = (v for v in self.visitors if holder and v.holder == holder)
        return max((trip for visitor in own for trip in visitor.round_trips_ms), default=None)

    def tell(self, message: dict[str, object]) -> None:
        for visitor in list(self.visitors):
            visitor.send(message)
