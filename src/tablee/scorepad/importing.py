"""A sheet from a file: what is suspect in it, and the pad that carries on from it."""

from collections import Counter

from tablee.errors import TableeError
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Rotation, has_chooser
from tablee.games.barbu.rules import BarbuRules
from tablee.language import number
from tablee.language.barbu.contracts import contract_title
from tablee.language.player_names import clean_names
from tablee.scorepad.pad import Line, Pad
from tablee.scorepad.sheet_file import SheetFile
from tablee.scorepad.tally import Tally, adds_up


def warnings_for(sheet: SheetFile, rules: BarbuRules) -> list[TableeError]:
    setup = Barbu(len(sheet.players), rules).setup
    impossible = [
        TableeError(
            "impossible_sum",
            row=row,
            contract=contract_title(deal.contract, rules),
            sum=number(sum(deal.scores)),
            total=number(setup.contract(deal.contract).total),
        )
        for row, deal in zip(sheet.rows, sheet.deals, strict=True)
        if not adds_up(setup, setup.contract(deal.contract), deal.scores, deal.chooser)
    ]
    return sorted(sheet.skipped + impossible, key=lambda warning: warning.details["row"])


def fitted_rules(sheet: SheetFile, rules: BarbuRules) -> BarbuRules:
    """The given rules, with what the sheet plainly shows: its contracts, choosers and doubling."""
    played = Counter(deal.contract for deal in sheet.deals)
    added = [name for name in (*BUILT_IN, *rules.own) if name in played]
    rules = rules.changed({"contracts": list(dict.fromkeys([*rules.contracts, *added]))})
    if not has_chooser(rules) and any(deal.chooser is not None for deal in sheet.deals):
        rules = rules.changed({"order": "chosen-by-all" if max(played.values()) > 1 else "chosen"})
        doubling = rules.changed({"chooser_doubles": True})
        rules = min(rules, doubling, key=lambda one: len(warnings_for(sheet, one)))
    return rules


def pad_from(sheet: SheetFile, rules: BarbuRules, token_digest: str) -> Pad:
    names = clean_names(sheet.players)
    lines, rotation = [], Rotation(len(names), rules)
    for deal in sheet.deals:
        turn = rotation.turn if deal.chooser is None else rotation.turn_of(deal.chooser)
        rotation.advance(turn, deal.contract)
        lines.append(Line(turn.dealer, Tally(deal.contract, points=list(deal.scores))))
    return Pad(names, rules.to_options(), token_digest, lines)
