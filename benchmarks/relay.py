"""The yardstick for `load.py`: on the same stack, send each message on to all in its room."""

import sys
from collections import defaultdict
from contextlib import suppress

import uvicorn
from litestar import Litestar, WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect

rooms: dict[str, list[WebSocket]] = defaultdict(list)


@websocket("/{room:str}")
async def relay(socket: WebSocket, room: str) -> None:
    await socket.accept()
    rooms[room].append(socket)
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            text = await socket.receive_text()
            for member in rooms[room]:
                await member.send_text(text)


if __name__ == "__main__":
    settings = {"log_level": "error", "ws_per_message_deflate": False}
    uvicorn.run(Litestar([relay]), host="127.0.0.1", port=int(sys.argv[1]), **settings)
