"""Weigh each legal move by playing it out in many deals that fit the view."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil
from random import Random

import numpy as np
from msgspec import structs
from numpy.typing import NDArray

from tablee.advice import Estimate
from tablee.bots.baseline import Baseline
from tablee.bots.knowledge import rotation_of, setup_of
from tablee.bots.search.calls import weigh_doubles, weigh_namings
from tablee.bots.search.methods import Method
from tablee.bots.search.sampler import Sampler
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.search import NO_MOVE

ROUNDS = 8  # of playouts, between which hopeless moves are dropped


def weigh(
    view: BarbuView, method: Method, rng: Random, choice_only: bool = False
) -> list[Estimate]:
    """Every legal move, best first. With `choice_only`, moves that are alike are not played out."""
    playouts = method.playouts * 52 // max(52, len(setup_of(view).cards))
    method = replace(method, playouts=playouts)
    if view.step == "playing":
        estimates = _weigh_cards(view, method, rng, choice_only)
    else:
        method = replace(method, noise=1, chain_steps=sum(view.hand_sizes))  # no play to read
        estimates = _BEFORE_THE_PLAY[view.step](view, method, rng)
    if setup_of(view).loss < 0:
        estimates = [_with_signs_changed(estimate) for estimate in estimates]
    usual = Baseline().choose(view)  # of equal moves, the one that people expect
    return sorted(estimates, key=lambda estimate: (estimate.cost, estimate.move != usual))


def _with_signs_changed(estimate: Estimate) -> Estimate:
    """The search counts losses, and an estimate is in the table's own points."""
    later = None if estimate.later is None else 0 - estimate.later
    return structs.replace(estimate, points=0 - estimate.points, later=later)


def _weigh_cards(view: BarbuView, method: Method, rng: Random, choice_only: bool) -> list[Estimate]:
    assert view.contract
    sampler = Sampler(view, view.contract, method, rng)
    distinct = sampler.distinct
    if choice_only and len(distinct) == 1:
        means = {distinct[0]: 0.0}
    else:
        means = _race(distinct, sampler.scores, method)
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
    rounds = ROUNDS if method.drop_behind else 1
    results = np.zeros((len(moves), 0))
    dropped: list[tuple[int, int, float]] = []
    for _ in range(rounds):
        samples = max(1, method.playouts // rounds // len(moves))
        results = np.hstack([results, scores(moves, samples)])
        if method.drop_behind:
            leader = int(results.mean(axis=1).argmin())
            gaps = results - results[leader]
            gap, error = gaps.mean(axis=1), gaps.std(axis=1) / gaps.shape[1] ** 0.5
            stays = gap < method.drop_behind * error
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
    # Whoever doubles is not known yet, so each contract is weighed as if it were played undoubled.
    view = structs.replace(view, rules=structs.replace(view.rules, doubling="none"))
    declarers = _later_declarers(view)

    def mean_score(seen: BarbuView, contract: str, samples: int) -> float:
        return float(Sampler(seen, contract, method, rng).scores([NO_MOVE], samples).mean())

    def if_left(contract: str) -> float:
        return sum(
            share
            * mean_score(
                structs.replace(view, hand=(), declarer=declarer), contract, ceil(share * samples)
            )
            for declarer, share in declarers.items()
        )

    weighed = [
        (move, mean_score(view, move.contract, samples), if_left(move.contract)) for move in choices
    ]
    best = min(points - usual for _, points, usual in weighed)
    return [Estimate(move, points, points - usual - best, usual) for move, points, usual in weighed]


def _later_declarers(view: BarbuView) -> dict[int, float]:
    """The chances that this seat, or another, will declare a contract that it leaves for later."""
    now, *later = rotation_of(view).to_come()
    declarers = [turn.declarer for turn in later if turn.list_number == now.list_number]
    if not (declarers and view.rules.chooser_doubles):  # then it matters little who declares
        return {now.declarer: 1}
    own = declarers.count(now.declarer) / len(declarers)
    return {seat: share for seat, share in ((now.declarer, own), (now.dealer, 1 - own)) if share}


_BEFORE_THE_PLAY = {
    "choosing": _weigh_contracts,
    "naming": weigh_namings,
    "doubling": weigh_doubles,
}
