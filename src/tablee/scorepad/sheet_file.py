"""Score sheets as CSV: written for spreadsheets, and read as people really save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.other_names import SPELLINGS, folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy
from tablee.games.events import DealScored
from tablee.language import _, current_language, number
from tablee.language.barbu.contracts import TITLES, contract_title
from tablee.records.files import FilePath, read_text
from tablee.scorepad import cells
from tablee.scorepad.pad import MAX_DEALS

MAX_SHEET = 200_000  # characters


class Row(NamedTuple):
    number: int  # its line in the file, from 1
    cells: list[str]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass
class SheetFile:
    players: list[str]
    deals: list[DealScored] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)  # where each deal is
    skipped: list[TableeError] = field(default_factory=list)  # rows that hold no points

    def totals(self) -> list[float]:
        seats = range(len(self.players))
        return [tidy(sum(deal.scores[seat] for deal in self.deals)) for seat in seats]


def write_sheet(players: Sequence[str], deals: Sequence[DealScored], rules: BarbuRules) -> str:
    """With the separator and the decimal mark that the current language's spreadsheets expect."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if current_language() == "fr" else ",")
    names = [cells.as_text(name) for name in players]
    chosen = any(deal.chooser is not None for deal in deals)
    writer.writerow([_("contract"), *names, *[_("chooser")] * chosen])
    for deal in deals:
        chooser = "" if deal.chooser is None else names[deal.chooser]
        title = cells.as_text(contract_title(deal.contract, rules))
        writer.writerow([title, *map(number, deal.scores), *[chooser] * chosen])
    return "\ufeff" + text.getvalue()  # without a BOM, Excel garbles the accents


def read_sheet(source: FilePath | io.BytesIO, rules: BarbuRules | None = None) -> SheetFile:
    """`rules` bring the names of the table's own contracts."""
    header, rows = _table(read_text(source, MAX_SHEET))
    layout = _Layout(header, rows, rules or BarbuRules())
    sheet = SheetFile(list(layout.players.values()))
    for row in rows:
        if row.cells != header.cells:  # a header may be repeated on each printed page
            layout.read(row, sheet)
        if len(sheet.deals) > MAX_DEALS:
            raise TableeError("too_many_deals", limit=MAX_DEALS)
    return sheet


def _table(text: str) -> tuple[Row, list[Row]]:
    """The header and the rows below it, under the separator that gives the widest header."""
    stated = re.match(r'\s*"?sep=(.)', text, re.IGNORECASE)
    tables = []
    for separator in stated[1] if stated and stated[1] not in '" ' else ";\t,|":
        rows = list(_rows(text, separator))
        for place, row in enumerate(rows):
            if _width(row) > 2 and "contract" in map(cells.role_of, row.cells):
                tables.append((row, rows[place + 1 :]))
                if _width(row) > 3:
                    break
    if not tables:
        raise TableeError("no_header")
    return max(tables, key=lambda table: _width(table[0]))


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for found in reader:
            tidied = [" ".join(re.sub("[\u200b\ufeff]", "", cell).split()) for cell in found]
            if any(tidied):
                yield Row(reader.line_num, [unicodedata.normalize("NFC", cell) for cell in tidied])
    except csv.Error:
        raise TableeError("bad_csv", line=reader.line_num) from None


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


class _Layout:
    """Which column holds what."""

    def __init__(self, header: Row, rows: list[Row], rules: BarbuRules) -> None:
        self.header, self.rules = header, rules
        roles = dict(enumerate(map(cells.role_of, header.cells)))
        # A sheet may number its deals under "manche", and name them under "contrat".
        self.contract = max(
            (column for column, role in roles.items() if role == "contract"),
            key=lambda column: sum(
                bool(cells.read_contract(row.at(column), rules)) for row in rows
            ),
        )
        self.chooser = next((column for column, role in roles.items() if role == "chooser"), None)
        self.total = next((column for column, role in roles.items() if role == "total"), None)
        self.players: dict[int, str] = {}
        for column, heading in enumerate(header.cells):
            if heading and not roles[column]:
                with self._cell(header, column):
                    if cells.from_text(heading) in self.players.values():
                        raise TableeError("name_taken", given=heading)
                self.players[column] = cells.from_text(heading)

    def read(self, row: Row, sheet: SheetFile) -> None:
        first = min(self.contract, *self.players)  # left of this, deals may be numbered
        for column in range(first, len(row.cells)):
            if row.cells[column] and not self.header.at(column):
                with self._cell(row, column):
                    raise TableeError("no_heading", given=row.cells[column])
        if not any(map(row.at, self.players)):
            sheet.skipped.append(TableeError("row_without_points", row=row.number))
            return

        labels = [row.at(column) for column in (self.contract, *range(first))]
        if "total" in map(cells.role_of, labels):
            for column, total in zip(self.players, sheet.totals(), strict=True):
                self._check_total(row, column, total)
            return
        with self._cell(row, self.contract):
            if not (contract := cells.read_contract(labels[0], self.rules)):
                known = [*SPELLINGS, *self.rules.own]
                found = unknown_name(folded(labels[0]), known) | {"given": labels[0]}
                names = dict.fromkeys([*TITLES, *self.rules.own])
                found["choices"] = [contract_title(name, self.rules) for name in names]
                raise TableeError("unknown_contract" if labels[0] else "no_contract", **found)
        scores = tuple(self._points(row, column) for column in self.players)
        self._check_total(row, self.total, sum(scores))
        sheet.deals.append(DealScored(contract, self._chooser(row, sheet.players), scores))
        sheet.rows.append(row.number)

    def _points(self, row: Row, column: int) -> float:
        with self._cell(row, column):
            return cells.read_points(row.at(column))

    def _check_total(self, row: Row, column: int | None, total: float) -> None:
        if column is not None and row.at(column) and self._points(row, column) != total:
            with self._cell(row, column):
                raise TableeError("wrong_total", given=row.at(column), total=number(total))

    def _chooser(self, row: Row, players: list[str]) -> int | None:
        name = cells.from_text(row.at(self.chooser))
        if name in players:
            return players.index(name)
        if self.chooser is None or not name.strip("-–— "):
            return None
        seats = [seat for seat, one in enumerate(players) if folded(one) == folded(name)]
        with self._cell(row, self.chooser):
            if len(seats) != 1:
                raise TableeError("unknown_chooser", given=name, choices=players)
        return seats[0]

    @contextmanager
    def _cell(self, row: Row, column: int) -> Iterator[None]:
        """An error within is told with its row and column."""
        try:
            yield
        except TableeError as error:
            error.details["cell"] = (row.number, column + 1, self.header.at(column))
            raise
