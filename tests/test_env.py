from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tablee import BarbuRules, Record
from tablee.env import ACTIONS, barbu_env
from tests.bots.positions import hands_of, redealt
from tests.helpers import refused

BIG = {"contracts": ["domino", "salad"], "order": "chosen", "chooser_doubles": True}


# PettingZoo warns of any masked environment that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask")
@pytest.mark.parametrize("table", [(), (3, BarbuRules(deck=32)), (7, BIG | {"tarot_king": True})])
def test_pettingzoo_accepts_it(table, capsys):
    api_test(barbu_env(*table), num_cycles=300)
    seed_test(lambda: barbu_env(*table), num_cycles=100)
    assert "Passed API test" in capsys.readouterr().out


def test_an_episode_is_a_match_whose_rewards_are_minus_its_scores():
    env, rng = barbu_env(5, BIG), Random(1)
    env.reset(seed=1)
    rewards = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        rewards[agent] += reward
        allowed = np.flatnonzero(seen["action_mask"])
        legal = env.unwrapped.game.legal_moves()
        named = {getattr(move, "card", getattr(move, "contract", "pass")) for move in legal}
        assert {ACTIONS[action] for action in allowed} == named
        env.step(None if is_over else rng.choice(allowed))
    assert env.unwrapped.game.is_over
    assert (
        tuple(-reward for reward in rewards.values()) == Record.from_json(env.render()).game.scores
    )


def test_an_observation_shows_ones_own_hand_and_no_other():
    env = barbu_env()
    env.reset(seed=2)
    before = [env.observe(agent)["observation"].tolist() for agent in env.agents[:2]]
    hands = hands_of(env.unwrapped.game)
    env.unwrapped.game = redealt(env.unwrapped.game, [hands[0], *hands[:0:-1]])
    assert env.observe("player_0")["observation"].tolist() == before[0]
    assert env.observe("player_1")["observation"].tolist() != before[1]


@pytest.mark.parametrize("action", [ACTIONS.index("pass"), -1, 999, None, "KH", [1, 2]])
def test_an_action_outside_the_mask_is_refused(action):
    env = barbu_env()
    env.reset(seed=0)
    with refused("illegal_action"):
        env.step(action)
    assert len(env.unwrapped.game.moves) == 1


def test_bad_rules_are_refused_by_name():
    with refused("bad_value", "chosen"):
        barbu_env(rules={"order": "choosen"})
