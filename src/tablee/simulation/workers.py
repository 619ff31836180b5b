"""Whoever plays a run's chunks: this thread, other threads, processes, or a Dask cluster."""

from asyncio import CancelledError
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from tablee.errors import TableeError
from tablee.processes import process_pool, result_of

# How long a chunk should take. On a cluster, a task costs the scheduler about a millisecond.
LOCAL_SECONDS, CLUSTER_SECONDS = 0.05, 0.5
CONNECT_WITHIN, WORKER_WITHIN = 3, 10  # seconds

Work: TypeAlias = Callable[[], Any]


class Workers(NamedTuple):
    start: Callable[[Work], Work]  # begins some work, and gives a function that awaits its result
    at_once: int  # how many chunks to have under way
    seconds: float  # how long a chunk should take


@contextmanager
def local_workers(jobs: int, is_compiled: bool) -> Iterator[Workers]:
    """Kernels release the GIL, so threads do for them. The Python rules need processes."""
    if jobs == 1:
        yield Workers(lambda work: work, 1, LOCAL_SECONDS)
        return
    with _thread_pool(jobs) if is_compiled else process_pool(jobs, "process_died") as pool:
        yield Workers(lambda work: partial(result_of, pool.submit(work)), 2 * jobs, LOCAL_SECONDS)


@contextmanager
def _thread_pool(size: int) -> Iterator[Executor]:
    pool = ThreadPoolExecutor(size)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    """If a worker dies, the scheduler gives its chunks to the others."""
    with _connected(address) as client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WITHIN)
        except TimeoutError:
            raise TableeError("no_workers", given=address) from None
        at_once = 2 * sum(client.nthreads().values()) + 2
        yield Workers(partial(_submit, client), at_once, CLUSTER_SECONDS)


def _connected(address: str) -> Any:
    host, _colon, port = address.rpartition("://")[2].rpartition(":")
    if not (host and port.isdecimal() and len(port) < 6 and 0 < int(port) < 2**16):
        raise TableeError("bad_scheduler", given=address)
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise TableeError("missing_extra", name="cluster") from None
    try:
        return distributed.Client(address, timeout=CONNECT_WITHIN, set_as_default=False)
    except ValueError:
        raise TableeError("bad_scheduler", given=address) from None
    except Exception as error:  # Dask has an exception for each way in which a connection fails
        raise TableeError("scheduler_unreachable", given=address) from error


def _submit(client: Any, work: Work) -> Work:
    future = _on_cluster(partial(client.submit, work, pure=False))
    return partial(_on_cluster, future.result)


def _on_cluster(call: Work) -> Any:
    try:
        return call()
    except TableeError:
        raise
    except (Exception, CancelledError) as error:
        reason = f"{type(error).__name__}: {error}".partition("\n")[0][:200]
        raise TableeError("cluster_failed", reason=reason) from error
