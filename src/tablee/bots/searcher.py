"""`strong` and `expert`: one search, by two methods."""

from dataclasses import dataclass
from random import Random

from tablee.bots.baseline import Baseline
from tablee.games.barbu.view import BarbuView
from tablee.games.base import View
from tablee.games.moves import PlayerMove


@dataclass(frozen=True)
class Method:
    playouts: int  # for a decision with 52 cards; a larger pack gets fewer, and longer, ones
    skilled: float = 0  # the chance that a rival plays the learned policy, and not `baseline`
    slips: float = 0  # the chance of a random move in a playout
    noise: float = 1  # the chance that a move seen was random; at 1, play tells only what it proves
    stirs: int = 10  # swaps of hidden cards that are tried between two samples
    doubt: float | None = None  # a move this many standard errors behind is dropped early


METHODS = {
    "strong": Method(playouts=4000, slips=0.15),
    "expert": Method(playouts=10_000, skilled=0.7, slips=0.05, noise=0.15, doubt=3),
}


class Searcher:
    def __init__(self, method: Method, rng: Random) -> None:
        self._method, self._rng = method, rng

    def choose(self, view: View) -> PlayerMove:
        if not isinstance(view, BarbuView) or len(view.legal) == 1:
            return Baseline().choose(view)
        from tablee.bots.search import weigh  # NumPy and Numba wait until they are needed

        return weigh(view, self._method, self._rng, choice_only=True)[0].move
