"""`tablee backup`: copy the database, even while the server runs."""

from argparse import ArgumentParser, Namespace

from tablee.cli.output import print_json
from tablee.cli.serve import add_database
from tablee.language import _


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "target", metavar=_("FILE_OR_URL"), help=_("a new SQLite file, or an empty database")
    )
    add_database(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.storage.engine import open_source
    from tablee.storage.upkeep import back_up

    counts = back_up(open_source(args.database), args.target)
    if args.json:
        print_json(counts)
    else:
        copied = _("Copied. Tables: {tables}. Moves: {moves}. Score sheets: {sheets}.", **counts)
        print(copied, _("Groups: {groups}.", **counts))
    return 0
