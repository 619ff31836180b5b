"""The policy learned by self-play: a network of one hidden layer that scores each move.

It has weights for each kind of decision, such as a lead, and none for any one contract.
It works in integers, so that it is quick and plays alike on every machine.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.barbu.cards import BEATS, HIGHER, PASS, suit_of
from tablee.kernels.barbu.deal import Deal, held_by_others
from tablee.kernels.barbu.features import DECISIONS, OWN, SHARED, VALUES
from tablee.kernels.barbu.features.domino import describe_domino
from tablee.kernels.barbu.features.tricks import describe_tricks
from tablee.kernels.barbu.terms import HAND, Terms
from tablee.kernels.bits import count, lowest, under
from tablee.kernels.chance import Stream, below
from tablee.kernels.compiler import inlined, inner
from tablee.kernels.vectors import add_rows, rectified_dot

WEIGHTS = Path(__file__).with_name("policy.npz")
HIDDEN = 64
UNIT = 48  # the integer that stands for a weight of 1
# People and searches stray from the policy. Its odds foretell their moves best if they are
# flattened this much, and its playouts foretell their scores best with whims of this size.
TEMPERATURE, WHIM = 3.0, 1.5
_GUMBEL = -np.log(-np.log((np.arange(256) + 0.5) / 256))
_WHIMS = np.rint(_GUMBEL * WHIM * UNIT**2).astype(np.int64)

Network: TypeAlias = Any  # an array of this type, with an item for each kind of decision:
NETWORK = np.dtype(
    [
        ("biases", "i2", HIDDEN),
        ("shared", "i2", (SHARED, VALUES, HIDDEN)),
        ("own", "i2", (OWN, VALUES, HIDDEN)),
        ("outputs", "i2", HIDDEN),
    ]
)

Ranking: TypeAlias = Any  # a record of this type, where a position's moves are scored:
RANKING = np.dtype(
    [
        ("total", "i8"),
        ("moves", "i8", HAND + 1),
        ("scores", "i8", HAND + 1),  # the logarithm of each move's odds, times UNIT squared
        ("whims", "i8", 64),  # added to the score of each card: see `draw_whims`
        ("decision", "i8"),
        ("common", "i2", HIDDEN),  # what the position alone gives each hidden unit,
        ("levels", "i2", HIDDEN),  # and the position with a move
        ("shared", "u1", SHARED),
        ("own", "u1", (HAND + 1, OWN)),
    ],
    align=True,
)


@cache
def load_network() -> Network:
    with np.load(WEIGHTS) as file:
        network = file["weights"].astype(np.int16).view(NETWORK).reshape(DECISIONS)
    network.flags.writeable = False  # so a browser copies it to its kernels only once
    return network


@inner
def list_moves(terms: Terms, deal: Deal, moves: int, ranking: Ranking) -> None:
    """List moves from the lowest, without the cards that would do just as the one before."""
    rivals = held_by_others(deal) | (1 << deal.best if deal.played else 0)
    total, previous = 0, PASS
    while moves:
        move = lowest(moves)
        moves &= moves - 1
        ranking.moves[total] = move
        total += (
            terms.is_domino
            | (total == 0)
            | (suit_of(move) != suit_of(previous))
            | (rivals & BEATS[previous] & ~HIGHER[move] != 0)
            | (terms.card_points[move] != terms.card_points[previous])
            | (
                terms.can_be_swept
                & (terms.named_cards >> move & 1 != terms.named_cards >> previous & 1)
            )
        )
        previous = move
    ranking.total = total


@inner
def score_moves(terms: Terms, deal: Deal, network: Network, ranking: Ranking) -> int:
    """Score the listed moves, and return the place of the best."""
    moves, total, shared, own = ranking.moves, ranking.total, ranking.shared, ranking.own
    if terms.is_domino:
        ranking.decision = describe_domino(terms, deal, moves, total, shared, own)
    else:
        ranking.decision = describe_tricks(terms, deal, moves, total, shared, own)
    weights = network[ranking.decision]
    add_rows(ranking.common, weights.biases, weights.shared, shared)
    best = 0
    for place in range(total):
        add_rows(ranking.levels, ranking.common, weights.own, own[place])
        score = rectified_dot(ranking.levels, weights.outputs)
        ranking.scores[place] = score + ranking.whims[moves[place] & 63]
        best = place if ranking.scores[place] > ranking.scores[best] else best
    return best


@inlined
def odds(ranking: Ranking, place: int, best: int, temperature: float) -> float:
    """How likely a scored move is, beside the best."""
    return float(np.exp((ranking.scores[place] - ranking.scores[best]) / (UNIT**2 * temperature)))


@inner
def draw_whims(ranking: Ranking, stream: Stream) -> None:
    """Give the policy a liking or a dislike for each card. It then plays with varied habits."""
    for card in range(len(ranking.whims)):
        ranking.whims[card] = _WHIMS[below(stream, len(_WHIMS))]


@inner
def learned_move(terms: Terms, deal: Deal, moves: int, network: Network, ranking: Ranking) -> int:
    list_moves(terms, deal, moves, ranking)
    move: int = ranking.moves[
        score_moves(terms, deal, network, ranking) if ranking.total > 1 else 0
    ]
    return move


@inner
def chance_of(
    terms: Terms, deal: Deal, moves: int, move: int, network: Network, ranking: Ranking
) -> float:
    """How likely the policy is to make this one of its `moves`. Like cards share their chance."""
    list_moves(terms, deal, moves, ranking)
    if ranking.total == 1:
        return 1 / count(moves)
    best = score_moves(terms, deal, network, ranking)
    own = total = 0.0
    for place in range(ranking.total - 1, -1, -1):
        alike = moves & ~under(ranking.moves[place])
        moves &= ~alike
        weight = odds(ranking, place, best, TEMPERATURE)
        total += weight
        if alike >> move & 1:
            own = weight / count(alike)
    return own / total
