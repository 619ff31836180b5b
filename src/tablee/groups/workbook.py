"""A group as an Excel workbook, in the current language: its standings, and every result."""

import io
from collections.abc import Iterable, Iterator
from typing import Any

from tablee.groups.ledger import Ledger
from tablee.groups.results import Player, Result, with_current_names
from tablee.groups.seasons import Season
from tablee.language import _
from tablee.language.games import game_name
from tablee.language.names import printable

Row = list[object]


def write_workbook(ledger: Ledger, now: int) -> bytes:
    import openpyxl  # type: ignore[import-untyped]  # it is slow to import

    book = openpyxl.Workbook(write_only=True)
    _add_sheet(book, _("Standings"), [24, 22, 8, 24, 10, 10, 10], _standings(ledger, now))
    _add_sheet(book, _("Results"), [8, 12, 22, 8, 24, 10, 30], _results(ledger))
    book.save(file := io.BytesIO())
    return file.getvalue()


def _add_sheet(book: Any, title: str, widths: list[int], rows: Iterable[Row]) -> None:
    from openpyxl.cell import WriteOnlyCell  # type: ignore[import-untyped]
    from openpyxl.styles import Font  # type: ignore[import-untyped]

    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    for letter, width in zip("ABCDEFG", widths, strict=True):
        sheet.column_dimensions[letter].width = width

    def text_cell(text: str, is_heading: bool) -> object:
        cell = WriteOnlyCell(sheet, printable(text))
        cell.data_type = "s"  # or a name that starts with "=" would be a formula
        if is_heading:
            cell.font = Font(bold=True)
        return cell

    for number, row in enumerate(rows):
        sheet.append([text_cell(one, not number) if isinstance(one, str) else one for one in row])


def _standings(ledger: Ledger, now: int) -> Iterator[Row]:
    yield [_("Season"), _("Game"), _("Place"), _("Member"), _("Played"), _("Won"), _("Score")]
    for season in [*reversed(ledger.seasons(now)), None]:
        for game, standings in ledger.standings(season).items():
            for one in standings:
                name = ledger.group.members[one.member].name
                figures = [one.played, one.won, round(one.score, 1)]
                yield [_season_title(season), game_name(game), one.place, name, *figures]


def _season_title(season: Season | None) -> str:
    if season is None:
        return _("All time")
    return str(season.year or f"{season.first_day} → {season.last_day or ''}".strip())


def _results(ledger: Ledger) -> Iterator[Row]:
    """A row for each player of each game, which suits a filter or a pivot table."""
    group = ledger.group
    yield [_("No."), _("Date"), _("Game"), _("Place"), _("Player"), _("Total"), _("Remarks")]
    for number, result in enumerate(ledger.history, 1):
        game = [number, group.calendar.day_of(result.at), game_name(result.game)]
        for player in sorted(with_current_names(group, result).players, key=lambda one: one.place):
            yield [*game, player.place, player.name, player.total, _remarks(result, player)]


def _remarks(result: Result, player: Player) -> str | None:
    remarks = {
        _("struck out"): result.is_struck,
        _("bot"): player.is_bot,
        _("guest"): not (player.member or player.is_bot),
        _("a bot stood in"): player.had_stand_in,
    }
    return ", ".join(remark for remark, holds in remarks.items() if holds) or None
