"""Threads whose waiting work takes turns: between addresses, then between one address's topics.

A topic is a table, or a kind of request. So whoever sends a hundred things waits for them himself.
"""

import asyncio
import heapq
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar, cast

from tablee.tables.askers import current_asker

T = TypeVar("T")


class _Piece(NamedTuple):
    """Within a topic the oldest request goes first, so one of many pieces is not left for last."""

    arrival: int
    number: int
    address: str
    topic: str
    work: Callable[[], Any]

    def __call__(self) -> Any:
        return self.work()


class FairThreads(Executor):
    """It is an executor, since a browser's event loop has no threads and does the work itself."""

    def __init__(self, threads: int, name: str) -> None:
        self._threads = ThreadPoolExecutor(threads, name)
        self._lock, self._numbers = threading.Lock(), count()
        self._waiting: OrderedDict[str, OrderedDict[str, list[tuple[_Piece, Future[Any]]]]]
        self._waiting = OrderedDict()

    def start(self, topic: str, work: Callable[..., T], *args: object) -> "asyncio.Future[T]":
        """For the present asker, and in his language. Cancelling it drops work not yet begun."""
        asker, call = current_asker(), partial(copy_context().run, work, *args)
        piece = _Piece(asker.arrival, next(self._numbers), asker.address, topic, call)
        return asyncio.get_running_loop().run_in_executor(self, cast(Callable[[], T], piece))

    def submit(self, fn: Callable[..., T], /, *_args: Any, **_keywords: Any) -> Future[T]:
        piece, future = cast(_Piece, fn), Future[T]()
        with self._lock:
            topics = self._waiting.setdefault(piece.address, OrderedDict())
            heapq.heappush(topics.setdefault(piece.topic, []), (piece, future))
        self._threads.submit(self._do_next)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._threads.shutdown(wait, cancel_futures=cancel_futures)

    def _do_next(self) -> None:
        piece, future = self._take_next()
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(piece())
            except BaseException as error:
                future.set_exception(error)
        with self._lock:  # those who came meanwhile go ahead of its next piece
            self._send_to_the_back(piece)

    def _take_next(self) -> tuple[_Piece, Future[Any]]:
        with self._lock:
            topics = next(iter(self._waiting.values()))
            pieces = next(iter(topics.values()))
            piece, future = heapq.heappop(pieces)
            if not pieces:
                del topics[piece.topic]
            if not topics:
                del self._waiting[piece.address]
            self._send_to_the_back(piece)
        return piece, future

    def _send_to_the_back(self, piece: _Piece) -> None:
        if topics := self._waiting.get(piece.address):
            self._waiting.move_to_end(piece.address)
            if piece.topic in topics:
                topics.move_to_end(piece.topic)
