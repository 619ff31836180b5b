"""The application: its routes, and what they share."""

from importlib.metadata import version

from litestar import Litestar
from litestar.datastructures import MutableScopeHeaders
from litestar.di import Provide
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import Message, Scope

from tablee.server.coach_routes import Coach
from tablee.server.config import Config
from tablee.server.game_routes import Games
from tablee.server.host_routes import Host
from tablee.server.lab import Lab
from tablee.server.lab_routes import LabRoutes
from tablee.server.limits import Limits
from tablee.server.live_socket import live_socket
from tablee.server.pages import Pages
from tablee.server.requests import MAX_BODY, StrictRequest, in_callers_language, refuse
from tablee.server.sheet_routes import Scorepad
from tablee.server.table_routes import Tables
from tablee.storage.database import Database
from tablee.tables.hall import Hall
from tablee.tables.sheets import Sheets

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",  # a table's address is its key
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Cache-Control": "no-store",
}


def create_app(config: Config, database: Database) -> Litestar:
    hall, lab = Hall(database), Lab()
    shared = {"config": config, "database": database, "hall": hall, "limits": Limits()}
    shared |= {"sheets": Sheets(database), "lab": lab}
    return Litestar(
        [Tables, Host, Games, Coach, Scorepad, LabRoutes, Pages, live_socket],
        dependencies={name: _always(thing) for name, thing in shared.items()},
        request_class=StrictRequest,
        request_max_body_size=MAX_BODY,
        middleware=[in_callers_language],
        exception_handlers={Exception: refuse, 404: refuse, 405: refuse},
        before_send=[_add_headers],
        on_shutdown=[lab.close, hall.close, database.close],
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


def _always(thing: object) -> Provide:
    return Provide(lambda: thing, sync_to_thread=False, use_cache=True)


async def _add_headers(message: Message, _scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        for name, value in _HEADERS.items():
            headers.setdefault(name, value)
