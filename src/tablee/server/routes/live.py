"""The WebSocket of a table."""

from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

from tablee.errors import TableeError
from tablee.language.errors import error_json
from tablee.server.limits import Limits, address_of
from tablee.service.service import Service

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
async def live_socket(
    socket: WebSocket[Any, Any, Any], table_id: str, service: Service, limits: Limits
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, OSError):
        try:
            limits.connect(address_of(socket))
            try:
                await service.connect(table_id, _SocketChannel(socket))
            finally:
                limits.disconnect(address_of(socket))
        except TableeError as error:
            await socket.send_json({"type": "error", "id": None} | error_json(error))
            await socket.close(_TRY_AGAIN if error.code in ("busy", "storage_failed") else _REFUSED)
