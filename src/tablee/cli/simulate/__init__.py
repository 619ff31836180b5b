"""`tablee simulate`: many games and their statistics, or one given deal."""

import logging
import secrets
import sys
from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING, TextIO

from tablee import kernels
from tablee.bots.custom import source_file
from tablee.cli.files import check_files, text_file, write_bytes
from tablee.cli.output import print_json
from tablee.cli.own_files import is_games_csv, is_plot, is_simulated_game
from tablee.cli.parser import usable_cores
from tablee.cli.progress import progress_bar
from tablee.cli.setup import game_from
from tablee.cli.simulate.flags import add_arguments, compared, refuse_together
from tablee.errors import TableeError
from tablee.games import AnyGame, game_type
from tablee.language import _
from tablee.records.record import write_record
from tablee.simulation import Simulation, simulate
from tablee.simulation.deals import check_takes_deals, check_whole
from tablee.simulation.plan import CAP, Plan
from tablee.simulation.result import seat_names

if TYPE_CHECKING:
    from tablee.cli.simulate.deals_file import DealsFile

__all__ = ["add_arguments", "run"]


def run(args: Namespace) -> int:
    refuse_together(args, "deal", "deals", "compare", "plot", "csv")
    refuse_together(args, "compare", "csv", "longest")
    args.seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    if args.deal is not None:
        from tablee.cli.simulate.deal import play_deal

        return play_deal(args)

    args.cap = args.cap or CAP
    deals = None if args.deals is None else _deals_file(args)
    if args.players is None and len(args.bots or args.reflexes or ()) > 1:
        args.players = len(args.bots or args.reflexes)
    tables = [game_from(args, args.game)]
    tables += [compared(args, tables[0])] if args.compare else []
    plans = [Plan.checked(game, args.seed, args.cap, args.bots, args.reflexes) for game in tables]
    names = args.players if isinstance(args.players, list) else seat_names(plans[0])
    games = args.games or (1 if deals else _usual_games(plans[0]))
    if args.plot is not None:
        from tablee.simulation.plot import plot, plot_format

        kind = plot_format(args.plot)
    inputs = [args.rules, args.deals, *(args.compare or ()), *map(source_file, plans[0].bots)]
    outputs = [(args.plot, is_plot), (args.csv, is_games_csv), (args.longest, is_simulated_game)]
    check_files(outputs, keeping=inputs)
    counts = [deals.count(game) if deals else 1 for game in tables]
    total = counts[0] and counts[0] * games  # a pipe's is not known

    if not kernels.load():
        print(_("Numba cannot be loaded, so simulations are slow."), file=sys.stderr)
    with text_file(args.csv) as csv:
        runs, is_whole = _play(args, tables, deals, games, total, csv)
    if not runs:
        return 130
    try:
        _tell(args, runs, names, is_whole)
    finally:  # even if nobody reads to the end
        if args.plot:
            write_bytes(args.plot, plot(runs, names, kind))
        if args.longest:
            record = runs[0].longest()
            check_whole(record.game)
            record.players = names
            write_record(args.longest, record)
    return 0 if is_whole else 130


def _deals_file(args: Namespace) -> "DealsFile":
    from tablee.cli.simulate.deals_file import DealsFile

    check_takes_deals(game_type(args.game))
    deals = DealsFile(args.deals)
    if args.compare and not deals.can_be_read_again:
        raise TableeError("deals_read_once")
    args.players = deals.players() if args.players is None else args.players
    return deals


def _usual_games(plan: Plan) -> int:
    """The default number of games: as many as take a few seconds."""
    from tablee.simulation.compiled import with_kernel

    if with_kernel(plan).is_compiled:
        return 100_000
    return 20 if plan.bots else 1000


def _play(
    args: Namespace,
    tables: list[AnyGame],
    deals: "DealsFile | None",
    games: int,
    total: int | None,
    csv: TextIO | None,
) -> tuple[list[Simulation], bool]:
    """What was found at each table, and whether Ctrl-C let it all be played."""
    found: dict[int, Simulation] = {}

    def note(place: int, so_far: Simulation) -> None:
        found[place] = so_far
        show(sum(run.games for run in found.values()))

    starting = _("Starting. The first run compiles for a few seconds.")
    if args.scheduler:
        logging.disable(logging.ERROR)  # Dask logs a traceback for each lost connection
    try:
        with progress_bar(total and total * len(tables), starting) as show:
            for place, game in enumerate(tables):
                simulate(
                    game,
                    games,
                    deals=deals.deals(game) if deals else None,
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
