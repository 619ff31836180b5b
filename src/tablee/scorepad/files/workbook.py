"""The worksheets of an `.xlsx` file, with each cell as the text that a CSV file would have."""

import io
import re
import warnings
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

import openpyxl  # type: ignore[import-untyped]
from openpyxl.reader.workbook import WorkbookParser  # type: ignore[import-untyped]

from tablee.errors import TableeError
from tablee.scorepad.files.grid import MAX_SHEET, Grid, column_letter, rows_of

MAX_UNPACKED = 20_000_000  # bytes
_MOST_HIDDEN = 600  # columns in one range, which may run to the worksheet's edge


def worksheets(data: bytes) -> list[Grid]:
    try:
        # It warns of the styles and extensions that it skips.
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if "content.xml" in archive.namelist():
                raise TableeError("save_as_xlsx", kind=".ods")
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
                raise TableeError("body_too_large", limit=MAX_UNPACKED)
            return list(_Workbook(data, archive).grids())
    except TableeError:
        raise
    except Exception:  # a damaged archive fails in many ways, in zipfile, XML and openpyxl
        raise TableeError("bad_workbook") from None


class _Workbook:
    def __init__(self, data: bytes, archive: ZipFile) -> None:
        self.archive, self.room = archive, MAX_SHEET
        self.values, self.formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=as_values)
            for as_values in (True, False)
        )
        # A program that cannot work out formulas saves 0 for each, and asks the spreadsheet to.
        # openpyxl's attribute of this name is true even if the file does not have it.
        parts = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("xml"))
        has_results = re.search(rb"</f><v>(?!0?</v>)", parts)
        self.is_stale = bool(re.search(b'fullCalcOnLoad="(1|true)"', parts)) and not has_results

    def grids(self) -> Iterator[Grid]:
        parser = WorkbookParser(self.archive, "xl/workbook.xml")
        parser.parse()
        paths = {sheet.name: link.target for sheet, link in parser.find_sheets()}
        for sheet in sorted(self.values.worksheets, key=lambda one: one is not self.values.active):
            if sheet.sheet_state == "visible":
                rows = rows_of(self._lines(sheet, self.formulas[sheet.title]))
                yield Grid(rows, sheet.title, frozenset(self._hidden(paths[sheet.title])))

    def _lines(self, values: Any, formulas: Any) -> Iterator[list[str]]:
        for sheet in (values, formulas):
            sheet.reset_dimensions()  # some programs state a wrong size
        for pair in zip(values.iter_rows(), formulas.values, strict=True):
            line = [self._text(cell, written) for cell, written in zip(*pair, strict=True)]
            self.room -= 1 + sum(len(cell) + 1 for cell in line)
            if self.room < 0:
                raise TableeError("too_large", limit=MAX_SHEET)
            yield line

    def _text(self, cell: Any, written: object) -> str:
        is_missing = cell.value is None and cell.data_type != "str"
        if written != cell.value and (is_missing or self.is_stale):
            return "="  # a formula that has not been worked out
        if isinstance(cell.value, float):
            return f"{cell.value:.6f}".rstrip("0").rstrip(".")
        return "" if cell.value is None else str(cell.value).removesuffix(" 00:00:00")

    def _hidden(self, path: str) -> Iterator[str]:
        """openpyxl tells this only if it loads a whole worksheet, which has no bound."""
        for _event, element in iterparse(self.archive.open(path)):
            if element.get("hidden") in ("1", "true"):
                first, last = int(element.get("min", 1)), int(element.get("max", 0))
                yield from map(column_letter, range(first, min(last, _MOST_HIDDEN) + 1))
                yield element.get("r", "")
            element.clear()
