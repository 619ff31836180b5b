"""Call the search's kernels in a browser. `scripts/make_wasm.py` compiles them to `search.wasm`.

That module has a memory of its own, so a call copies its arguments in, and back out. An exported
function takes the address of 64-bit words: a place for its result, then Numba's own arguments.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

MODULE = Path(__file__).with_name("search.wasm")
_PAGE = 2**16
_ALIGNMENT = 16


def exported(name: str) -> Callable[..., int]:
    return lambda *arguments: _instance().call(name, arguments)


class _Instance:
    def __init__(self) -> None:
        self._js, to_js = import_module("js"), import_module("pyodide.ffi").to_js
        module = self._js.WebAssembly.Module.new(to_js(MODULE.read_bytes()))
        imports = self._js.Object.new()
        imports.env = self._js.Math  # the kernels' only import is `exp`
        self._exports = self._js.WebAssembly.Instance.new(module, imports).exports
        self._free: int = self._exports.memory.buffer.byteLength
        self._kept: dict[int, tuple[Any, int]] = {}  # read-only arrays, with their addresses

    def call(self, name: str, arguments: tuple[Any, ...]) -> int:
        for argument in arguments:
            if _is_constant(argument) and id(argument) not in self._kept:
                self._kept[id(argument)] = argument, self._put(_bytes_of(argument))
        start, words, copies = self._free, [0], []
        try:
            for argument in arguments:
                if isinstance(argument, int):
                    words.append(argument)
                    continue
                if _is_constant(argument):
                    address = self._kept[id(argument)][1]
                else:
                    address = self._put(data := _bytes_of(argument))
                    copies.append((address, data))
                words += _words_for(argument, address)
            call = np.array(words, np.int64)
            call_address = self._put(_bytes_of(call))
            if getattr(self._exports, name)(call_address):
                raise RuntimeError(f"the kernel {name} failed")
            for address, data in [*copies, (call_address, _bytes_of(call))]:
                self._view(address, len(data)).assign_to(data)
            return int(call[0])
        finally:
            self._free = start

    def _put(self, data: Any) -> int:
        address = self._free
        self._free += len(data) + -len(data) % _ALIGNMENT
        if (missing := self._free - self._exports.memory.buffer.byteLength) > 0:
            self._exports.memory.grow(missing // _PAGE + 1)
        self._view(address, len(data)).assign(data)
        return address

    def _view(self, address: int, size: int) -> Any:
        return self._js.Uint8Array.new(self._exports.memory.buffer, address, size)


_instance = cache(_Instance)


def _is_constant(argument: Any) -> bool:
    return isinstance(argument, np.ndarray) and not argument.flags.writeable


def _bytes_of(argument: Any) -> Any:
    """A view, not a copy. A record is the only item of an array."""
    array: Any = argument.base if isinstance(argument, np.void) else argument
    assert array.flags.c_contiguous
    assert array.nbytes == argument.nbytes
    return array.reshape(-1).view(np.uint8)


def _words_for(argument: Any, address: int) -> list[int]:
    if isinstance(argument, np.void):
        return [address]
    owners = [0, 0]  # of its memory, which a kernel never looks at
    return [*owners, argument.size, argument.itemsize, address, *argument.shape, *argument.strides]
