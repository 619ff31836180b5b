"""`tablee simulate`: many games and their statistics, or one given deal."""

import logging
import secrets
from argparse import Namespace
from functools import partial
from typing import TextIO

from tablee.cli.output import print_json
from tablee.cli.parser import usable_cores
from tablee.cli.progress import progress_bar
from tablee.cli.setup import game_from
from tablee.cli.simulate.files import check_files, csv_file, write_bytes
from tablee.cli.simulate.flags import add_arguments, compared, refuse_together
from tablee.games import AnyGame
from tablee.language import _
from tablee.records.record import write_record
from tablee.simulation import Simulation, simulate
from tablee.simulation.plan import CAP, Plan
from tablee.simulation.result import seat_names

__all__ = ["add_arguments", "run"]


def run(args: Namespace) -> int:
    refuse_together(args, "deal", "compare", "plot", "csv")
    refuse_together(args, "compare", "csv", "longest")
    args.seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    if args.deal is not None:
        from tablee.cli.simulate.deal import play_deal

        return play_deal(args)

    from tablee.cli.kernels import load_kernels

    args.cap = args.cap or CAP
    if args.players is None and len(args.bots or args.reflexes or ()) > 1:
        args.players = len(args.bots or args.reflexes)
    tables = [game_from(args, args.game)]
    tables += [compared(args, tables[0])] if args.compare else []
    plans = [Plan.checked(game, args.seed, args.cap, args.bots, args.reflexes) for game in tables]
    names = args.players if isinstance(args.players, list) else seat_names(plans[0])
    games = args.games or _usual_games(plans[0])
    if args.plot is not None:
        from tablee.simulation.plot import plot, plot_format

        kind = plot_format(args.plot)
    check_files([args.plot, args.csv, args.longest], keeping=[args.rules, *(args.compare or ())])

    load_kernels()
    with csv_file(args.csv) as csv:
        runs, is_whole = _play(args, tables, games, csv)
    if not runs:
        return 130
    try:
        _tell(args, runs, names, is_whole)
    finally:  # even if nobody reads to the end
        if args.plot:
            write_bytes(args.plot, plot(runs, names, kind))
        if args.longest:
            record = runs[0].longest()
            record.players = names
            write_record(args.longest, record)
    return 0 if is_whole else 130


def _usual_games(plan: Plan) -> int:
    """As many as take a few seconds."""
    from tablee.simulation.compiled import with_kernel

    if with_kernel(plan).is_compiled:
        return 100_000
    return 20 if plan.bots else 1000


def _play(
    args: Namespace, tables: list[AnyGame], games: int, csv: TextIO | None
) -> tuple[list[Simulation], bool]:
    """What was found at each table, and whether Ctrl-C let it all be played."""
    found: dict[int, Simulation] = {}

    def note(place: int, so_far: Simulation) -> None:
        found[place] = so_far
        show(place * games + so_far.games)

    starting = _("Starting. The first run compiles for a few seconds.")
    if args.scheduler:
        logging.disable(logging.ERROR)  # Dask logs a traceback for each lost connection
    try:
        with progress_bar(games * len(tables), starting) as show:
            for place, game in enumerate(tables):
                simulate(
                    game,
                    games,
                    seed=args.seed,
                    bots=args.bots,
                    reflexes=args.reflexes,
                    cap=args.cap,
                    jobs=args.jobs or usable_cores(),
                    scheduler=args.scheduler,
                    csv=csv,
                    progress=partial(note, place),
                )
    except KeyboardInterrupt:
        return list(found.values()), False
    finally:
        logging.disable(logging.NOTSET)
    return list(found.values()), True


def _tell(args: Namespace, runs: list[Simulation], names: list[str], is_whole: bool) -> None:
    if args.json:
        first, *second = (run.summary() for run in runs)
        print_json(
            first | {"interrupted": not is_whole} | ({"compared": second[0]} if second else {})
        )
    else:
        from tablee.cli.simulate.report import report

        report(runs, names, is_whole)
