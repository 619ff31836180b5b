"""`tablee hint`: a move for the Barbu seat to act, and why."""

from argparse import ArgumentParser, Namespace
from random import Random

from msgspec.structs import asdict

from tablee.bots import BOTS
from tablee.cli.output import print_json
from tablee.cli.setup import add_seed, seeded
from tablee.language import _
from tablee.records.record import read_record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=_("FILE"), help=_("the record of a Barbu match"))
    parser.add_argument(
        "--bot",
        metavar=_("NAME"),
        default="expert",
        help=_("whom to ask: {bots} (the default), or module:Class", bots=", ".join(BOTS)),
    )
    add_seed(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.bots.coach import hint, open_to_advice
    from tablee.bots.custom import bot_name, load_bot
    from tablee.cli.kernels import wait_for_kernels
    from tablee.cli.terminal.advice_display import show_hint
    from tablee.cli.terminal.screen import Screen
    from tablee.service.advice import advise

    name, record = bot_name(args.bot), read_record(args.file)
    view = open_to_advice(record.game.view(record.game.to_act))
    wait_for_kernels([name])
    bot = name if name in BOTS else load_bot(name, Random(args.seed))
    found, advice = advise(
        view, record.game.moves, record.players, lambda seen: hint(seen, seeded(args.seed), bot)
    )
    if args.json:
        print_json(asdict(found) | {"why": advice.reason, "then": advice.then})
    else:
        screen = Screen()
        screen.say(_("{name} is to play.", name=record.players[advice.move.seat]), "dim")
        show_hint(screen, advice)
    return 0
