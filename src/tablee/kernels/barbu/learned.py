"""The policy learned by self-play: a network of one hidden layer that scores each move.

It works in integers, so that it is quick and plays alike on every machine.
"""

from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.barbu.cards import BEATS, HIGHER, PASS, suit_of
from tablee.kernels.barbu.deal import Deal, held_by_others
from tablee.kernels.barbu.features import OWN, SHARED, VALUES, describe_domino, describe_tricks
from tablee.kernels.barbu.terms import HAND, Terms
from tablee.kernels.bits import count, lowest, under
from tablee.kernels.compiler import inlined, inner

WEIGHTS = Path(__file__).with_name("policy.npz")
HIDDEN = 32
UNIT = 48  # the integer that stands for a weight of 1

Network: TypeAlias = Any  # a record of this type:
NETWORK = np.dtype([("inputs", "i2", (SHARED + OWN, VALUES, HIDDEN)), ("outputs", "i2", HIDDEN)])

Ranking: TypeAlias = Any  # a record of this type, where a position's moves are scored:
RANKING = np.dtype(
    [
        ("total", "i8"),
        ("moves", "i8", HAND + 1),
        ("scores", "i8", HAND + 1),  # the logarithm of each move's odds, times UNIT squared
        ("shared", "u1", SHARED),
        ("own", "u1", (HAND + 1, OWN)),
    ],
    align=True,
)


@cache
def lessons() -> list[str]:
    """The built-in contracts that a network was trained on, and `house` for any other prices."""
    with np.load(WEIGHTS) as weights:
        return list(weights)


@cache
def load_network(name: str) -> Network:
    """A network by the name of its lesson."""
    with np.load(WEIGHTS) as weights:
        return weights[name].astype(np.int16).view(NETWORK)[0]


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
    if terms.is_domino:
        describe_domino(terms, deal, ranking.moves, ranking.total, ranking.shared, ranking.own)
    else:
        describe_tricks(terms, deal, ranking.moves, ranking.total, ranking.shared, ranking.own)
    best = 0
    for place in range(ranking.total):
        score = np.int32(0)
        for unit in range(HIDDEN):
            level = max(activation(network, ranking, place, unit), np.int16(0))
            score = np.int32(score + level * network.outputs[unit])
        ranking.scores[place] = score
        best = place if score > ranking.scores[best] else best
    return best


@inlined
def activation(network: Network, ranking: Ranking, place: int, unit: int) -> np.int16:
    level = 0
    for feature in range(SHARED):
        level += network.inputs[feature, ranking.shared[feature], unit]
    for feature in range(OWN):
        level += network.inputs[SHARED + feature, ranking.own[place, feature], unit]
    return np.int16(level)


@inlined
def odds(ranking: Ranking, place: int, best: int) -> float:
    """How likely a scored move is, beside the best."""
    return float(np.exp((ranking.scores[place] - ranking.scores[best]) / UNIT**2))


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
        weight = odds(ranking, place, best)
        total += weight
        if alike >> move & 1:
            own = weight / count(alike)
    return own / total
