"""Text files as people really save them, and writing that never leaves half a file."""

import codecs
import errno
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeAlias

from tablee.arguments import require
from tablee.errors import TableeError

FilePath: TypeAlias = str | os.PathLike[str]


def check_path(path: object) -> None:
    require(isinstance(path, str | os.PathLike), "path", path, "path")


def read_text(path: FilePath | io.BytesIO, limit: int) -> str:
    """A whole file of at most `limit` characters, with `\\n` for every line ending."""
    with _opened(path) as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise TableeError("too_large", limit=limit)
    text = _mended(text)
    if not text.strip():
        raise TableeError("empty_file")
    return text


def read_lines(path: FilePath, limit: int) -> Iterator[tuple[int, str | TableeError]]:
    """Each line that is not blank, with its number; or why that line cannot be read."""
    empty = True
    with _opened(path) as file:
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
            if len(line.rstrip("\n")) > limit:
                yield number, TableeError("too_large", limit=limit)
                while line and not line.endswith("\n"):
                    line = file.readline(limit)
            elif text := _mended(line).strip():
                yield number, text
            else:
                continue
            empty = False
    if empty:
        raise TableeError("empty_file")


@contextmanager
def _opened(path: FilePath | io.BytesIO) -> Iterator[io.TextIOWrapper]:
    try:
        with (
            io.BufferedReader(path) if isinstance(path, io.BytesIO) else open_to_read(path) as file
        ):
            start = file.peek(1024)[:1024]
            encoding = _encoding(start)
            text = start.decode(encoding, "ignore")
            # One stray control character in a file of records spoils its line, not the file.
            controls = sum(c < " " and c not in "\t\n\r\f" for c in text)
            if controls and not (controls == 1 and text.lstrip("\ufeff").startswith("{")):
                raise TableeError("binary_file")
            errors = "surrogateescape" if encoding == "utf-8" else "replace"
            yield io.TextIOWrapper(file, encoding, errors)
    except OSError as error:
        raise file_error("cannot_read", str(path), error) from error


def open_to_read(path: FilePath) -> io.BufferedReader:
    _refuse_folder(path)
    return Path(path).open("rb")


def _refuse_folder(path: FilePath) -> None:
    """Windows would say that permission is denied."""
    if Path(path).is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a BOM, UTF-16 shows in the zero half of its first character.
    if start[:2].count(0) == 1:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"


def _mended(text: str) -> str:
    """Drop a BOM, and read as Windows-1252 what turned out not to be UTF-8."""
    text = text.lstrip("\ufeff")
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode(errors="surrogateescape").decode("cp1252", "replace")
    return text


def holds_something(path: FilePath) -> bool:
    """Whether writing there would lose anything. A pipe or a device keeps nothing."""
    return os.path.isfile(path) and Path(path).stat().st_size > 0  # noqa: PTH113 (it never raises)


def write_text(path: FilePath, text: str) -> None:
    """Replace a file in one step: whatever happens, it holds the old text or the new."""
    check_path(path)
    target = Path(os.path.realpath(path))
    draft = target.parent / f".tablee-{secrets.token_hex(6)}.tmp"
    try:
        _refuse_folder(path)
        if Path(path).exists() and not Path(path).is_file():  # a pipe or a device: not replaced
            Path(path).write_bytes(text.encode())
            return
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            _flush_to_disk(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise file_error("cannot_write", path, error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _flush_to_disk(descriptor: int) -> None:
    """On macOS, `fsync` stops at the drive's cache, so the renaming could overtake the text."""
    if sys.platform == "darwin":
        import fcntl

        with suppress(OSError):  # not every file system has it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def file_error(code: str, path: FilePath, error: OSError) -> TableeError:
    return TableeError(code, path=os.fspath(path), errno=error.errno, reason=error.strerror)


def data_folder(*inside: str) -> Path:
    """Where Tablée keeps things: `TABLEE_DATA`, or the user's data folder. It is created."""
    from platformdirs import user_data_path

    folder = Path(os.environ.get("TABLEE_DATA") or user_data_path("tablee", False), *inside)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("cannot_write", folder, error) from error
    return folder
