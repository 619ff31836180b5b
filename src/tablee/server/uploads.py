"""Requests' bodies: one that stalls is dropped, and large ones share a bounded amount of memory."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from litestar.types import Receive

from tablee.errors import TableeError
from tablee.server.requests import MAX_BODY

SILENCE_S, WHOLE_S = 15, 180  # the longest wait for more of a body, and for all of it
SMALL = MAX_BODY  # what every route takes: such a body is not counted
FOR_AN_ADDRESS, FOR_ALL = 12_000_000, 36_000_000  # bytes, until the requests are answered
_YIELDS_AFTER_S = 1  # of silence: it then gives its room to a body that is arriving


@dataclass(eq=False)
class _Upload:
    address: str
    size: int = 0
    began: float = field(default_factory=time.monotonic)
    heard_at: float = 0
    deadline: asyncio.Timeout | None = None  # while more of it is awaited


class Uploads:
    def __init__(self) -> None:
        self._open: set[_Upload] = set()

    @contextmanager
    def watching(self, address: str, receive: Receive) -> Iterator[Receive]:
        """Gives the same `receive`, within the limits."""
        upload = _Upload(address)

        async def receive_more() -> Any:
            message: Any = await _in_time(upload, receive)
            upload.size += len(message.get("body", b""))
            if upload.size > SMALL:
                self._make_room([u for u in self._open if u.address == address], FOR_AN_ADDRESS)
                self._make_room(list(self._open), FOR_ALL)
            return message

        self._open.add(upload)
        try:
            yield receive_more
        finally:
            self._open.discard(upload)

    def close(self) -> None:
        for upload in self._open:
            _drop(upload)

    def _make_room(self, uploads: list[_Upload], room: int) -> None:
        large = sorted((one for one in uploads if one.size > SMALL), key=lambda one: one.heard_at)
        excess, now = sum(one.size for one in large) - room, time.monotonic()
        for one in large:
            if excess > 0 and one.deadline and now - one.heard_at >= _YIELDS_AFTER_S:
                excess -= one.size
                _drop(one)
        if excess > 0:
            raise TableeError("busy")


async def _in_time(upload: _Upload, receive: Receive) -> object:
    upload.heard_at = time.monotonic()
    try:
        left = upload.began + WHOLE_S - upload.heard_at
        async with asyncio.timeout(min(SILENCE_S, left)) as upload.deadline:
            return await receive()
    except TimeoutError:
        raise TableeError("upload_stalled") from None
    finally:
        upload.deadline = None


def _drop(upload: _Upload) -> None:
    if upload.deadline and not upload.deadline.expired():
        upload.deadline.reschedule(0)
    upload.size = 0
