"""From a file to rows of cells. A file can offer several tables, of which one is the sheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tablee.errors import TableeError
from tablee.records.files import FilePath, file_error, open_to_read, read_text

MAX_SHEET = 2_000_000  # characters: the longest export of a whole sheet
MAX_FILE = 2 * MAX_SHEET + 2  # bytes: as many characters in UTF-16, and its mark
_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


class Row(NamedTuple):
    number: int  # its line in the file, from 1
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))


class Table(NamedTuple):
    rows: list[Row]  # those that are not empty
    worksheet: str | None = None


def tables_in(source: FilePath | io.BytesIO) -> list[Table]:
    """A workbook's worksheets, the active one first; or a text under each separator."""
    data = _read_bytes(source)
    if data.startswith(_OLD_EXCEL):
        raise TableeError("save_as_xlsx", kind=".xls")
    if len(data) > MAX_FILE:
        raise TableeError("body_too_large", limit=MAX_FILE)
    if data.startswith(_ZIP):
        from tablee.scorepad.files.workbook import worksheets  # its library is slow to import

        return [Table(list(_tidied(rows)), title) for title, rows in worksheets(data, MAX_SHEET)]
    text = read_text(io.BytesIO(data), MAX_SHEET)
    stated = re.match(r'\s*"?sep=(.)', text, re.IGNORECASE)
    separators = stated[1] if stated and stated[1] not in '" ' else ";\t,|"
    return [Table(list(_tidied(_csv_rows(text, one)))) for one in separators if one in text]


def _read_bytes(source: FilePath | io.BytesIO) -> bytes:
    if isinstance(source, io.BytesIO):
        return source.read(MAX_FILE + 1)
    try:
        with open_to_read(source) as file:
            return file.read(MAX_FILE + 1)
    except OSError as error:
        raise file_error("cannot_read", source, error) from error


def _csv_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for found in reader:
            yield reader.line_num, found
    except csv.Error:
        raise TableeError("bad_csv", line=reader.line_num) from None


def _tidied(rows: Iterable[tuple[int, list[str]]]) -> Iterator[Row]:
    for number, cells in rows:
        if any(tidy := [cell and tidy_cell(cell) for cell in cells]):
            yield Row(number, tidy)


def tidy_cell(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(re.sub("[\u200b\ufeff]", "", cell).split()))
