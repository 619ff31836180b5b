"""Workers on this machine."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial

from tablee.errors import TableeError
from tablee.simulation.chunks import Chunk, Workers

SECONDS = 0.05


@contextmanager
def local_workers(jobs: int, is_compiled: bool) -> Iterator[Workers]:
    """Kernels release the GIL, so threads do for them. Bots written in Python need processes."""
    if jobs == 1:
        yield Workers(lambda work: work, 1, SECONDS)
        return
    others = set(multiprocessing.active_children())
    pool = ThreadPoolExecutor(jobs) if is_compiled else _processes(jobs)
    try:
        yield Workers(partial(_start, pool), 2 * jobs, SECONDS)
    except BrokenProcessPool:
        raise TableeError("process_died") from None
    finally:
        if not is_compiled:
            for process in set(multiprocessing.active_children()) - others:
                process.terminate()
        pool.shutdown(cancel_futures=True)


def _processes(jobs: int) -> Executor:
    return ProcessPoolExecutor(
        min(jobs, 61) if os.name == "nt" else jobs,  # the most that Windows allows
        multiprocessing.get_context("spawn"),
        initializer=partial(signal.signal, signal.SIGINT, signal.SIG_IGN),  # Ctrl-C is ours
    )


def _start(pool: Executor, work: Callable[[], Chunk]) -> Callable[[], Chunk]:
    future = pool.submit(work)

    def result() -> Chunk:
        while not future.done():
            wait([future], 0.2)  # on Windows, one long wait would not notice Ctrl-C
        return future.result()

    return result
