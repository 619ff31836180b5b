"""Choosing a contract and doubling: what the call bets on, and what in the hand backs it."""

from tablee.advice import Estimate, Fault, Reason
from tablee.bots.knowledge import contract_of, setup_of
from tablee.bots.reasons.hands import backing, liability
from tablee.games.barbu.doubling import speaking_place
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, PlayerMove


def for_contract(view: BarbuView, move: Choose, estimate: Estimate | None) -> Reason | None:
    hand = backing(view, setup_of(view).contracts[move.contract])
    if estimate is None or estimate.later is None:
        return hand
    points, later = round(estimate.points), round(estimate.later)
    if points == later:
        return Reason("suits_as_usual", points=points, later=later, also=hand)
    is_worse_now = (points - later) * setup_of(view).loss > 0
    return Reason(
        "suits_least_badly" if is_worse_now else "suits_hand", points=points, later=later, also=hand
    )


def against_contract(view: BarbuView, move: Choose, estimate: Estimate) -> Reason:
    flaw = liability(view, setup_of(view).contracts[move.contract])
    points, later = round(estimate.points), round(estimate.later or 0)
    return Reason("suits_less", points=points, later=later, also=flaw)


def for_doubling(view: BarbuView, move: PlayerMove, figure: Reason | None) -> Reason:
    """`figure` is what the call gains. It is given where no hand and no other call backs it."""
    if not isinstance(move, Double):
        return _for_passing(view, move.seat, figure)
    if view.owed and move.other == view.declarer and (owed := view.owed[move.seat][move.other]):
        hand = backing(view, contract_of(view))
        return Reason("pays_a_double", seat=move.other, count=owed, also=hand)
    hand = backing(view, contract_of(view), otherwise=_has_passed(view, move) or figure)
    return Reason("redoubles" if view.is_redouble(move) else "doubles", seat=move.other, also=hand)


def _for_passing(view: BarbuView, seat: int, figure: Reason | None) -> Reason:
    left = [move for move in view.legal if isinstance(move, Double)]
    sign = next((bid for move in left if (bid := _has_bid(view, move.other))), None)
    if any(doubler == seat for doubler, _ in view.doubles):
        # A flaw of his hand would tell against his own doubles.
        return Reason("doubles_no_more", also=sign)
    warning = liability(view, contract_of(view)) or sign or figure
    only_answers = all(map(view.is_redouble, left))
    return Reason("redoubles_nobody" if only_answers else "doubles_nobody", also=warning)


def against_doubling(view: BarbuView, played: PlayerMove, best: PlayerMove) -> Reason:
    sign = _has_bid(view, played.other) if isinstance(played, Double) else None
    if not isinstance(best, Double):
        assert isinstance(played, Double)
        rash: Fault = "rash_redouble" if view.is_redouble(played) else "rash_double"
        return Reason(rash, seat=played.other, also=sign)
    answers = view.is_redouble(best)
    if isinstance(played, Double):
        return Reason("wrong_redouble" if answers else "wrong_double", seat=best.other, also=sign)
    return Reason("missed_redouble" if answers else "missed_double", seat=best.other)


def _has_passed(view: BarbuView, double: Double) -> Reason | None:
    players = len(view.hand_sizes)
    own_place = speaking_place(double.seat, view.declarer, players)
    has_spoken = speaking_place(double.other, view.declarer, players) < own_place
    is_silent = has_spoken and not _has_bid(view, double.other)
    return Reason("has_passed", seat=double.other) if is_silent else None


def _has_bid(view: BarbuView, seat: int) -> Reason | None:
    if any(doubler == seat for doubler, _ in view.doubles):
        return Reason("has_doubled", seat=seat)
    return Reason("has_chosen", seat=seat) if seat == view.chooser else None
