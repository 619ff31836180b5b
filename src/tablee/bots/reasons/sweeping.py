"""Ideas for the sweep: taking all that a contract names can turn its penalties into a gain."""

from tablee.advice import Reason
from tablee.bots.reasons.contrast import Contrast
from tablee.bots.reasons.outlook import Outlook, Trick
from tablee.games.barbu.scoring import NOBODY, takings_of
from tablee.games.barbu.tricks import counts_in


def sweeper(trick: Trick) -> int:
    """The seat that has taken all that is named so far, if that is a third of the penalties."""
    view, contract = trick.view, trick.contract
    assert view.tricks
    is_a_gain = contract.sweep_score * contract.loss < 0
    if not (contract.can_be_swept and contract.is_penalty and is_a_gain):
        return NOBODY
    players = len(view.hand_sizes)
    counts = counts_in(view.tricks.taken, contract, players)
    takings = takings_of(players, view.declarer, (), contract, counts)
    is_under_way = 3 * sum(takings.points) * contract.loss >= abs(contract.total)
    return takings.sole_taker if is_under_way else NOBODY


def goes_for_it(card: Outlook, rival: Outlook) -> Contrast | None:
    if not (card.grip > rival.grip and (card.is_high or card.is_sure)):
        return None
    gain = abs(card.trick.contract.sweep_score)
    return Contrast(
        Reason("goes_for_sweep", card.card, points=gain), Reason("drops_sweep", rival.card)
    )


def stops_it(card: Outlook, rival: Outlook) -> Contrast | None:
    if not (card.is_sure and card.value > 0) or rival.is_sure:
        return None
    seat = sweeper(card.trick)
    return Contrast(
        Reason("stops_sweep", card.card, seat=seat), Reason("lets_sweep", rival.card, seat=seat)
    )
