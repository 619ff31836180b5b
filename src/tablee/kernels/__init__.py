"""Compiled code on integers, tested equal to `games/`. Its modules import NumPy and Numba.

Kernels are optional at run time: ask `are_available()` before importing any of them.
"""

from functools import cache
from importlib.util import find_spec


@cache
def are_available() -> bool:
    """Whether Numba is installed, with what it needs. Nothing is imported to find out."""
    try:
        return all(find_spec(name) for name in ("numba", "llvmlite", "numpy"))
    except ImportError:  # an import hook refuses it
        return False
