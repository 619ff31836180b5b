"""`tablee replay`: referee records."""

from argparse import ArgumentParser, Namespace

from tablee.cli.files import check_not_printed_to
from tablee.cli.output import print_json, report
from tablee.errors import RecordError
from tablee.games import AnyGame
from tablee.language import N_, _, ngettext, number
from tablee.language.events import describe_ending, describe_event
from tablee.language.games import game_name
from tablee.language.names import printable
from tablee.records.record import Record, numbered_records

_STANDINGS = {"points": N_("Points: {each}"), "cards": N_("Cards: {each}")}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", metavar=_("FILE"), nargs="+", help=_("a record, or a .jsonl file of records")
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help=_("print JSON, a line for each record"))
    output.add_argument("--moves", action="store_true", help=_("tell each game move by move"))


def run(args: Namespace) -> int:
    check_not_printed_to(args.files)
    refused = False
    for path in args.files:
        for line, outcome in numbered_records(path):
            where = f"{path}:{line}" if line else path
            if isinstance(outcome, RecordError):
                refused = True
                report(outcome, args.json, where)
            elif args.json:
                print_json(outcome.game.summary())
            else:
                if args.moves:
                    tell_moves(outcome)
                print(printable(f"{where}: {_in_words(outcome)}"))
    return int(refused)


def tell_moves(record: Record) -> None:
    game = record.game.rewound(0)
    for move in record.game.moves:
        for event in game.apply(move):
            print(printable(describe_event(event, record.game, record.players)))


def _in_words(record: Record) -> str:
    game, names = record.game, record.players
    if game.ending:
        state = describe_ending(game.ending, [names[seat] for seat in game.winners])
    elif game.to_act is None:
        state = _("Unfinished.")
    else:
        state = _("Unfinished: {name} is to play.", name=names[game.to_act])
    length = ngettext("{n} move", "{n} moves", len(game.moves))
    return f"{game_name(game.name)}, {length}. {state} {_standings(game, list(names))}"


def _standings(game: AnyGame, names: list[str]) -> str:
    each = " · ".join(f"{name} {number(n)}" for name, n in zip(names, game.standings, strict=True))
    return _(_STANDINGS[game.counts], each=each)
