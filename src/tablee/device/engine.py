"""What a server does for a page, done on its own device: requests, and live connections."""

import asyncio
import inspect
import logging
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import msgspec

from tablee.device import games
from tablee.device.routes import ROUTES, Request, find_route
from tablee.device.store import DeviceStore
from tablee.errors import TableeError
from tablee.language import speaking
from tablee.language.errors import error_json
from tablee.service.links import LinkWanted, link_to
from tablee.service.refusals import refusal_json, status_of
from tablee.service.service import Service

log = logging.getLogger("tablee")


class Answer(NamedTuple):
    status: int
    text: str
    is_json: bool


class Engine:
    def __init__(self, store: DeviceStore, address: str) -> None:
        """A page's path comes after `address`, in a link to it."""
        self._store, self._service = store, Service(store)
        self._routes = ROUTES | {
            "POST /links": lambda s, r: link_to(address, r.data(LinkWanted).path),
            "GET /device/games": lambda s, r: games.copy_out(store),
            "POST /device/games": lambda s, r: self._bring_in(r),
            "DELETE /device/games/ID": lambda s, r: games.erase(store, r.id),
        }

    async def answer(
        self, method: str, target: str, body: memoryview, token: str, language: str, plainly: bool
    ) -> Answer:
        path, _mark, query = target.partition("?")
        request = Request(bytes(body), token or None, dict(parse_qsl(query)))
        with speaking(language):
            try:
                found = find_route(self._routes, method, path, request)(self._service, request)
                found = await found if inspect.isawaitable(found) else found
            except TableeError as error:
                return _refusal(error, plainly)
            except Exception:
                log.exception("%s %s failed.", method, path)
                return _refusal(TableeError("server_fault"), plainly)
        if isinstance(found, str):
            return Answer(200, found.removeprefix("\ufeff"), False)  # as `fetch` reads a text
        return Answer(200, _json(found), True)

    def connect(self, table_id: str, language: str, send: Callable[[str | None], None]) -> "Line":
        return Line(self._service, table_id, language, send)

    async def _bring_in(self, request: Request) -> object:
        try:
            brought = request.data(games.Games)
        except TableeError:
            raise TableeError("damaged_device_file") from None
        return await games.bring_in(self._store, brought)


class Line:
    """In place of a WebSocket. `send` is given None as it closes."""

    def __init__(
        self, service: Service, table_id: str, language: str, send: Callable[[str | None], None]
    ) -> None:
        self._send = send
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._task = asyncio.ensure_future(self._serve(service, table_id, language))

    def put(self, text: str | None = None) -> None:
        """A message from the page, or nothing once it has closed its end."""
        self._inbox.put_nowait(text)

    async def receive(self) -> str:
        if (text := await self._inbox.get()) is None:
            raise EOFError
        return text

    async def send(self, text: str) -> None:
        self._send(text)

    async def _serve(self, service: Service, table_id: str, language: str) -> None:
        with speaking(language):
            try:
                await service.connect(table_id, self)
            except TableeError as error:
                self._send(_json({"type": "error", "id": None} | error_json(error)))
            except EOFError:
                pass
            finally:
                self._send(None)


def _refusal(error: TableeError, plainly: bool) -> Answer:
    return Answer(status_of(error), _json(refusal_json(error, plainly)), True)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
