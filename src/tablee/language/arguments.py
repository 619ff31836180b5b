"""The words for an argument of the wrong kind."""

import reprlib

from tablee.language import N_, _

ERRORS = {"wrong_kind": N_("{name} takes {expected}, not {value}.")}

_KINDS = {
    "whole": N_("a whole number"),
    "count": N_("a whole number from 1"),
    "text": N_("a string"),
    "texts": N_("a list of strings"),
    "hands": N_("a list of cards for each seat"),
    "numbers": N_("a list of numbers"),
    "share": N_("a number from 0 to 1"),
    "mapping": N_("a dict"),
    "data": N_("what JSON can hold"),
    "function": N_("a function"),
    "stream": N_("a file that is open to write text"),
    "path": N_("a file's path"),
    "generator": N_("a random generator, such as Random(1)"),
    "game": N_("a game, such as Bataille()"),
    "rules": N_("a game's own rules, such as BarbuRules() for Barbu, or a preset's name"),
    "move": N_("a move, such as Flip(0)"),
    "view": N_("a view, such as game.view(0)"),
    "bot": N_("a bot, or a bot's name"),
    "bots": N_("a list of bots or of their names"),
    "record": N_("a Record"),
    "deals": N_("deal strings, or a file of them"),
}


def kind_in_words(kind: str) -> str:
    return _(_KINDS[kind])


def as_python(value: object) -> str:
    """A value as its program wrote it, or else the name of its class."""
    written = reprlib.repr(value)
    return type(value).__name__ if written.startswith("<") else written
