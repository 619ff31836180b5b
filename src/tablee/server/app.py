"""The application: its routes, and what they share."""

from functools import partial
from typing import Any

from litestar import Litestar, get
from litestar.datastructures import MutableScopeHeaders, State
from litestar.types import Message, Scope

from tablee.server import pages
from tablee.server.config import Config
from tablee.server.home_address import addresses
from tablee.server.links import reachable_link
from tablee.server.live import live_socket
from tablee.server.openapi import describe_routes
from tablee.server.requests import HttpAdapter, refuse
from tablee.service.limits import Bound
from tablee.service.routes import ROUTES
from tablee.service.service import Service
from tablee.tables.store import Store

_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}


def create_app(config: Config, store: Store) -> Litestar:
    service = Service(
        store, partial(reachable_link, config), partial(addresses, config), config.owners_secret
    )
    adapter, sockets = HttpAdapter(service), Bound(each=4_000, in_all=10_000)
    return Litestar(
        [*map(adapter.handler_for, ROUTES), live_socket, _schema, pages.Pages],
        state=State({"service": service, "sockets": sockets, "stopping": adapter.stopping}),
        exception_handlers={Exception: refuse, 404: refuse, 405: refuse},
        before_send=[partial(_add_headers, _document_headers(config))],
        on_shutdown=[service.close],
        logging_config=None,
        openapi_config=None,
    )


@get(["/schema", "/schema/openapi.json"])
async def _schema() -> dict[str, Any]:
    return describe_routes()


def _document_headers(config: Config) -> dict[str, str]:
    """Scripts and styles go without these, which would add an eighth to a page's weight."""
    reached = " ".join(filter(None, ["'self'", config.lasting_url]))  # pages probe that name
    return _HEADERS | {
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
        f"img-src 'self' data:; connect-src {reached}; manifest-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'",
        "Referrer-Policy": "no-referrer",  # a table's address is its key
        "X-Robots-Tag": "noindex",
    }


async def _add_headers(for_documents: dict[str, str], message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        is_part = scope["path"].startswith("/static/") and scope["path"].endswith((".js", ".css"))
        for name, value in (_HEADERS if is_part else for_documents).items():
            headers.setdefault(name, value)
