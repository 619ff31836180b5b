"""Random Barbu through the public API, beside RLCard's bridge and OpenSpiel's Hearts.

    pip install -e ".[bench]"
    python benchmarks/random_play.py

Every engine lists the legal moves, has one drawn by `Random.choice`, and applies it. A move
is a player's decision. Setting up and dealing are timed but not counted, since the engines
cut them into different numbers of steps.
"""

from functools import partial
from random import Random

import pyspiel
from hearts import HEARTS, dealt_hearts
from rlcard.games.bridge.game import BridgeGame
from timing import best_rates

from tablee import Barbu, BarbuRules

REPEATS = 15
HEARTS_CHANCE_STEPS = 53  # the direction of the pass, then each card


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


def bridge(deals: int) -> int:
    """The game itself, not the slower environment around it, which also encodes observations."""
    rng, moves = Random(1), 0
    game = BridgeGame()
    game.np_random.seed(1)
    for _ in range(deals):
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            moves += 1
    return moves


def hearts(deals: int) -> int:
    """Chance is uniform here, so `legal_actions` can stand in for the slower `chance_outcomes`."""
    rng, steps = Random(1), 0
    for _ in range(deals):
        state = HEARTS.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
    assert steps == deals * (HEARTS_CHANCE_STEPS + 52)
    return deals * 52


def hearts_already_dealt(states: list[pyspiel.State]) -> int:
    """The hardest yardstick: OpenSpiel is spared the deal, and Tablée is not."""
    rng, moves = Random(1), 0
    for dealt in states:
        state = dealt.clone()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
    return moves


def main() -> None:
    rng = Random(1)
    dealt = [dealt_hearts(rng) for _ in range(2000)]
    runs = {
        "Tablée, Barbu's five contracts": partial(random_barbu, BarbuRules(), 400),
        "Tablée, domino alone": partial(random_barbu, BarbuRules(contracts=("domino",)), 400),
        "RLCard, bridge": partial(bridge, 300),
        "OpenSpiel, Hearts": partial(hearts, 2000),
        "OpenSpiel, Hearts already dealt": partial(hearts_already_dealt, dealt),
    }
    rates = best_rates(runs, REPEATS)
    ours = next(iter(rates.values()))
    print(f"{'':34}{'moves a second':>16}{'first row / this':>18}")
    for name, rate in rates.items():
        print(f"{name:34}{rate:16,.0f}{ours / rate:18.2f}")


if __name__ == "__main__":
    main()
