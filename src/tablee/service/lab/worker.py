"""Where a server's lab plays: one process of low priority, so that a class cannot slow a table."""

import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, CancelledError, Future, ProcessPoolExecutor, wait
from typing import Any, TypeVar

from tablee.errors import TableeError
from tablee.language import current_language, speaking
from tablee.processes import Flag, end_pool, new_flag, new_pool

T = TypeVar("T")

_LOOK_EVERY_S = 0.05


class LabProcess:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None  # started when it is first needed
        self._unwanted: Flag = None
        self._lock, self._is_closed = threading.Lock(), False

    def call(self, work: Callable[[Any], T], wanted: object, given_up: threading.Event) -> T:
        """Wait for `work(wanted)`, on one thread at a time. The process learns of `given_up`."""
        try:
            result = self._start(work, wanted)
            while not (wait([result], _LOOK_EVERY_S).done or result.cancelled()):
                self._unwanted.value = given_up.is_set()
            return result.result()
        except (BrokenExecutor, CancelledError):  # it was killed: the next run starts another
            self._pool = None
            raise TableeError("stopping" if self._is_closed else "busy") from None

    def close(self) -> None:
        """A run that is under way is cut short."""
        with self._lock:
            pool, self._pool, self._is_closed = self._pool, None, True
        if pool:
            end_pool(pool)

    def _start(self, work: Callable[[Any], T], wanted: object) -> Future[T]:
        with self._lock:
            if self._is_closed:
                raise TableeError("stopping")
            if self._pool is None:
                self._unwanted = new_flag()
                self._pool = new_pool(1, low_priority=True, stop=self._unwanted)
            self._unwanted.value = False
            return self._pool.submit(_in_language, current_language(), work, wanted)


def _in_language(language: str, work: Callable[[Any], T], wanted: object) -> T:
    with speaking(language):
        return work(wanted)
