"""The rules. Nothing here reads a file or a clock, draws a number or holds a sentence."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeAlias

from tablee.arguments import text
from tablee.errors import RulesError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.base import Game, GivenRules
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne
from tablee.games.options import Rules
from tablee.games.preset_options import PRESETS

AnyGame: TypeAlias = Game[Any, Any]

GAMES: dict[str, type[AnyGame]] = {"barbu": Barbu, "bataille": Bataille, "egyptienne": Egyptienne}
_OTHER_NAMES = dict.fromkeys(["bataille corse", "corse", "bataille egyptienne"], "egyptienne")


def find_game(name: str) -> type[AnyGame] | None:
    """Find a game by any of its names, whatever the case, the accents and the hyphens."""
    spelt = " ".join(name.lower().replace("é", "e").replace("-", " ").replace("_", " ").split())
    return GAMES.get(_OTHER_NAMES.get(spelt, spelt))


def game_type(name: str) -> type[AnyGame]:
    if kind := find_game(text("game", name)):
        return kind
    raise RulesError("unknown_game", **unknown_name(name, GAMES))


def new_game(name: str, players: int | None = None, rules: Rules | GivenRules = None) -> AnyGame:
    """A game by its name, with a preset's name, or options as a record has them."""
    return game_type(name)(players, rules)


@cache
def presets(game: str) -> Mapping[str, Rules]:
    """A game's presets by name, `classic` first."""
    return {name: GAMES[game].rules_from(name) for name in PRESETS[game]}
