"""The device's adapter: it takes a page's requests and live connections, as a server would."""

import asyncio
import logging
from collections.abc import Callable
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import msgspec

from tablee.device.games import DeviceGames
from tablee.errors import TableeError
from tablee.language import speaking
from tablee.language.errors import error_json
from tablee.service.connection import serve_connection
from tablee.service.refusals import refusal_json, status_of
from tablee.service.route import Request, Route
from tablee.service.routes import ROUTES
from tablee.service.service import Service
from tablee.tables.store import Store

DEVICE_ROUTES = [Route("POST", "/device/games", DeviceGames.bring_in)]

log = logging.getLogger("tablee")


class Answer(NamedTuple):
    status: int
    text: str
    is_json: bool


class DeviceService(Service):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.games = DeviceGames(store, self.cache, self.group_games.ledgers)


class DeviceAdapter:
    def __init__(self, address: str, store: Store) -> None:
        """A page's path comes after `address` in a link."""
        self._service, self._address = DeviceService(store), address

    async def answer(
        self, method: str, target: str, body: memoryview, token: str, language: str, plainly: bool
    ) -> Answer:
        path, _mark, query = target.partition("?")
        with speaking(language):
            try:
                route, path_values = _find_route(method, path)
                request = Request(
                    path_values,
                    dict(parse_qsl(query)),
                    bytes(body),
                    token or None,
                    origin=self._address,
                )
                reply = await self._service.answer(route, request)
            except TableeError as error:
                return _refusal(error, plainly)
            except Exception:
                log.exception("%s %s failed.", method, path)
                return _refusal(TableeError("server_fault"), plainly)
        is_json = bool(reply.content) and reply.media_type == "application/json"
        return Answer(reply.status, reply.content.decode("utf-8-sig"), is_json)

    def connect(
        self, table_id: str, language: str, send: Callable[[str | None], None]
    ) -> "PageChannel":
        return PageChannel(self._service, table_id, language, send)


class PageChannel:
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
                await serve_connection(service.tables, table_id, self)
            except TableeError as error:
                self._send(_json({"type": "error", "id": None} | error_json(error)))
            except EOFError:
                pass
            finally:
                self._send(None)


def _find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in (*ROUTES, *DEVICE_ROUTES):
        if route.method == method and (found := route.pattern.fullmatch(path)):
            return route, found.groupdict()
    raise TableeError("not_found")


def _refusal(error: TableeError, plainly: bool) -> Answer:
    return Answer(status_of(error), _json(refusal_json(error, plainly)), True)


def _json(value: Any) -> str:
    return msgspec.json.encode(value).decode()
