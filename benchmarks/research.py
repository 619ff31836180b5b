"""Steps with their observations, and copies of a game, beside OpenSpiel's Hearts.

pip install -e ".[bench,rl]"
python benchmarks/research.py

Each step draws a random legal action, applies it, and gets the next observation and its mask.
"""

from functools import partial
from random import Random

import numpy as np
import pyspiel
from hearts import HEARTS, dealt_hearts
from timing import best_rates

from tablee import Barbu, sample_game
from tablee.env import ACTIONS, barbu_env, barbu_vector_env

REPEATS = 7


def vector_steps(env, steps: int) -> int:
    rng, (seen, _info) = np.random.default_rng(1), env.reset(seed=1)
    noise = rng.integers(1, 128, (steps + env.num_envs, len(ACTIONS)), np.int8)
    for step in range(steps):  # at each, every match meets another row of the noise
        likings = noise[step : step + env.num_envs] * seen["action_mask"]
        seen, *_rest = env.step(likings.argmax(axis=1))
    return steps * env.num_envs


def single_steps(matches: int) -> int:
    env, rng, steps = barbu_env(), Random(1), 0
    for seed in range(matches):
        env.reset(seed=seed)
        for _agent in env.agent_iter():
            seen, _reward, is_over, *_rest = env.last()
            env.step(None if is_over else rng.choice(seen["action_mask"].nonzero()[0]))
            steps += not is_over
    return steps


def hearts_steps(deals: int) -> int:
    """Through `make_observation`, which is its quickest way: it fills an array in place."""
    from open_spiel.python.observation import make_observation

    rng = Random(1)
    seen = make_observation(HEARTS, pyspiel.IIGObservationType(perfect_recall=True))
    for _ in range(deals):
        state = dealt_hearts(rng)
        while not state.is_terminal():
            seen.set_from(state, state.current_player())
            state.apply_action(rng.choice(state.legal_actions()))
    return 52 * deals


def repeat(work, times: int) -> int:
    for _ in range(times):
        work()
    return times


def main() -> None:
    rng, game = Random(1), Barbu(rules={"contracts": ["salad"]})
    state = dealt_hearts(rng)
    game.apply(game.draw_chance(rng))
    for _ in range(26):
        game.apply(rng.choice(game.legal_moves()))
        state.apply_action(rng.choice(state.legal_actions()))
    view, seat = game.view(game.to_act), state.current_player()
    draw = pyspiel.UniformProbabilitySampler(0.0, 1.0)

    def vector(count, rules=None, opponents=None):
        return partial(vector_steps, barbu_vector_env(count, 4, rules, opponents), 400_000 // count)

    contests = {
        "steps": {
            "OpenSpiel": partial(hearts_steps, 500),
            "vector, self-play, 1,024 matches": vector(1024),
            "vector, self-play, 4,096 matches": vector(4096),
            "vector, self-play at club, 4,096": vector(4096, "club"),
            "vector, among baseline, 4,096": vector(4096, opponents="baseline"),
            "barbu_env": partial(single_steps, 5),
        },
        "copies": {
            "OpenSpiel": partial(repeat, state.clone, 50_000),
            "game.copy()": partial(repeat, game.copy, 20_000),
        },
        "samples": {
            "OpenSpiel": partial(repeat, partial(state.resample_from_infostate, seat, draw), 2000),
            "sample_game": partial(repeat, partial(sample_game, view, rng), 300),
        },
    }
    for title, runs in contests.items():
        rates = best_rates(runs, REPEATS)
        print(f"{title + ' a second':36}{'':12}{'over OpenSpiel':>16}")
        for name, rate in rates.items():
            print(f"  {name:34}{rate:12,.0f}{rate / rates['OpenSpiel']:16.3g}")


if __name__ == "__main__":
    main()
