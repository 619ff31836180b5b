"""The application: its routes, and what they share."""

from importlib.metadata import version

from litestar import Litestar
from litestar.datastructures import MutableScopeHeaders, State
from litestar.di import Provide
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import Message, Scope

from tablee.server.config import Config
from tablee.server.limits import Limits
from tablee.server.requests import (
    MAX_BODY,
    StrictRequest,
    in_requests_language,
    on_behalf_of_its_asker,
    refuse,
)
from tablee.server.routes import ROUTES
from tablee.server.uploads import Uploads
from tablee.service.service import Service
from tablee.tables.store import Store

_HEADERS = {"X-Content-Type-Options": "nosniff", "Cache-Control": "no-store"}
# These do nothing for a page's hundred scripts and styles, and would be an eighth of its weight.
_DOCUMENT_HEADERS = _HEADERS | {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # a table's address is its key
    "X-Robots-Tag": "noindex",
}


def create_app(config: Config, store: Store) -> Litestar:
    service, uploads = Service(store, lab_has_own_process=True), Uploads()
    shared = {"config": config, "service": service, "limits": Limits()}
    return Litestar(
        ROUTES,
        dependencies={name: _always(thing) for name, thing in shared.items()},
        request_class=StrictRequest,
        request_max_body_size=MAX_BODY,
        middleware=[in_requests_language, on_behalf_of_its_asker],
        state=State({"service": service, "uploads": uploads}),
        exception_handlers={Exception: refuse, 404: refuse, 405: refuse},
        before_send=[_add_headers],
        on_shutdown=[service.close],
        logging_config=None,
        openapi_config=OpenAPIConfig(
            "Tablée",
            version("tablee"),
            description="Live tables and score sheets. The WebSocket is described in docs/api.md.",
            path="/schema",
            render_plugins=[JsonRenderPlugin(path=["/", "/openapi.json"])],
            use_handler_docstrings=True,
            components=Components(
                security_schemes={"token": SecurityScheme("http", scheme="bearer")}
            ),
        ),
    )


def stop_waiting(app: Litestar) -> None:
    """The server is stopping, and has no time to finish slow requests: they are answered now."""
    app.state.service.stop_work()
    app.state.uploads.close()


def _always(thing: object) -> Provide:
    return Provide(lambda: thing, sync_to_thread=False, use_cache=True)


async def _add_headers(message: Message, scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        is_part = scope["path"].startswith("/static/") and scope["path"].endswith((".js", ".css"))
        for name, value in (_HEADERS if is_part else _DOCUMENT_HEADERS).items():
            headers.setdefault(name, value)
