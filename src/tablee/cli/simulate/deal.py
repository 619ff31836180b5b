"""`tablee simulate --deal`: one given deal, played through `games/`."""

import sys
from argparse import Namespace
from random import Random

from tablee.cli.files import check_files
from tablee.cli.output import print_json
from tablee.cli.own_files import is_simulated_game
from tablee.cli.replay import tell_moves
from tablee.cli.setup import game_from
from tablee.games import game_type
from tablee.language import _
from tablee.language.events import describe_ending
from tablee.language.games import rounds_title
from tablee.language.names import printable
from tablee.language.simulation import figure
from tablee.records.record import Record, write_record
from tablee.simulation.deals import (
    check_takes_deals,
    check_whole,
    dealt,
    play_without_choices,
    read_packs,
    usual_cap,
)
from tablee.simulation.plan import Plan
from tablee.simulation.result import seat_names

TOLD = 100  # a game of no more flips than this is told move by move, to be checked by hand


def play_deal(args: Namespace) -> int:
    check_takes_deals(game_type(args.game))
    packs = read_packs(args.deal or "")  # argparse makes an empty list of `--deal=--`
    args.players = len(packs) if args.players is None else args.players
    table = game_from(args, args.game)
    game = dealt(table, packs)
    plan = Plan.checked(table, args.seed, args.cap or usual_cap(game), args.bots, args.reflexes)
    if args.longest is not None:
        check_whole(game)
    check_files([(args.longest, is_simulated_game)], keeping=[args.rules])
    if args.games is not None:
        warning = _("--deal plays one game, and ignores --games. For several, use --deals.")
        print(f"tablee: {warning}", file=sys.stderr)

    play_without_choices(game, Random(str(plan.seed)), plan)
    names = args.players if isinstance(args.players, list) else seat_names(plan)
    record = Record(game, names, {"seed": plan.seed})
    if args.longest:
        write_record(args.longest, record)
    if args.json:
        print_json(game.summary())
    else:
        _show(record, plan)
    return 0


def _show(record: Record, plan: Plan) -> None:
    game, summary = record.game, record.game.summary()
    if summary["flips"] <= TOLD:
        tell_moves(record)
    elif game.ending:
        print(printable(describe_ending(game.ending, [record.players[s] for s in game.winners])))
    if not game.ending:
        print(_("The game is unfinished: it has reached the cap, which --cap sets."))
    rounds, flips = figure(summary["rounds"]), figure(summary["flips"])
    print(
        _(
            "{title}: {rounds}. Flips: {flips}.",
            title=rounds_title(game.name),
            rounds=rounds,
            flips=flips,
        )
    )
    if any(move.type in ("shuffle", "slap") for move in game.moves):
        print(_("Chance played a part, from seed {seed}.", seed=plan.seed))
