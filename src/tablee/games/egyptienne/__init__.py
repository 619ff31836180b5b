"""La Bataille égyptienne: one pile, figures that claim it, and slaps that steal it."""

from tablee.games.egyptienne.game import Egyptienne
from tablee.games.egyptienne.rules import CHANCES, COMBINATIONS, EgyptienneRules, combination
from tablee.games.egyptienne.view import EgyptienneView

__all__ = [
    "CHANCES",
    "COMBINATIONS",
    "Egyptienne",
    "EgyptienneRules",
    "EgyptienneView",
    "combination",
]
