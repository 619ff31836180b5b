"""La Bataille: each player turns a card, and equal ranks start a battle."""

from tablee.games.bataille.game import Bataille
from tablee.games.bataille.rules import BatailleRules
from tablee.games.bataille.view import BatailleView

__all__ = ["Bataille", "BatailleRules", "BatailleView"]
