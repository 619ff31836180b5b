"""The WebSocket of a table."""

from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from tablee.errors import TableeError
from tablee.language import speaking
from tablee.language.errors import error_json
from tablee.server.requests import address_of, language_of
from tablee.service.connection import serve_connection
from tablee.tables.work_queue import client_address

_REFUSED, _TRY_AGAIN = 1008, 1013  # closing codes


class _SocketChannel:
    def __init__(self, socket: WebSocket[Any, Any, Any]) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes:
        event = await self._socket.receive()
        if event["type"] != "websocket.receive":
            raise WebSocketDisconnect(detail="closed")
        return event.get("text") or event.get("bytes") or ""

    async def send(self, text: str) -> None:
        try:
            await self._socket.send_text(text)
        except RuntimeError:  # uvicorn's word for a socket that has just closed
            raise WebSocketDisconnect(detail="closed") from None


@websocket("/api/tables/{table_id:str}/live")
async def live_socket(socket: WebSocket[Any, Any, Any], table_id: str) -> None:
    await socket.accept()
    client_address.set(address_of(socket))
    shared = socket.app.state
    with suppress(WebSocketDisconnect, OSError), speaking(language_of(socket)):
        try:
            with shared.sockets.holding(address_of(socket)):
                await serve_connection(shared.service.tables, table_id, _SocketChannel(socket))
        except TableeError as error:
            await socket.send_json({"type": "error", "id": None} | error_json(error))
            await socket.close(_TRY_AGAIN if error.code in ("busy", "storage_failed") else _REFUSED)
