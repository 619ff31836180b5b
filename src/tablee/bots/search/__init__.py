"""`strong` and `expert`: one search, by two methods. Its other modules need the kernels."""

from random import Random

from tablee import kernels
from tablee.bots.base import BarbuBot
from tablee.bots.search.methods import METHODS, Method
from tablee.errors import TableeError
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove

__all__ = ["METHODS", "Method", "Searcher", "require_kernels"]


def require_kernels() -> None:
    if not kernels.load():
        raise TableeError("no_kernels")


class Searcher(BarbuBot):
    def __init__(self, method: Method, rng: Random) -> None:
        if not kernels.are_available():  # which is quick, unlike importing Numba
            raise TableeError("no_kernels")
        self._method, self._rng = method, rng

    def decide(self, view: BarbuView) -> PlayerMove:
        if len(view.legal) == 1:
            return view.legal[0]
        require_kernels()
        from tablee.bots.search.weighing import weigh  # NumPy and Numba wait until they are needed

        return weigh(view, self._method, self._rng, choice_only=True)[0].move
