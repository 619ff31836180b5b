"""From a file to its cells. As in a spreadsheet, a row has a number and a column has a letter."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple, TypeAlias

from tablee.errors import TableeError
from tablee.records.files import FilePath, file_error, open_to_read, read_text

MAX_SHEET = 2_000_000  # characters: the longest export of a whole sheet
MAX_FILE = 2 * MAX_SHEET + 2  # bytes: as many characters in UTF-16, and its mark
MAX_CELLS = 50_000  # that are not empty
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# Rows by their numbers, each with its cells by their letters. What is empty is not there.
Rows: TypeAlias = dict[str, dict[str, str]]


class Grid(NamedTuple):
    rows: Rows
    worksheet: str = ""
    hidden: frozenset[str] = frozenset()  # rows and columns
    separator: str = ""


def grids_in(source: FilePath | io.BytesIO) -> list[Grid]:
    """A workbook's worksheets, the one that was open first; or a text under each separator."""
    try:
        with source if isinstance(source, io.BytesIO) else open_to_read(source) as file:
            data = file.read(MAX_FILE + 1)
    except OSError as error:
        raise file_error("cannot_read", str(source), error) from error
    if data.startswith(_OLD_EXCEL):
        raise TableeError("save_as_xlsx", kind=".xls")
    if len(data) > MAX_FILE:
        raise TableeError("body_too_large", limit=MAX_FILE)
    if data.startswith(_ZIP):
        from tablee.scorepad.files.workbook import worksheets  # its library is slow to import

        return _within_limit(worksheets(data))
    text = read_text(io.BytesIO(data), MAX_SHEET)
    stated = re.match(r'\s*"?sep=([^" \n])', text, re.IGNORECASE)
    separators = [one for one in (stated[1] if stated else ";\t,|") if one in text]
    return _within_limit([Grid(rows_of(_csv_rows(text, s)), separator=s) for s in separators])


def _within_limit(grids: list[Grid]) -> list[Grid]:
    """Drop the grids that have too many cells, but refuse the file if the first one does.

    A wrong separator can cut an export into very many cells.
    """
    kept = [grid for grid in grids if sum(map(len, grid.rows.values())) <= MAX_CELLS]
    if grids and grids[0] not in kept[:1]:
        raise TableeError("too_many_cells", limit=MAX_CELLS)
    return kept


def _csv_rows(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from reader
    except csv.Error:
        raise TableeError("bad_csv", line=reader.line_num) from None


def rows_of(lines: Iterable[list[str]]) -> Rows:
    rows = {}
    for number, line in enumerate(lines, 1):
        cells = ((place, tidy_cell(cell)) for place, cell in enumerate(line, 1) if cell)
        if filled := {column_letter(place): cell for place, cell in cells if cell}:
            rows[str(number)] = filled
    return rows


def tidy_cell(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(re.sub("[\u200b\ufeff]", "", cell).split()))


@lru_cache(maxsize=1024)
def column_letter(column: int) -> str:
    """A for column 1, Z for 26, and AA for 27."""
    if not column:
        return ""
    before, last = divmod(column - 1, 26)
    return column_letter(before) + ascii_uppercase[last]


def line_order(line: str) -> tuple[int, str]:
    """The key that sorts rows or columns: 9 comes before 10, and Z before AA."""
    return len(line), line


def columns_of(rows: Rows) -> Rows:
    columns: Rows = {}
    for number, cells in rows.items():
        for letter, cell in cells.items():
            columns.setdefault(letter, {})[number] = cell
    return {letter: columns[letter] for letter in sorted(columns, key=line_order)}
