"""The files that a command writes: tried before the long work, and left as they are until then."""

import io
import os
import stat
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO, cast

from tablee.errors import TableeError
from tablee.records.files import file_error, holds_something


def check_files(
    outputs: Sequence[tuple[str | None, Callable[[str], bool]]], keeping: Sequence[str | None] = ()
) -> None:
    """Refuse an output that cannot be written, or that is another output or a file in `keeping`.

    Each path comes with a function that recognises an earlier output of its kind. No other
    file is replaced.
    """
    check_apart([path for path, _is_own in outputs], keeping)
    for path, is_own in outputs:
        if path is None:
            continue
        with _writing(path):
            if not Path(path).exists():
                Path(path).touch()
                Path(path).resolve().unlink()
            elif not Path(path).is_fifo():  # whose reader would take this for the end
                Path(path).open("ab").close()
            if holds_something(path) and not is_own(path):
                raise TableeError("would_replace", path=path)


def check_apart(paths: Sequence[str | None], keeping: Sequence[str | None] = ()) -> None:
    """None of `paths` is another of them, or one that is `keeping`, or standard input."""
    taken = {_identity(path) for path in keeping if path and os.path.isfile(path)}  # noqa: PTH113 (it never raises)
    taken.add(_file_behind(sys.stdin))
    for path in filter(None, paths):
        if _identity(path) in taken:
            raise TableeError("same_file_twice", path=path)
        taken.add(_identity(path))


def check_not_printed_to(paths: Sequence[str]) -> None:
    """A command that printed to the end of the file that it reads would never get there."""
    for path in paths:
        if _identity(path) in (_file_behind(sys.stdout), _file_behind(sys.stderr)):
            raise TableeError("same_file_twice", path=path)


def is_same_file(path: str | None, other: str | None) -> bool:
    return bool(path and other and _identity(path) == _identity(other))


def _file_behind(stream: TextIO) -> object:
    """The identity of the file that a stream is redirected to, or None."""
    with suppress(OSError):
        found = os.fstat(stream.fileno())
        if stat.S_ISREG(found.st_mode):
            return found.st_dev, found.st_ino
    return None


def _identity(path: str) -> object:
    """A file may have several names: by a link, or in another case."""
    try:
        found = Path(path).stat()
    except OSError:
        return os.path.realpath(path)
    return (found.st_dev, found.st_ino) if found.st_ino else os.path.realpath(path)


def write_bytes(path: str, content: bytes) -> None:
    with _writing(path):
        Path(path).write_bytes(content)


@contextmanager
def text_file(path: str | None) -> Iterator[TextIO | None]:
    if path is None:
        yield None
        return
    file = _LateFile(path)
    try:
        yield cast(TextIO, file)
    finally:
        file.close()


class _LateFile:
    """It is opened by the first rows, so a run that cannot start leaves an older file whole."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._file: io.TextIOBase | None = None

    def write(self, text: str) -> None:
        with _writing(self._path):
            self._file = self._file or Path(self._path).open("w", encoding="utf-8", newline="")  # noqa: SIM115
            self._file.write(text)
            self._file.flush()

    def close(self) -> None:
        with _writing(self._path):
            if self._file:
                self._file.close()


@contextmanager
def _writing(path: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise file_error("cannot_write", path, error) from error
