"""The tables of a file: each is a block of numbers, with words along two of its edges."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.scorepad.files import sums
from tablee.scorepad.files.cells import (
    hint_of,
    is_figure,
    is_title,
    may_be_name_or_title,
    points_in,
)
from tablee.scorepad.files.grid import Grid, Rows, columns_of
from tablee.scorepad.pad import MAX_DEALS


@dataclass
class Table:
    """Once it is the right way round, its columns are the players and its rows the deals."""

    grid: Grid
    header: str
    headings: dict[str, str]
    rows: Rows
    name: str = ""  # what tells it from the file's other evenings
    title_column: str = ""

    def title(self, row: str) -> str:
        return self.rows[row].get(self.title_column, "")

    def turned(self) -> "Table":
        rows = columns_of({self.header: self.headings} | self.rows)
        headings = rows.pop(self.title_column, {})
        return Table(self.grid, self.title_column, headings, rows, self.name, self.header)

    def column_of(self, hint: str) -> str:
        return next((c for c, heading in self.headings.items() if hint_of(heading) == hint), "")

    def scored_columns(self) -> list[str]:
        """Those that have figures, under a heading that could be a player's or a deal's."""
        filled = {c for row in self.rows.values() for c, cell in row.items() if is_figure(cell)}
        named = (c for c, heading in self.headings.items() if may_be_name_or_title(heading))
        return [column for column in named if column in filled and column != self.title_column]


def tables_in(grids: list[Grid], rules: BarbuRules) -> list[Table]:
    """The file's tables, one for each evening."""
    found = [tables for grid in grids if (tables := _stacked(grid, rules))]
    if not found:
        raise TableeError("no_header")
    if grids[0].separator:
        # The right separator keeps a whole export's last column, or else gives the most points.
        found = [max(found, key=lambda tables: max(map(_size, tables)))]
    tables = [table for tables in found for table in tables]
    # A list of prices, or a final ranking, may stand above or below the scores.
    tables = [one for one in tables if len(one.scored_columns()) > 1] or [max(tables, key=_size)]
    return [evening for table in tables for evening in _by_date(table)]


def _size(table: Table) -> tuple[bool, int, int]:
    columns = set(table.scored_columns())
    cells = (cell for row in table.rows.values() for c, cell in row.items() if c in columns)
    return bool(table.column_of("details")), sum(map(is_figure, cells)), len(table.headings)


def _stacked(grid: Grid, rules: BarbuRules) -> list[Table]:
    """Cut a grid into tables, one under each header."""
    headers = _headers(grid)
    if len(headers) > MAX_DEALS:
        raise TableeError("too_many_deals", limit=MAX_DEALS)
    tables = [Table(grid, header, grid.rows[header], {}) for header in headers]
    for row, cells in grid.rows.items():
        headers_so_far = bisect(headers, int(row), key=int)
        if headers_so_far and row != headers[headers_so_far - 1]:
            tables[headers_so_far - 1].rows[row] = cells
    for table in tables:
        title = grid.rows.get(str(int(table.header) - 1), {})
        table.name = grid.worksheet or _first(title if len(title) == 1 else table.headings)
        table.title_column = _title_column(table, rules)
    return _joined(tables)


def _headers(grid: Grid) -> list[str]:
    """The rows of words that each head a new block of numbers."""
    columns = columns_of(grid.rows).items()
    numeric = {c for c, cells in columns if 3 * sum(map(is_figure, cells.values())) >= len(cells)}

    def score_of(row: str) -> float:
        return _header_score(grid.rows[row], numeric)

    headers: list[str] = []
    above: list[str] = []  # the rows since the last one of points
    for row, cells in grid.rows.items():
        if not _has_points(cells, numeric):
            above.append(row)
        elif above:
            header = max(reversed(above), key=score_of)
            if score_of(header) and (not headers or _is_new(grid, headers[-1], header)):
                headers.append(header)
            above = []
    if headers:
        return headers
    # A sheet may have no points yet.
    for row, cells in grid.rows.items():
        if len(cells) > 2 and _names_contracts(cells):
            return [row]
    return []


def _header_score(cells: dict[str, str], numeric: set[str]) -> float:
    """About how many names a row has. Bare numbers may head the deals, but words are likelier."""
    texts = [cell for c, cell in cells.items() if c in numeric and may_be_name_or_title(cell)]
    score: float = len({text for text in texts if not is_figure(text)})
    if _counts_up(texts) or _names_contracts(cells):
        score += min(sum(map(is_figure, texts)) / 2, 2.5)
    lists_who_dealt = hint_of(_first(cells)) in ("chooser", "dealer")
    return score / 4 if lists_who_dealt else score


def _first(cells: dict[str, str]) -> str:
    return next(iter(cells.values()))


def _names_contracts(cells: dict[str, str]) -> bool:
    return any(cell.casefold() in ("contract", "contrat") for cell in cells.values())


def _counts_up(texts: list[str]) -> bool:
    figures = [points_in(text) for text in texts if is_figure(text)]
    return len(figures) > 1 and figures == list(range(1, len(figures) + 1))


def _has_points(cells: dict[str, str], numeric: set[str]) -> bool:
    texts = [cell for column, cell in cells.items() if column in numeric and cell.strip("-–—")]
    is_aside = not may_be_name_or_title(_first(cells)) and len(set(filter(is_figure, texts))) < 2
    are_figures = bool(texts) and 2 * sum(map(is_figure, texts)) >= len(texts)
    return are_figures and not (is_aside or _counts_up(texts) or _names_contracts(cells))


