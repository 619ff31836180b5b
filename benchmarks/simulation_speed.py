"""`simulate` on one core, statistics included, beside a yardstick for each game.

pip install -e ".[bench]"  # and a C compiler, `cc`
python benchmarks/simulation_speed.py
"""

import ctypes
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pyspiel
from timing import best_rates

from tablee import Bataille, Flip, Game, new_game
from tablee.kernels.streams import STRETCH, origin_of
from tablee.simulation import simulate

BEGGAR = new_game("egyptienne", 2, {"slaps": []})
SALAD = new_game("barbu", 4, {"contracts": ["salad"]})
HEARTS = pyspiel.load_game("hearts", {"pass_cards": False})


def hearts(deals: int) -> int:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(deals):
        pyspiel.evaluate_bots(HEARTS.new_initial_state(), bots, seed)
    return deals


def ours(game: Game, games: int, **options: str) -> int:
    return simulate(game, games, seed=1, **options).games


def c_loop(folder: str, games: int) -> Callable[[], int]:
    source, library = Path(__file__).with_name("simulation_beggar.c"), f"{folder}/beggar.so"
    flags = ["-O3", "-march=native", "-shared", "-fPIC"]
    subprocess.run(["cc", *flags, source, "-o", library], check=True)
    total_flips = ctypes.CDLL(library).total_flips
    total_flips.argtypes, total_flips.restype = [ctypes.c_uint64] * 3, ctypes.c_uint64
    flips = simulate(BEGGAR, games, seed=1).flips

    def run() -> int:
        if total_flips(int(origin_of(1)), STRETCH, games) != flips.values @ flips.counts:
            raise SystemExit("The C loop and Tablée do not play the same games.")
        return games

    return run


def python_rules(games: int) -> int:
    rng = Random(1)
    for _ in range(games):
        game = Bataille()
        while not game.is_over:
            game.apply(game.draw_chance(rng) or Flip(game.to_act))
    return games


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        contests = {
            "Beggar-my-neighbour, C": (partial(ours, BEGGAR, 2_000_000), c_loop(folder, 200_000)),
            "salad, OpenSpiel": (
                partial(ours, SALAD, 300_000, bots="random"),
                partial(hearts, 6000),
            ),
            "Bataille, games/": (partial(ours, Bataille(), 100_000), partial(python_rules, 400)),
        }
        print(f"{'games a second':24}{'Tablée':>12}{'yardstick':>12}{'ratio':>8}")
        for name, runs in contests.items():
            mine, theirs = best_rates(dict(enumerate(runs)), 7).values()
            print(f"{name:24}{mine:12,.0f}{theirs:12,.0f}{mine / theirs:8.1f}", flush=True)


if __name__ == "__main__":
    main()
