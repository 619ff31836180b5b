"""What all routes share: strict bodies, the request's token and language, and refusals."""

import logging
import re
from collections.abc import Iterable
from typing import Annotated, Any

from litestar import Litestar, Request, Response
from litestar.connection import ASGIConnection
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException, InternalServerException
from litestar.openapi import ResponseSpec
from litestar.params import Parameter
from litestar.types import ASGIApp, Receive, Scope, Send
from msgspec import Struct

from tablee.errors import TableeError
from tablee.language import LANGUAGES, speaking
from tablee.records.json_text import convert, parse_json
from tablee.service.refusals import refusal_json, status_of
from tablee.tables.askers import Asker, asked_by

MAX_BODY = 32_000  # bytes
BEARER: list[dict[str, list[str]]] = [{"token": []}]
TableId = Annotated[str, Parameter(description="The table's id.")]

log = logging.getLogger("tablee")


class Error(Struct):
    error: str
    message: str


REFUSALS = {
    status: ResponseSpec(Error, description=meaning, generate_examples=False)
    for status, meaning in {
        400: "The request is malformed.",
        401: "The token is missing or unknown.",
        403: "The token does not allow this.",
        404: "There is no such thing.",
        408: "The body stopped arriving.",
        409: "This does not fit the present state.",
        413: "The body is too large.",
        422: "The rules forbid this move.",
        429: "A limit is reached: try again later.",
        503: "The database is unavailable, or the server is stopping: try again.",
    }.items()
}


class StrictRequest(Request[Any, Any, Any]):
    """A body is read as our files are: exact types, no unknown field, and errors in our words."""

    async def json(self) -> Any:
        field = self.route_handler.parsed_data_field
        assert field
        body = (await self.body()).removeprefix(b"\xef\xbb\xbf")
        if field.is_optional and not body.strip():
            return None
        if len(body) <= MAX_BODY:
            return _read_body(body, field.annotation)
        return await self.app.state.service.quick.run(_read_body, body, field.annotation)


def _read_body(body: bytes, shape: type) -> object:
    return convert(parse_json(body), shape)


def token_of(request: ASGIConnection[Any, Any, Any, Any]) -> str | None:
    """The bearer token, if there is one."""
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _space, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise TableeError("bad_token")
    return token.strip()


def language_of(headers: Iterable[tuple[bytes, bytes]]) -> str:
    accepted = next((value for name, value in headers if name == b"accept-language"), b"")
    asked = re.findall(r"(?:^|,)\s*([a-z]+)", accepted.decode("latin-1").lower())
    return next((language for language in asked if language in LANGUAGES), "en")


def in_requests_language(app: ASGIApp) -> ASGIApp:
    async def speak(scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(language_of(scope["headers"])):
            await app(scope, receive, send)

    return speak


def on_behalf_of_its_asker(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        address = (scope.get("client") or ("?",))[0]

        async def until_gone() -> None:
            """It is awaited only once the body has been read, or is not wanted."""
            while (await receive())["type"] != "http.disconnect":
                pass

        if scope["type"] != ScopeType.HTTP:
            with asked_by(Asker(address)):
                return await app(scope, receive, send)
        uploads = Litestar.from_scope(scope).state.uploads
        with asked_by(Asker(address, until_gone)), uploads.watching(address, receive) as limited:
            return await app(scope, limited, send)

    return serve


def refuse(request: Request[Any, Any, Any], failure: Exception) -> Response[dict[str, Any]]:
    error, status = _as_refusal(request, failure)
    with speaking(language_of(request.scope["headers"])):
        content = refusal_json(error, request.headers.get("tablee-wording") == "plain")
    headers = dict(failure.headers or {}) if isinstance(failure, HTTPException) else {}
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status == 408:
        headers["Connection"] = "close"
    elif status in (429, 503):
        headers["Retry-After"] = "5"
    return Response(content, status_code=status, headers=headers, media_type="application/json")


def _as_refusal(request: Request[Any, Any, Any], failure: Exception) -> tuple[TableeError, int]:
    if isinstance(failure, TableeError):
        return failure, status_of(failure)
    if isinstance(failure, InternalServerException) and "disconnected" in failure.detail:
        return TableeError("cut_short"), 400
    if not isinstance(failure, HTTPException) or failure.status_code >= 500:
        log.error(
            "%s %s failed.", request.method, request.scope.get("path_template"), exc_info=failure
        )
        return TableeError("server_fault"), 500
    if failure.status_code == 413:
        limit = request.route_handler.resolve_request_max_body_size()
        return TableeError("body_too_large", limit=limit), 413
    if failure.status_code in (404, 405):
        code = "not_found" if failure.status_code == 404 else "wrong_method"
        return TableeError(code), failure.status_code
    found = failure.extra[0] if isinstance(failure.extra, list) and failure.extra else {}
    field = found.get("key", "data")
    if field == "data":
        return TableeError("not_an_object"), 400
    return TableeError("bad_field", field=field), 400
