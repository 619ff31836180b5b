"""Deals that are given in bulk: read and checked one by one, and never held all at once."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Set
from typing import TypeAlias

from tablee.arguments import require
from tablee.cards import RANKS
from tablee.errors import TableeError
from tablee.games import AnyGame
from tablee.records.files import FilePath, read_lines
from tablee.simulation.deals import PLAIN, check_packs, has_plain_cards, read_packs

MAX_LINE = 100_000  # characters

DealSource: TypeAlias = Iterable[str] | FilePath
Lines: TypeAlias = Iterator[tuple[int, str]]  # each with its number, from 1


def deal_lines(source: DealSource) -> Lines:
    """The lines of a file, or the strings of an iterable. A string that names no file is a deal."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and os.path.exists(source)):  # noqa: PTH110 (a long deal is too long a name for `Path`)
        lines: Iterable[tuple[int, object]] = read_lines(source, MAX_LINE)
    else:
        is_listed = isinstance(source, Iterable) and not isinstance(source, bytes | Mapping | Set)
        require(is_listed, "deals", source, "deals")
        lines = enumerate(source.splitlines() if isinstance(source, str) else source, 1)
    for number, line in lines:
        if isinstance(line, TableeError):
            raise _on_line(line, number)
        if not isinstance(line, str):
            require(False, "deals", [line], "deals")
        elif (line := line.strip("\ufeff \t\r\n")) and line[0] != "#":
            yield number, line


def read_deals(game: AnyGame, lines: Lines) -> Iterator[str]:
    """Each deal in its plain form, as in `K72/A94`. A bad one is refused by its line's number."""
    pack = f"[{RANKS}{PLAIN * has_plain_cards(game)}]{{1,{MAX_LINE // game.players}}}"
    is_plain = re.compile("/".join([pack] * game.players)).fullmatch
    is_empty = True
    for number, line in lines:
        if is_plain(line):
            yield line
        elif packs := packs_on_line(number, line):
            try:
                check_packs(game, packs)
            except TableeError as error:
                raise _on_line(error, number) from None
            yield "/".join(packs)
        else:
            continue
        is_empty = False
    if is_empty:
        raise TableeError("no_deals")


def packs_on_line(number: int, line: str) -> list[str]:
    """A spreadsheet may have put quotes round the deal, and separators after it or alone."""
    try:
        if len(line) > MAX_LINE:
            raise TableeError("too_large", limit=MAX_LINE)
        line = line.strip().strip(",;\t").strip("\"'")
        return read_packs(line) if line else []
    except TableeError as error:
        raise _on_line(error, number) from None


def _on_line(error: TableeError, number: int) -> TableeError:
    return TableeError(error.code, **error.details, on_line=number)
