"""The rules. Nothing here reads a file or a clock, draws a number or holds a sentence."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from tablee.errors import RulesError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.base import Game
from tablee.games.bataille import Bataille
from tablee.games.egyptienne import Egyptienne

AnyGame: TypeAlias = Game[Any, Any]

GAMES: dict[str, type[AnyGame]] = {"barbu": Barbu, "bataille": Bataille, "egyptienne": Egyptienne}


def game_type(name: str) -> type[AnyGame]:
    try:
        return GAMES[name.strip().lower().replace("é", "e")]
    except KeyError:
        raise RulesError("unknown_game", **unknown_name(name, GAMES)) from None


def new_game(
    name: str, players: int | None = None, rules: Mapping[str, object] | None = None
) -> AnyGame:
    """A game by its name, with options as a record or a rules file has them."""
    kind = game_type(name)
    return kind(players, kind.rules_type.from_options(rules or {}))
