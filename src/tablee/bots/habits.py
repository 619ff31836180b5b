"""What a person plays without much thought. It is all of `casual`, and settles a search's ties."""

from collections.abc import Sequence
from statistics import mean, median

from tablee.bots.baseline import Baseline
from tablee.bots.knowledge import beyond, contract_of, prices, setup_of, split_by_outcome, unseen
from tablee.cards import ACE, RANK, SUIT, Card
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play, PlayerMove


def usual_move(view: BarbuView, moves: Sequence[PlayerMove]) -> PlayerMove:
    """The one of these legal moves that people expect."""
    if choices := [move for move in moves if isinstance(move, Choose)]:
        return min(choices, key=lambda move: dread(view, move.contract))
    if plays := {move.card: move for move in moves if isinstance(move, Play)}:
        return plays[_to_lay(view, list(plays)) if view.domino else _to_play(view, list(plays))]
    plain = Baseline().decide(view)
    return plain if plain in moves else moves[0]


def dread(view: BarbuView, name: str) -> float:
    """Low cards suit a contract that charges, high ones one that pays, and middling ones domino."""
    setup = setup_of(view)
    contract = setup.contracts[name]
    middle = mean(RANK[card] for card in setup.cards)
    if contract.played_as == "domino":
        return 30 * mean(abs(RANK[card] - middle) - (ACE - middle) / 2 for card in view.hand)
    return contract.total * contract.loss / 10 * (mean(RANK[card] for card in view.hand) - middle)


def dead_leads(view: BarbuView) -> list[Card]:
    """The cards of suits that nobody else holds, if to lead one is to be thrown what is left."""
    if not view.tricks or view.tricks.current:
        return []
    (price, pot), others = prices(view), unseen(view)
    if pot + sum(price.get(card, 0) for card in others) <= 0:
        return []
    suits = {SUIT[card] for card in others}
    return [card for card in view.hand if SUIT[card] not in suits]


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
    may_fall = cards if is_last else [*cards, *unseen(view)]
    is_free = not pot and not any(price.get(card) for card in may_fall)
    if is_free and contract_of(view).is_penalty:
        return max(cards, key=RANK.__getitem__)
    if losing:
        return max(losing, key=lambda card: (price.get(card, 0), RANK[card]))
    if not trick:
        dead = dead_leads(view)
        cards = [card for card in cards if card not in dead] or cards
        return min(
            cards, key=lambda card: (RANK[card] + price.get(card, 0) / 10, cheap_and_low(card))
        )
    return min(cards, key=cheap_and_high if is_last else cheap_and_low)
