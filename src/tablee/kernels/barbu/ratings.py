"""How good a hand is for a contract: a weight for each card, and for the length of each suit.

A rating is in standard deviations over all hands: 0 is an average hand, and 1 a good one.
The weights are fitted when a contract is first met, so any prices will do.
"""

from typing import Any, TypeAlias

import numpy as np

from tablee.games.barbu.scoring import undoubled_score
from tablee.kernels.barbu.cards import suit_of
from tablee.kernels.barbu.deal import begin, deal_hands, legal, name, play
from tablee.kernels.barbu.learned import Network, Ranking, learned_move
from tablee.kernels.barbu.terms import HAND, NOT_NAMED, Terms
from tablee.kernels.bits import count, lowest
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inner, kernel

HANDS = 4000  # that are played out to fit the weights

Rater: TypeAlias = Any  # a record of this type:
RATER = np.dtype(
    [("cards", "f8", 64), ("lengths", "f8", (4, HAND + 1)), ("mean", "f8"), ("deviation", "f8")]
)


@inner
def rating(rater: Rater, once: int, twice: int) -> float:
    standard: float = (_gain(rater, once, twice) - rater.mean) / rater.deviation
    return standard


@inner
def _gain(rater: Rater, once: int, twice: int) -> float:
    gain = 0.0
    for suit in range(4):
        gain += rater.lengths[suit, _length(once, twice, suit)]
    for cards in (once, twice):
        while cards:
            gain += rater.cards[lowest(cards)]
            cards &= cards - 1
    return gain


@inner
def _length(once: int, twice: int, suit: int) -> int:
    return count(once & suit_of(16 * suit)) + count(twice & suit_of(16 * suit))


@inner
def _nudge(rater: Rater, once: int, twice: int, step: float) -> None:
    for suit in range(4):
        rater.lengths[suit, _length(once, twice, suit)] += step
    for cards in (once, twice):
        while cards:
            rater.cards[lowest(cards)] += step
            cards &= cards - 1


@kernel
def fit(
    terms: Terms,
    naming: int,
    rater: Rater,
    deals: Any,
    pack: Any,
    network: Network,
    ranking: Ranking,
    stream: Stream,
) -> None:
    """Fill in a blank rater, by least squares: a step of the gradient for each hand played."""
    dealt, deal = deals[0], deals[1]
    fair_share, count_of_deals = terms.total / terms.players, HANDS // terms.players
    for number in range(count_of_deals):
        deal_hands(terms, dealt, pack, stream)
        deals[1] = deals[0]
        begin(terms, deal, number % terms.players)
        if naming != NOT_NAMED:
            name(terms, deal, naming)
        while not deal.is_over:
            play(terms, deal, learned_move(terms, deal, legal(terms, deal), network, ranking))
        for seat in range(terms.players):
            once, twice = dealt.held[seat], dealt.held_twice[seat]
            error = fair_share - undoubled_score(terms, deal, seat) - _gain(rater, once, twice)
            _nudge(rater, once, twice, error / (200 + number))

    total = squares = 0.0
    for _ in range(count_of_deals):
        deal_hands(terms, dealt, pack, stream)
        gain = _gain(rater, dealt.held[0], dealt.held_twice[0])
        total, squares = total + gain, squares + gain**2
    rater.mean = total / count_of_deals
    rater.deviation = max(squares / count_of_deals - rater.mean**2, 1e-9) ** 0.5
