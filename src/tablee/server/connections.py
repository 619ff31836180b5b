"""HTTP connections. An idle one is closed, and one beyond the limit of open files gets a 503."""

import asyncio
import logging
import sys
import time
from contextlib import suppress

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tablee.errors import TableeError
from tablee.language.errors import error_json
from tablee.server.addresses import is_public

SPARE_FILES = 32  # kept for the database, the lab's process and imports
_WANTED_FILES = 20_000
_LOG_EVERY_S = 60

log = logging.getLogger("tablee")


def allow_many_files() -> None:
    """A shell's usual limit, 256 or 1,024, is for a few dozen tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _WANTED_FILES if hard == resource.RLIM_INFINITY else min(_WANTED_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _most_files() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    soft, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    return None if soft == resource.RLIM_INFINITY else soft


class HttpConnection(HttpToolsProtocol):
    _logged_at = float("-inf")
    _idle_timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # A new file takes the lowest free number, so its number tells how many are open.
        most, socket = _most_files(), transport.get_extra_info("socket")
        if most and socket and socket.fileno() >= most - SPARE_FILES:
            self._turn_away(most)
        else:
            self._restart_idle_timer()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        self._restart_idle_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._idle_timer:
            self._idle_timer.cancel()

    def _restart_idle_timer(self) -> None:
        """uvicorn's own timeout runs only from an answer to the next byte."""
        if self._idle_timer:
            self._idle_timer.cancel()
        is_between_requests = self.cycle is None or self.cycle.response_complete
        if is_between_requests and self.transport.get_protocol() is self:  # not yet a WebSocket
            self._idle_timer = self.loop.call_later(self.timeout_keep_alive, self.transport.close)

    def _turn_away(self, most: int) -> None:
        if time.monotonic() - HttpConnection._logged_at > _LOG_EVERY_S:
            HttpConnection._logged_at = time.monotonic()
            log.error(
                "Connections are refused: the limit of %d open files is reached. "
                "Raise it, with ulimit -n or LimitNOFILE.",
                most,
            )
        self._answer_and_close(b"503 Service Unavailable\r\nRetry-After: 5", "busy")

    def _answer_and_close(self, head: bytes, code: str) -> None:
        body = msgspec.json.encode(error_json(TableeError(code)))
        self.transport.write(
            b"HTTP/1.1 %b\r\nContent-Type: application/json\r\n"
            b"Connection: close\r\nContent-Length: %d\r\n\r\n%b" % (head, len(body), body)
        )
        self.transport.close()


class HomeConnection(HttpConnection):
    """It refuses a peer with a public address. It does not check who is behind a local proxy."""

    def data_received(self, data: bytes) -> None:
        if self.client and is_public(self.client[0]):
            self._answer_and_close(b"403 Forbidden", "not_public")
        else:
            super().data_received(data)
