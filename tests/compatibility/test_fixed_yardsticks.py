"""`baseline` and `barbu_v1` stay fixed, so that results can be compared over the years."""

import hashlib
import json
from random import Random

import pytest
from msgspec import to_builtins

from tablee import make_bot, new_game
from tablee.env import barbu_env

EIGHT = ["tricks", "hearts", "queens", "barbu", "salad", "most-tricks", "first-last", "domino"]
CHOSEN = {"contracts": EIGHT, "order": "chosen", "chooser_doubles": True}


def digest(data):
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()[:12]


def baseline_moves(players, rules):
    game, bot, rng = new_game("barbu", players, rules), make_bot("baseline"), Random(0)
    while not game.is_over:
        game.apply(game.draw_chance(rng) or bot.choose(game.view(game.to_act)))
    return digest(to_builtins(game.moves))


def episode(players, rules):
    env, rng, seen = barbu_env(players, rules), Random(1), []
    env.reset(seed=1)
    for agent in env.agent_iter():
        observed, reward, is_over, _is_cut, _info = env.last()
        allowed = observed["action_mask"].nonzero()[0].tolist()
        seen.append([agent, float(reward), observed["observation"].tolist(), allowed])
        env.step(None if is_over else rng.choice(allowed))
    return digest(seen)


@pytest.mark.parametrize(
    ("players", "rules", "moves", "observations"),
    [
        (4, {}, "a31f186e268e", "d5b1eb1a944c"),
        (3, CHOSEN, "39bf6a8ad318", "ae00ac0d3c5c"),
        (7, {"contracts": EIGHT, "tarot_king": True}, "fd0a2d9c49a3", "a6516d440da5"),
    ],
)
def test_baseline_and_the_environment_do_not_change(players, rules, moves, observations):
    assert (baseline_moves(players, rules), episode(players, rules)) == (moves, observations)
