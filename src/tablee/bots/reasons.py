"""Why a move makes sense: a fact of the position, worked out from the seat's view alone."""

from tablee.advice import Reason
from tablee.bots.knowledge import beyond, prices, split_by_outcome, unseen
from tablee.cards import ACE, HEARTS, JACK, RANK, SUIT, Card, card_of, rank_of
from tablee.games.barbu.tricks import winning_place
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Open, Play, PlayerMove, Trump


def reason_for(view: BarbuView, move: PlayerMove) -> Reason:
    if len(view.legal) == 1:
        return Reason("forced")
    if isinstance(move, Choose):
        return Reason("high_cards", count=sum(RANK[card] >= JACK for card in view.hand))
    if isinstance(move, Trump):
        held = sum(SUIT[card] == move.suit for card in view.hand)
        return Reason("names_trumps", card_of(ACE, move.suit), count=held)
    if isinstance(move, Open):
        held = sum(RANK[card] == rank_of(move.rank) for card in view.hand)
        return Reason("opens", move.rank + HEARTS, count=held)
    if view.step == "doubling":
        return _in_doubling(view, move)
    if view.tricks and isinstance(move, Play):
        return _in_trick(view, view.tricks.current, move.card)
    return _in_domino(view, move.card if isinstance(move, Play) else None)


def _in_doubling(view: BarbuView, move: PlayerMove) -> Reason:
    if not isinstance(move, Double):
        return Reason("doubles_nobody")
    if view.owed and move.other == view.declarer and view.owed[move.seat][move.other]:
        return Reason("pays_a_double", count=view.owed[move.seat][move.other])
    return Reason("doubles")


def _in_trick(view: BarbuView, trick: tuple[Card, ...], card: Card) -> Reason:
    price, pot = prices(view)
    cost, pot = price.get(card, 0), pot + price.get(card, 0)
    rivals = [RANK[other] for other in unseen(view) if SUIT[other] == SUIT[card]]
    lower = sum(rank < RANK[card] for rank in rivals)
    higher = len(rivals) - lower  # an equal card that comes later wins too
    if view.trumps and SUIT[card] != view.trumps:  # and so may a trump
        higher += sum(SUIT[other] == view.trumps for other in unseen(view))
    place = winning_place([*trick, card], view.trumps)
    is_alone = sum(SUIT[other] == SUIT[card] for other in view.hand) == 1

    if trick and SUIT[card] != SUIT[trick[0]]:
        if place == len(trick):
            return Reason("trumps", card)
        if cost > 0:
            return Reason("sheds_points", card, points=cost)
        if is_alone:
            return Reason("empties_suit", card)
        if pot >= 0 and lower:
            return Reason("sheds_winner", card, count=lower)
        return Reason("discards", card)
    if place < len(trick):
        if cost > 0:
            return Reason("ducks_with_points", card, trick[place], points=cost)
        if pot < 0:
            return Reason("gives_up", card, trick[place])
        return Reason("ducks", card, trick[place])
    if len(trick) == len(view.hand_sizes) - 1 or not higher:
        return _taking(view, trick, card, pot)
    if not trick and rivals and not lower:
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
    if not split_by_outcome(view, cards)[1]:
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
    if RANK[card] == ACE and view.rules.domino_ace == "again":
        return Reason("ace", card)
    if own := beyond(card, opening, view.hand):
        return Reason("leads_to_own", card, count=own)
    if not (freed := beyond(card, opening, others)):
        return Reason("frees_nothing", card)
    if blocked > freed:
        return Reason("holds_back", other=block, count=blocked)
    return Reason("frees", card, count=freed)
