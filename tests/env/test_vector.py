"""The vector environment, held to the one that plays by the Python rules."""

from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics
from hypothesis import given, settings

from tablee import Barbu, Deal, make_bot
from tablee.env import (
    ACTIONS,
    barbu_env,
    barbu_vector_env,
    move_of,
    observation_of,
    observation_slices,
)
from tablee.kernels.barbu.cards import CODE
from tests.helpers import refused
from tests.length import FULL, examples
from tests.strategies import SEEDED, barbu_tables, seeds

# Each number of players is compiled apart, which takes seconds.
SIZES = (3, 4, 6, 10) if FULL else (4, 6)
TABLES = barbu_tables().filter(lambda table: table[1] in SIZES)
PASS = ACTIONS.index("pass")


def dealt(env, players):
    """The first match's deal, from the cards that are held and those that are played."""
    match, deal = env._episodes.matches[0], env._episodes.deals[0]
    sets = [[deal["held"][s], deal["held_twice"][s], *match["played"][s]] for s in range(players)]
    return Deal(
        tuple(
            tuple(card for one in hand for card in CODE if one >> CODE[card] & 1) for hand in sets
        )
    )


def any_actions(seen, rng):
    return np.array([rng.choice(mask.nonzero()[0]) for mask in seen["action_mask"]])


def differences(seen, expected, players):
    parts = observation_slices(players).items()
    ours, theirs = seen["observation"][0], expected["observation"]
    return [name for name, part in parts if not np.array_equal(ours[part], theirs[part])]


@settings(SEEDED, max_examples=examples(90))
@given(TABLES, seeds)
def test_self_play_has_the_observations_masks_and_rewards_of_barbu_env(table, seed):
    _name, players, rules = table
    rules = rules | {"contracts": rules["contracts"][: 1 if "all" in rules["order"] else 3]}
    vector, single, rng = (
        barbu_vector_env(2, players, rules, None),
        barbu_env(players, rules),
        Random(seed),
    )
    seen, info = vector.reset(seed=seed)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            Barbu, "draw_chance", lambda game, _rng: game.chance and dealt(vector, players)
        )
        single.reset()
        ended = [False]
        while not ended[0]:
            expected, seat = single.last()[0], info["seat"][0]
            assert single.agent_selection == f"player_{seat}"
            assert differences(seen, expected, players) == []
            assert np.array_equal(seen["action_mask"][0], expected["action_mask"])
            actions = any_actions(seen, rng)
            seen, rewards, ended, _cut, info = vector.step(actions)
            single.step(actions[0])
            assert info["rewards"][0].tolist() == list(single.rewards.values())
            assert (rewards[0], ended[0]) == (
                info["rewards"][0][seat],
                single.unwrapped.game.is_over,
            )
    assert differences(seen, single.observe(f"player_{seat}"), players) == []


@settings(SEEDED, max_examples=examples(45))
@given(TABLES, seeds)
def test_the_opponents_play_as_baseline_does(table, seed):
    _name, players, rules = table
    # A deal that is shared out could go by with no turn for the agent, and its cards unseen.
    rules = rules | {"contracts": rules["contracts"][:2], "order": "chosen", "undoubled": "played"}
    vector, game, rng = barbu_vector_env(1, players, rules), Barbu(players, rules), Random(seed)
    seen, info = vector.reset(seed=seed)
    seat, bot, total, ended = info["seat"][0], make_bot("baseline"), 0, [False]
    while True:
        while not game.is_over and game.to_act != seat:
            game.apply(
                dealt(vector, players) if game.chance else bot.choose(game.view(game.to_act))
            )
        assert differences(seen, observation_of(game.view(seat)), players) == []
        assert (ended[0], total) == (game.is_over, -game.setup.loss * game.scores[seat])
        if game.is_over:
            return
        (action,) = actions = any_actions(seen, rng)
        game.apply(move_of(game.view(seat), action))
        seen, rewards, ended, _cut, info = vector.step(actions)
        total += rewards[0]


def test_among_random_bots_a_random_agent_gets_an_even_share_from_every_seat():
    env = RecordEpisodeStatistics(barbu_vector_env(2000, 4, {"contracts": ["salad"]}, "random"))
    seen, _info = env.reset(seed=1)
    rng = np.random.default_rng(1)
    for _ in range(13):
        noise = rng.random(seen["action_mask"].shape) + 1
        seen, _rewards, ended, _cut, infos = env.step((noise * seen["action_mask"]).argmax(1))
    assert ended.all()
    assert infos["episode"]["r"].mean() == pytest.approx(-290 / 4, abs=5)
    assert set(infos["seat"]) == {0, 1, 2, 3}

    assert (seen["action_mask"].nonzero()[1] == PASS).all()
    seen, rewards, ended, _cut, _infos = env.step(np.full(2000, -7))
    assert (rewards.any(), ended.any()) == (False, False)
    assert (seen["observation"][:, observation_slices()["hand"]].sum(1) == 13).all()


def test_a_match_in_which_the_agent_has_no_turn_is_passed_over():
    rules = {"contracts": ["barbu"], "doubling": "declarer", "undoubled": "shared"}
    _seen, info = barbu_vector_env(200, 4, rules).reset(seed=1)
    assert set(info["seat"]) == {1, 2, 3}


class OneMatch(gymnasium.Env):
    """Gymnasium checks only single environments, and with no regard for a mask."""

    def __init__(self):
        self._env = barbu_vector_env(1, 4, "club")
        self.observation_space = self._env.single_observation_space
        self.action_space = self._env.single_action_space

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        seen, _info = self._env.reset(seed=seed)
        return self._first(seen), {}

    def step(self, action):
        seen, rewards, ended, cut, _info = self._env.step([self._legal[action % len(self._legal)]])
        return self._first(seen), rewards[0], bool(ended[0]), bool(cut[0]), {}

    def _first(self, seen):
        assert seen in self._env.observation_space
        self._legal = seen["action_mask"][0].nonzero()[0]
        return {name: values[0] for name, values in seen.items()}


def test_gymnasium_accepts_it():
    env = OneMatch()
    check_env(env, skip_render_check=True)
    assert isinstance(env._env, gymnasium.vector.VectorEnv)


def test_a_bad_action_is_refused_and_moves_no_match():
    env, twin = barbu_vector_env(3), barbu_vector_env(3)
    with refused("reset_first"):
        env.step([0, 0, 0])
    (seen, _info), _same = env.reset(seed=5), twin.reset(seed=5)
    good = seen["action_mask"].argmax(1)
    seen["action_mask"][:] = 1  # what it hands out is the caller's to change
    for last in PASS, -1, 999:
        with refused("illegal_action_in", "match 2"):
            env.step([*good[:2], last])
    for actions in good[:2], good / 1, None:
        with refused("action_count"):
            env.step(actions)
    assert np.array_equal(env.step(good)[0]["observation"], twin.step(good)[0]["observation"])


def test_what_it_has_returned_is_not_written_over():
    env = barbu_vector_env(4)
    seen, _info = env.reset(seed=1)
    kept = {name: values.copy() for name, values in seen.items()}
    later = seen
    for _ in range(4):
        later, *_rest = env.step(later["action_mask"].argmax(1))
    assert all(np.array_equal(kept[name], seen[name]) for name in seen)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ((0,), "wrong_kind"),
        ((1, 2), "player_count"),
        ((1, 4, "clubs"), "bad_value"),
        ((1, 4, None, "expert"), "bad_value"),
    ],
)
def test_a_bad_set_up_is_refused(arguments, code):
    with refused(code):
        barbu_vector_env(*arguments)
