"""`tablee score`: total a Barbu score sheet."""

import sys
from argparse import ArgumentParser, Namespace

from tablee.cli.output import print_json
from tablee.cli.setup import add_rules_arguments, rules_from
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.scoring import best_seats
from tablee.language import _, number
from tablee.language.events import describe_ending
from tablee.language.names import printable


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=_("FILE"), help=_("a CSV or .xlsx file, with a row for each deal")
    )
    add_rules_arguments(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.scorepad.files.importing import NOTES, understand
    from tablee.scorepad.files.reading import read_sheet

    given = rules_from(args, "barbu") if args.rules or args.rule else None
    sheet = read_sheet(args.file, given)
    if sheet.details and args.rule and not args.rules:  # these change the file's own rules
        given = BarbuRules.from_options(sheet.details.rules).changed(*args.rule)
    found = understand(sheet, given)
    for remark in found.remarks:
        if remark.code not in NOTES:
            print(_("Warning: {text}", text=remark), file=sys.stderr)
        elif not args.json:
            print(remark)
        else:
            print(remark, file=sys.stderr)

    totals = sheet.totals()
    winners = best_seats(totals, found.rules) if sheet.deals else []
    if args.json:
        print_json({"players": sheet.players, "scores": totals, "winners": winners})
        return 0
    names, loss = [printable(name) for name in sheet.players], loss_sign(found.rules)
    for total, name in sorted(zip(totals, names, strict=True), key=lambda pair: pair[0] * loss):
        print(f"{number(total):>7}  {name}")
    if winners:
        print(describe_ending("won", [names[seat] for seat in winners]))
    return 0
