"""`tablee hint`: a move for the Barbu seat to act, and why."""

from argparse import ArgumentParser, Namespace
from random import Random

from msgspec.structs import asdict

from tablee.bots import BOTS
from tablee.cli.output import print_json
from tablee.cli.setup import add_seed, seeded
from tablee.language import _
from tablee.records.files import read_text
from tablee.records.position import read_study
from tablee.records.record import MAX_RECORD, refused_at


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar=_("FILE"),
        help=_("the record of a Barbu match; in its last deal, the other hands may be null"),
    )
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

    name = bot_name(args.bot)
    with refused_at(None):
        text = read_text(args.file, MAX_RECORD)
    record, hidden = read_study(text)
    game = hidden.game if hidden else record.game
    view = open_to_advice(game.view(game.to_act))
    if hidden:
        hidden.check_known(view.legal[0].seat)
    wait_for_kernels([name])
    bot = name if name in BOTS else load_bot(name, Random(args.seed))
    found, advice = advise(view, record.players, lambda seen: hint(seen, seeded(args.seed), bot))
    if args.json:
        print_json(asdict(found) | {"why": advice.reason, "then": advice.then})
    else:
        screen = Screen()
        screen.say(_("{name} is to play.", name=record.players[advice.move.seat]), "dim")
        show_hint(screen, advice, record.players)
    return 0
