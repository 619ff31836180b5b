"""`tablee review`: a Barbu seat's costliest moves."""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from msgspec.structs import asdict

from tablee.advice import Decision
from tablee.cli.output import print_json
from tablee.cli.parser import whole_number
from tablee.cli.setup import add_seed, seeded
from tablee.errors import TableeError, unknown_name
from tablee.language import _
from tablee.language.coach import describe_reason
from tablee.language.names import printable
from tablee.records.record import read_record


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar=_("FILE"), help=_("the record of a Barbu match"))
    parser.add_argument(
        "--seat", metavar="S", required=True, help=_("a seat, from 0, or its player's name")
    )
    parser.add_argument(
        "--deal", metavar="N", type=whole_number(1, 1000), help=_("only this deal, from 1")
    )
    parser.add_argument(
        "--top",
        metavar="N",
        type=whole_number(1, 1000),
        default=3,
        help=_("how many moves to show for each deal (3)"),
    )
    add_seed(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.bots.coach import check_finished, review_deal
    from tablee.cli.kernels import wait_for_kernels
    from tablee.cli.terminal.advice_display import show_review
    from tablee.cli.terminal.screen import Screen

    record = read_record(args.file)
    game, seat = record.game, _seat(args.seat, record.players)
    finished = check_finished(game, (args.deal or 1) - 1, seat)
    wait_for_kernels()
    deals = []
    for deal in [args.deal - 1] if args.deal else range(len(finished)):
        review = review_deal(game, deal, seat, seeded(args.seed))
        if args.json:
            worded = [_with_words(decision, record.players) for decision in review.decisions]
            deals.append(asdict(review) | {"decisions": worded})
        else:
            show_review(Screen(), game, list(map(printable, record.players)), review, args.top)
    if args.json:
        print_json({"seat": seat, "deals": deals})
    return 0


def _with_words(decision: Decision, names: Sequence[str]) -> dict[str, object]:
    why_not = describe_reason(decision.fault, names) if decision.fault else None
    return asdict(decision) | {"why_not": why_not, "why": describe_reason(decision.reason, names)}


def _seat(typed: str, names: Sequence[str]) -> int:
    if typed.removeprefix("-").isdecimal() and len(typed) < 10:
        return int(typed)
    known = [name.casefold() for name in names]
    if typed.casefold() not in known:
        raise TableeError("unknown_player", **unknown_name(typed, names))
    return known.index(typed.casefold())
