"""`simulate` on one core, statistics included, beside a yardstick for each game.

pip install -e ".[bench]"  # and a C compiler, `cc`
python benchmarks/simulation_speed.py

The kernels and the C loop are compiled for the same instructions, for each set that the processor
has. Numba chooses its set as it starts, so each is measured in a process of its own.
"""

import ctypes
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import pyspiel
from hearts import HEARTS
from llvmlite import binding
from timing import best_rates

from tablee import Bataille, Flip, Game, new_game
from tablee.kernels.streams import STRETCH, origin_of
from tablee.simulation import simulate

BEGGAR = new_game("egyptienne", 2, {"slaps": []})
SALAD = new_game("barbu", 4, {"contracts": ["salad"]})


class Target(NamedTuple):
    """A level of x86-64, by the name that both compilers give it."""

    level: str
    features: str  # those of the level that the kernels ask Numba about, or that tell it apart


TARGETS = {
    "SSE2": Target("x86-64", "+sse2"),
    "AVX2": Target("x86-64-v3", "+avx2,+bmi2,+fma"),
    "AVX-512": Target("x86-64-v4", "+avx2,+bmi2,+avx512bw,+avx512dq,+avx512vl"),
}


def hearts(deals: int) -> int:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(deals):
        pyspiel.evaluate_bots(HEARTS.new_initial_state(), bots, seed)
    return deals


def ours(game: Game, games: int, **options: str) -> int:
    return simulate(game, games, seed=1, **options).games


def c_loop(folder: str, level: str, games: int) -> Callable[[], int]:
    source, library = Path(__file__).with_name("simulation_beggar.c"), f"{folder}/beggar.so"
    flags = ["-O3", f"-march={level}", "-mtune=native", "-shared", "-fPIC"]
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


def measure(level: str) -> dict[str, list[float]]:
    """For each contest, Tablée's rate and the yardstick's."""
    with tempfile.TemporaryDirectory() as folder:
        contests = {
            "Beggar-my-neighbour, C": (
                partial(ours, BEGGAR, 2_000_000),
                c_loop(folder, level, 200_000),
            ),
            "salad, OpenSpiel": (
                partial(ours, SALAD, 300_000, bots="random"),
                partial(hearts, 6000),
            ),
            "Bataille, games/": (partial(ours, Bataille(), 100_000), partial(python_rules, 400)),
        }
        return {
            name: list(best_rates(dict(enumerate(runs)), 7).values())
            for name, runs in contests.items()
        }


def measure_apart(target: Target) -> dict[str, list[float]]:
    env = os.environ | {"NUMBA_CPU_NAME": target.level, "NUMBA_CPU_FEATURES": target.features}
    return json.loads(subprocess.check_output([sys.executable, __file__, target.level], env=env))


def can_run(target: Target) -> bool:
    present = binding.get_host_cpu_features()
    return all(present.get(feature.lstrip("+")) for feature in target.features.split(","))


def main() -> None:
    columns = {name: measure_apart(target) for name, target in TARGETS.items() if can_run(target)}
    columns["native"] = measure("native")
    print(f"{'games a second':24}{'':10}" + "".join(f"{name:>12}" for name in columns))
    for contest in columns["native"]:
        rates = [column[contest] for column in columns.values()]
        print(f"{contest:24}{'Tablée':10}" + "".join(f"{mine:12,.0f}" for mine, _ in rates))
        print(f"{'':24}{'yardstick':10}" + "".join(f"{theirs:12,.0f}" for _, theirs in rates))
        print(f"{'':24}{'ratio':10}" + "".join(f"{mine / theirs:12.1f}" for mine, theirs in rates))


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(measure(sys.argv[1])))
    else:
        main()
