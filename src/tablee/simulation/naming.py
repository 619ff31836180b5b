"""What the rules of a simulation are called, beside its results."""

from tablee.games import AnyGame
from tablee.language import _
from tablee.language.games import WORDS
from tablee.language.simulation import rules_in_words
from tablee.records.rules_file import presets


def rules_name(game: AnyGame) -> str:
    """The title of the preset that has these rules; or else the options that were changed."""
    for name, rules in presets(game.name).items():
        if rules == game.rules:
            return _(WORDS[game.name].presets[name][0])
    return rules_in_words(game)
