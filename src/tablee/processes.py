"""Pools of worker processes, for the arena, the simulations and the lab."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from typing import Any, TypeAlias, TypeVar

from tablee.errors import TableeError
from tablee.interrupts import CHECK_EVERY_S, children_shielded, uninterrupted

T = TypeVar("T")

MOST_ON_WINDOWS = 61  # processes in one pool


Flag: TypeAlias = Any  # its `value` is shared between processes, with no lock that one could die in

_stop: Flag | None = None  # in a worker


def new_flag() -> Flag:
    return multiprocessing.get_context("spawn").RawValue("b")


def is_asked_to_stop() -> bool:
    """In a worker, whether its pool's flag `stop` is raised."""
    return bool(_stop is not None and _stop.value)


class _Pool(ProcessPoolExecutor):
    """Ctrl-C must not cut in while this holds a lock or starts a process: it would never end."""

    def submit(self, work: Callable[..., T], /, *given: Any, **named: Any) -> Future[T]:
        with uninterrupted(), children_shielded():
            return super().submit(work, *given, **named)


def new_pool(
    size: int, low_priority: bool = False, stop: Flag | None = None
) -> ProcessPoolExecutor:
    """Its processes leave Ctrl-C to this one, and end when this one does."""
    size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
    spawn = multiprocessing.get_context("spawn")
    return _Pool(size, spawn, _set_up_worker, (low_priority, stop))


@contextmanager
def process_pool(size: int, if_one_dies: str) -> Iterator[ProcessPoolExecutor]:
    """A pool whose work is cut short as the block ends. `if_one_dies` is an error's code."""
    pool = new_pool(size)
    try:
        yield pool
    except BrokenExecutor:
        raise TableeError(if_one_dies) from None
    finally:
        end_pool(pool)


@uninterrupted()
def end_pool(pool: ProcessPoolExecutor) -> None:
    """Cut its work short."""
    for worker in list(pool._processes.values()):
        worker.terminate()
    # A worker may have been stopped halfway through sending a result. The pool would wait for
    # the rest for ever, since it holds that end of the pipe open too.
    pool._result_queue._writer.close()  # type: ignore[attr-defined]
    pool.shutdown(cancel_futures=True)


def result_of(future: Future[T]) -> T:
    """Ctrl-C comes between short waits. Within one, it could leave the future locked for ever."""
    while True:
        with uninterrupted():
            if wait([future], CHECK_EVERY_S).done:
                return future.result()


def _set_up_worker(low_priority: bool, stop: Flag | None) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(19)
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
