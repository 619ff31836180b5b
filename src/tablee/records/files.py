"""Text files as people really save them, and writing that never leaves half a file."""

import errno
import io
import os
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeAlias, cast

from tablee.arguments import require
from tablee.errors import TableeError

FilePath: TypeAlias = str | os.PathLike[str]

# Left to choose among all the encodings that it knows, charset_normalizer misreads French.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_FIRST_BLOCK = 2**17  # bytes, from which the encoding of a file that is read by lines is told


def check_path(path: object) -> None:
    require(isinstance(path, str | os.PathLike), "path", path, "path")


def read_text(path: FilePath | io.BytesIO, limit: int) -> str:
    """A whole file of at most `limit` characters, with `\\n` for every line ending."""
    most_bytes = 4 * (limit + 1)
    with path if isinstance(path, io.BytesIO) else _opened(path) as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise TableeError("too_large", limit=limit)
    text = _as_text(io.BytesIO(data), _encoding_of(data)).read()
    if len(text) > limit:
        raise TableeError("too_large", limit=limit)
    if not text.strip():
        raise TableeError("empty_file")
    return text


def read_lines(path: FilePath, limit: int) -> Iterator[tuple[int, str | TableeError]]:
    """Each line that is not blank, with its number; or why that line cannot be read."""
    empty = True
    with _opened(path) as raw:
        block = raw.peek(_FIRST_BLOCK)
        if len(block) >= _FIRST_BLOCK or not raw.seekable():
            block = _whole_lines(block)
        file = _as_text(raw, _encoding_of(block))
        for number, line in enumerate(iter(lambda: file.readline(limit + 1), ""), 1):
            if len(line.rstrip("\n")) > limit:
                yield number, TableeError("too_large", limit=limit)
                while line and not line.endswith("\n"):
                    line = file.readline(limit)
            elif text := line.lstrip("\ufeff").strip():  # Files may have been joined end to end.
                yield number, text
            else:
                continue
            empty = False
    if empty:
        raise TableeError("empty_file")


def _whole_lines(block: bytes) -> bytes:
    """Cut at the last line's end, and at an even length for UTF-16, so no character is split."""
    end = block.rfind(b"\n") + 1
    return block[: end - end % 2] or block


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes

    # It would take some short UTF-8 sheets, with a € or a Σ in them, for Windows-1252.
    ruled_out = ["cp1252"] if data.decode(errors="ignore").encode() == data else []
    match = from_bytes(data, cp_isolation=_ENCODINGS, cp_exclusion=ruled_out).best()
    if match is None or _is_binary(str(match)[:1024]):
        raise TableeError("binary_file")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def _is_binary(start: str) -> bool:
    """One stray control character in a file of records spoils its line, not the file."""
    controls = sum(c < " " and c not in "\t\n\r\f" for c in start)
    return controls > (1 if start.startswith("{") else 0)


def _as_text(file: BinaryIO, encoding: str) -> io.TextIOWrapper:
    """A byte that is foreign to the encoding reads as `\\xe9`, which no JSON and no deal allows."""
    return io.TextIOWrapper(file, encoding, "backslashreplace")


@contextmanager
def _opened(path: FilePath) -> Iterator[io.BufferedReader]:
    try:
        with open_to_read(path) as file:
            yield file
    except OSError as error:
        raise file_error("cannot_read", str(path), error) from error


def open_to_read(path: FilePath) -> io.BufferedReader:
    _refuse_folder(path)
    return cast(io.BufferedReader, Path(path).open("rb", _FIRST_BLOCK))


def _refuse_folder(path: FilePath) -> None:
    """Windows would say that permission is denied."""
    if Path(path).is_dir():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR))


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
