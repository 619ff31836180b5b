"""Barbu, in words."""

from tablee.language import N_
from tablee.language.barbu.errors import ERRORS, PLAIN_ERRORS
from tablee.language.barbu.events import describe_event
from tablee.language.barbu.options import FORM, OPTIONS, PRESETS
from tablee.language.barbu.rulebook import explain
from tablee.language.words import GameWords

WORDS = GameWords(
    title=N_("Barbu"),
    line=N_("Dodge tricks, hearts, queens and the bearded king. 3 to 10 players."),
    emblem=("9H", "QS", "KH"),
    options=OPTIONS,
    presets=PRESETS,
    errors=ERRORS,
    describe_event=describe_event,
    explain=explain,
    form=FORM,
    plain_errors=PLAIN_ERRORS,
)
