"""What the choice of a contract and the doubles say of each hand.

A hand has a rating (`kernels/barbu/ratings.py`). Whoever chose from many contracts probably holds
a good one. Whoever doubles thinks that his is better than the other's, by what he has heard so far.
"""

from math import inf
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import contract_of, rotation_of, setup_of
from tablee.games.barbu.doubling import speaking_place
from tablee.games.barbu.scoring import may_double, stakes_of, takings_of
from tablee.games.barbu.view import BarbuView
from tablee.kernels.barbu.worlds import GRADE_RATINGS

MARGIN = 0.3  # by which a player wants his hand to be the better, to double
BLUR = 0.35  # a rating is rough: this much more makes a double e times as likely as a pass
WHIM = 0.1  # the chance that a choice or a double says nothing of a hand
SHY = 0.6  # the chance that a pass says nothing, since many players seldom double
FREEDOM = 0.5  # contracts suit the same hands, so one more on offer is worth only this much

_USUAL = NormalDist()
_SHARES = np.array([_USUAL.pdf(rating) for rating in GRADE_RATINGS])
_BETTER_THAN = np.array([_USUAL.cdf(rating) for rating in GRADE_RATINGS])


def has_bids(view: BarbuView) -> bool:
    """Whether another player has chosen or named anything in this deal, or may double in it."""
    if view.step not in ("doubling", "playing"):
        return view.rules.doubling != "none"
    return view.rules.doubling != "none" or (view.seat != view.declarer and _passed_over(view) > 0)


def _passed_over(view: BarbuView) -> float:
    """How many other games the declarer could have had, as if each were a hand of its own."""
    contracts = len(rotation_of(view).remaining()) if view.chooser is not None else 1
    others = FREEDOM * (contracts - 1)
    has_named = contract_of(view).trumps == "named" or (view.opening and not setup_of(view).opening)
    return 3 + 2 * others if has_named else others


def _doubted(odds: NDArray[np.float64], doubt: float) -> NDArray[np.float64]:
    """Odds by grade, once they allow for this chance that they mean nothing."""
    usual = float(odds @ _SHARES / _SHARES.sum())
    return (1 - doubt) * odds / usual + doubt


class Bids:
    """`odds[seat, grade]` is how likely the seat was to speak as it did, with such a hand.

    `bars[seat, other]` is the rating from which a seat that has yet to speak will double another.
    """

    def __init__(self, view: BarbuView) -> None:
        self._view, players = view, len(view.hand_sizes)
        self.odds = np.ones((players, len(GRADE_RATINGS)))
        self.bars = np.full((players, players), inf)
        self.odds[view.declarer] = _doubted(_BETTER_THAN ** _passed_over(view), WHIM)
        if view.rules.doubling != "none":
            self._deals_left = rotation_of(view).deals_left()[view.declarer]
            for place in range(players):
                self._hear((view.declarer + 1 + place) % players)

    def _hear(self, seat: int) -> None:
        view, players = self._view, len(self.bars)
        place = self._place_of(seat)
        before = [double for double in view.doubles if self._place_of(double[0]) < place]
        stakes = stakes_of(setup_of(view), contract_of(view))
        takings = takings_of(players, view.declarer, before)
        bars = {
            other: self._bar(seat, other)
            for other in range(players)
            if may_double(stakes, takings, seat, other)
        }
        is_later = view.step == "doubling" and place > self._place_of(view.seat or 0)
        if is_later or view.step == "choosing":
            self.bars[seat, list(bars)] = list(bars.values())
            return
        odds, doubt = np.ones(len(GRADE_RATINGS)), SHY
        free = {other: bar for other, bar in bars.items() if bar > -inf}
        for other, bar in free.items():
            chance = 1 / (1 + np.exp((bar - GRADE_RATINGS) / BLUR))
            has_doubled = (seat, other) in view.doubles
            # One hand decides all his calls, so each tells less than it would alone.
            odds *= (chance if has_doubled else 1 - chance) ** (len(free) ** -0.5)
            doubt = WHIM if has_doubled else doubt
        self.odds[seat] *= _doubted(odds, doubt)

    def _bar(self, seat: int, other: int) -> float:
        """The rating from which a seat doubles another. A debt of doubles lowers it."""
        likely = self.odds[other] * _SHARES
        bar = float(likely @ GRADE_RATINGS / likely.sum()) + MARGIN
        owed = self._owed(seat) if other == self._view.declarer else 0
        if owed >= self._deals_left:
            return -inf
        return min(bar, _USUAL.inv_cdf(1 - owed / self._deals_left)) if owed else bar

    def _owed(self, seat: int) -> int:
        """What a seat owed the declarer as this deal began, if its double was one that it owed."""
        view = self._view
        has_paid = (seat, view.declarer) in view.doubles
        return view.owed[seat][view.declarer] + has_paid if view.owed else 0

    def _place_of(self, seat: int) -> int:
        return speaking_place(seat, self._view.declarer, len(self.bars))
