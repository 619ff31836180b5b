"""A WebSocket proxy on loopback that delays every message, as a slow network does."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from random import Random

from websockets import ConnectionClosed, Data
from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve

JITTER_MS = 20  # up to this much more, each way


@asynccontextmanager
async def delaying_proxy(
    port: int, round_trip_ms: int, rng: Random, on_delivery: Callable[[Data], None]
) -> AsyncIterator[int]:
    """Gives the proxy's port. `on_delivery` sees each message as it is handed to the server."""

    async def relay(source: Connection, sink: Connection, watch: Callable[[Data], None]) -> None:
        in_flight: asyncio.Queue[tuple[float, Data]] = asyncio.Queue()

        async def deliver() -> None:
            with suppress(ConnectionClosed):
                while True:  # in order, as TCP does
                    due, message = await in_flight.get()
                    await asyncio.sleep(due - time.monotonic())
                    watch(message)
                    await sink.send(message)

        delivery = asyncio.create_task(deliver())
        with suppress(ConnectionClosed):
            async for message in source:
                delay_ms = round_trip_ms / 2 + rng.uniform(0, JITTER_MS)
                in_flight.put_nowait((time.monotonic() + delay_ms / 1000, message))
        delivery.cancel()
        await sink.close()

    async def handle(player: ServerConnection) -> None:
        assert player.request
        async with connect(f"ws://127.0.0.1:{port}{player.request.path}", proxy=None) as server:
            await asyncio.gather(
                relay(player, server, on_delivery), relay(server, player, lambda _: None)
            )

    async with serve(handle, "127.0.0.1", 0, compression=None) as proxy:
        yield next(iter(proxy.sockets)).getsockname()[1]
