"""La Bataille: two players turn cards in pairs, and equal ranks start a battle."""

from tablee.games.bataille.game import Bataille
from tablee.games.bataille.rules import BatailleRules
from tablee.games.bataille.view import BatailleView

__all__ = ["Bataille", "BatailleRules", "BatailleView"]
