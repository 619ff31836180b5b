"""A line for each request, with nothing in it that would let a reader of the log in."""

import logging
import time

from litestar.types import ASGIApp, Message, Receive, Scope, Send

log = logging.getLogger("tablee")


def logged(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] not in ("http", "websocket") or not log.isEnabledFor(logging.INFO):
            return await app(scope, receive, send)
        started, outcome = time.monotonic(), "closed"

        async def noting(message: Message) -> None:
            nonlocal outcome
            if message["type"] == "http.response.start":
                outcome = str(message["status"])
            await send(message)

        try:
            return await app(scope, receive, noting)
        finally:
            # The route stands for the path. An id is a key, so only enough to tell tables apart.
            given = scope.get("path_params") or {}
            place = str(next(iter(given.values()), "-"))[:4]
            client = (scope.get("client") or ("-",))[0]
            route = scope.get("path_template") or "?"
            took = (time.monotonic() - started) * 1000
            method = scope.get("method", "WS")
            log.info("%a %s %s %a %s %.0f ms", client, method, route, place, outcome, took)

    return serve
