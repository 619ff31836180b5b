"""The lanes of Beggar-my-neighbour. `test_batailles.py` holds its shuffled games to the rules."""

import os
import subprocess
import sys

import numpy as np
import pytest
from numba import njit

from tablee import new_game
from tablee.kernels.batailles import beggar
from tablee.kernels.batailles.beggar_deals import DEALS, hand_out
from tablee.kernels.batailles.beggar_step import TABLES, step
from tablee.kernels.batailles.egyptienne import play_egyptienne
from tablee.kernels.batailles.table import FLIPS, ROUNDS
from tablee.kernels.lanes import LANES
from tests.simulation.published import WHOLE_DEALS

PROGRAM = """
from tablee import new_game
from tablee.kernels.batailles.beggar import LANES, play_beggar

print(LANES, play_beggar(new_game("egyptienne", 2, {"slaps": []}), 9999, 3, 0, 500).tolist())
"""


@njit
def in_last_lane(tables, deals, outcomes, steps):
    hand_out(deals)
    beggar._seat(52, tables, LANES - 1, deals, 0, outcomes)
    for _ in range(steps):
        step(tables)
    beggar._note(tables, LANES - 1, outcomes)


@pytest.mark.parametrize(("deal", "ending", "flips", "rounds"), WHOLE_DEALS)
def test_the_published_deals_in_lockstep(deal, ending, flips, rounds):
    deals, found = np.zeros(1, DEALS)[0], np.zeros((6, 1), np.int64)
    shuffled = [card for pair in zip(*deal.split("/"), strict=True) for card in pair]
    deals["places"][:, 0] = [
        place for rank in "JQKA" for place, card in enumerate(shuffled) if card == rank
    ]
    in_last_lane(np.zeros(1, TABLES)[0], deals, found, 10_000)
    if ending == "endless":
        assert found[ROUNDS, 0] > beggar.PATIENCE
    else:
        assert (found[FLIPS, 0], found[ROUNDS, 0]) == (flips, rounds)


def test_a_lane_can_count_the_flips_of_any_game_that_it_keeps():
    assert np.iinfo(TABLES["flips"].base).max >= 52 * beggar.PATIENCE


def test_the_narrow_lanes_of_a_plain_processor_play_the_same_games():
    env = os.environ | {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""}
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], env=env, text=True)
    expected = play_egyptienne(new_game("egyptienne", 2, {"slaps": []}), (1, 1), 9999, 3, 0, 500)
    assert printed == f"16 {expected.tolist()}\n"
