"""An executor of daemon threads, so that a frozen database cannot keep the process from exiting."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")


class DaemonThreads(Executor):
    def __init__(self, name: str, count: int) -> None:
        self.count = count
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        for _thread in range(count):
            threading.Thread(target=self._serve, name=name, daemon=True).start()

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        self._jobs.put((partial(fn, *args, **kwargs), future))
        return future

    def close(self) -> None:
        for _thread in range(self.count):
            self._jobs.put(None)

    def _serve(self) -> None:
        while job := self._jobs.get():
            _run(*job)
            del job  # or its result would stay in memory until the next one


def _run(work: Callable[[], T], future: Future[T]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)
