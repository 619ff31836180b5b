"""The deals of a score sheet, read as people really write and save it."""

import io
from bisect import bisect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import accumulate
from typing import TypeVar

from tablee.errors import TableeError
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy
from tablee.language import number
from tablee.records.files import FilePath
from tablee.records.json_text import convert, parse_json
from tablee.scorepad.files import sums
from tablee.scorepad.files.cells import from_text, points_in, read_points
from tablee.scorepad.files.export import FORMAT, DealDetails, SheetDetails
from tablee.scorepad.files.grid import Grid, columns_of, grids_in, line_order
from tablee.scorepad.files.marks import Marks
from tablee.scorepad.files.questions import Question, Questions
from tablee.scorepad.files.sums import Points
from tablee.scorepad.files.tables import Table, odds_of_columns, tables_in
from tablee.scorepad.pad import MAX_DEALS

T = TypeVar("T")


@dataclass(frozen=True)
class WrittenDeal:
    place: str  # its row, or its column
    title: str
    contract: str | None  # None for one of the table's own that the rules do not have
    scores: tuple[float, ...]
    chooser: int | None = None
    details: DealDetails | None = None


@dataclass
class SheetFile:
    """With a `problem`, the rest is as far as it was understood, so that it can be shown."""

    asked: Questions
    grid: Grid
    marks: list[Marks] = field(default_factory=list)  # of each evening that is read
    players: list[str] = field(default_factory=list)
    deals: list[WrittenDeal] = field(default_factory=list)
    details: SheetDetails | None = None  # from a whole export
    notes: list[TableeError] = field(default_factory=list)
    problem: TableeError | None = None

    def mark(self, line: str) -> str | None:
        """For a row or a column of `grid`. Those outside the tables that are read have none."""
        found = (marks.get(line) for marks in self.marks if marks.table.grid is self.grid)
        return next(filter(None, found), None)

    def remarks(self) -> list[TableeError]:
        """What was decided, and all that is not counted."""
        remarks, asked = list(self.notes), self.asked
        if evening := asked.get("evening"):
            count = len(evening.titles)
            code = "all_evenings" if evening.answer == "all" else "one_evening"
            remarks.append(TableeError(code, count=count, given=self.marks[0].table.name))
        if asked.says("running", "yes"):
            remarks.append(TableeError("running_totals"))
        titles = {row: next(iter(cells.values())) for row, cells in self.grid.rows.items()}
        titles |= {
            key: one.titles[0] for key, one in asked.items() if self.mark(key) and one.titles[0]
        }
        lines = [*self.grid.rows, *(c for c in columns_of(self.grid.rows) if self.mark(c))]
        left_out, totals = [], []
        for line in lines:
            named = line, titles.get(line, ""), line in self.grid.hidden
            if self.mark(line) in ("out", None):
                left_out.append(named)
            elif self.mark(line) == "total":
                totals.append(named)
        if left_out:
            remarks.append(TableeError("left_out", lines=left_out))
        if totals:
            remarks.append(TableeError("totals_checked", lines=totals))
        return remarks

    def require_sure(self, in_words: Callable[[Question], str]) -> None:
        """A doubt comes first, since the wrong reading may be the cause of the problem."""
        if doubts := self.asked.doubts:
            raise TableeError("in_doubt", doubts=" ".join(map(in_words, doubts[:8])))
        if self.problem:
            raise self.problem

    def totals(self) -> list[float]:
        seats = range(len(self.players))
        return [tidy(sum(deal.scores[seat] for deal in self.deals)) for seat in seats]


def read_sheet(
    source: FilePath | io.BytesIO, rules: BarbuRules | None = None, answers: Mapping[str, str] = {}
) -> SheetFile:
    """`rules` bring the table's own contracts and prices. Without them, the file's are used."""
    asked = Questions(answers)
    tables = _evenings(tables_in(grids_in(source), rules or BarbuRules()), asked)
    sheet = SheetFile(asked, tables[0].grid, details=_sheet_details(tables[0]))
    rules = rules or BarbuRules.from_options(sheet.details.rules if sheet.details else {})
    try:
        for table in tables:
            odds = odds_of_columns(table, rules)
            side = "columns" if odds > 0 else "rows"
            is_turned = asked.settle("players", side, abs(odds) >= sums.CLEAR_BITS) == "rows"
            _Reader(table.turned() if is_turned else table, rules, sheet).read(len(tables))
    except TableeError as error:
        sheet.problem = error
    return sheet


