"""Which rows of a table are deals, and which columns are players.

The figures decide where they can, since any word may be a player's name. Headings only hint.
"""

from typing import TypeAlias

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.scorepad.files import shapes, sums
from tablee.scorepad.files.cells import (
    hint_of,
    is_figure,
    may_be_name_or_title,
    points_in,
    read_contract,
)
from tablee.scorepad.files.grid import columns_of, line_order
from tablee.scorepad.files.questions import Questions
from tablee.scorepad.files.shapes import LIKELY, PROVEN, Figures
from tablee.scorepad.files.tables import Table
from tablee.scorepad.pad import MAX_DEALS

_MOST_COLUMNS = 40  # of figures: ten players, and all that can stand beside them
_Verdict: TypeAlias = tuple[str, bool]  # a mark, and whether it is sure


class Marks(dict[str, str]):
    """What each row and column is, by its number or its letter.

    A reader may choose `player`, `deal`, `total` or `out`. The other marks are `names`, `titles`,
    `chooser` and `details`.
    """

    def __init__(self, table: Table, rules: BarbuRules, asked: Questions) -> None:
        super().__init__({table.header: "names", table.title_column: "titles"})
        self.table, self.rules, self.asked = table, rules, asked
        self.details = table.column_of("details")
        self.deals: dict[str, Figures] = {}
        self.players: dict[str, Figures] = {}

    def decide(self) -> None:
        self._mark_rows()
        self._mark_columns()
        empty = [row for row in self.deals if self.players.keys().isdisjoint(self.table.rows[row])]
        for row in empty:
            self[row] = "out"
            del self.deals[row]

    def contract(self, row: str) -> str | None:
        return read_contract(self.table.title(row), self.rules)

    def _settle(self, line: str, verdict: _Verdict, counts_as: str, figures: Figures) -> None:
        """Mark a line by the reader's answer, or else by the verdict.

        `counts_as` is `deal` for a row and `player` for a column. A line that counts is kept with
        its figures.
        """
        mark, is_sure = verdict
        kind = counts_as
        if line in self.table.grid.hidden and (mark == counts_as or not is_sure):
            mark, is_sure, kind = "out", not any(figures.values()), f"hidden-{counts_as}"
        if counts_as == "deal":
            title, counted = self.table.title(line), self.deals
        else:
            title, counted = self.table.headings.get(line, ""), self.players
        answer = self.asked.settle(line, mark, is_sure, title, kind=kind)
        if answer in ("player", "deal"):
            self[line], counted[line] = counts_as, figures
        else:
            self[line] = answer
            counted.pop(line, None)

    # Rows, by the columns that are likely to be players'

    def _mark_rows(self) -> None:
        rows, columns = self.table.rows, set(self.table.scored_columns())
        if len(rows) > 4 * MAX_DEALS:
            raise TableeError("too_many_deals", limit=MAX_DEALS)
        if len(columns) > _MOST_COLUMNS:
            _check_player_count(len(columns))
        below = {row: _figures(cells, columns) for row, cells in rows.items()}
        last_total = next((row for row in reversed(rows) if self._hint(row) == "total"), "")
        is_past_totals = False
        for row in rows:
            figures = below.pop(row)
            self._settle(row, self._judge_row(row, figures, below, is_past_totals), "deal", figures)
            if self[row] == "total" and self.deals:
                is_past_totals = line_order(row) >= line_order(last_total)
        if len(self.deals) > MAX_DEALS:
            raise TableeError("too_many_deals", limit=MAX_DEALS)

    def _hint(self, row: str) -> str:
        title = self.table.title(row) or next(iter(self.table.rows[row].values()))
        return "" if self.contract(row) else hint_of(title)

    def _judge_row(
        self, row: str, own: Figures, below: dict[str, Figures], is_past_totals: bool
    ) -> _Verdict:
        cells, title, hint = self.table.rows[row], self.table.title(row), self._hint(row)
        if cells.get(self.details, "").startswith("{"):
            return "deal" if len(cells) > 1 else "details", True
        texts = [cell for column, cell in cells.items() if column != self.table.title_column]
        if not self.contract(row) and not any(map(is_figure, texts)):
            return "out", True
        is_repeated = title and any(title == self.table.title(other) for other in self.deals)
        if self.contract(row) or hint == "contract" or is_figure(title) or is_repeated:
            return "deal", True

        is_suspect = bool(hint or is_past_totals or (self.table.title_column and not title))
        if verdict := self._as_computed_row(own, below, hint, is_suspect):
            return verdict
        if not is_suspect:
            # Running totals may have their last row again at the top.
            may_be_a_copy = not self.deals and len(set(own.values())) >= 3 and own in below.values()
            return "deal", not may_be_a_copy
        are_no_points = any(is_figure(text) and points_in(text) is None for text in texts)
        return "out", bool(hint) and (
            is_past_totals or are_no_points or shapes.is_count(own, len(own))
        )

    def _as_computed_row(
        self, own: Figures, below: dict[str, Figures], hint: str, is_suspect: bool
    ) -> _Verdict | None:
        """The verdict on a row that ranks the players or adds up deals, and None for any other."""
        above = list(self.deals.values())
        if hint != "total" and shapes.follows_totals(own, above, or_running=is_suspect):
            return "out", is_suspect
        to_come = (figures for other, figures in below.items() if self._hint(other) != "aside")
        evidence = shapes.evidence_of_sum(own, reversed(above) if above else to_come, slips=1)
        # A row with a single figure may be the sum of other deals by chance.
        is_sum = evidence >= 2 if is_suspect else (evidence >= LIKELY and len(own) > 1)
        if hint == "total" or is_sum:
            return "total", is_suspect or evidence >= PROVEN
        return None

    # Columns, by the deals

    def _mark_columns(self) -> None:
        table = self.table
        columns = columns_of({table.header: table.headings} | table.rows)
        columns.pop(table.title_column, None)
        for column, cells in columns.items():
            texts = [cell for row, cell in cells.items() if row in self.deals and cell.strip("-–—")]
            figures = _figures(cells, self.deals)
            totals_zero = any(cell == "0" and self.get(r) == "total" for r, cell in cells.items())
            if verdict := self._by_words(table.headings.get(column, ""), texts, totals_zero):
                self._settle(column, verdict, "player", figures)
            else:
                self.players[column] = figures
            if len(self.players) > _MOST_COLUMNS:
                _check_player_count(len(columns))
        # Those that are the least like players go first, so that the rest are judged without them.
        for judge in (self._by_shape, self._by_sums):
            for column in sorted(self.players, key=self._is_suspect, reverse=True):
                if column not in self and (verdict := judge(column)):
                    self._settle(column, verdict, "player", self.players[column])
        _check_player_count(len(self.players))

    def _by_words(self, heading: str, texts: list[str], totals_zero: bool) -> _Verdict | None:
        """Judge a column by its heading and its cells' text. None leaves it to its figures."""
        hint, figures = hint_of(heading), sum(map(is_figure, texts))
        if self.details and heading in ("doubles", "contres"):  # an export spells them out
            return "details", True
        are_names = {*texts} <= {*self.table.headings.values()}
        if hint in ("chooser", "details") and (are_names or not figures):
            return hint, True
        if not texts:
            is_name = heading[:1] == "'" or (heading[:1].isalnum() and len(heading.split()) < 3)
            is_scored = totals_zero and hint != "total"  # nobody totals a column of remarks
            return None if is_name and (hint in ("", "player") or is_scored) else ("out", True)
        if not may_be_name_or_title(heading) and hint != "total":  # Dates and means are not typos.
            figures = sum(points_in(text) is not None for text in texts)
        elif 2 * figures >= len(texts) and heading and not hint and None in map(points_in, texts):
            return "player", True  # The reader is then told which of his cells is wrong.
        if 2 * figures < len(texts):
            return "out", not figures or bool(hint)
        return None

    def _is_suspect(self, column: str) -> bool:
        """Whether its heading is unlike a name, or the titles stand between it and the players."""
        heading, titles = self.table.headings.get(column, ""), line_order(self.table.title_column)
        if any(heading in self.table.rows[row].values() for row in self.deals):
            return False  # he is named as a dealer or a chooser
        is_apart = line_order(column) < titles < line_order(next(reversed(self.players)))
        return is_apart or not heading or hint_of(heading) not in ("", "player")

    def _by_shape(self, column: str) -> _Verdict | None:
        """Judge a column that numbers the deals, prices them or adds others up; None if not."""
        own, is_suspect = self.players[column], self._is_suspect(column)
        if len(self.players) < 4 or (self.details and not is_suspect):
            return None
        order, hint = list(self.players), hint_of(self.table.headings.get(column, ""))
        place = order.index(column)
        left, right = order[:place][::-1], order[place + 1 :]  # Each starts with the nearest.
        is_price = shapes.is_price(own, [self.players[other] for other in left + right])
        # A player called Note could have the same figure throughout, but not 1, 2, 3.
        is_count = shapes.is_count(own, len(self.deals))
        is_count &= hint in ("", "evening") or len(set(own.values())) > 1
        if is_suspect and (is_price if hint == "price" else is_count):
            return "out", True
        sides = (left, right, [other for other in left if not self._is_suspect(other)])
        evidence = max(shapes.evidence_of_sum(own, map(self.players.__getitem__, s)) for s in sides)
        # A column of zeros is the running total of another, but both may be players.
        can_tell = hint == "total" or any(own.values())
        if (
            left
            and can_tell
            and shapes.is_running_total_pair(own, self.players[left[0]], list(self.deals))
        ):
            evidence = 3 * len(set(own.values()))
        if evidence >= (3 if is_suspect else LIKELY):
            return "total", is_suspect or evidence >= PROVEN
        return None

    def _by_sums(self, column: str) -> _Verdict:
        """Whether the deals add up better with it, as they would with a player's column."""
        own, heading = self.players[column], self.table.headings.get(column, "")
        others, is_suspect = [c for c in self.players if c != column], self._is_suspect(column)
        if len(others) < 3 or not self.deals or (self.details and not is_suspect):
            return "player", bool(heading)
        with_it, without = self._deals(list(self.players)), self._deals(others)
        better_with_it = sums.adds_up_better(with_it, without, self.rules)
        plain = [line_order(other) for other in others if not self._is_suspect(other)]
        is_among_players = plain and plain[0] < line_order(column) < plain[-1]
        if better_with_it > 0 or (better_with_it == 0 and is_among_players):
            return "player", bool(heading)
        if hint_of(heading) == "total":
            return "total", True
        if better_with_it < 0:
            is_by_chance = len(self.deals) < 4 and any(own.values())
            return "out", bool(heading) and (is_suspect or not own) and not is_by_chance
        # In a few deals, a player may well have the same points each time, or none.
        is_price = len(own) > 3 and shapes.is_price(own, [self.players[one] for one in others])
        is_count = len(self.deals) > (4 if own else 2) and shapes.is_count(own, len(self.deals))
        return "player", not (is_suspect or is_price or is_count)

    def _deals(self, columns: list[str]) -> list[sums.Deal]:
        rows = ((row, [self.players[c].get(row, 0) for c in columns]) for row in self.deals)
        return [(self.contract(row), points) for row, points in rows]


def _check_player_count(count: int) -> None:
    """The game refuses a number of players that it does not have, in its own words."""
    Barbu(count)


def _figures(cells: dict[str, str], lines: set[str] | dict[str, Figures]) -> Figures:
    found = ((line, points_in(cell)) for line, cell in cells.items() if line in lines)
    return {line: points for line, points in found if points is not None}
