"""Get the kernels ready in the background, so that nobody at a table waits for them."""

import hashlib
import logging
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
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
    leave the result in, and this one only loads it. That child takes 160 MB even when it has
    nothing to compile, so it is not started if the cache is known to be full.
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

        folder = cache_folder()
        if in_child and folder and not _is_cached(folder):
            with suppress(OSError):
                subprocess.run(
                    [sys.executable, "-P", "-m", __name__],
                    stdin=subprocess.DEVNULL,
                    capture_output=True,
                )
        _search_once()
        if folder and not _is_cached(folder):
            _list_cached_files(folder)
        _ready.set()
    except Exception as error:
        kernels.give_up()
        logging.getLogger(__name__).error("The kernels could not be compiled: %r", error)
    finally:
        _finished.set()


def _is_cached(folder: Path) -> bool:
    """Whether an earlier warm-up left its code here. Damaged files have already been deleted."""
    try:
        names = _list_path(folder).read_text("utf-8", "replace").splitlines()
        return bool(names) and all((folder / name).exists() for name in names)
    except OSError:
        return False


def _list_cached_files(folder: Path) -> None:
    with suppress(OSError):
        names = [str(file.relative_to(folder)) for file in folder.glob("*/*.nbc")]
        _list_path(folder).write_text("\n".join(names), "utf-8")


def _list_path(folder: Path) -> Path:
    """Numba's code serves one processor and one Python, so each pair has a list of its own."""
    processor = import_module("llvmlite.binding").get_host_cpu_name()
    target = os.environ.get("NUMBA_CPU_NAME", processor), sys.version_info[:2]
    return folder / f"warmed-up-{hashlib.sha256(repr(target).encode()).hexdigest()[:16]}.txt"


def _search_once() -> None:
    game, rng = Barbu(rules=BarbuRules(doubling="club")), Random(0)  # which needs every kernel
    deal = game.draw_chance(rng)
    assert deal
    game.apply(deal)
    Searcher(replace(METHODS["expert"], playouts=1), rng).choose(game.view(game.to_act))


if __name__ == "__main__":
    _search_once()
