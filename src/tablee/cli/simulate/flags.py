"""The flags of `tablee simulate`."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from tablee.cli.parser import whole_number
from tablee.cli.setup import add_seed, add_setup_arguments, game_from, read_option
from tablee.games import GAMES, AnyGame
from tablee.language import _
from tablee.simulation.plan import CAP, MAX_CAP, MAX_GAMES, MAX_JOBS


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar=_("GAME"), help=", ".join(GAMES))
    parser.add_argument(
        "--games",
        metavar="N",
        type=whole_number(1, MAX_GAMES),
        help=_("how many (100000, or 20 with bots that think)"),
    )
    add_setup_arguments(parser)
    add_seed(parser)
    parser.add_argument(
        "--compare",
        metavar=_("RULES"),
        action="append",
        help=_("play again with KEY=VALUE changed, or with a rules file or preset; repeatable"),
    )
    parser.add_argument(
        "--deal", metavar=_("PACKS"), help=_("play only this deal, top cards first: K72/A94")
    )
    parser.add_argument(
        "--deals",
        metavar=_("FILE"),
        help=_(
            "play the deals of this file, one a line, each once or --games times; - is the input"
        ),
    )
    parser.add_argument(
        "--bots",
        metavar=_("NAMES"),
        type=lambda text: text.removesuffix(",").split(","),
        help=_("in Barbu, one bot for all the seats, or one for each (baseline)"),
    )
    parser.add_argument(
        "--reflexes",
        metavar=_("ODDS"),
        type=_odds,
        help=_("in egyptienne, each seat's odds of winning a slap, as in 2,1 (equal)"),
    )
    parser.add_argument(
        "--cap",
        metavar="N",
        type=whole_number(1, MAX_CAP),
        help=_("a Bataille is unfinished after this many rounds ({cap})", cap=CAP),
    )
    parser.add_argument("--plot", metavar=_("FILE"), help=_("draw the results, as PNG, SVG or PDF"))
    parser.add_argument("--csv", metavar=_("FILE"), help=_("write a row for each game"))
    parser.add_argument("--longest", metavar=_("FILE"), help=_("write the longest game's record"))
    parser.add_argument(
        "--jobs",
        metavar="J",
        type=whole_number(1, MAX_JOBS),
        help=_("how many cores to use (by default all)"),
    )
    parser.add_argument(
        "--scheduler", metavar=_("ADDRESS"), help=_("run on the Dask cluster at this address")
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def _odds(text: str) -> list[float]:
    try:
        return [float(odds) for odds in text.removesuffix(",").split(",")]
    except ValueError:
        raise ArgumentTypeError(_("expected numbers with commas between them, as in 2,1")) from None


def refuse_together(args: Namespace, flag: str, *others: str) -> None:
    for other in others:
        if getattr(args, flag) is not None and getattr(args, other) is not None:
            args.parser.error(_("--{one} cannot be used with --{other}", one=other, other=flag))


def compared(args: Namespace, game: AnyGame) -> AnyGame:
    """The same table with other rules: the first ones, or a file's, with some options changed."""
    other = Namespace(players=game.players, rules=args.rules, rule=args.rule)
    if files := [text for text in args.compare if "=" not in text]:
        other.rules, other.rule = files[-1], []
    try:
        other.rule = [*other.rule, *(read_option(text) for text in args.compare if "=" in text)]
    except ArgumentTypeError as error:
        args.parser.error(f"--compare: {error}")
    return game_from(other, game.name)
