"""How kernels are compiled, and where their machine code is kept.

A kernel releases the GIL and allocates nothing: its caller hands it all the arrays it needs.
That spares it reference counting, and lets any number of threads run it at once.
"""

import hashlib
from collections.abc import Callable
from functools import cache, wraps
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from tablee import kernels

F = TypeVar("F", bound=Callable[..., Any])

# Without Numba there is no kernel, but Python can still call helpers such as the random generator.
_numba: Any = import_module("numba") if kernels.can_compile() else None
# `_nrt` turns reference counting off. Numba has no public way to do that; and with it on, Bataille
# is 2.4 times slower, and the search does not compile to WebAssembly.
_OPTIONS = {"nogil": True, "error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_COMPILED_RULES = ["games/barbu/scoring.py"]  # which kernels call as they stand


def kernel(function: F) -> F:
    """Compile, at its first call, a function that Python calls. The code is cached if it can be."""
    if kernels.IN_BROWSER:
        from tablee.kernels.webassembly import exported

        return cast(F, exported(function.__name__))
    if _numba is None:
        raise ImportError("kernels need Numba: ask tablee.kernels.load() first")
    folder = cache_folder()
    return cast(F, _cached(function, folder) if folder else _numba.njit(**_OPTIONS)(function))


def _cached(function: Callable[..., Any], folder: Path) -> Callable[..., Any]:
    from tablee.kernels.cache_folder import record_checksums

    # Numba reads this setting when it wraps a function. Other code's caches stay where they are.
    usual, _numba.config.CACHE_DIR = _numba.config.CACHE_DIR, str(folder)
    try:
        compiled = _numba.njit(cache=True, **_OPTIONS)(function)
    finally:
        _numba.config.CACHE_DIR = usual

    @wraps(compiled, updated=())
    def call(*arguments: Any) -> Any:
        known = len(compiled.overloads)
        try:
            return compiled(*arguments)
        except OSError:  # It was compiled, but could not be saved.
            return compiled(*arguments)
        finally:
            if len(compiled.overloads) > known and compiled.stats.cache_misses:
                record_checksums(folder, function.__name__)

    return call


def inner(function: F) -> F:
    """A function that only compiled code may call, which is much quicker to compile."""
    return _helper(function)


def inlined(function: F) -> F:
    """As `inner`, for a step of a hot loop."""
    return _helper(function, forceinline=True)


def intrinsic(typing: Callable[..., Any]) -> Any:
    """A function that is written in LLVM's own language. Only compiled code may call it."""
    return _numba and _numba.extending.intrinsic(typing)


def _helper(function: F, **options: bool) -> F:
    if _numba is None:
        return function
    return cast(F, _numba.extending.register_jitable(**options, **_OPTIONS)(function))


@cache
def cache_folder() -> Path | None:
    """A kernel holds its callees' code too, so the folder's name depends on all the sources."""
    from tablee.kernels.cache_folder import open_folder  # a browser has no need of it

    # A kernel also holds constants from outside `kernels/`, which a new install may have changed.
    installed_at = Path(__file__).stat().st_mtime_ns
    version = f"{sources_fingerprint()} {installed_at} {_numba.__version__}"
    return open_folder(hashlib.sha256(version.encode()).hexdigest()[:16])


def sources_fingerprint() -> str:
    sources = Path(__file__).parent
    return fingerprint(sources, *(sources.parent / rule for rule in _COMPILED_RULES))


def fingerprint(sources: Path, *others: Path) -> str:
    text = b"".join(path.read_bytes() for path in [*sorted(sources.rglob("*.py")), *others])
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()[:16]
