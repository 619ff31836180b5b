"""The flags that set a game up, wherever one is: `--players`, `--rules`, `--rule`, `--seed`."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from random import Random
from typing import Any

from tablee.cli.parser import whole_number
from tablee.games import AnyGame, game_type
from tablee.games.preset_options import PRESET_PLAYERS
from tablee.language import _
from tablee.language.names import printable
from tablee.language.player_names import is_visible
from tablee.records.rules_file import preset_named, read_rules


def add_rules_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar=_("FILE_OR_PRESET"), help=_("a rules file or a preset: see tablee rules")
    )
    parser.add_argument(
        "--rule",
        metavar=_("KEY=VALUE"),
        type=read_option,
        action="append",
        default=[],
        help=_("set one option, as in order=chosen or points.king=50; repeatable"),
    )


def add_setup_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        metavar=_("N_OR_NAMES"),
        type=_players,
        help=_("how many, or their names with commas (by default 4 in Barbu, otherwise 2)"),
    )
    add_rules_arguments(parser)


def seeded(seed: int | None) -> Random | None:
    """For the coach, which without a generator gives a position the same advice every time."""
    return None if seed is None else Random(seed)


def add_seed(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--seed",
        metavar="N",
        type=whole_number(-(2**63), 2**64 - 1),
        help=_("the same seed gives the same result"),
    )


def read_option(text: str) -> dict[str, Any]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip():
        raise ArgumentTypeError(_("expected KEY=VALUE, as in order=chosen"))
    # Quotes and brackets are forgiven: a line copied from a rules file works too.
    value = value.strip()
    if not key.strip().lower().endswith(".title"):
        value = value.strip("[]").replace('"', "").replace("'", "")
    elif re.fullmatch('".*"', value):
        value = value[1:-1]
    option: Any = value
    for name in reversed(key.split(".", 3)):  # own.jacks.points.J
        option = {name: option}
    return dict(option)


def _players(text: str) -> int | list[str]:
    if text.strip().removeprefix("-").isdecimal() and len(text) < 10:
        return int(text)
    names = [printable(name.strip()) for name in text.strip().removesuffix(",").split(",")]
    if not all(map(is_visible, names)):
        raise ArgumentTypeError(_("expected a number, or names with commas between them"))
    return names


def rules_from(args: Namespace, game: str) -> Any:
    rules = read_rules(args.rules, game) if args.rules else game_type(game).rules_type()
    return rules.changed(*args.rule)


def game_from(args: Namespace, name: str) -> AnyGame:
    rules = rules_from(args, name)
    players = len(args.players) if isinstance(args.players, list) else args.players
    if players is None:
        players = PRESET_PLAYERS.get(preset_named(args.rules) or "")
    return game_type(name)(players, rules)
