"""The strength of the bots and their cost, on seeds that they were not tuned on.

    python benchmarks/bots.py [WORD ...]

Only the rows whose title has one of the words are run. A row's points are those that
`tablee arena` prints for its bots, rules, matches and seed. Its cost is the CPU time of the
first bot, over the moves where it had a choice.
"""

import sys
import time
from random import Random
from statistics import fmean

from tablee import BarbuRules, make_bot
from tablee.bots import BOTS, warmup
from tablee.bots.arena import Arena, standings
from tablee.games.barbu.contracts import BUILT_IN
from tablee.records.rules_file import presets

SEED = 2001
CLUB = presets("barbu")["club"].to_options()
# A title, the bot, its rivals, the number of players, the options, and the number of matches.
ROWS = [
    ("ladder casual", "casual", "random", 4, {}, 200),
    ("ladder strong", "strong", "casual", 4, {}, 40),
    ("ladder expert", "expert", "strong", 4, {}, 60),
    ("strong salad", "strong", "baseline", 4, {"contracts": ("salad",)}, 400),
    ("strong hearts", "strong", "baseline", 4, {"contracts": ("hearts",)}, 400),
    *(
        (f"expert {name}", "expert", "baseline", 4, {"contracts": (name,)}, matches)
        for name, matches in (dict.fromkeys(BUILT_IN, 20) | {"salad": 150, "hearts": 150}).items()
    ),
    *((f"{n} players", "expert", "baseline", n, {}, 20) for n in (3, 5, 8)),
    ("choosing", "expert", "baseline", 4, {"order": "chosen", "chooser_doubles": True}, 5),
    ("club casual", "casual", "baseline", 4, CLUB, 20),
    ("club strong", "strong", "casual", 4, CLUB, 20),
]


class Timed:
    def __init__(self, name: str, rng: Random, times: list[float]) -> None:
        self._bot, self._times = make_bot(name, rng), times

    def choose(self, view):
        start = time.process_time()
        move = self._bot.choose(view)
        if len(view.legal) > 1:
            self._times.append(1000 * (time.process_time() - start))
        return move


def run(title: str, bot: str, rival: str, players: int, options: dict, matches: int) -> None:
    times: list[float] = []
    BOTS["timed"] = lambda rng: Timed(bot, rng, times)
    arena = Arena(["timed", *[rival] * (players - 1)], BarbuRules.from_options(options), SEED)
    found = standings(arena.bots, [match.points for match in arena.play(matches)])[0]
    print(
        f"{title:20}{matches:4} matches {found.mean:7.2f} ± {found.ci95:5.2f}"
        f"   {rival} {found.mean - found.gap:7.2f}   gap {found.gap:7.2f} ± {found.gap_ci95:5.2f}"
        f"   {fmean(times):5.1f} ms a move, at most {max(times):.0f}",
        flush=True,
    )


if __name__ == "__main__":
    warmup.wait()
    for row in ROWS:
        if any(word in row[0] for word in sys.argv[1:] or [""]):
            run(*row)
