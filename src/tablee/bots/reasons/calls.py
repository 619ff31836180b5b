"""Choosing a contract and doubling: what the call bets on, and what in the hand backs it."""

from tablee.advice import Estimate, Reason
from tablee.bots.knowledge import contract_of, setup_of
from tablee.bots.reasons.hands import asset, liability
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, PlayerMove


def for_contract(view: BarbuView, move: Choose, estimate: Estimate | None) -> Reason | None:
    backing = asset(view, setup_of(view).contracts[move.contract])
    if estimate is None or estimate.later is None:
        return backing
    points, later = round(estimate.points), round(estimate.later)
    return Reason("suits_hand", points=points, later=later, also=backing)


def against_contract(view: BarbuView, move: Choose, estimate: Estimate) -> Reason | None:
    if estimate.later is None:
        return None
    flaw = liability(view, setup_of(view).contracts[move.contract])
    points, later = round(estimate.points), round(estimate.later)
    return Reason("suits_less", points=points, later=later, also=flaw)


def for_doubling(view: BarbuView, move: PlayerMove) -> Reason:
    if not isinstance(move, Double):
        rivals = [double.other for double in view.legal if isinstance(double, Double)]
        return Reason("doubles_nobody", also=_warning(view, rivals))
    backing = asset(view, contract_of(view))
    if view.owed and move.other == view.declarer and (owed := view.owed[move.seat][move.other]):
        return Reason("pays_a_double", seat=move.other, count=owed, also=backing)
    return Reason("doubles", seat=move.other, also=backing)


def against_doubling(view: BarbuView, played: PlayerMove, best: PlayerMove) -> Reason:
    if isinstance(best, Double) and isinstance(played, Double):
        return Reason("wrong_double", seat=best.other, also=_has_bid(view, played.other))
    if isinstance(best, Double):
        return Reason("missed_double", seat=best.other)
    assert isinstance(played, Double)
    return Reason("rash_double", seat=played.other, also=_has_bid(view, played.other))


def _warning(view: BarbuView, rivals: list[int]) -> Reason | None:
    """A flaw of the hand; or else a sign that the one player left to double has a good one."""
    sign = _has_bid(view, rivals[0]) if len(rivals) == 1 else None
    return liability(view, contract_of(view)) or sign


def _has_bid(view: BarbuView, seat: int) -> Reason | None:
    if any(doubler == seat for doubler, _ in view.doubles):
        return Reason("has_doubled", seat=seat)
    return Reason("has_chosen", seat=seat) if seat == view.chooser else None
