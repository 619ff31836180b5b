"""A route, and how a request becomes the arguments of its handler."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from inspect import Parameter, signature
from typing import Any, Literal, TypeVar

import msgspec

from tablee.errors import TableeError
from tablee.records.json_text import convert, parse_json
from tablee.service.limits import RateLimit

T = TypeVar("T")

MAX_BODY = 32_000  # bytes


@dataclass
class Request:
    """What the server or the device hands to the service."""

    path_values: Mapping[str, str]
    query: Mapping[str, str]
    body: bytes
    token: str | None
    address: str = ""  # the client's; it is empty on a device
    origin: str = ""  # the scheme and host by which the client came
    # It returns an error's code once the answer is no longer wanted.
    until_gone: Callable[[], Awaitable[str]] = field(default=asyncio.Future)
    is_from_tunnel: bool = False
    is_stranger: bool = False  # the server is for its owner's guests, and he showed no pass


@dataclass(frozen=True)
class Route:
    """The handler is a function, or a method of one of the service's parts.

    Its parameters say what it takes: the values in the path by their names, the `token`,
    `is_stranger`, the whole `request`, the body as a `file` or as a `Struct`, and anything else
    from the query. Its result goes as JSON, but text and bytes go as CSV. Its docstring describes
    the route.

    A stranger is refused, unless the route is `for_anyone`, or its path has an id, which is a key.

    A route with a `queue` is bounded for each address, and dropped if its client hangs up. If its
    handler is not `async`, it runs on a thread. A `search` first waits for the bots to compile. On
    the static site, `background` work and the `lab` go to a second engine.
    """

    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"]
    path: str  # after `/api`
    handler: Callable[..., Any]
    status: int = 200
    limit: RateLimit | None = None
    queue: Literal["work", "search", "background", "lab"] | None = None
    max_body: int = MAX_BODY
    is_long: bool = False  # a page waits minutes for it, as for every queue but `work`
    for_anyone: bool = False

    @property
    def is_for_guests(self) -> bool:
        return not (self.for_anyone or self.pattern.groupindex)

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def parameters(self) -> dict[str, Parameter]:
        return dict(signature(self.handler).parameters)

    @cached_property
    def result_type(self) -> Any:
        return signature(self.handler).return_annotation

    def source_of(self, name: str) -> str:
        """Where the argument of this name comes from."""
        if name in ("self", "token", "is_stranger", "request", "file"):
            return name
        if name in self.pattern.groupindex:
            return "path"
        kind = self.parameters[name].annotation
        return "body" if isinstance(kind, type) and issubclass(kind, msgspec.Struct) else "query"

    def arguments(self, request: Request) -> list[Any]:
        """Build the handler's arguments, except `self`."""
        return [self._argument(name, request) for name in self.parameters if name != "self"]

    def _argument(self, name: str, request: Request) -> Any:
        parameter, source = self.parameters[name], self.source_of(name)
        match source:
            case "body":
                return convert(parse_json(request.body.strip() or b"{}"), parameter.annotation)
            case "token":
                return request.token
            case "is_stranger":
                return request.is_stranger
            case "request":
                return request
            case "file":
                return request.body
        given = request.path_values if source == "path" else request.query
        try:
            value = given.get(name, parameter.default)
            return msgspec.convert(value, parameter.annotation, strict=False)
        except msgspec.ValidationError:
            code = "not_found" if source == "path" else "bad_field"
            raise TableeError(code, field=name) from None


async def unless_gone(work: Awaitable[T], gone: Awaitable[str]) -> T:
    """Return the work's result; but if `gone` gives an error's code first, cancel it and raise."""
    working, going = asyncio.ensure_future(work), asyncio.ensure_future(gone)
    try:
        await asyncio.wait([working, going], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise TableeError(going.result())
        return working.result()
    finally:
        working.cancel()
        going.cancel()
        del working  # or its exception would keep the request in memory, in a cycle with this frame
