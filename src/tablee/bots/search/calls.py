"""Weigh what is said before the play: the trumps, domino's rank, and whom to double."""

from random import Random

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from tablee.advice import Estimate
from tablee.bots.knowledge import rotation_of
from tablee.bots.search.methods import Method
from tablee.bots.search.sampler import Sampler
from tablee.cards import rank_of
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Double, Open, Trump
from tablee.kernels.barbu.search import NO_MOVE

# The samples deal the hidden cards evenly, but a player who has chosen or doubled holds better
# than that. So a double must promise more: by this share of its standard deviation.
CAUTION, CAUTION_AGAINST_A_BID = 0.15, 0.6


def weigh_namings(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    undoubled = structs.replace(view, rules=structs.replace(view.rules, doubling="none"))
    seed, means = rng.getrandbits(64), []
    for move in view.legal:
        named = structs.replace(
            undoubled,
            trumps=move.suit if isinstance(move, Trump) else None,
            opening=rank_of(move.rank) if isinstance(move, Open) else None,
        )
        means.append(float(_losses(named, method, seed).mean()))
    return _estimates(view, means)


def weigh_doubles(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    seed = rng.getrandbits(64)
    as_it_is, means = _losses(view, method, seed), []
    for move in view.legal:
        mean = float(as_it_is.mean())
        if isinstance(move, Double):
            doubled = structs.replace(view, doubles=(*view.doubles, (move.seat, move.other)))
            change = _losses(doubled, method, seed) - as_it_is
            mean += float(change.mean() + _caution(view, move) * change.std())
        means.append(mean)
    return _estimates(view, means)


def _caution(view: BarbuView, move: Double) -> float:
    has_doubled = any(seat == move.other for seat, _other in view.doubles)
    caution = CAUTION_AGAINST_A_BID if has_doubled or move.other == view.chooser else CAUTION
    if view.owed and move.other == view.declarer:
        # A double that is owed is better paid on a fair hand than on the last ones, unseen.
        deals_left = rotation_of(view).deals_left()[view.declarer]
        caution *= 1 - 2 * view.owed[move.seat][move.other] / deals_left
    return caution


def _losses(view: BarbuView, method: Method, seed: int) -> NDArray[np.float64]:
    """With one seed, every call meets the same hidden cards."""
    assert view.contract
    samples = max(1, method.playouts // len(view.legal))
    return Sampler(view, view.contract, method, Random(seed)).scores([NO_MOVE], samples)


def _estimates(view: BarbuView, means: list[float]) -> list[Estimate]:
    return [
        Estimate(move, mean, mean - min(means))
        for move, mean in zip(view.legal, means, strict=True)
    ]
