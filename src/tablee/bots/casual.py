"""`casual`: rules of thumb, with a beginner's slips. It counts no cards, and is not compiled."""

from random import Random
from statistics import mean, median

from tablee.bots.base import BarbuBot
from tablee.bots.baseline import Baseline
from tablee.bots.knowledge import beyond, prices, setup_of, split_by_outcome
from tablee.cards import ACE, RANK, SUIT, Card
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Play, PlayerMove

SLIPS = 0.08  # the share of its moves that it makes without thinking
FAIR_HAND, FINE_HAND = 0.03, 0.12  # a tenth is a hand that is one rank better than most, on average


class Casual(BarbuBot):
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def decide(self, view: BarbuView) -> PlayerMove:
        if len(view.legal) == 1:
            return view.legal[0]
        if view.step == "naming":
            return Baseline().decide(view)
        if view.step == "doubling":
            return _to_double(view)
        if self._rng.random() < SLIPS:
            return self._rng.choice(view.legal)
        if choices := [move for move in view.legal if isinstance(move, Choose)]:
            return min(choices, key=lambda move: _dread(view, move.contract))
        plays = {move.card: move for move in view.legal if isinstance(move, Play)}
        return plays[(_to_lay if view.domino else _to_play)(view, list(plays))]


def _dread(view: BarbuView, name: str) -> float:
    """Low cards suit a contract that charges, high ones one that pays, and middling ones domino."""
    setup = setup_of(view)
    contract = setup.contracts[name]
    middle = mean(RANK[card] for card in setup.cards)
    if contract.played_as == "domino":
        return 30 * mean(abs(RANK[card] - middle) - (ACE - middle) / 2 for card in view.hand)
    return contract.total * contract.loss / 10 * (mean(RANK[card] for card in view.hand) - middle)


def _to_double(view: BarbuView) -> PlayerMove:
    """With a fair hand it pays a double that it owes, and with a fine one it doubles anyone."""
    assert view.contract
    assert view.seat is not None
    contract = setup_of(view).contracts[view.contract]
    at_stake = sum(abs(charge.price) * len(charge.items) for charge in contract.charges)
    ease = -_dread(view, view.contract) / (at_stake or 1)
    owes = bool(view.owed and view.owed[view.seat][view.declarer])
    for move in view.legal:
        if isinstance(move, Double):
            is_owed = owes and move.other == view.declarer
            if ease > (FAIR_HAND if is_owed else FINE_HAND):
                return move
    return Baseline().decide(view)


def _to_lay(view: BarbuView, cards: list[Card]) -> Card:
    """Open in the middle of the hand, then work towards one's own cards."""
    assert view.domino
    opening = view.domino.opening
    if opening is None:
        middle = median(RANK[card] for card in view.hand)
        return min(cards, key=lambda card: abs(RANK[card] - middle))
    return max(
        cards, key=lambda card: (beyond(card, opening, view.hand), abs(RANK[card] - opening))
    )


def _to_play(view: BarbuView, cards: list[Card]) -> Card:
    assert view.tricks
    trick, (price, pot) = view.tricks.current, prices(view)
    is_last = len(trick) == len(view.hand_sizes) - 1
    winning, losing = split_by_outcome(view, cards)

    def cheap_and_low(card: Card) -> tuple[int, int, int]:
        return price.get(card, 0), RANK[card], sum(SUIT[c] == SUIT[card] for c in view.hand)

    def cheap_and_high(card: Card) -> tuple[int, int]:
        return price.get(card, 0), -RANK[card]

    if pot < 0:  # a trick that is worth having
        if winning:
            ruffs = bool(trick) and SUIT[winning[0]] != SUIT[trick[0]]
            return min(winning, key=cheap_and_low if is_last or ruffs else cheap_and_high)
        return min(cards, key=lambda card: (SUIT[card] == view.trumps, RANK[card]))
    if losing:
        worst = max(losing, key=lambda card: (price.get(card, 0), RANK[card]))
        is_free = is_last and not pot and not any(price.get(card) for card in cards)
        return max(cards, key=RANK.__getitem__) if is_free else worst
    if not trick:
        return min(
            cards, key=lambda card: (RANK[card] + price.get(card, 0) / 10, cheap_and_low(card))
        )
    return min(cards, key=cheap_and_high if is_last else cheap_and_low)
