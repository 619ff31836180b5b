"""Bots. Each is handed one seat's view, never the game, so none can cheat."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, Protocol

from tablee.arguments import check_generator, text
from tablee.bots.base import BarbuBot
from tablee.bots.baseline import Baseline
from tablee.bots.casual import Casual
from tablee.bots.search import METHODS, Searcher
from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove


class Bot(Protocol):
    def choose(self, view: Any) -> PlayerMove:
        """One of `view.legal`, which is not empty."""


class RandomBot(BarbuBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: BarbuView) -> PlayerMove:
        return self._rng.choice(view.legal)


BOTS: dict[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "baseline": lambda _: Baseline(),
    "casual": Casual,
    **{name: partial(Searcher, method) for name, method in METHODS.items()},
}


def make_bot(name: str, rng: Random | None = None) -> Bot:
    """A bot by name. With a seeded `rng`, it repeats its choices.

    Without Numba, `strong` and `expert` are refused.
    """
    if rng is not None:
        check_generator(rng)
    check_bot_name(text("name", name))
    return BOTS[name](rng or Random())


def check_bot_name(name: str) -> None:
    if name not in BOTS:
        raise TableeError("unknown_bot", **unknown_name(name, BOTS))
