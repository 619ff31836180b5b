"""Pools of worker processes, for the arena, the simulations and the lab."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeVar

from tablee.errors import TableeError
from tablee.interrupts import CHECK_EVERY_S, children_shielded, uninterrupted

T = TypeVar("T")

MOST_ON_WINDOWS = 61  # processes in one pool
_GO_ON, _STOP_THE_JOB, _EXIT = range(3)

# In a worker: what its pool asks of it, and whether it is within a job
_order: Any = None
_is_working = False


class ProcessPool(ProcessPoolExecutor):
    """Its workers leave Ctrl-C to this process, end when it does, and can be cut short."""

    def __init__(self, size: int, low_priority: bool = False) -> None:
        spawn = multiprocessing.get_context("spawn")
        self._order = spawn.RawValue("b")  # it has no lock that a worker could die in
        size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        super().__init__(size, spawn, _set_up_worker, (self._order, low_priority))

    def submit(self, work: Callable[..., T], /, *given: Any, **named: Any) -> Future[T]:
        with uninterrupted(), children_shielded():  # Ctrl-C would leave a lock held for ever
            return super().submit(_run_job, work, *given, **named)

    def ask_to_stop(self, should_stop: bool) -> None:
        """A job learns of it from `is_asked_to_stop`."""
        if self._order.value != _EXIT:
            self._order.value = _STOP_THE_JOB if should_stop else _GO_ON

    @uninterrupted()
    def end(self) -> None:
        """Drop the jobs that wait, and end those that have begun."""
        self._order.value = _EXIT
        self.shutdown(cancel_futures=True)


@contextmanager
def process_pool(size: int, if_one_dies: str) -> Iterator[ProcessPool]:
    """A pool that ends with the block. `if_one_dies` is an error's code."""
    pool = ProcessPool(size)
    try:
        yield pool
    except BrokenExecutor:
        raise TableeError(if_one_dies) from None
    finally:
        pool.end()


def result_of(future: Future[T]) -> T:
    """Ctrl-C comes between short waits. Within one, it could leave the future locked for ever."""
    while True:
        with uninterrupted():
            if wait([future], CHECK_EVERY_S).done:
                return future.result()


def is_asked_to_stop() -> bool:
    return _order is not None and _order.value != _GO_ON


def _set_up_worker(order: Any, low_priority: bool) -> None:
    global _order
    _order = order
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_exit_when_told, daemon=True).start()


def _run_job(work: Callable[..., T], /, *given: Any, **named: Any) -> T:
    global _is_working
    _is_working = True
    try:
        return work(*given, **named)
    finally:
        _is_working = False


def _exit_when_told() -> None:
    """Exit if the parent dies, or if the pool ends while a job is running.

    Between jobs a result may be half sent, and the pool would wait for ever for the rest of it.
    """
    parent = multiprocessing.parent_process()
    while parent and parent.is_alive() and not (_order.value == _EXIT and _is_working):
        parent.join(0.05)
    os._exit(0)
