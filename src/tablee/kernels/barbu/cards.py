"""Cards as numbers, and sets of cards as bits.

A suit has 16 bits, lowest rank first, with a place for the tarot king between king and ace.
With two decks a hand is two sets: the cards that it holds, and those that it holds twice.
"""

from collections.abc import Iterable

import numpy as np

from tablee.cards import ACE, RANK, SUIT, SUITS, TAROT_KING, Card
from tablee.kernels.compiler import inlined

CODE: dict[Card, int] = {
    card: 16 * SUITS.index(SUIT[card]) + rank - 2 + (card == TAROT_KING) + (rank == ACE)
    for card, rank in RANK.items()
}
PASS = 62  # the one move that is not a card


def set_of(cards: Iterable[Card]) -> int:
    return sum({1 << CODE[card] for card in cards})


def sets_of(cards: Iterable[Card]) -> tuple[int, int]:
    """The cards that are there, and those that are there twice."""
    once = twice = 0
    for card in cards:
        once, twice = joined(once, twice, 1 << CODE[card], 0)
    return once, twice


@inlined
def joined(once: int, twice: int, more: int, more_twice: int) -> tuple[int, int]:
    return once | more, twice | more_twice | once & more


@inlined
def without(once: int, twice: int, cards: int) -> tuple[int, int]:
    """Remove one copy of each of these cards."""
    return once & ~cards | twice, twice & ~cards


@inlined
def suit_of(card: int) -> int:
    """All the cards of its suit."""
    return 0x3FFF << (card & 48)


EVERY_CARD = set_of(RANK)
HEARTS = set_of(card for card in RANK if SUIT[card] == "H")
TWOS, QUEENS, KINGS, ACES = (set_of(rank + suit for suit in SUITS) for rank in "2QKA")
TAROT, KING_OF_SPADES = CODE[TAROT_KING], CODE["KS"]

# For each card, the cards of any suit that have its rank, and those that have a higher one.
SAME_RANK, HIGHER = np.zeros(64, np.int64), np.zeros(64, np.int64)
for _card, _code in CODE.items():
    SAME_RANK[_code] = set_of(other for other in RANK if RANK[other] == RANK[_card])
    HIGHER[_code] = set_of(other for other in RANK if RANK[other] > RANK[_card])
# Of equal cards, the later takes the trick.
BEATS = (SAME_RANK | HIGHER) & np.array([suit_of(code) for code in range(64)])
