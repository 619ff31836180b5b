"""Why a move is better than the others, from the seat's view alone.

A reason is a fact that is good at this contract's prices, and is truer of the move than of those
that the estimates put behind it. It is never truer of one of those. Where there is no such fact,
the reason gives only a figure.
"""

from collections.abc import Mapping, Sequence

from msgspec import structs

from tablee.advice import Estimate, Reason
from tablee.bots.reasons import calls, domino, tricks, trumps
from tablee.bots.reasons.contrast import Idea, decisive, favouring, gravest_fault, weightiest_merit
from tablee.bots.reasons.outlook import Trick
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play, PlayerMove, Trump


def reason_for(
    view: BarbuView,
    move: PlayerMove,
    estimates: Sequence[Estimate] = (),
    instead_of: PlayerMove | None = None,
) -> Reason:
    """For the best move of `estimates`, or for any legal one if there are none.

    If a fact sets it above the move `instead_of`, that is the one given.
    """
    if len(view.legal) == 1:
        return Reason("forced")
    if view.step == "doubling":
        return calls.for_doubling(view, move, _gain(estimates))
    if isinstance(move, Choose):
        estimate = next((one for one in estimates if one.move == move), None)
        return calls.for_contract(view, move, estimate) or Reason("no_reason")

    worse = {one.move: one.cost for one in estimates if one.cost > 0}
    rivals: Mapping[PlayerMove, float] = worse or {m: 1 for m in view.legal if m != move}
    trick = Trick(view) if view.tricks else None
    if view.step == "naming" or _opens_domino(view):
        # These are easy to compare, so not even an equal move may outdo the reason.
        ideas = decisive(favouring(_ideas(view, trick), move, view.legal), move, rivals)
    else:
        ideas = favouring(_ideas(view, trick), move, rivals)
    reason = weightiest_merit(ideas, move, {instead_of: 1}) if instead_of in worse else None
    reason = reason or weightiest_merit(ideas, move, rivals) or _without_a_fact(trick, estimates)
    if trick and isinstance(move, Play):
        return structs.replace(reason, also=tricks.remark(trick, move.card))
    return reason


def fault_of(view: BarbuView, played: Estimate, best: PlayerMove) -> Reason | None:
    """What was wrong with a move beside the best one, if it has a cost."""
    if played.cost <= 0:
        return None
    if view.step == "doubling":
        return calls.against_doubling(view, played.move, best)
    if isinstance(played.move, Choose):
        return calls.against_contract(view, played.move, played)
    fault = gravest_fault(_ideas(view, Trick(view) if view.tricks else None), played.move, best)
    return fault or Reason("does_worse", points=round(played.cost))


def is_bare(reason: Reason) -> bool:
    """Whether it has only a figure to give, so that an example must do the explaining."""
    return reason.kind in ("does_better", "does_worse")


def _opens_domino(view: BarbuView) -> bool:
    return bool(view.domino and not view.domino.opening)


def _ideas(view: BarbuView, trick: Trick | None) -> list[Idea]:
    if trick:
        return tricks.ideas(trick)
    return trumps.ideas(view) if isinstance(view.legal[0], Trump) else domino.ideas(view)


def _without_a_fact(trick: Trick | None, estimates: Sequence[Estimate]) -> Reason:
    if trick and tricks.are_alike(trick):
        return Reason("alike")
    return _gain(estimates) or Reason("same" if estimates else "no_reason")


def _gain(estimates: Sequence[Estimate]) -> Reason | None:
    costs = [one.cost for one in estimates if one.cost > 0]
    return Reason("does_better", points=round(min(costs))) if costs else None
