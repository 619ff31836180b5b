from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from tablee import BarbuRules, Record, read_rules
from tablee.env import ACTIONS, barbu_env, move_of, observation_of
from tests.bots.positions import hands_of, redealt
from tests.helpers import refused

BIG = {"contracts": ["domino", "salad"], "order": "chosen", "chooser_doubles": True}
CLUB = read_rules("club", "barbu")
OWN = {"contracts": ["pass", "last"], "own": {"pass": {"points": {"J": 5}, "trumps": "named"}}}


# PettingZoo warns of any masked environment that is not on its own list.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask")
@pytest.mark.parametrize(
    "table", [(), (3, BarbuRules(deck=32)), (7, BIG | {"tarot_king": True}), (4, CLUB), (5, OWN)]
)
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


def test_at_the_club_each_move_has_its_own_action_and_the_reward_is_the_gain():
    env, rng = barbu_env(4, CLUB), Random(1)
    env.reset(seed=1)
    rewards, game = dict.fromkeys(env.agents, 0), env.unwrapped.game
    for agent in env.agent_iter():
        seen, reward, is_over, _, _ = env.last()
        rewards[agent] += reward
        allowed = np.flatnonzero(seen["action_mask"])
        assert len(allowed) == len(game.legal_moves())
        env.step(None if is_over else rng.choice(allowed))
    assert env.metadata["name"] == "barbu_house_v0"
    assert {move.type for move in game.moves} >= {"trump", "open", "double"}
    assert tuple(rewards.values()) == game.scores != (0, 0, 0, 0)


def test_an_observation_shows_the_trumps_and_the_doubles():
    def seen_after(*actions):
        env = barbu_env(4, CLUB)
        env.reset(seed=1)
        for action in ("choose trumps", *actions):
            env.step(env.unwrapped.actions.index(action))
        return env.observe("player_3")["observation"].tobytes()

    plays = [(f"trump {suit}", call) for suit in "CD" for call in ("pass", "double 3")]
    assert len({seen_after(*actions) for actions in plays}) == 4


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


@pytest.mark.parametrize("preset", ["classic", "club"])
def test_a_view_gives_the_environments_own_observation_and_moves(preset):
    env, rng = barbu_env(4, read_rules(preset, "barbu"), render_mode="ansi"), Random(1)
    env.reset(seed=1)
    for _ in range(200):
        game = env.unwrapped.game
        view, seen = game.view(game.to_act), env.last()[0]
        assert {k: v.tolist() for k, v in observation_of(view).items()} == {
            k: v.tolist() for k, v in seen.items()
        }
        action, before = rng.choice(seen["action_mask"].nonzero()[0]), len(game.moves)
        env.step(action)
        assert game.moves[before] == move_of(view, action)
    assert Record.from_json(env.render()).game.moves == game.moves
