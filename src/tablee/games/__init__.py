"""The rules. Nothing here reads a file or a clock, draws a number or holds a sentence."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from tablee.arguments import text
from tablee.errors import RulesError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.base import Game
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne
from tablee.games.options import Rules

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


def new_game(
    name: str, players: int | None = None, rules: Rules | Mapping[str, object] | None = None
) -> AnyGame:
    """A game by its name, with options as a record or a rules file has them."""
    kind = game_type(name)
    if not isinstance(rules, Rules):
        rules = kind.rules_type.from_options(rules or {})
    return kind(players, rules)
