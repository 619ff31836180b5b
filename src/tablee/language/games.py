"""Each game's words, by its name."""

from tablee.games import AnyGame, presets
from tablee.language import _, barbu, bataille, egyptienne
from tablee.language.page import Section

WORDS = {"barbu": barbu.WORDS, "bataille": bataille.WORDS, "egyptienne": egyptienne.WORDS}


def game_name(game: str) -> str:
    return _(WORDS[game].title)


def rounds_title(game: str) -> str:
    return _(WORDS[game].rounds)


def preset_title(game: AnyGame) -> str:
    """The title of the preset that has exactly this game's rules, or an empty string."""
    for name, rules in presets(game.name).items():
        if rules == game.rules:
            return _(WORDS[game.name].presets[name][0])
    return ""


def explain(game: AnyGame) -> list[Section]:
    """A game as it is set up: only the rules in force, with the table's own figures."""
    return WORDS[game.name].explain(game)
