"""The worksheets of an `.xlsx` file, with each cell as the text that a CSV file would have."""

import io
import warnings
import zipfile
from typing import Any

import openpyxl  # type: ignore[import-untyped]

from tablee.errors import TableeError

MAX_UNPACKED = 20_000_000  # bytes
MAX_CELLS = 2_000_000  # empty ones included

Rows = list[tuple[int, list[str]]]


def worksheets(data: bytes, most_characters: int) -> list[tuple[str, Rows]]:
    try:
        _check_archive(data)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it skips
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=as_values)
                for as_values in (True, False)
            )
            shown = [sheet for sheet in values.worksheets if sheet.sheet_state == "visible"]
            shown.sort(key=lambda sheet: sheet is not values.active)
            budget = _Budget(most_characters)
            return [(sheet.title, _rows(sheet, formulas[sheet.title], budget)) for sheet in shown]
    except TableeError:
        raise
    except Exception:  # a damaged archive fails in many ways, in zipfile, XML and openpyxl
        raise TableeError("bad_workbook") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if "content.xml" in archive.namelist():
            raise TableeError("save_as_xlsx", kind=".ods")
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise TableeError("body_too_large", limit=MAX_UNPACKED)


class _Budget:
    def __init__(self, most_characters: int) -> None:
        self._most_characters, self._characters, self._cells = most_characters, 0, 0

    def spend(self, cells: list[str]) -> None:
        self._cells += len(cells) + 1
        self._characters += sum(map(len, cells))
        if self._characters > self._most_characters or self._cells > MAX_CELLS:
            raise TableeError("too_large", limit=self._most_characters)


def _rows(values: Any, formulas: Any, budget: _Budget) -> Rows:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size
    rows = []
    for number, pair in enumerate(zip(values.iter_rows(), formulas.values, strict=True), 1):
        cells = [_text(cell, written) for cell, written in zip(*pair, strict=True)]
        budget.spend(cells)
        if any(cells):
            rows.append((number, cells))
    return rows


def _text(cell: Any, written: object) -> str:
    if cell.value is None:
        # A program that writes a formula need not work it out. That is no empty cell.
        return "=" if written is not None and cell.data_type != "str" else ""
    if isinstance(cell.value, float):
        return f"{cell.value:.6f}".rstrip("0").rstrip(".")
    return str(cell.value)
