"""Weigh each legal move by playing it out in many deals that fit the view."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from tablee.bots.advice import Estimate
from tablee.bots.baseline import Baseline
from tablee.bots.knowledge import setup_of
from tablee.bots.sampler import Sampler
from tablee.bots.searcher import Method
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.search import NO_MOVE
from tablee.kernels.barbu.terms import doubled

ROUNDS = 8  # of playouts, between which hopeless moves are dropped


def weigh(
    view: BarbuView, method: Method, rng: Random, choice_only: bool = False
) -> list[Estimate]:
    """Every legal move, best first. With `choice_only`, moves that are alike are not played out."""
    playouts = method.playouts * 52 // max(52, len(setup_of(view).cards))
    method = replace(method, playouts=playouts)
    if view.contract is None:
        estimates = _weigh_contracts(view, method, rng)
    else:
        estimates = _weigh_cards(view, view.contract, method, rng, choice_only)
    usual = Baseline().choose(view)  # of equal moves, the one that people expect
    return sorted(estimates, key=lambda estimate: (estimate.cost, estimate.move != usual))


def _weigh_cards(
    view: BarbuView, contract: str, method: Method, rng: Random, choice_only: bool
) -> list[Estimate]:
    sampler = Sampler(view, contract, method, rng)
    doubles = view.rules.chooser_doubles and view.chooser == view.seat

    def scores(moves: Sequence[int], samples: int) -> NDArray[np.float64]:
        points = sampler.points(moves, samples)
        return doubled(points) if doubles else points

    distinct = sampler.distinct
    if choice_only and len(distinct) == 1:
        means = {distinct[0]: 0.0}
    else:
        means = _race(distinct, scores, method)
    estimates = []
    for move in view.legal:
        code = CODE[move.card] if isinstance(move, Play) else PASS
        points = means[distinct[bisect(distinct, code) - 1]]
        estimates.append(Estimate(move, points, points - min(means.values())))
    return estimates


def _race(
    moves: list[int], scores: Callable[[Sequence[int], int], NDArray[np.float64]], method: Method
) -> dict[int, float]:
    """Each move's mean score. One that is dropped keeps the gap that it had to the leader."""
    rounds = ROUNDS if method.doubt else 1
    results = np.zeros((len(moves), 0))
    dropped: list[tuple[int, int, float]] = []
    for _ in range(rounds):
        samples = max(1, method.playouts // rounds // len(moves))
        results = np.hstack([results, scores(moves, samples)])
        if method.doubt:
            leader = int(results.mean(axis=1).argmin())
            gaps = results - results[leader]
            gap, error = gaps.mean(axis=1), gaps.std(axis=1) / gaps.shape[1] ** 0.5
            stays = gap < method.doubt * error
            stays[leader] = True
            dropped += [(moves[i], moves[leader], float(gap[i])) for i in np.flatnonzero(~stays)]
            moves, results = [moves[i] for i in np.flatnonzero(stays)], results[stays]
        if len(moves) == 1:
            break
    means = dict(zip(moves, results.mean(axis=1).tolist(), strict=True))
    for move, ahead, behind_by in reversed(dropped):
        means[move] = means[ahead] + behind_by
    return means


def _weigh_contracts(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    """A contract that is not chosen now is still played. So what counts is how much better
    this hand is for it than the hand that will come then."""
    choices = [move for move in view.legal if isinstance(move, Choose)]
    samples = max(1, method.playouts // (2 * len(choices)))
    players, to_come = len(view.hand_sizes), len(choices) - 1
    # The share of the contracts left for later that this seat will choose, and so double.
    own = 1 if view.rules.order == "chosen-by-all" else to_come // players / max(to_come, 1)
    doubles = view.rules.chooser_doubles
    method = replace(method, noise=1, stirs=sum(view.hand_sizes))  # no play to read: shuffle well
    weighed = []
    for move in choices:
        now, later = (
            Sampler(seen, move.contract, method, rng).points([NO_MOVE], samples)
            for seen in (view, structs.replace(view, hand=()))
        )
        if doubles:
            now, later = doubled(now), own * doubled(later) + (1 - own) * later
        weighed.append((move, float(now.mean()), float(later.mean())))
    best = min(points - usual for _, points, usual in weighed)
    return [Estimate(move, points, points - usual - best, usual) for move, points, usual in weighed]
