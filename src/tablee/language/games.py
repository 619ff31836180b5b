"""Each game's words, by its name."""

from tablee.games import AnyGame
from tablee.language import _, barbu, bataille, egyptienne
from tablee.language.page import Section

WORDS = {"barbu": barbu.WORDS, "bataille": bataille.WORDS, "egyptienne": egyptienne.WORDS}


def game_name(game: str) -> str:
    return _(WORDS[game].title)


def rounds_title(game: str) -> str:
    return _(WORDS[game].rounds)


def explain(game: AnyGame) -> list[Section]:
    """A game as it is set up: only the rules in force, with the table's own figures."""
    return WORDS[game.name].explain(game)
