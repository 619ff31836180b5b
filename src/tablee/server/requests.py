"""The server's adapter: from an HTTP request to the service, and from a refusal to a response."""

import asyncio
import logging
import time
from contextlib import ExitStack
from functools import partial
from typing import Any, TypeAlias

import litestar
from babel import negotiate_locale
from litestar import Response
from litestar.connection import ASGIConnection
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler

from tablee.errors import TableeError
from tablee.language import LANGUAGES, speaking
from tablee.server.config import Config
from tablee.server.visitors import is_from_tunnel, is_stranger
from tablee.service.limits import Bound
from tablee.service.refusals import refusal_json, status_of
from tablee.service.route import MAX_BODY, Request, Route, unless_gone
from tablee.service.service import Service

HttpRequest: TypeAlias = litestar.Request[Any, Any, Any]
Connection: TypeAlias = ASGIConnection[Any, Any, Any, Any]

SILENCE_S, WHOLE_S = 15, 180  # the longest wait for more of a body, and for all of it

log = logging.getLogger("tablee")


class HttpAdapter:
    def __init__(self, service: Service, config: Config) -> None:
        self._service, self._config = service, config
        self._large_bodies = Bound(each=12_000_000, in_all=36_000_000)  # bytes, until answered
        self.stopping = asyncio.Event()  # once it is set, slow requests are answered at once

    def handler_for(self, route: Route) -> HTTPRouteHandler:
        async def answer(request: HttpRequest) -> Response[bytes]:
            with speaking(language_of(request)), ExitStack() as room:
                return await self._answer(route, request, room)

        path = "/api" + route.path.replace("}", ":str}")
        return HTTPRouteHandler(path, http_method=route.method, status_code=200)(answer)

    async def _answer(self, route: Route, http: HttpRequest, room: ExitStack) -> Response[bytes]:
        body = await unless_gone(self._read_body(route, http, room), self._until_stopping())
        origin = f"{http.scope['scheme']}://{http.headers.get('host', 'localhost')[:255]}"
        request = Request(
            path_values=http.path_params,
            query=dict(http.query_params),
            body=body,
            token=_token_of(http),
            address=address_of(http),
            origin=origin,
            until_gone=partial(self._until_gone, http),
            is_from_tunnel=is_from_tunnel(self._config, http.headers),
            is_stranger=is_stranger(self._config, http.headers),
        )
        reply = await self._service.answer(route, request)
        is_file = reply.media_type == "text/csv"
        headers = {"Content-Disposition": 'attachment; filename="tablee.csv"'} if is_file else {}
        return Response(
            reply.content, status_code=reply.status, media_type=reply.media_type, headers=headers
        )

    async def _read_body(self, route: Route, http: HttpRequest, room: ExitStack) -> bytes:
        """The memory that a large body takes is counted until `room` is closed."""
        body, deadline = bytearray(), time.monotonic() + WHOLE_S
        while max(len(body), http.content_length or 0) <= route.max_body:
            try:
                async with asyncio.timeout(min(SILENCE_S, deadline - time.monotonic())):
                    message = await http.receive()
            except TimeoutError:
                raise TableeError("upload_stalled") from None
            if message["type"] != "http.request":
                raise TableeError("cut_short")
            body += message["body"]
            if len(body) > MAX_BODY:
                size = len(message["body"])
                room.enter_context(self._large_bodies.holding(address_of(http), size))
            if not message["more_body"] and len(body) <= route.max_body:
                return bytes(body)
        raise TableeError("body_too_large", limit=route.max_body)

    async def _until_stopping(self) -> str:
        await self.stopping.wait()
        return "stopping"

    async def _until_gone(self, http: HttpRequest) -> str:
        """The body has been read, so the only message still to come is that the client has left."""
        try:
            await unless_gone(http.receive(), self._until_stopping())
        except TableeError as error:
            return error.code
        return "cut_short"


def address_of(connection: Connection) -> str:
    return connection.client.host if connection.client else "?"


def language_of(connection: Connection) -> str:
    asked = connection.headers.get("accept-language", "").split(",")
    tags = [one.partition(";")[0].strip().lower() for one in asked]
    return negotiate_locale(tags, LANGUAGES, sep="-") or "en"


def _token_of(http: HttpRequest) -> str | None:
    header = http.headers.get("authorization")
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise TableeError("bad_token")
    return token.strip()


def refuse(request: HttpRequest, failure: Exception) -> Response[dict[str, Any]]:
    if isinstance(failure, TableeError):
        error = failure
    elif isinstance(failure, HTTPException) and failure.status_code in (404, 405):
        error = TableeError("not_found" if failure.status_code == 404 else "wrong_method")
    else:
        route = request.scope.get("path_template")
        log.error("%s %s failed.", request.method, route, exc_info=failure)
        error = TableeError("server_fault")
    with speaking(language_of(request)):
        content = refusal_json(error, request.headers.get("tablee-wording") == "plain")
    status = status_of(error)
    headers = dict(failure.headers or {}) if isinstance(failure, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status == 408:
        headers["Connection"] = "close"
    elif status in (429, 503):
        headers["Retry-After"] = "5"
    return Response(content, status_code=status, headers=headers, media_type="application/json")
