"""Bots that exist only to be measured against, and a stopwatch for any bot."""

import time
from dataclasses import replace
from random import Random

from tablee import Double, make_bot
from tablee.bots.search import METHODS, Searcher


class Timed:
    """Adds to `times` the CPU time, in ms, of each move where the bot had a choice."""

    def __init__(self, bot, times: list[float]) -> None:
        self._bot, self._times = bot, times

    def choose(self, view):
        start = time.process_time()
        move = self._bot.choose(view)
        if len(view.legal) > 1:
            self._times.append(1000 * (time.process_time() - start))
        return move


def for_points(rng: Random) -> Searcher:
    """`expert`, playing for points to the end."""
    return Searcher(replace(METHODS["expert"], plays_to_win=False), rng)


class Steady:
    """`strong`, seeded by its cards. So its copies play alike, and only their doubles differ."""

    def __init__(self, _rng: Random) -> None:
        pass

    def choose(self, view):
        if view.step == "doubling":
            return self.speak(view)
        return self.as_strong(view)

    def as_strong(self, view):
        return make_bot("strong", Random(repr((view.hand, view.step)))).choose(view)

    speak = as_strong


class NeverDoubles(Steady):
    def speak(self, view):
        return make_bot("baseline").choose(view)  # which doubles only when it is obliged to


class AlwaysDoubles(Steady):
    def speak(self, view):
        return next(move for move in view.legal if isinstance(move, Double))
