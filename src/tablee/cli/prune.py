"""`tablee prune`: the only thing that ever deletes a game."""

import time
from argparse import ArgumentParser, Namespace

from tablee.cli.output import print_json
from tablee.cli.parser import whole_number
from tablee.cli.serve import add_database
from tablee.language import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--days",
        metavar="N",
        type=whole_number(1, 36_500),
        required=True,
        help=_("the tables where nothing has happened for this many days"),
    )
    parser.add_argument("--sheets", action="store_true", help=_("such score sheets too"))
    parser.add_argument("--yes", action="store_true", help=_("delete them; otherwise, only count"))
    add_database(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.storage.engine import open_engine
    from tablee.storage.upkeep import prune

    before = int(time.time()) - args.days * 86_400
    counts = prune(open_engine(args.database, create=False), before, args.sheets, args.yes)
    if args.json:
        print_json(counts | {"deleted": args.yes})
    elif args.yes:
        print(_("Deleted. Tables: {tables}. Score sheets: {sheets}.", **counts))
    else:
        print(_("With --yes, this deletes tables: {tables}, and score sheets: {sheets}.", **counts))
    return 0
