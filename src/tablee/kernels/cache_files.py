"""A kernel's machine code on disk. What cannot be read or written is compiled again.

Numba's own cache trusts its files, so one flipped byte is a crash or a wrong result at every run.
This one has the same interface, with a checksum in each file and no index to keep in step.
"""

import hashlib
import inspect
import pickle
import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import llvmlite  # type: ignore[import-untyped]
import numba
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

_MAKERS = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__)
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class CheckedCache(NullCache):
    def __init__(self, function: Callable[..., Any], folder: Path) -> None:
        self._name, self._folder = function.__name__, folder
        self._source = Path(inspect.getfile(function))
        # Each install writes its sources anew, and may have changed a constant outside `kernels/`.
        self._written_at = self._source.stat().st_mtime_ns

    @property
    def cache_path(self) -> str:
        return str(self._folder)

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        path = self._path(signature, context.codegen())
        try:
            content = path.read_bytes()
        except OSError:
            return None
        checksum, code = content[:_CHECKSUM_BYTES], content[_CHECKSUM_BYTES:]
        if checksum != self._checksum(path, code):
            return None
        return CompileResult._rebuild(context, *pickle.loads(code))  # type: ignore[no-untyped-call]

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:  # addresses, which mean nothing to another process
            return
        path = self._path(signature, compiled.codegen)
        code = dumps(compiled._reduce())  # type: ignore[no-untyped-call]
        draft = path.with_suffix(f".{secrets.token_hex(6)}.tmp")
        with suppress(OSError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(self._checksum(path, code) + code)
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)

    def _path(self, signature: Any, codegen: Any) -> Path:
        key = repr((str(self._source), signature, codegen.magic_tuple(), _MAKERS))
        return self._folder / f"{self._name}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.nbc"

    def _checksum(self, path: Path, code: bytes) -> bytes:
        """It also fails for a whole file that is another kernel's, or an earlier install's."""
        return hashlib.sha256(f"{path.name} {self._written_at} ".encode() + code).digest()
