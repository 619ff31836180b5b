"""Workers on a Dask cluster. If one dies, the scheduler gives its chunks to the others."""

from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from typing import Any

from tablee.errors import TableeError
from tablee.simulation.chunks import Chunk, Workers

SECONDS = 0.5  # a task costs the scheduler about a millisecond
CONNECT_WITHIN, WORKER_WITHIN = 3, 10  # seconds


@contextmanager
def cluster_workers(address: str) -> Iterator[Workers]:
    with _connected(address) as client:
        try:
            client.wait_for_workers(1, timeout=WORKER_WITHIN)
        except TimeoutError:
            raise TableeError("no_workers", given=address) from None
        yield Workers(partial(_start, client), 2 * sum(client.nthreads().values()) + 2, SECONDS)


def _connected(address: str) -> Any:
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise TableeError("missing_extra", name="cluster") from None
    host, _colon, port = address.rpartition("://")[2].rpartition(":")
    if not (host and port.isdecimal() and len(port) < 6 and 0 < int(port) < 2**16):
        raise TableeError("bad_scheduler", given=address)
    try:
        return distributed.Client(address, timeout=CONNECT_WITHIN, set_as_default=False)
    except ValueError:
        raise TableeError("bad_scheduler", given=address) from None
    except Exception as error:  # Dask has an exception for each way in which a connection fails
        raise TableeError("scheduler_unreachable", given=address) from error


def _start(client: Any, work: Callable[[], Chunk]) -> Callable[[], Chunk]:
    future = _on_cluster(partial(client.submit, work, pure=False))
    return partial(_on_cluster, future.result)


def _on_cluster(call: Callable[[], Any]) -> Any:
    try:
        return call()
    except TableeError:
        raise
    except (Exception, CancelledError) as error:
        reason = f"{type(error).__name__}: {error}".partition("\n")[0][:200]
        raise TableeError("cluster_failed", reason=reason) from error
