"""Slow work, done a piece at a time off the event loop, so that it cannot hold up the tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import TypeVar

from tablee.errors import TableeError
from tablee.language import current_language, speaking

T = TypeVar("T")


def new_thread() -> Executor:
    return ThreadPoolExecutor(1, "work")


class WorkQueue:
    def __init__(self, max_waiting: int, new_worker: Callable[[], Executor] = new_thread) -> None:
        self._max_waiting, self._new_worker = max_waiting, new_worker
        self._worker: Executor | None = None  # started when it is first needed
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """`work(*args)`, in the present language. A full queue refuses at once."""
        if self._waiting >= self._max_waiting:
            raise TableeError("busy")
        self._waiting += 1
        try:
            async with self._turn:
                self._worker = self._worker or self._new_worker()
                return await asyncio.get_running_loop().run_in_executor(
                    self._worker, _in_language, current_language(), work, args
                )
        except BrokenExecutor:  # its process was killed: the next piece of work starts another
            self._worker = None
            raise TableeError("busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._worker:
            self._worker.shutdown(wait=False, cancel_futures=True)


def _in_language(language: str, work: Callable[..., T], args: tuple[object, ...]) -> T:
    with speaking(language):
        return work(*args)
