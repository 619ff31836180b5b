"""Rows of bytes against NumPy's."""

import numpy as np
from numba import njit

from tablee.kernels.lanes import LANES, add_to, lanes_above, load, store, where
from tablee.kernels.vectors import POP_REACH, pop_byte


@njit
def operate(left, right, results):
    a, b = load(left), load(right)
    rows = (a + b, a - b, 16 - a, a & b, a | 3, a ^ b, a << 2, a >> 2, min(a, b), max(a, b))
    for number, row in enumerate((*rows, a == b, a < b, a <= b, where(a < b, a, 7))):
        store(results[number], row)


def test_every_pair_of_bytes_gives_what_numpy_gives():
    lefts, rights = np.indices((256, 256), np.uint8).reshape(2, -1, LANES)
    for a, b in zip(lefts, rights, strict=True):
        expected = [a + b, a - b, 16 - a, a & b, a | 3, a ^ b, a << 2, a >> 2]
        expected += [np.minimum(a, b), np.maximum(a, b)]
        expected += [255 * (a == b), 255 * (a < b), 255 * (a <= b), np.where(a < b, a, 7)]
        results = np.zeros((len(expected), LANES), np.uint8)
        operate(a, b, results)
        assert np.array_equal(results, expected)


def test_wide_totals_take_rows_and_limits_as_unsigned():
    @njit
    def add_and_find(totals, more, limit):
        add_to(totals, load(more))
        return lanes_above(totals, limit)

    totals, more = np.full(LANES, 32_700, np.uint16), np.zeros(LANES, np.uint8)
    more[[0, 3, -1]] = 201, 200, 255
    assert add_and_find(totals, more, 32_900) % 2**64 == 1 | 1 << LANES - 1
    assert np.array_equal(totals - 32_700, more)


def test_popping_a_byte_moves_up_only_those_within_reach():
    cards = np.arange(40, dtype=np.uint8)
    assert njit(lambda cards: pop_byte(cards, 3))(cards) == 3
    assert cards.tolist() == [0, 1, 2, *range(4, 4 + POP_REACH), *range(3 + POP_REACH, 40)]
