"""A sheet from a file: what is suspect in it, and the pad that carries on from it."""

from collections import Counter

from tablee.errors import TableeError
from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.language import number
from tablee.language.names import contract_name
from tablee.language.player_names import clean_names
from tablee.scorepad.pad import Line, Pad
from tablee.scorepad.sheet_file import SheetFile
from tablee.scorepad.tally import Tally, adds_up, deal_total


def warnings_for(sheet: SheetFile, rules: BarbuRules) -> list[TableeError]:
    setup = Barbu(len(sheet.players), rules).setup
    impossible = [
        TableeError(
            "impossible_sum",
            row=row,
            contract=contract_name(deal.contract),
            sum=number(sum(deal.scores)),
            total=number(deal_total(setup, deal.contract)),
        )
        for row, deal in zip(sheet.rows, sheet.deals, strict=True)
        if not adds_up(setup, deal.contract, deal.scores, deal.chooser)
    ]
    return sorted(sheet.skipped + impossible, key=lambda warning: warning.details["row"])


def fitted_rules(sheet: SheetFile, rules: BarbuRules) -> BarbuRules:
    """The given rules, with what the sheet plainly shows: its contracts, choosers and doubling."""
    played = Counter(deal.contract for deal in sheet.deals)
    added = [name for name in CONTRACTS if name in played and name not in rules.contracts]
    rules = rules.changed({"contracts": [*rules.contracts, *added]})
    if rules.order == "fixed" and any(deal.chooser is not None for deal in sheet.deals):
        rules = rules.changed({"order": "chosen-by-all" if max(played.values()) > 1 else "chosen"})
        doubling = rules.changed({"chooser_doubles": True})
        rules = min(rules, doubling, key=lambda one: len(warnings_for(sheet, one)))
    return rules


def pad_from(sheet: SheetFile, rules: BarbuRules, writer: str) -> Pad:
    names = clean_names(sheet.players)
    pad, dealer = Pad(names, rules.to_options(), writer), -2
    for deal in sheet.deals:
        dealer = (dealer + 1 if deal.chooser is None else deal.chooser - 1) % len(names)
        pad.lines.append(Line(dealer, Tally(deal.contract), list(deal.scores)))
    return pad
