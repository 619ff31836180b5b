"""A stream of random numbers for each game of a simulation.

A seed picks a place on the generator's cycle. From there, each game has a stretch of its own,
so no two games share a number, and any game can be played again from its number alone.
"""

from random import Random

import numpy as np

from tablee.kernels.chance import Stream, new_stream
from tablee.kernels.compiler import inlined

STRETCH = 2**24 - 3  # draws: room for 2**40 games
_DRAW = np.uint64(0x9E3779B97F4A7C15)  # what one draw adds to the state of a stream


def origin_of(seed: int) -> np.uint64:
    origin: np.uint64 = new_stream(Random(str(seed)))[0]  # as a number, -1 would be the same as 1
    return origin


@inlined
def state_at(origin: np.uint64, game: int, draws: int) -> np.uint64:
    """The state of a game's stream, once it has given this many numbers."""
    return origin + (np.uint64(game) * np.uint64(STRETCH) + np.uint64(draws)) * _DRAW


def stream_of(seed: int, game: int) -> Stream:
    with np.errstate(over="ignore"):
        return np.array([state_at(origin_of(seed), game, 0)], np.uint64)
