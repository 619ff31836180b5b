"""When a bot plays to win the match, and what it then takes the match to be worth."""

from tablee.bots.knowledge import at_stake, contract_of, rotation_of, setup_of
from tablee.games.barbu.view import BarbuView

LATE = 0.25  # the share of a match's luck that may still lie in the deals after this one
PRIZE = 8  # in stakes of this deal: points then only decide once the match is as good as settled
SPREAD = 0.2  # of a deal's stake: about the standard deviation of a score


def prize_and_spread(view: BarbuView) -> tuple[float, float]:
    """See `kernels/barbu/worlds.py`. The prize is 0 until it is late, and in a first deal."""
    if view.contract is None or not view.deals:
        return 0, 0
    # The luck of a deal is the variance of its scores, which goes as the square of its stake.
    luck = {name: at_stake(contract) ** 2 for name, contract in setup_of(view).contracts.items()}
    before = sum(luck[deal.contract] for deal in view.deals)
    left = sum(luck.values()) * len(rotation_of(view).lists) - before
    stake = at_stake(contract_of(view))
    after = left - stake**2
    if not stake or after > LATE * (before + left):
        return 0, 0
    doubles = 1 if view.rules.doubling == "none" else 2
    # Even in the last deal a little spread is kept, so that a near miss counts for something.
    spread = SPREAD * doubles * (after + (stake / 10) ** 2) ** 0.5
    return PRIZE * max(stake, after**0.5), spread
