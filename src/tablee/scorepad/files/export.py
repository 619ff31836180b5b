"""A sheet as CSV, for a spreadsheet. A whole one also opens again as the same evening."""

import csv
import io
import json
from typing import Any

import msgspec
from msgspec import Struct

from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.rules import BarbuRules
from tablee.language import _, current_language, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import printable
from tablee.scorepad.files import cells
from tablee.scorepad.pad import Pad
from tablee.scorepad.tally import Tally

FORMAT = 1
DETAILS_HEADING = "Tablée"
_LONGEST_DOUBLES = 500  # characters


class DealDetails(Struct, omit_defaults=True):
    """What was entered for a deal. A whole export has it as JSON, in its last column."""

    declarer: int
    tally: Tally


class GapDetails(Struct):
    index: int  # how many deals come before it
    declarer: int
    contract: str


class SheetDetails(Struct, omit_defaults=True):
    """The sheet's rules and state. A whole export has them as JSON, in its last cell."""

    format: int
    rules: dict[str, Any]
    stopped: bool = False
    gaps: list[GapDetails] = []


def write_sheet(pad: Pad, whole: bool = False) -> str:
    """The sheet as CSV, with the current language's separator and decimal mark."""
    sheet, rules, names = pad.scoresheet(), pad.setup().rules, pad.players
    declarers = [line.turn(sheet.rotation).declarer for line in pad.deals]
    # Under titles that a reader may not know, only the header says which way the sheet lies.
    is_usual = not whole and all(deal.contract in BUILT_IN for deal in sheet.deals)
    as_name = cells.as_text if is_usual else cells.as_player
    columns = [[_("contract"), *(_title(line.tally, rules) for line in pad.deals)]]
    for seat, name in enumerate(names):
        columns.append([as_name(name), *(number(deal.scores[seat]) for deal in sheet.deals)])
    if any(deal.chooser is not None for deal in sheet.deals):
        columns.append([_("chooser"), *(as_name(names[seat]) for seat in declarers)])
    if whole and any(line.tally.doubles for line in pad.deals):
        columns.append([_("doubles"), *(_doubles(line.tally, names) for line in pad.deals)])
    if whole:
        details = (
            DealDetails(seat, line.tally) for seat, line in zip(declarers, pad.deals, strict=True)
        )
        columns.append([DETAILS_HEADING, *map(_json, details)])

    rows = [list(row) for row in zip(*columns, strict=True)]
    if whole:
        gaps = [
            GapDetails(index, line.turn(sheet.rotation).declarer, line.tally.contract)
            for index, line in pad.gaps
        ]
        last = _json(SheetDetails(FORMAT, pad.rules, pad.stopped, gaps))
        rows.append([""] * (len(columns) - 1) + [last])
    text = io.StringIO()
    csv.writer(text, delimiter=";" if current_language() == "fr" else ",").writerows(rows)
    return "\ufeff" + text.getvalue()  # without a BOM, Excel garbles the accents


def _title(tally: Tally, rules: BarbuRules) -> str:
    title = contract_title(tally.contract, rules) if tally.contract else tally.title
    return cells.as_text(printable(title.strip()))


def _doubles(tally: Tally, names: list[str]) -> str:
    """The doubles as text. Numbers replace the names if the cell would be too long."""
    named = ", ".join(f"{names[seat]} → {names[other]}" for seat, other in tally.doubles)
    numbered = ", ".join(f"{seat + 1} → {other + 1}" for seat, other in tally.doubles)
    return cells.as_text(named if len(named) <= _LONGEST_DOUBLES else numbered)


def _json(details: Struct) -> str:
    """A reader tidies the spaces in every cell, so here they are escaped, with all but ASCII."""
    return json.dumps(msgspec.to_builtins(details), separators=(",", ":")).replace(" ", "\\u0020")
