"""Why a move makes sense: a fact of the position, worked out from the seat's view alone."""

from tablee.advice import Reason
from tablee.bots.knowledge import beyond, prices, unseen
from tablee.cards import ACE, JACK, RANK, SUIT, Card
from tablee.games.barbu.tricks import winning_place
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play, PlayerMove


def reason_for(view: BarbuView, move: PlayerMove) -> Reason:
    if len(view.legal) == 1:
        return Reason("forced")
    if isinstance(move, Choose):
        return Reason("high_cards", count=sum(RANK[card] >= JACK for card in view.hand))
    if view.tricks and isinstance(move, Play):
        return _in_trick(view, view.tricks.current, move.card)
    return _in_domino(view, move.card if isinstance(move, Play) else None)


def _in_trick(view: BarbuView, trick: tuple[Card, ...], card: Card) -> Reason:
    price, pot = prices(view)
    cost, pot = price.get(card, 0), pot + price.get(card, 0)
    rivals = [RANK[other] for other in unseen(view) if SUIT[other] == SUIT[card]]
    lower = sum(rank < RANK[card] for rank in rivals)
    higher = len(rivals) - lower  # an equal card that comes later wins too
    is_alone = sum(SUIT[other] == SUIT[card] for other in view.hand) == 1

    if trick and SUIT[card] != SUIT[trick[0]]:
        if cost > 0:
            return Reason("sheds_points", card, points=cost)
        if is_alone:
            return Reason("empties_suit", card)
        if pot >= 0 and lower:
            return Reason("sheds_winner", card, count=lower)
        return Reason("discards", card)
    if (place := winning_place([*trick, card])) < len(trick):
        if cost > 0:
            return Reason("ducks_with_points", card, trick[place], points=cost)
        if pot < 0:
            return Reason("gives_up", card, trick[place])
        return Reason("ducks", card, trick[place])
    if len(trick) == len(view.hand_sizes) - 1 or not higher:
        return _taking(view, trick, card, pot)
    if not trick and not lower:
        return Reason("safe_lead", card)
    if not trick and is_alone:
        return Reason("leads_last_of_suit", card, count=higher)
    return Reason("can_be_beaten", card, count=higher)


def _taking(view: BarbuView, trick: tuple[Card, ...], card: Card, pot: int) -> Reason:
    """For a card that is sure to take the trick."""
    if pot < 0:
        return Reason("earns", card, points=-pot)
    if len(trick) < len(view.hand_sizes) - 1:
        return Reason("cannot_be_beaten", card)
    if not pot:
        return Reason("takes_for_free", card)
    cards = [move.card for move in view.legal if isinstance(move, Play)]
    if all(winning_place([*trick, other]) == len(trick) for other in cards):
        return Reason("takes_anyway", card)
    return Reason("takes_now", card, points=pot)


def _in_domino(view: BarbuView, card: Card | None) -> Reason:
    assert view.domino
    opening, others = view.domino.opening, unseen(view)
    if opening is None:
        assert card
        return Reason("opens", card, count=sum(RANK[held] == RANK[card] for held in view.hand))
    kept = [move.card for move in view.legal if isinstance(move, Play) and move.card != card]
    blocked, block = max(
        ((beyond(held, opening, others), held) for held in kept), default=(0, None)
    )
    if card is None:
        return Reason("holds_back", other=block, count=blocked) if blocked else Reason("waits")
    if RANK[card] == ACE:
        return Reason("ace", card)
    if own := beyond(card, opening, view.hand):
        return Reason("leads_to_own", card, count=own)
    if not (freed := beyond(card, opening, others)):
        return Reason("frees_nothing", card)
    if blocked > freed:
        return Reason("holds_back", other=block, count=blocked)
    return Reason("frees", card, count=freed)
