"""Bots that exist only to be measured against."""

import atexit
import json
import subprocess
import tempfile
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import msgspec
from beside_release import check_out, start_on

from tablee import Double, make_bot
from tablee.bots.search import METHODS, Searcher

RELEASE = "1e7158c"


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


class Released:
    """The release's `expert`, in a process of its own."""

    def __init__(self, rng: Random) -> None:
        self._rng, self.seconds = rng, 0.0

    def choose(self, view):
        if len(view.legal) == 1:
            return view.legal[0]
        seen = msgspec.structs.asdict(view) | {"rules": view.rules.to_options()}
        asked = msgspec.json.encode([self._rng.getrandbits(64), seen]).decode()
        print(asked, file=_release().stdin, flush=True)
        place, seconds = json.loads(_release().stdout.readline())
        self.seconds += seconds
        return view.legal[place]


@cache
def _release() -> subprocess.Popen[str]:
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    process = start_on(check_out(RELEASE, Path(folder.name)), folder.name, "released_expert.py")
    atexit.register(process.communicate)
    return process
