"""Compiled code on integers, tested equal to `games/`.

Kernels are optional at run time, since some platforms have no Numba. Ask here before importing a
module that has a `@kernel`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec

_is_broken = False


def are_available() -> bool:
    """Whether Numba is installed, and has not failed to `load`. This imports nothing."""
    return not _is_broken and _is_installed()


def load() -> bool:
    """Import Numba, which takes a moment, and tell whether kernels can run.

    A Numba that is installed may still refuse to start, as it does beside too new a NumPy.
    """
    global _is_broken
    if are_available():
        try:
            import_module("numba")
        except (ImportError, OSError):
            _is_broken = True
    return are_available()


@cache
def _is_installed() -> bool:
    try:
        return all(find_spec(name) for name in ("numba", "llvmlite", "numpy"))
    except ImportError:  # an import hook refuses it
        return False
