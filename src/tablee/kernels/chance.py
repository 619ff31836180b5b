"""Random numbers for kernels: SplitMix64, whose whole state is an array of one word."""

from random import Random
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from tablee.kernels.compiler import inlined

Stream: TypeAlias = NDArray[np.uint64]


def new_stream(rng: Random) -> Stream:
    return np.array([rng.getrandbits(64)], np.uint64)


@inlined
def _next(state: np.uint64) -> tuple[np.uint64, int]:
    """The next state, and 32 random bits."""
    state = word = state + np.uint64(0x9E3779B97F4A7C15)
    word = (word ^ word >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ word >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return state, np.int64(word >> np.uint64(32))  # type: ignore[return-value]


@inlined
def below(stream: Stream, limit: int) -> int:
    """From 0 to `limit - 1`, each within 2**-32 of its fair chance."""
    stream[0], number = next_below(stream[0], limit)
    return number


@inlined
def next_below(state: np.uint64, limit: int) -> tuple[np.uint64, int]:
    """As `below`, with the next state, for a loop that keeps it in a register.

    Read from memory, it would wait for each store whose address comes from the last draw.
    """
    state, bits = _next(state)
    return state, bits * limit >> 32


@inlined
def far_from(state: np.uint64) -> np.uint64:
    """A state that is more than 2**60 draws away from this one, in either direction."""
    return state + np.uint64(0x5851F42D4C957F2D)


@inlined
def fraction(stream: Stream) -> float:
    """Strictly between 0 and 1."""
    stream[0], bits = _next(stream[0])
    return (bits + 0.5) / 2**32
