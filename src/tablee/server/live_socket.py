"""The WebSocket of a table: its state at each change, and moves the other way."""

import asyncio
import logging
import time
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from msgspec import Struct, structs

from tablee.errors import TableeError, unknown_name
from tablee.games.events import Event
from tablee.language import LANGUAGES, current_language, speaking
from tablee.language.errors import error_json
from tablee.language.events import describe_event
from tablee.language.names import card_name
from tablee.records.json_text import convert, parse_json
from tablee.server.limits import Limits, address_of
from tablee.server.table_routes import SentMove, play
from tablee.storage.tokens import digest
from tablee.tables.hall import Hall
from tablee.tables.live import LiveTable
from tablee.tables.presence import Visitor
from tablee.tables.state import state_for

HELLO_WITHIN_S = 10
MAX_UNREAD = 256  # messages; a client further behind is dropped, and comes back to the present
MAX_MOVES_AT_ONCE = 8
_PING_PAUSES_S = (0.1, 0.3, 1.0)  # a first measure is wanted at once
_PING_EVERY_S = {"egyptienne": 2.0}  # only slaps need a fresh one; elsewhere it is a heartbeat
_HEARTBEAT_S = 10.0

log = logging.getLogger("tablee")
_unfinished: set[asyncio.Task[None]] = set()  # moves outlive a socket that closes under them


class Hello(Struct):
    token: str | None = None
    host_token: str | None = None
    lang: str | None = None  # asks for `said`: the events in words


@websocket("/api/tables/{table_id:str}/live")
async def live_socket(
    socket: WebSocket[Any, Any, Any], table_id: str, hall: Hall, limits: Limits
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, OSError):
        try:
            limits.connect(address_of(socket))
            try:
                live = await hall.find(table_id)
                hello = await _hello(socket)
                await _Connection(socket, await hall.find(live.table.id), hello, limits).run()
            finally:
                limits.disconnect(address_of(socket))
        except TableeError as error:
            await socket.send_json({"type": "error", "id": None} | error_json(error))
            await socket.close(1013 if error.code in ("busy", "storage_failed") else 1008)


async def _hello(socket: WebSocket[Any, Any, Any]) -> Hello:
    try:
        async with asyncio.timeout(HELLO_WITHIN_S):
            message = _parse(await _receive(socket))
    except TimeoutError:
        raise TableeError("hello_first") from None
    if message.get("type") != "hello":
        raise TableeError("hello_first")
    return convert(message, Hello)


async def _receive(socket: WebSocket[Any, Any, Any]) -> str | bytes:
    event = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    return event.get("text") or event.get("bytes") or ""


def _parse(text: str | bytes) -> dict[str, Any]:
    message = parse_json(text)
    if not isinstance(message, dict):
        raise TableeError("not_an_object")
    return message


class _Connection:
    def __init__(
        self, socket: WebSocket[Any, Any, Any], live: LiveTable, hello: Hello, limits: Limits
    ) -> None:
        self.socket, self.live, self.limits = socket, live, limits
        self.narrated = hello.lang in LANGUAGES
        self.language = hello.lang if hello.lang and self.narrated else current_language()
        keys = (
            None if token is None else digest(token) for token in (hello.token, hello.host_token)
        )
        self.visitor = Visitor(next(keys), next(keys), self.send)
        self._outbox: asyncio.Queue[bytes] = asyncio.Queue(MAX_UNREAD)
        self._too_slow = asyncio.Event()
        self._ping: tuple[int, float] | None = None
        self._moves_at_once = 0

    async def run(self) -> None:
        live = self.live

        def enter() -> None:
            live.identify(self.visitor.holder)
            self._send_state([])
            live.enter(self.visitor)
            live.table.listeners.append(self._send_state)

        await live.read(enter)
        jobs = (self._read(), self._write(), self._measure(), self._too_slow.wait())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            done, _running = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            live.table.listeners.remove(self._send_state)
            live.leave(self.visitor)
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()

    # Out

    def send(self, message: dict[str, Any]) -> None:
        """Never waits, so a slow reader holds up nobody."""
        try:
            self._outbox.put_nowait(msgspec.json.encode(message))
        except asyncio.QueueFull:
            self._too_slow.set()

    def _send_state(self, events: Sequence[Event]) -> None:
        table, visitor = self.live.table, self.visitor
        state = structs.asdict(state_for(table, visitor.holder, visitor.host_key))
        message = {"type": "state", **state, "events": events}
        if self.narrated:
            with speaking(self.language):
                message["said"] = [
                    describe_event(e, table.settings.names, card_name) for e in events
                ]
        self.send(message)

    async def _write(self) -> None:
        with suppress(RuntimeError):  # the server's word for a socket that has just closed
            while True:
                await self.socket.send_text((await self._outbox.get()).decode())

    async def _measure(self) -> None:
        usual = _PING_EVERY_S.get(self.live.table.settings.game)
        pauses = iter(_PING_PAUSES_S if usual else ())
        for number in range(1, 2**31):
            self._ping = (number, time.monotonic())
            self.send({"type": "ping", "id": number})
            await asyncio.sleep(next(pauses, usual or _HEARTBEAT_S))

    # In

    async def _read(self) -> None:
        while True:
            text, message = await _receive(self.socket), {}
            try:
                message = _parse(text)
                self._handle(message)
            except TableeError as error:
                self._refuse(message.get("id"), error)
            await asyncio.sleep(0)  # a flood from one client leaves room for the others

    def _handle(self, message: dict[str, Any]) -> None:
        kind, key = message.get("type"), message.get("id")
        if kind == "pong":
            if self._ping and self._ping[0] == key:
                self.visitor.round_trips_ms.append((time.monotonic() - self._ping[1]) * 1000)
                self._ping = None
        elif kind != "move":
            raise TableeError("unknown_message", **unknown_name(kind, ("move", "pong")))
        elif not _is_id(key):
            raise TableeError("bad_field" if "id" in message else "missing_field", field="id")
        elif self._moves_at_once >= MAX_MOVES_AT_ONCE:
            raise TableeError("too_fast")
        else:
            fields = {name: value for name, value in message.items() if name not in ("type", "id")}
            # A flip may wait for its card's time to pass; a slap or a pong must not wait behind it.
            self._start(self._play(key, convert(fields, SentMove)))

    def _start(self, move: Coroutine[None, None, None]) -> None:
        self._moves_at_once += 1
        _unfinished.add(task := asyncio.create_task(move))
        task.add_done_callback(_unfinished.discard)

    async def _play(self, key: object, sent: SentMove) -> None:
        try:
            verdict = await play(self.live, self.visitor.holder, sent, self.limits)
            self.send({"type": "result", "id": key} | ({"slap": verdict} if verdict else {}))
        except TableeError as error:
            self._refuse(key, error)
        except Exception:
            log.exception("A move failed.")
            self._refuse(key, TableeError("server_fault"))
        finally:
            self._moves_at_once -= 1

    def _refuse(self, key: object, error: TableeError) -> None:
        with speaking(self.language):
            found = error_json(error, error.details.get("names"))
        self.send({"type": "error", "id": key if _is_id(key) else None} | found)


def _is_id(key: object) -> bool:
    return isinstance(key, str | int) and not isinstance(key, bool) and len(str(key)) <= 100
