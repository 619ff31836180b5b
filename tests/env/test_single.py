from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

from tablee import BarbuRules, read_rules, sample_game
from tablee.env import ACTIONS, barbu_env, move_of, observation_of, observation_slices
from tests.bots.positions import hands_of, position, redealt, some_position
from tests.bots.test_reasons_by_example import NO_SPADES
from tests.helpers import refused
from tests.length import examples
from tests.strategies import SEEDED, barbu_tables, seeds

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
    assert tuple(-reward for reward in rewards.values()) == env.unwrapped.game.scores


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
    assert {move.type for move in game.moves} >= {"trump", "open", "double"}
    assert tuple(rewards.values()) == game.scores != (0, 0, 0, 0)


def test_an_observation_shows_the_trumps_and_the_doubles():
    def seen_after(*actions):
        env = barbu_env(4, CLUB)
        env.reset(seed=1)
        for action in ("trumps", *actions):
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
    assert env.render() == str(game)


def test_the_shapes_depend_on_the_number_of_players_alone():
    spaces = [barbu_env(4, rules).observation_space("player_0") for rules in (None, "club", OWN)]
    assert spaces[0] == spaces[1] == spaces[2] != barbu_env(5).observation_space("player_0")
    slices = list(observation_slices(4).values())
    assert [one.start for one in slices] == [0, *(one.stop for one in slices[:-1])]
    assert (slices[-1].stop,) == spaces[0]["observation"].shape


def test_the_actions_of_the_first_environment_keep_their_numbers():
    assert (ACTIONS[0], ACTIONS[53], ACTIONS[54], ACTIONS[61]) == ("2C", "pass", "tricks", "domino")


def test_an_observation_says_what_its_parts_are_named_for():
    hands = {0: "AS 9C", 1: NO_SPADES, 2: "2S", 3: "QS"}
    game = position("salad", hands, "AS KH 2S QS 9C", sweep=("salad",), winner="highest")
    flat = observation_of(game.view(1))["observation"]
    seen = {name: flat[place] for name, place in observation_slices(4).items()}

    def cards_in(row):
        return {ACTIONS[card] for card in row.nonzero()[0]}

    assert cards_in(seen["hand"]) == set(game.view(1).hand)
    assert [cards_in(row) for row in seen["played"].reshape(4, -1)] == [
        {"KH"},
        {"2S"},
        {"QS"},
        {"AS", "9C"},
    ]
    assert [ACTIONS[card] for card in seen["order"].argsort()[-5:]] == [
        "AS",
        "KH",
        "2S",
        "QS",
        "9C",
    ]
    assert (cards_in(seen["trick"]), seen["unseen"].sum()) == ({"9C"}, 52 - 12 - 5)
    assert seen["voids"].nonzero()[0].tolist() == [3]  # his own spades
    assert seen["points"].tolist() == pytest.approx([0, 0, 0, -1.1])
    assert seen["sweeping"].tolist() == seen["winning"].tolist() == [0, 0, 0, 1]
    assert seen["card_prices"][ACTIONS.index("KH")] == pytest.approx(-0.85)
    assert [*seen["pot"], *seen["sweep"]] == pytest.approx([-0.05, 1, 2.9])


@settings(SEEDED, max_examples=examples(60))
@given(barbu_tables(), seeds)
def test_deals_that_differ_only_in_hidden_cards_give_the_same_observation(table, seed):
    game = some_position(table, seed)
    seat = game.to_act
    other = redealt(game, hands_of(sample_game(game.view(seat), Random(seed))))
    for part, values in observation_of(game.view(seat)).items():
        assert np.array_equal(values, observation_of(other.view(seat))[part])
