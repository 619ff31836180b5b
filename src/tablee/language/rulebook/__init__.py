"""Each game explained as it is set up: only the rules in force, with the table's own figures."""

from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.bataille import Bataille
from tablee.language.rulebook import barbu, bataille, egyptienne
from tablee.language.rulebook.page import Section


def explain(game: AnyGame) -> list[Section]:
    if isinstance(game, Barbu):
        return barbu.explain(game.setup)
    if isinstance(game, Bataille):
        return bataille.explain(game.rules)
    return egyptienne.explain(game.rules, len(game.cards))
