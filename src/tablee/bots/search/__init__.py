"""`strong` and `expert`: one search, by two methods. Its other modules need the kernels."""

from random import Random

from tablee import kernels
from tablee.bots.base import BarbuBot
from tablee.bots.casual import Casual
from tablee.bots.search.methods import METHODS, Method
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove

__all__ = ["METHODS", "Method", "Searcher"]


class Searcher(BarbuBot):
    """Without kernels, it plays as `casual`."""

    def __init__(self, method: Method, rng: Random) -> None:
        self._method, self._rng = method, rng

    def decide(self, view: BarbuView) -> PlayerMove:
        if len(view.legal) == 1 or not kernels.load():
            return Casual(self._rng).decide(view)
        from tablee.bots.search.weighing import weigh  # NumPy and Numba wait until they are needed

        return weigh(view, self._method, self._rng, choice_only=True)[0].move
