"""Get the kernels ready in the background, so that nobody at a table waits for them."""

import logging
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from random import Random

from tablee import kernels
from tablee.bots.search import METHODS, Searcher
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules

_started = threading.Lock()  # taken once, and never given back
_finished, _ready = threading.Event(), threading.Event()


def start(in_child: bool = True) -> None:
    """Begin, unless that is already done. It returns at once.

    Compiling holds the GIL for seconds. So a child process does it, if there is a cache to
    leave the result in, and this one only loads it.
    """
    if kernels.IN_BROWSER:  # which has no thread, and nothing to compile
        if kernels.load():
            _ready.set()
        _finished.set()
    elif _started.acquire(blocking=False):
        threading.Thread(target=_warm_up, args=[in_child], daemon=True).start()


def is_ready() -> bool:
    """Whether `strong`, `expert` and the coach will now search at once. Never, without Numba."""
    return _ready.is_set()


def is_under_way() -> bool:
    return _started.locked() and not _finished.is_set()


def wait(seconds: float | None = None) -> bool:
    """Begin if need be, and tell whether the work has ended within this time."""
    start(in_child=False)  # whoever waits has nothing else to do
    return _finished.wait(seconds)


def _warm_up(in_child: bool) -> None:
    try:
        if not kernels.load():
            return
        from tablee.kernels.compiler import cache_folder

        if in_child and cache_folder():
            with suppress(OSError):
                subprocess.run(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                )
        _search_once()
        _ready.set()
    except Exception as error:
        kernels.give_up()
        logging.getLogger(__name__).error("The kernels could not be compiled: %r", error)
    finally:
        _finished.set()


def _search_once() -> None:
    game, rng = Barbu(rules=BarbuRules(doubling="club")), Random(0)  # which needs every kernel
    deal = game.draw_chance(rng)
    assert deal
    game.apply(deal)
    Searcher(replace(METHODS["expert"], playouts=1), rng).choose(game.view(game.to_act))


if __name__ == "__main__":
    _search_once()
