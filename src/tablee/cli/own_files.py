"""Whether a file is one that a command wrote, and so may write again. No other is replaced."""

import re

from tablee.errors import TableeError
from tablee.records.files import open_to_read
from tablee.records.record import Record, read_record

_ENOUGH = 2_000_000  # bytes: a PDF names its maker at its end


def _start_of(path: str) -> bytes:
    with open_to_read(path) as file:
        return file.read(_ENOUGH)


def is_plot(path: str) -> bool:
    return b"Matplotlib" in _start_of(path)


def is_games_csv(path: str) -> bool:
    return _start_of(path).startswith(b"game,ending,winners,")


def is_arena_csv(path: str) -> bool:
    return _start_of(path).startswith(b"match,rotation,deal,")


def is_simulated_game(path: str) -> bool:
    try:
        return "seed" in read_record(path).extra
    except TableeError:
        return False


def is_arena_records(path: str) -> bool:
    """The arena names each player after its bot and its place in the list."""
    try:
        first = Record.from_json(_start_of(path).partition(b"\n")[0].decode(errors="replace"))
    except TableeError:
        return False
    return all(re.fullmatch(r"\S+ \d+", name) for name in first.players)
