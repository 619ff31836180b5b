"""The core measure of each benchmark, through public interfaces, so that any revision can run it.

`beside_release.py` starts this once for each revision. It reads a measure's name from each line of
its input, and answers with the CPU seconds that one unit of that work took.
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache, partial
from random import Random

from replay import long_bataille, long_egyptienne

from tablee import Barbu, BarbuRules, BarbuView, Game, Record, make_bot, new_game, simulate


def cpu_for_each(work: Callable[[], int]) -> float:
    """`work` returns how many moves or games it made."""
    gc.collect()
    start = time.process_time()
    units = work()
    return (time.process_time() - start) / units


def random_barbu(rules: BarbuRules, matches: int) -> int:
    rng, moves = Random(1), 0
    for _ in range(matches):
        game = Barbu(4, rules)
        while not game.is_over:
            if game.chance:
                game.apply(game.draw_chance(rng))
            else:
                game.apply(rng.choice(game.legal_moves()))
                moves += 1
    return moves


def playing(matches: int, **rules: object) -> float:
    return cpu_for_each(partial(random_barbu, BarbuRules(**rules), matches))


@cache
def baseline_match(order: str) -> Game:
    game, rng, bot = Barbu(4, BarbuRules(order=order)), Random(1), make_bot("baseline")
    while not game.is_over:
        game.apply(game.draw_chance(rng) or bot.choose(game.view(game.to_act)))
    return game


@cache
def record_of(make_game: Callable[[], Game]) -> str:
    game = make_game().rewound(20_000)
    return Record(game, list("ABCD"[: game.players])).to_json()


def replaying(make_game: Callable[[], Game], times: int) -> float:
    text = record_of(make_game)
    return cpu_for_each(lambda: sum(len(Record.from_json(text).game.moves) for _ in range(times)))


def simulating(name: str, games: int, bots: str | None = None, **rules: object) -> float:
    game = new_game(name, rules=rules)
    return cpu_for_each(lambda: simulate(game, games, seed=1, bots=bots).games)


@cache
def positions() -> list[BarbuView]:
    """Those of a default match between `baseline` bots, in which there is a choice."""
    match = baseline_match("fixed")
    games = map(match.rewound, range(len(match.moves)))
    return [game.view(game.to_act) for game in games if len(game.legal_moves()) > 1]


def thinking(name: str, every: int = 1, times: int = 1) -> float:
    bot, views = make_bot(name, Random(1)), positions()[::every] * times
    return cpu_for_each(lambda: len([bot.choose(view) for view in views]))


def starting(*words: str) -> float:
    """A new Python, run to its end a few times, since the clock counts in hundredths."""
    before = os.times()
    for _ in range(3):
        subprocess.run([sys.executable, *words], check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    return (user + after.children_system - before.children_system) / 3


def serving(seconds: int) -> float:
    """The server's own CPU time: for a move at 50 tables flat out, or with 0 seconds, to start."""
    import psutil
    import uvloop

    from benchmarks.crowd import crowd, open_rooms
    from tests.serving import Client, Server

    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        process = psutil.Process(server.pid)
        if not seconds:
            return sum(process.cpu_times()[:2])
        with Client(server.url) as client:
            rooms = open_rooms(client, 50)
        _rate, cpu, _memory = uvloop.run(crowd(rooms, seconds, 0, process))
    assert not any(room.errors for room in rooms)
    return cpu / sum(len(room.delays) for room in rooms)


# A name, its unit, and how to measure it.
MEASURES: dict[str, tuple[str, Callable[[], float]]] = {
    "random barbu": ("move", partial(playing, 200)),
    "random domino": ("move", partial(playing, 400, contracts=("domino",))),
    "replay barbu": ("move", partial(replaying, partial(baseline_match, "chosen-by-all"), 40)),
    "replay bataille": ("move", partial(replaying, long_bataille, 2)),
    "replay egyptienne": ("move", partial(replaying, long_egyptienne, 2)),
    "simulate bataille": ("game", partial(simulating, "bataille", 60_000)),
    "simulate egyptienne": ("game", partial(simulating, "egyptienne", 60_000)),
    "simulate beggar": ("game", partial(simulating, "egyptienne", 1_500_000, slaps=[])),
    "simulate salad": (
        "game",
        partial(simulating, "barbu", 300_000, "random", contracts=["salad"]),
    ),
    "simulate barbu": ("game", partial(simulating, "barbu", 60_000, "baseline")),
    "bot baseline": ("move", partial(thinking, "baseline", times=60)),
    "bot casual": ("move", partial(thinking, "casual", times=30)),
    "bot strong": ("move", partial(thinking, "strong")),
    "bot expert": ("move", partial(thinking, "expert", every=5)),
    "server flat out": ("move", partial(serving, 2)),
    "start import": ("start", partial(starting, "-c", "import tablee")),
    "start help": ("start", partial(starting, "-m", "tablee", "--help")),
    "start server": ("start", partial(serving, 0)),
}

if __name__ == "__main__":
    for line in sys.stdin:
        _unit, measure = MEASURES[line.strip()]
        print(measure(), flush=True)
