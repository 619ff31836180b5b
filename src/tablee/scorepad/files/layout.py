"""Where the header of a sheet is, which way round the sheet lies, and what each column holds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.scorepad.files import cells
from tablee.scorepad.files.rows import Row, Table
from tablee.scorepad.files.sums import rows_that_add_up

_MOST_COLUMNS = 40  # with a heading: ten players, and all that can stand beside them
_LOOKS_AT = 30  # rows, for a header that does not say "contract"


class Found(NamedTuple):
    header: Row
    rows: list[Row]
    # If the file has a row for each player, these rows are its columns, and this has the number
    # of the line that each of their cells came from.
    turned_from: list[int] | None
    worksheet: str | None


def find_sheets(tables: list[Table], rules: BarbuRules) -> list[Found]:
    """The tables that have a header. Of a text's readings, a whole export's, or else the widest."""
    found = [one for table in tables if (one := _with_header(table, rules))]
    if not found:
        raise TableeError("no_header")
    return found if found[0].worksheet else [max(found, key=_likelihood)]


def _likelihood(found: Found) -> tuple[bool, int]:
    """Cut at its commas, a row of a French export can pass for a wide header."""
    return cells.likely_role_of(found.header.cells[-1]) == "details", found.header.width


def _with_header(table: Table, rules: BarbuRules) -> Found | None:
    rows, narrow = table.rows, None
    for place, row in enumerate(rows):
        if row.width > 2 and "contract" in map(cells.role_of, row.cells):
            if row.width > 3 or _lists_contracts(row, rules):
                return _oriented(table, place, rules)
            narrow = place if narrow is None else narrow
    for place, row in enumerate(rows[:_LOOKS_AT]):
        below = rows[place + 1 : place + _LOOKS_AT]
        if _lists_contracts(row, rules) or _heads_contracts(row, below, rules):
            return _oriented(table, place, rules)
    return None if narrow is None else _oriented(table, narrow, rules)


def _lists_contracts(row: Row, rules: BarbuRules) -> bool:
    """Whether its headings are contracts. A player may be called Barbu, but not half of them."""
    texts = [cell for cell in row.cells[:_MOST_COLUMNS] if cell and not cells.likely_role_of(cell)]
    known = sum(text[0] != "'" and bool(cells.read_contract(text, rules)) for text in texts)
    has_points = any(map(cells.is_points, texts))
    if len(row.cells) < 2 or has_points:
        return False
    return 2 * known > len(texts) or (known > 1 and 3 * known > len(texts))


def _heads_contracts(row: Row, below: list[Row], rules: BarbuRules) -> bool:
    """Whether it is a row of names over a column of contracts, whatever its corner says."""
    names = [cell for cell in row.cells[:_MOST_COLUMNS] if cell and not cells.is_points(cell)]
    labels = (cell for other in below for cell in other.cells[:_MOST_COLUMNS] if cell)
    is_a_deal = row.width > len(names) or any(
        cells.read_contract(name, rules) for name in names[:1]
    )
    return len(names) > 2 and not is_a_deal and any(cells.read_contract(c, rules) for c in labels)


def _oriented(table: Table, place: int, rules: BarbuRules) -> Found | None:
    header, *rows = table.rows[place:]
    first_cells = [next(filter(None, row.cells)) for row in rows[:_LOOKS_AT]]
    contracts_down = sum(bool(cells.read_contract(cell, rules)) for cell in first_cells)
    if 2 * contracts_down > len(first_cells) or not _lists_contracts(header, rules):
        return Found(header, rows, None, table.worksheet)
    if len(rows) > _MOST_COLUMNS:
        Barbu(len(rows))  # refuses that many players
    # A last line with one cell is a footer, or a player who has taken nothing.
    while len(rows) > 3 and rows[-1].width == 1 and not _could_be_a_name(rows[-1]):
        rows.pop()
    lines, turned = [header, *rows], []
    for column in range(max(len(line.cells) for line in lines)):
        if any(found := [line.at(column) for line in lines]):
            turned.append(Row(column + 1, found))
    # The players' names may come after their ranks, their numbers or their points.
    names = next((at for at, row in enumerate(turned) if _has_names(row, rules)), None)
    if names is None:
        return None
    deals = [row for row in turned[:names] if cells.read_contract(row.at(0), rules)]
    numbers = [line.number for line in lines]
    return Found(turned[names], deals + turned[names + 1 :], numbers, table.worksheet)


def _has_names(column: Row, rules: BarbuRules) -> bool:
    is_a_deal = cells.read_contract(column.at(0), rules)
    return not is_a_deal and not all(map(cells.is_points, column.cells[1:]))


def _could_be_a_name(row: Row) -> bool:
    text = max(row.cells)
    return len(text.split()) < 3 and text[0].isalpha()


class Layout:
    """Which column holds what. `notes` says what was decided without being sure."""

    def __init__(self, found: Found, rules: BarbuRules) -> None:
        self.header, self.rules, self._turned_from = found.header, rules, found.turned_from
        # A header may be repeated on each printed page.
        self.rows = [row for row in found.rows if row.cells != self.header.cells]
        self.notes: list[TableeError] = []
        headed = {column: heading for column, heading in enumerate(self.header.cells) if heading}
        roles = {column: cells.role_of(heading) for column, heading in headed.items()}
        self.contract = self._contract_column(roles)
        roles.pop(self.contract, None)
        others = [column for column, role in roles.items() if not role]
        if len(others) > _MOST_COLUMNS:
            Barbu(len(others))  # refuses that many players

        labelled = [row for row in self.rows if row.at(self.contract)]
        self._deals = [row for row in labelled if not cells.likely_role_of(row.at(self.contract))]
        roles |= self._roles_by_content(others)
        self.chooser, self.total, self.details = (
            next((column for column, role in roles.items() if role == wanted), None)
            for wanted in ("chooser", "total", "details")
        )
        self.players: dict[int, str] = {}
        for column in (column for column in others if not roles[column]):
            with self.cell(self.header, column):
                if cells.from_text(headed[column]) in self.players.values():
                    raise TableeError("name_taken", given=headed[column])
            self.players[column] = cells.from_text(headed[column])
        Barbu(len(self.players))  # refuses too few players, or too many

    def _contract_column(self, roles: dict[int, str | None]) -> int:
        """A sheet may number its deals under "manche", and name them under "contrat"."""
        columns = [column for column, role in roles.items() if role == "contract"]
        if self._turned_from:
            return 0

        def contracts_in(column: int) -> int:
            return sum(bool(cells.read_contract(row.at(column), self.rules)) for row in self.rows)

        return max((columns or range(len(self.header.cells)))[:_MOST_COLUMNS], key=contracts_in)

    def _roles_by_content(self, columns: list[int]) -> dict[int, str | None]:
        """For the columns that could be players', by their headings alone."""
        roles = {column: cells.likely_role_of(self.header.at(column)) for column in columns}
        filled = {c: [row.at(c) for row in self._deals if row.at(c)] for c in columns}
        for column in columns:
            if not roles[column] and _is_text(filled[column]):
                roles[column] = self._left_out(column)
        for column in columns:
            players = [other for other in columns if not roles[other] and other != column]
            has_points = bool(filled[column]) and all(map(cells.is_points, filled[column]))
            if roles[column] and has_points and self._is_needed(column, players):
                roles[column] = None
            elif roles[column] and has_points and roles[column] != "total":
                self._left_out(column)
            elif not roles[column] and has_points and self._is_sum_of(column, players):
                roles[column] = self._left_out(column)
            elif not roles[column] and not filled[column] and self._deals:
                self.notes.append(TableeError("empty_column", given=self.header.at(column)))
        return roles

    def _left_out(self, column: int) -> str:
        self.notes.append(TableeError("not_a_player", given=self.header.at(column)))
        return "aside"

    def _points(self, columns: list[int]) -> list[tuple[str | None, list[float]]]:
        return [
            (
                cells.read_contract(row.at(self.contract), self.rules),
                [cells.read_points(row.at(column)) for column in columns],
            )
            for row in self._deals
            if all(cells.is_points(row.at(column)) for column in columns)
        ]

    def _is_needed(self, column: int, players: list[int]) -> bool:
        """Whether the deals add up better with it, as they would with a player's column."""
        if len(players) < 3:
            return True
        with_it = rows_that_add_up(self._points([*players, column]), self.rules)
        return with_it > rows_that_add_up(self._points(players), self.rules)

    def _is_sum_of(self, column: int, players: list[int]) -> bool:
        """Whether it is a check, under a heading that does not say so."""
        if len(players) < 3 or column < max(players):
            return False
        deals = [points for _contract, points in self._points([*players, column]) if points[-1]]
        is_sum = len(deals) > 1 and all(points[-1] == sum(points[:-1]) for points in deals)
        return is_sum and not self._is_needed(column, players)

    def place(self, row: Row) -> tuple[int, bool]:
        """A row's number, and whether it is really a column of the file."""
        return row.number, self._turned_from is not None

    @contextmanager
    def cell(self, row: Row, column: int) -> Iterator[None]:
        """An error within is told with its row and column in the file."""
        try:
            yield
        except TableeError as error:
            if self._turned_from:
                where = (self._turned_from[column], row.number, row.at(0))
            else:
                where = (row.number, column + 1, self.header.at(column))
            error.details["cell"] = where
            raise


def _is_text(filled: list[str]) -> bool:
    """Whether these are notes. A lone `1O` is more likely a slip, which must be refused."""
    texts = [cell for cell in filled if cell.strip("-–— ")]
    if not texts or any(cells.is_points(cell) or cell.startswith("=") for cell in texts):
        return False
    if all(re.fullmatch(r"\W*\d+([.,]\d+)?([eE]\W?\d+|\W*)", text) for text in texts):
        return False  # figures, such as 12.3 or 20 %, that must be refused too
    return len(texts) > 1 or not any(letter.isdigit() for letter in texts[0])
