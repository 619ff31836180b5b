"""Whole deals in the kernels, beside OpenSpiel's Hearts played by its own C++ random bots.

pip install -e ".[bench]"
python benchmarks/compiled_deals.py
"""

from functools import partial
from random import Random

import pyspiel
from timing import best_rates

from tablee import BarbuRules
from tablee.kernels.barbu.matches import play_matches
from tablee.kernels.chance import new_stream

HEARTS = pyspiel.load_game("hearts", {"pass_cards": False})


def kernel(contract: str, bot: str, deals: int) -> int:
    rules = BarbuRules(contracts=(contract,))
    return len(play_matches(rules, [bot] * 4, deals, new_stream(Random(1))))


def hearts(deals: int) -> int:
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    for seed in range(deals):
        pyspiel.evaluate_bots(HEARTS.new_initial_state(), bots, seed)
    return deals


def main() -> None:
    runs = {"OpenSpiel, Hearts, random": partial(hearts, 4000)} | {
        f"Tablée, {contract}, {bot}": partial(kernel, contract, bot, 100_000)
        for contract in ("salad", "domino")
        for bot in ("random", "baseline")
    }
    rates = best_rates(runs, 5)
    theirs = next(iter(rates.values()))
    print(f"{'':28}{'deals a second':>16}{'this / first row':>18}")
    for name, rate in rates.items():
        print(f"{name:28}{rate:16,.0f}{rate / theirs:18.1f}")


if __name__ == "__main__":
    main()