def _is_new(grid: Grid, last_header: str, row: str) -> bool:
    """Whether this row heads another table, and is no remark within the last."""
    earlier, texts = set(grid.rows[last_header].values()), list(grid.rows[row].values())
    if len(earlier) < 3 or earlier == set(texts):  # the last was only a title, or this repeats it
        return True
    is_remark = hint_of(texts[0]) in ("chooser", "dealer", "aside") and texts[0] not in earlier
    words = [text for text in texts if not is_figure(text)]
    return not is_remark and (len(earlier.intersection(words)) > 2 or len(words) == len(texts) > 2)


def _title_column(table: Table, rules: BarbuRules) -> str:
    """The column of the deals' titles: one with known contracts, or else words, or else numbers."""
    rows = {number: row for number, row in table.rows.items() if len(row) > 1}
    ranks: dict[str, tuple[int, ...]] = {}
    for column, cells in columns_of(rows).items():
        texts, heading = list(cells.values()), table.headings.get(column, "")
        words = [text for text in texts if not is_figure(text)]
        is_headed = heading.isalpha() and hint_of(heading) in ("contract", "player")
        are_names = {*words} <= {*table.headings.values()}  # as in a column of dealers
        are_words = 2 * len(words) > len(rows) and not are_names
        are_numbers = _counts_up(texts) and (not heading or hint_of(heading) != "")
        if are_words or are_numbers or (is_headed and not ranks):
            known = sum(is_title(text, rules) for text in words)
            ranks[column] = (
                known,
                are_words and may_be_name_or_title(heading),
                is_headed,
                len(words),
            )
    return max(ranks, key=ranks.__getitem__, default="" if rows else table.column_of("contract"))


def _joined(tables: list[Table]) -> list[Table]:
    """Join the tables whose header is only repeated, as on each printed page.

    Such a table follows the one before with no break, or has none of its contracts.
    """
    joined = tables[:1]
    for table in tables[1:]:
        before, last = joined[-1], str(int(table.header) - 1)
        goes_on = len(before.rows.get(last, {})) > 1 and may_be_name_or_title(before.title(last))
        titles = set(filter(may_be_name_or_title, map(table.title, table.rows)))
        goes_on |= titles.isdisjoint(map(before.title, before.rows))
        if goes_on and before.headings == table.headings:
            before.rows |= table.rows
        else:
            joined.append(table)
    return joined


def _by_date(table: Table) -> list[Table]:
    """Split a table whose evenings share a header, by the column that dates or numbers them."""
    column = table.column_of("evening")
    if column == table.title_column:
        return [table]
    deals = {
        number: row
        for number, row in table.rows.items()
        if len(row) > 1 and may_be_name_or_title(table.title(number))
    }
    evenings: list[Table] = []
    for number, row in deals.items():
        if column in row and (not evenings or row[column] != evenings[-1].name):
            evenings.append(replace(table, rows={}, name=row[column]))
        if evenings:
            evenings[-1].rows[number] = row
    # A column that changes at nearly every deal numbers the deals, and not the evenings.
    return evenings if 1 < len(evenings) <= len(deals) / 3 else [table]


def odds_of_columns(table: Table, rules: BarbuRules) -> float:
    """In bits, how much likelier it is that the players are in the columns than in the rows."""
    turned = table.turned()
    columns, rows = table.scored_columns(), turned.scored_columns()
    titles = sum(is_title(table.headings[column], rules) for column in columns)
    if not table.title_column and 2 * titles > len(columns):
        raise TableeError("no_header")  # it has the deals' titles, and no names
    if not table.title_column or table.column_of("details") or not columns:
        return 10 * sums.CLEAR_BITS
    odds = _odds_of_players(table, columns, rules) - _odds_of_players(turned, rows, rules)
    corner = hint_of(table.headings.get(table.title_column, ""))
    odds += {"contract": sums.CLEAR_BITS + 2, "player": -4}.get(corner, 0)
    if abs(odds) >= 2 * sums.CLEAR_BITS:
        return odds
    return odds + _odds_of_figures(table, columns, rows)


def _odds_of_figures(table: Table, columns: list[str], rows: list[str]) -> float:
    """What the figures alone say, in bits, once a row and a column of totals are set aside."""
    figures = [
        [
            points_in(table.rows[row].get(column, "")) or 0
            for column in columns[: sums.MOST_DEALS_JUDGED]
        ]
        for row in rows[: sums.MOST_DEALS_JUDGED]
    ]
    by_column = sums.without_total([*zip(*sums.without_total(figures), strict=True)])
    if sum(map(len, by_column)) <= 15:  # so few figures tell nothing by their shape
        return 0
    by_row = [*zip(*by_column, strict=True)]
    return 0.75 * (_fewest_bits(by_column) - _fewest_bits(by_row))


def _fewest_bits(lines: Sequence[sums.Points]) -> float:
    """The bits that it takes to describe these lines, as deals or as running totals."""
    return min(sums.description_bits(lines), sums.description_bits(sums.steps_of(lines)))


def _odds_of_players(table: Table, columns: list[str], rules: BarbuRules) -> float:
    """The odds, in bits, that these columns are players, by their headings alone."""
    names = [table.headings[column] for column in columns]
    called_players = sum(hint_of(name) == "player" for name in names)
    titles = sum(is_title(n, rules) or hint_of(n) == "contract" or is_figure(n) for n in names)
    repeats = min(len(names) - len(set(names)), 4)
    too_few_or_many = max(3 - len(names), len(names) - 10, 0)
    chooser = table.column_of("chooser") or table.column_of("dealer")
    has_their_names = any(row.get(chooser) in names for row in table.rows.values())
    odds = 4 * called_players - 24 * titles / max(len(names), 4)
    return odds - 8 * (repeats + too_few_or_many) + 16 * has_their_names
