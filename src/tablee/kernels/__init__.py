"""Compiled code on integers, tested equal to `games/`.

Kernels are optional at run time, since some platforms have no Numba. Ask here before importing a
module that has a `@kernel`. A browser has only the search's, ready made: see `webassembly.py`.
"""

import sys
from functools import cache
from importlib import import_module
from importlib.util import find_spec

IN_BROWSER = sys.platform == "emscripten"

_is_broken = False


def are_available() -> bool:
    """Whether the search's kernels are installed, and have not failed to load or compile."""
    return not _is_broken and _is_installed()


def load() -> bool:
    """Import Numba, which takes a moment, and tell whether the search's kernels can run.

    A Numba that is installed may still refuse to start, as it does beside too new a NumPy.
    """
    if are_available() and not IN_BROWSER:
        try:
            import_module("numba")
        except (ImportError, OSError):
            give_up()
    return are_available()


def give_up() -> None:
    """From now on, this process does without kernels."""
    global _is_broken
    _is_broken = True


def can_compile() -> bool:
    """As `load`, for every kernel."""
    return not IN_BROWSER and load()


@cache
def _is_installed() -> bool:
    """This imports nothing."""
    try:
        return all(map(find_spec, ["numpy"] if IN_BROWSER else ["numba", "llvmlite", "numpy"]))
    except ImportError:  # an import hook refuses it
        return False
