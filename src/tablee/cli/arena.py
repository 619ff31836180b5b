"""`tablee arena`: duplicate Barbu between bots."""

import csv
import io
import secrets
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import TYPE_CHECKING

from tablee.bots import BOTS
from tablee.bots.contest import ArenaResult
from tablee.cli.files import check_files, text_file
from tablee.cli.output import print_json
from tablee.cli.own_files import is_arena_csv, is_arena_records
from tablee.cli.parser import MOST_PROCESSES, usable_cores, whole_number
from tablee.cli.progress import progress_bar
from tablee.cli.setup import add_seed, add_setup_arguments, game_from
from tablee.errors import TableeError
from tablee.interrupts import uninterrupted
from tablee.language import _

if TYPE_CHECKING:
    from tablee.bots.arena import DealRow


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bots",
        metavar=_("NAMES"),
        required=True,
        help=_("one for each seat, with commas: {bots}, or module:Class", bots=", ".join(BOTS)),
    )
    parser.add_argument(
        "--matches",
        metavar="N",
        type=whole_number(1, 1_000_000),
        default=20,
        help=_("how many; each is played in every rotation of the seats (20)"),
    )
    add_setup_arguments(parser)
    add_seed(parser)
    parser.add_argument(
        "--jobs",
        metavar="J",
        type=whole_number(1, MOST_PROCESSES),
        help=_("processes (by default one a core)"),
    )
    parser.add_argument(
        "--records", metavar=_("FILE"), help=_("write every match to a .jsonl file")
    )
    parser.add_argument("--csv", metavar=_("FILE"), help=_("write a row for each bot and deal"))
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.bots.arena import Arena, standings
    from tablee.bots.custom import bot_name, load_bot, source_file
    from tablee.cli.kernels import wait_for_kernels

    bots = [bot_name(name) for name in args.bots.removesuffix(",").split(",")]
    for name in bots:
        load_bot(name, Random())
    args.players = len(bots) if args.players is None else args.players
    game = game_from(args, "barbu")
    if game.players != len(bots):
        raise TableeError("bot_count", count=game.players)
    seed = secrets.randbelow(10**9) if args.seed is None else args.seed
    arena = Arena(bots, game.rules, seed, bool(args.records), bool(args.csv))

    outputs = [(args.records, is_arena_records), (args.csv, is_arena_csv)]
    check_files(outputs, keeping=[args.rules, *map(source_file, bots)])
    wait_for_kernels(bots)
    matches, status = arena.play(args.matches, args.jobs or usable_cores()), 0
    points: list[list[float]] = []
    try:
        with (
            text_file(args.records) as records,
            text_file(args.csv) as rows,
            closing(matches),
            progress_bar(args.matches, _("Matches")) as show,
        ):
            for duplicate in matches:
                with uninterrupted():  # so that the files and the result are of the same matches
                    if records:
                        records.write("".join(f"{line}\n" for line in duplicate.records))
                    if rows:
                        rows.write(_csv_lines(duplicate.rows, with_heading=not points))
                    points.append(duplicate.points)
                    show(len(points))
    except KeyboardInterrupt:
        status = 130  # what is known so far is still printed
    if points and args.json:
        print_json({"bots": standings(bots, points), "matches": len(points), "seed": seed})
    elif points:
        _show(ArenaResult(standings(bots, points), len(points), seed, game.rules))
    return status


def _csv_lines(rows: Sequence["DealRow"], with_heading: bool) -> str:
    lines = io.StringIO()
    writer = csv.writer(lines, lineterminator="\n")
    if with_heading:
        writer.writerow(rows[0]._fields)
    writer.writerows(rows)
    return lines.getvalue()


def _show(result: ArenaResult) -> None:
    from rich import box
    from rich.table import Table

    from tablee.cli.terminal.screen import Screen

    (first, *figures), *rows = result.table()
    grid = Table(first, box=box.SIMPLE, pad_edge=False, show_edge=False)
    for heading in figures:
        grid.add_column(heading, justify="right")
    for row in rows:
        grid.add_row(*row)
    screen = Screen()
    screen.show(grid)
    screen.say()
    for note in result.notes():
        screen.say(note)
