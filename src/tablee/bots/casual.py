"""`casual`: rules of thumb, with a beginner's slips. It is not compiled."""

from random import Random

from tablee.bots.base import BarbuBot
from tablee.bots.baseline import Baseline
from tablee.bots.habits import dead_leads, dread, usual_move
from tablee.bots.knowledge import at_stake, contract_of
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Double, Play, PlayerMove

SLIPS = 0.08  # the share of its moves that it makes without thinking
FAIR_HAND, FINE_HAND = 0.03, 0.12  # a tenth is a hand that is one rank better than most, on average


class Casual(BarbuBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: BarbuView) -> PlayerMove:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.step == "doubling":
            return _to_double(view)
        if view.step != "naming" and self._rng.random() < SLIPS:
            dead = dead_leads(view)  # even a beginner sees that much
            moves = [m for m in view.legal if not (isinstance(m, Play) and m.card in dead)]
            return self._rng.choice(moves or view.legal)
        return usual_move(view, view.legal)


def _to_double(view: BarbuView) -> PlayerMove:
    """With a fair hand it pays a double that it owes, and with a fine one it doubles anyone."""
    assert view.contract
    assert view.seat is not None
    ease = -dread(view, view.contract) / (at_stake(contract_of(view)) or 1)
    owes = bool(view.owed and view.owed[view.seat][view.declarer])
    for move in view.legal:
        if isinstance(move, Double):
            is_owed = owes and move.other == view.declarer
            if ease > (FAIR_HAND if is_owed else FINE_HAND):
                return move
    return Baseline().decide(view)
