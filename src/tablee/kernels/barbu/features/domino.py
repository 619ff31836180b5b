"""The features of domino."""

from typing import Any

from tablee.kernels.barbu.cards import ACES, BEATS, EVERY_CARD, HIGHER, PASS, SAME_RANK, suit_of
from tablee.kernels.barbu.deal import Deal, held_by_others, next_seat
from tablee.kernels.barbu.features import DOMINO, OWN, SHARED, VALUES, up_to
from tablee.kernels.barbu.terms import Terms
from tablee.kernels.bits import highest, lowest, under
from tablee.kernels.compiler import inlined, inner

# Where each feature is. Of the position; the last two are there for each of the four suits:
PHASE, TABLE_SIZE, HAND_SIZE, SHORTEST_HAND, RIVALS_AHEAD, RIVALS_STUCK, STILL_PLAYING = range(7)
OWN_FITTING, OTHERS_FITTING, OWN_ACES, OPENING_RANK = range(7, 11)
WAITS, BLOCKS = range(11, SHARED, 4)
# ...and of a card, beside those that lie beyond it in its series:
STARTS_SERIES, OWN_BEYOND, OTHERS_BEYOND, AWAITED_BEYOND, FREED_BEYOND, NEXT_CARDS = range(6)
AWAITED_IN_ALL, AWAITED_ELSEWHERE, CARD_RANK, OWN_OPENERS, TWIN = range(6, 11)
ACE_BEYOND, AWAITED_EACH_SIDE = range(11, OWN)


@inlined
def _whose(cards: int, mine: int, others: int) -> int:
    return (cards & mine != 0) + 2 * (cards & others != 0)


@inlined
def _awaited(mine: int, others: int, opening: int) -> int:
    """The cards that others must lay before all of these can be."""
    awaited = 0
    for suit in range(4):
        span = (mine | SAME_RANK[opening]) & suit_of(16 * suit)
        if span & mine:
            awaited |= others & under(highest(span) + 1) & ~under(lowest(span))
    return awaited


@inner
def describe_domino(terms: Terms, deal: Deal, moves: Any, total: int, shared: Any, own: Any) -> int:
    """Fill in the features, and return the kind of decision."""
    mine, others = deal.held[deal.seat], held_by_others(deal)
    size = deal.sizes[deal.seat]
    shortest, ahead, stuck, seat = 17, 0, 0, deal.seat
    for _ in range(terms.players - 1):
        seat = next_seat(terms, seat)
        if deal.sizes[seat]:
            shortest = min(shortest, deal.sizes[seat])
            ahead += deal.sizes[seat] < size
            stuck += not others & deal.fitting & ~deal.lacks[seat]
    opens = deal.opening < 0
    shared[PHASE] = 2 * opens + deal.after_ace + 4 * terms.ace_again
    shared[TABLE_SIZE] = terms.players + 11 * (terms.cards[1] != 0)
    shared[HAND_SIZE] = size
    shared[SHORTEST_HAND] = shortest
    shared[RIVALS_AHEAD] = ahead
    shared[RIVALS_STUCK] = stuck
    shared[STILL_PLAYING] = terms.players - deal.finished
    shared[OWN_FITTING] = up_to(mine & deal.fitting, 8)
    shared[OTHERS_FITTING] = up_to(others & deal.fitting, 12)
    shared[OWN_ACES] = up_to(mine & ACES, 4)
    shared[OPENING_RANK] = 0 if opens else 1 + (deal.opening & 15)
    awaited = 0 if opens else _awaited(mine, others, deal.opening)
    for suit in range(4):
        cards = suit_of(16 * suit)
        shared[WAITS + suit] = up_to(awaited & cards, 9) * 7 + up_to(mine & cards, 6)
        shared[BLOCKS + suit] = up_to(others & cards & ~awaited, 9) * 3
        shared[BLOCKS + suit] += up_to(mine & cards & deal.fitting, 2)

    for place in range(total):
        card, row = moves[place], own[place]
        if card == PASS:
            for feature in range(OWN):
                row[feature] = VALUES - 1
            continue
        opening = card if opens else deal.opening
        starts = SAME_RANK[opening] >> card & 1
        above = suit_of(card) & HIGHER[card]
        beneath = suit_of(card) & EVERY_CARD & ~BEATS[card]
        beyond = above | beneath if starts else above if HIGHER[opening] >> card & 1 else beneath
        awaited = _awaited(mine & ~(1 << card), others, opening)
        adjacent = beyond & (1 << lowest(above | 1 << PASS) | 1 << highest(beneath | 1))
        row[STARTS_SERIES] = starts + 2 * opens + 4 * (ACES >> card & 1)
        row[OWN_BEYOND] = up_to(mine & beyond, 8) + 9 * starts
        row[OTHERS_BEYOND] = up_to(others & beyond, 12) + 13 * starts
        row[AWAITED_BEYOND] = up_to(awaited & beyond, 12) + 13 * starts
        row[FREED_BEYOND] = up_to(others & beyond & ~awaited, 12) + 13 * (mine & beyond != 0)
        row[NEXT_CARDS] = up_to(mine & adjacent, 2) * 3 + up_to(others & adjacent, 2)
        row[AWAITED_IN_ALL] = up_to(awaited, 40) if opens else 41
        row[AWAITED_ELSEWHERE] = up_to(awaited & ~beyond, 20)
        row[CARD_RANK] = (card & 15) + 15 * opens
        row[OWN_OPENERS] = up_to(mine & SAME_RANK[opening], 4) + 5 * starts
        row[TWIN] = (others >> card & 1) + 2 * (deal.held_twice[deal.seat] >> card & 1)
        row[ACE_BEYOND] = _whose(ACES & beyond, mine, others) + 4 * (deal.laid >> card & 1)
        row[AWAITED_EACH_SIDE] = up_to(awaited & beyond & above, 5) * 6 + up_to(
            awaited & beyond & beneath, 5
        )
    return DOMINO
