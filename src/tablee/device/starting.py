"""Start the engine in Pyodide."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any

from tablee.device.engine import Engine
from tablee.device.store import BrowserStore, FleetingStore

_BREATH_S = 0.01


def start(address: str, call_database: Any = None) -> Engine:
    """With no database, nothing outlasts the page."""
    asyncio.get_event_loop().run_in_executor = _after_a_breath  # type: ignore[assignment,method-assign]
    return Engine(BrowserStore(call_database) if call_database else FleetingStore(), address)


async def _after_a_breath(_executor: Executor | None, work: Callable[..., Any], *args: Any) -> Any:
    """With no threads, slow work holds the engine up. So what is due to the page goes first."""
    await asyncio.sleep(_BREATH_S)
    return work(*args)
