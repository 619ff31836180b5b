"""`tablee score`: total a Barbu score sheet."""

import sys
from argparse import ArgumentParser, Namespace

from tablee.cli.output import print_json
from tablee.cli.setup import add_rules_arguments, rules_from
from tablee.games.barbu.rules import loss_sign
from tablee.games.barbu.scoring import best_seats
from tablee.language import _, number
from tablee.language.events import describe_ending
from tablee.language.names import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=_("FILE"), help=_("a CSV file, with a row for each deal"))
    add_rules_arguments(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.scorepad.importing import warnings_for
    from tablee.scorepad.sheet_file import read_sheet

    rules = rules_from(args, "barbu")
    sheet = read_sheet(args.file, rules)
    for warning in warnings_for(sheet, rules):
        print(_("Warning: {text}", text=warning), file=sys.stderr)
    totals = sheet.totals()
    winners = best_seats(totals, rules) if sheet.deals else []
    if args.json:
        print_json({"players": sheet.players, "scores": totals, "winners": winners})
        return 0
    names = [printable(name) for name in sheet.players]
    for total, name in sorted(
        zip(totals, names, strict=True), key=lambda pair: pair[0] * loss_sign(rules)
    ):
        print(f"{number(total):>7}  {name}")
    if winners:
        print(describe_ending("won", [names[seat] for seat in winners]))
    return 0
