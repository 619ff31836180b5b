"""Ctrl-C, which Python raises between any two steps, or only once a wait is over."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

CHECK_EVERY_S = 0.2


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C waits for the end of this block, unless it is pressed twice."""
    is_usual = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    if not (is_usual and _is_main_thread()):
        yield
        return
    signal.signal(
        signal.SIGINT, lambda *_: signal.signal(signal.SIGINT, signal.default_int_handler)
    )
    try:
        yield
    finally:
        was_pressed = signal.signal(signal.SIGINT, signal.default_int_handler)
    if was_pressed is signal.default_int_handler:
        raise KeyboardInterrupt


@contextmanager
def children_shielded() -> Iterator[None]:
    """A process that is started in this block does not get Ctrl-C, even while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def wakeful() -> Iterator[None]:
    """A read misses a signal that came just before it, so an alarm makes it look again."""
    if sys.platform == "win32" or not _is_main_thread():
        yield
        return
    handler = signal.signal(signal.SIGALRM, lambda *_: None)
    timer = signal.setitimer(signal.ITIMER_REAL, CHECK_EVERY_S, CHECK_EVERY_S)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, *timer)
        signal.signal(signal.SIGALRM, handler)


def _is_main_thread() -> bool:
    return threading.current_thread() is threading.main_thread()
