"""What each idea in `expert` is worth: salad deals against three rivals, all at a low effort.

    python benchmarks/methods.py strong|baseline

This is the seed that the bots are tuned on. `benchmarks/bots.py` uses others.
"""

import sys
from dataclasses import replace
from functools import partial

from tablee import BarbuRules
from tablee.bots import BOTS
from tablee.bots.arena import Arena, standings
from tablee.bots.search import METHODS, Searcher

PLAYOUTS, MATCHES = 600, 400
EXPERT = replace(METHODS["expert"], playouts=PLAYOUTS, drop_behind=None)
IDEAS = {
    "learned playouts": replace(EXPERT, skilled=1, noise=1, slips=0),
    "and reading the play": replace(EXPERT, skilled=1, slips=0),
    "and two kinds of rival": replace(EXPERT, slips=0),
    "and slips in playouts": EXPERT,
}


def main(rival: str = "strong") -> None:
    BOTS["strong"] = partial(Searcher, replace(METHODS["strong"], playouts=PLAYOUTS))
    for idea, method in IDEAS.items():
        BOTS[idea] = partial(Searcher, method)
        arena = Arena([idea, *[rival] * 3], BarbuRules(contracts=("salad",)), seed=1)
        bot = standings(arena.bots, [match.points for match in arena.play(MATCHES)])[0]
        print(f"{idea:24}{bot.mean:6.1f} ± {bot.ci95:.1f}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
