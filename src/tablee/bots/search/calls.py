"""Weigh what is said before the play: the contract, the trumps, domino's rank, whom to double."""

from dataclasses import replace
from random import Random

import numpy as np
from msgspec import structs

from tablee.advice import Estimate
from tablee.bots.knowledge import at_stake, contract_of, rotation_of
from tablee.bots.search.judging import Losses, costs_of, samples_for
from tablee.bots.search.methods import Method
from tablee.bots.search.sampler import Sampler
from tablee.cards import rank_of
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Open, Pass, PlayerMove, Trump
from tablee.kernels.barbu.search import NO_MOVE

# What a double that is owed will lose on a worse hand, if every deal that is left must have one.
DEBT = 0.7  # in standard deviations of what it wins


def weigh_contracts(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    """A contract that is not chosen now is still played. So what counts is how much better
    this hand is for it than the hand that will come then."""
    seed = rng.getrandbits(64)
    method = replace(method, plays_to_win=False)  # the later deal has no totals to go by
    offered = [
        structs.replace(view, contract=move.contract)
        for move in view.legal
        if isinstance(move, Choose)
    ]
    now = np.array([_losses(one, method, seed) for one in offered])
    later = np.array([_losses_if_left(one, method, seed + 1) for one in offered])
    best, costs = costs_of(now - later, min(at_stake(contract_of(one)) for one in offered), method)
    return [
        Estimate(move, usual + best + cost, cost, usual)
        for move, cost, usual in zip(view.legal, costs, later.mean(axis=1).tolist(), strict=True)
    ]


def _losses_if_left(view: BarbuView, method: Method, seed: int) -> Losses:
    """Estimate each contract's loss if it is played later, with a new hand and any declarer.

    Where there are doubles, that hand is read as the others would read it: as one that chose it.
    """
    unseen, method = structs.replace(view, hand=()), replace(method, open_hands=())
    as_declarer = _losses(unseen, method, seed)
    now, *later = rotation_of(view).to_come()
    declarers = [turn.declarer for turn in later if turn.list_number == now.list_number]
    has_doubles = view.rules.chooser_doubles or view.rules.doubling != "none"
    if not (has_doubles and set(declarers) - {now.declarer}):
        return as_declarer  # it matters little who declares, or it is sure
    share = declarers.count(now.declarer) / len(declarers)
    as_another = _losses(structs.replace(unseen, declarer=now.dealer), method, seed)
    return share * as_declarer + (1 - share) * as_another


def weigh_namings(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    seed = rng.getrandbits(64)
    losses = {move: _losses(after_naming(view, move), method, seed) for move in view.legal}
    return _estimates(view, losses, method)


def after_naming(view: BarbuView, move: PlayerMove) -> BarbuView:
    """A naming is weighed as if the deal were played with no double."""
    return structs.replace(
        view,
        rules=structs.replace(view.rules, doubling="none"),
        trumps=move.suit if isinstance(move, Trump) else None,
        opening=rank_of(move.rank) if isinstance(move, Open) else None,
    )


def weigh_doubles(view: BarbuView, method: Method, rng: Random) -> list[Estimate]:
    """A double leaves the turn open, so it is weighed with the others that are worth making."""
    seed = rng.getrandbits(64)
    as_it_is = _losses(view, method, seed)
    is_obliged, changes = not isinstance(view.legal[-1], Pass), {}
    for move in view.legal:
        if isinstance(move, Double):
            doubled = structs.replace(view, doubles=(*view.doubles, (move.seat, move.other)))
            change = _losses(doubled, method, seed) - as_it_is
            urgency = 0 if is_obliged else _urgency(view, move)
            changes[move] = change - DEBT * urgency * change.std()
    to_make = {
        move
        for move, change in changes.items()
        if change.mean() < 0 or (is_obliged and move.other == view.declarer)
    }
    losses: dict[PlayerMove, Losses] = {}
    for double in sorted(changes, key=lambda double: changes[double].mean()):
        made = to_make | {double}
        losses[double] = as_it_is + sum(change for one, change in changes.items() if one in made)
    if not is_obliged:
        losses[view.legal[-1]] = as_it_is
    return _estimates(view, losses, method)


def _urgency(view: BarbuView, move: Double) -> float:
    """The share of the declarer's deals in which the seat must still double him."""
    if not view.owed or move.other != view.declarer:
        return 0
    return view.owed[move.seat][move.other] / rotation_of(view).deals_left()[view.declarer]


def _losses(view: BarbuView, method: Method, seed: int) -> Losses:
    """Estimate each call's loss. One seed gives them all the same hidden cards."""
    sampler = Sampler(view, method, Random(seed))
    losses: Losses = sampler.losses([NO_MOVE], samples_for(method.playouts, len(view.legal)))[0]
    return losses


def _estimates(view: BarbuView, losses: dict[PlayerMove, Losses], method: Method) -> list[Estimate]:
    best, costs = costs_of(np.array(list(losses.values())), at_stake(contract_of(view)), method)
    return [Estimate(move, best + cost, cost) for move, cost in zip(losses, costs, strict=True)]