def _evenings(tables: list[Table], asked: Questions) -> list[Table]:
    if len(tables) == 1:
        return tables
    # Of a workbook's worksheets, the one that was open is meant.
    is_sure = tables[0].grid is not tables[1].grid
    evening = asked.settle("evening", "1", is_sure, *(one.name for one in tables[:MAX_DEALS]))
    if evening != "all" and int(evening) > len(tables):
        raise TableeError("no_such_evening", count=len(tables))
    return tables if evening == "all" else [tables[int(evening) - 1]]


def _sheet_details(table: Table) -> SheetDetails | None:
    column = table.column_of("details")
    for row, cells in table.rows.items():
        if cells.get(column, "").startswith('{"format"'):
            data = _parsed(cells[column], dict[str, object], row)
            if isinstance(version := data.get("format"), int) and version > FORMAT:
                raise TableeError("later_format", given=version, known=FORMAT)
            return _parsed(cells[column], SheetDetails, row)
    return None


def _parsed(cell: str, shape: type[T], row: str) -> T:
    try:
        return convert(parse_json(cell), shape)
    except TableeError:
        raise TableeError("bad_details", row=row) from None


class _Reader:
    def __init__(self, table: Table, rules: BarbuRules, sheet: SheetFile) -> None:
        self.table, self.rules, self.sheet = table, rules, sheet
        self.marks = Marks(table, rules, sheet.asked)
        sheet.marks.append(self.marks)

    def read(self, evenings: int) -> None:
        sheet = self.sheet
        self.marks.decide()
        self._refuse_split_decimals()
        self.columns, self.rows = self._players(), list(self.marks.deals)
        written, carried = self._points()
        steps = sums.steps_of(carried)
        is_running = sheet.asked.settle("running", *self._is_running(written, steps)) == "yes"
        if is_running and evenings > 1:
            raise TableeError("running_evenings")
        deals = steps if is_running else written
        if wrong := self._wrong_totals(deals):
            raise wrong[0]
        sheet.deals += map(self._deal, self.rows, deals)
        if len(sheet.deals) > MAX_DEALS:
            raise TableeError("too_many_deals", limit=MAX_DEALS)
        for column, name in zip(self.columns, sheet.players, strict=True):
            if self.rows and not self.marks.players[column]:
                sheet.notes.append(TableeError("empty_column", given=name))

    def _refuse_split_decimals(self) -> None:
        """Between commas, `-12,5` makes its row one cell too long."""
        if self.table.grid.separator != ",":
            return
        for doubt in self.sheet.asked.doubts:
            rows = [row for row in self.marks.deals if doubt.key in self.table.rows[row]]
            is_split = rows and all("5" in self.table.rows[row].values() for row in rows)
            if is_split and doubt.key not in self.table.headings:
                doubt.is_open = False
                raise self._at(TableeError("no_heading"), doubt.key, *rows)

    def _players(self) -> list[str]:
        """Their columns, in the order of the first evening that is read."""
        columns: dict[str, str] = {}
        for column in self.marks.players:
            name = from_text(self.table.headings.get(column, column))
            if columns.setdefault(name, column) != column:
                raise self._at(TableeError("name_taken", given=name), column, self.table.header)
        self.sheet.players = self.sheet.players or list(columns)
        if columns.keys() != set(self.sheet.players):
            raise TableeError("other_players")
        return [columns[name] for name in self.sheet.players]

    def _points(self) -> tuple[list[Points], list[Points]]:
        """The rows read in two ways: with an empty cell as zero, and as the figure above it.

        The second is what an empty cell means among running totals.
        """
        for column in self.columns:
            self._check_points(column)
        written: list[Points] = []
        carried: list[Points] = []
        latest = [""] * len(self.columns)
        for row in self.rows:
            texts = [self.table.rows[row].get(column, "") for column in self.columns]
            latest = [text or above for text, above in zip(texts, latest, strict=True)]
            written.append(list(map(read_points, texts)))
            carried.append(list(map(read_points, latest)))
        return written, carried

    def _check_points(self, column: str) -> None:
        """Refuse the first text that is not points, and name each cell that has it."""
        texts = {row: self.table.rows[row].get(column, "") for row in self.rows}
        for text in texts.values():
            try:
                read_points(text)
            except TableeError as error:
                rows = [row for row in self.rows if texts[row] == text]
                raise self._at(error, column, *rows) from None

    def _is_running(self, written: list[Points], steps: list[Points]) -> tuple[str, bool]:
        """Whether the figures are running totals, and whether that is sure.

        Written totals decide if only one reading fits them. Otherwise known prices do, or else the
        figures' shape.
        """
        if self.sheet.details or written == steps:
            return "no", True
        names = list(map(self.marks.contract, self.rows))
        as_steps, as_written = (list(zip(names, one, strict=True)) for one in (steps, written))
        odds = sums.CLEAR_BITS * sums.adds_up_better(as_steps, as_written, self.rules)
        likely = odds or sums.odds_of_running(written, steps)
        written_fails, steps_fail = self._wrong_totals(written), self._wrong_totals(steps)
        if written_fails and not steps_fail:
            return "yes", likely > -sums.CLEAR_BITS
        if steps_fail and not written_fails:
            return "no", likely < sums.CLEAR_BITS
        return "yes" if likely > 0 else "no", abs(likely) >= sums.CLEAR_BITS

    def _wrong_totals(self, deals: list[Points]) -> list[TableeError]:
        """A row may add up the whole sheet, the deals so far, or those since an earlier total."""
        zeros: Points = [0] * len(self.columns)
        so_far = list(accumulate(deals, sums.plus, initial=zeros))
        starts, wrong = [zeros], []
        for line in (line for line, mark in self.marks.items() if mark == "total"):
            if line in self.table.rows:
                deals_above = bisect(self.rows, line_order(line), key=line_order)
                totals = so_far[deals_above] if deals_above else so_far[-1]
                readings = [sums.minus(totals, start) for start in (zeros, *starts[-12:])]
                wrong += self._misses([(line, column) for column in self.columns], readings)
                starts.append(totals)
            else:  # a column adds up each row, or follows one player
                readings = [[sum(one) for one in each] for each in (deals, so_far[1:])]
                readings += [*zip(*deals, strict=True), *zip(*so_far[1:], strict=True)]
                wrong += self._misses([(row, line) for row in self.rows], readings)
        return wrong

    def _misses(self, cells: list[tuple[str, str]], readings: list[Points]) -> list[TableeError]:
        """Where these totals differ from the nearest reading. A total need not be there."""
        texts = [self.table.rows[row].get(column) or "=" for row, column in cells]

        def misses(totals: Points) -> list[TableeError]:
            return [
                self._at(TableeError("wrong_total", given=text, total=number(total)), column, row)
                for (row, column), text, total in zip(cells, texts, totals, strict=True)
                if points_in(text) not in (None, total)
            ]

        return min(map(misses, readings), key=len)

    def _deal(self, row: str, points: Points) -> WrittenDeal:
        cell = self.table.rows[row].get(self.marks.details, "")
        details = _parsed(cell, DealDetails, row) if cell.startswith("{") else None
        title = from_text(self.table.title(row)) or str(self.rows.index(row) + 1)
        scores, contract = tuple(map(tidy, points)), self.marks.contract(row)
        return WrittenDeal(row, title, contract, scores, self._chooser(row), details)

    def _chooser(self, row: str) -> int | None:
        column = next((line for line, mark in self.marks.items() if mark == "chooser"), "")
        name, players = from_text(self.table.rows[row].get(column, "")), self.sheet.players
        if name in players:
            return players.index(name)
        if not name.strip("-–— "):
            return None
        seats = [seat for seat, one in enumerate(players) if folded(one) == folded(name)]
        if len(seats) != 1:
            raise self._at(TableeError("unknown_chooser", given=name, choices=players), column, row)
        return seats[0]

    def _at(self, error: TableeError, column: str, *rows: str) -> TableeError:
        """The error, with its cells as a spreadsheet names them, such as `E2`."""
        names = [column + row if row.isdigit() else row + column for row in rows]
        error.details["cell"] = names, self.table.headings.get(column, "")
        return error
