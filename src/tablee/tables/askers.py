"""On whose behalf the server is working. Like the language, it follows a request by its context."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import count

_arrivals = count()


async def never() -> None:
    await asyncio.Event().wait()


@dataclass(frozen=True)
class Asker:
    address: str = ""  # empty on a device, whose one user has no limits
    until_gone: Callable[[], Awaitable[None]] = never  # returns once nobody awaits the answer
    arrival: int = field(default_factory=_arrivals.__next__)


_current: ContextVar[Asker | None] = ContextVar("asker", default=None)


def current_asker() -> Asker:
    return _current.get() or Asker()


@contextmanager
def asked_by(asker: Asker) -> Iterator[None]:
    token = _current.set(asker)
    try:
        yield
    finally:
        _current.reset(token)
