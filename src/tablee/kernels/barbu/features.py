"""What the learned policy sees of a move: small counts, from its own hand and public facts.

Each feature is a number below `VALUES`. A change here calls for `scripts/train_policy.py`.
"""

from typing import Any

from tablee.kernels.barbu.cards import (
    ACES,
    BEARDED,
    BEATS,
    EVERY_CARD,
    HEARTS,
    HIGHER,
    KING_OF_HEARTS,
    PASS,
    QUEENS,
    SAME_RANK,
    suit_of,
)
from tablee.kernels.barbu.deal import Deal, beaters, held_by_others, next_seat
from tablee.kernels.barbu.terms import Terms
from tablee.kernels.bits import count, highest, lowest, under
from tablee.kernels.compiler import inlined, inner

SHARED, OWN, VALUES = 11, 13, 45  # features of the position, and of each move

# Where each feature is. In tricks, of the position; the last is followed by the other three suits':
ROLE, TABLE_SIZE, TRICKS_LEFT, POT, QUEENS_LEFT, KING_LEFT, TRICK_PRICES, FIRST_HOLDING = range(8)
# ...and of a card, beside the other cards of its suit:
OUTCOME, PRICE, RIVALS_BELOW, RIVALS_ABOVE, KEPT_AROUND, KEPT_IN_SUIT, OUT_IN_SUIT = range(7)
VOIDS_BEHIND, SUIT_QUEEN, SUIT_KING, UNDER_LOWEST, UNDER_SECOND, OVER_HIGHEST = range(7, OWN)
# In domino, of the position, with `TABLE_SIZE` as above:
PHASE, HAND_SIZE, SHORTEST_HAND, RIVALS_AHEAD, RIVALS_STUCK, STILL_PLAYING = 0, 2, 3, 4, 5, 6
OWN_FITTING, OTHERS_FITTING, OWN_ACES, OPENING_RANK = range(7, SHARED)
# ...and of a card, beside those that lie beyond it in its series:
STARTS_SERIES, OWN_BEYOND, OTHERS_BEYOND, AWAITED_BEYOND, FREED_BEYOND, NEXT_CARDS = range(6)
AWAITED_IN_ALL, AWAITED_ELSEWHERE, CARD_RANK, OWN_OPENERS, TWIN = range(6, 11)
ACE_BEYOND, AWAITED_EACH_SIDE = range(11, OWN)


@inlined
def _upto(cards: int, most: int) -> int:
    return min(count(cards), most)


@inlined
def _sign(points: int) -> int:
    return (points > 0) + 2 * (points < 0)


@inlined
def _price(terms: Terms, points: int) -> int:
    """In fifths of an average trick, so that house points look like the usual ones."""
    return min(max(int(points * terms.scale * 5 + 8.5), 0), 32)


@inlined
def _whose(cards: int, mine: int, others: int) -> int:
    return (cards & mine != 0) + 2 * (cards & others != 0)


@inlined
def _holding(suit: int, mine: int, others: int) -> int:
    """How well a suit can lose a trick: its length, and how low it starts."""
    mine, others = mine & suit, others & suit
    if not others:
        return 36 + _upto(mine, 4)
    lower = _upto(others & (mine & -mine) - 1, 2)
    return _upto(mine, 3) * 9 + lower * 3 + min(count(others) // 3, 2)


@inner
def describe_tricks(
    terms: Terms, deal: Deal, moves: Any, total: int, shared: Any, own: Any
) -> None:
    mine, others = deal.held[deal.seat], held_by_others(deal)
    behind = terms.players - 1 - deal.played
    follows = deal.played > 0 and mine & deal.led != 0
    role = (deal.played > 0) + follows
    lacked = lacked_twice = 0
    seat = deal.seat
    for _ in range(behind):
        seat = next_seat(terms, seat)
        lacked_twice |= lacked & deal.lacks[seat]
        lacked |= deal.lacks[seat]

    prices = terms.card_points
    shared[ROLE] = role * 10 + behind
    shared[TABLE_SIZE] = terms.players + 11 * (terms.cards[1] != 0)
    shared[TRICKS_LEFT] = terms.hand_size - deal.tricks if deal.tricks else 0
    shared[POT] = _price(terms, deal.pot if deal.played else terms.trick_points[deal.tricks])
    shared[QUEENS_LEFT] = _sign(prices[lowest(QUEENS)]) * 15 + _upto(others & QUEENS, 4) * 3
    shared[QUEENS_LEFT] += _upto(mine & QUEENS, 2)
    shared[KING_LEFT] = _sign(prices[KING_OF_HEARTS]) * 4 + _whose(BEARDED, mine, others)
    shared[KING_LEFT] += 12 * _sign(prices[highest(HEARTS)])
    shared[TRICK_PRICES] = _sign(terms.trick_points[1]) * 3 + _sign(
        terms.trick_points[terms.hand_size - 1]
    )
    shared[TRICK_PRICES] += 9 * (deal.guarded != 0)
    for suit in range(4):
        shared[FIRST_HOLDING + suit] = _holding(suit_of(16 * suit), mine, others)

    for place in range(total):
        card, row = moves[place], own[place]
        suit, lower = suit_of(card), under(card)
        held, out = mine & suit, others & suit
        is_heart = suit == suit_of(KING_OF_HEARTS)
        wins = role == 0 or beaters(deal) >> card & 1 != 0
        kept = held & ~(1 << card) | deal.held_twice[deal.seat] & suit
        second = kept & kept - 1
        row[OUTCOME] = (role * 2 + wins) * 4 + min(behind, 3)
        row[PRICE] = _price(terms, prices[card])
        row[RIVALS_BELOW] = _upto(out & ~BEATS[card], 10) + 11 * role
        row[RIVALS_ABOVE] = _upto(out & BEATS[card], 10) + 11 * wins
        row[KEPT_AROUND] = _upto(kept & lower, 4) * 5 + _upto(kept & ~lower, 4)
        row[KEPT_IN_SUIT] = _upto(kept, 8) + 9 * is_heart + 18 * (role == 1)
        row[OUT_IN_SUIT] = count(out) + 15 * role
        row[VOIDS_BEHIND] = (lacked >> card & 1) + (lacked_twice >> card & 1) + 3 * wins + 6 * role
        row[SUIT_QUEEN] = _whose(QUEENS, kept, out) + 4 * (out & QUEENS & lower != 0) + 8 * wins
        row[SUIT_KING] = _whose(BEARDED, kept, out) + 4 * (out & BEARDED & lower != 0) + 8 * wins
        row[UNDER_LOWEST] = _upto(out & (kept & -kept) - 1, 7) if kept else 8
        row[UNDER_SECOND] = _upto(out & (second & -second) - 1, 7) if second else 8
        row[OVER_HIGHEST] = _upto(out >> highest(kept), 5) + 6 * _upto(kept, 4) if kept else 0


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
def describe_domino(
    terms: Terms, deal: Deal, moves: Any, total: int, shared: Any, own: Any
) -> None:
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
    shared[PHASE] = 2 * opens + deal.after_ace
    shared[TABLE_SIZE] = terms.players + 11 * (terms.cards[1] != 0)
    shared[HAND_SIZE] = size
    shared[SHORTEST_HAND] = shortest
    shared[RIVALS_AHEAD] = ahead
    shared[RIVALS_STUCK] = stuck
    shared[STILL_PLAYING] = terms.players - deal.finished
    shared[OWN_FITTING] = _upto(mine & deal.fitting, 8)
    shared[OTHERS_FITTING] = _upto(others & deal.fitting, 12)
    shared[OWN_ACES] = _upto(mine & ACES, 4)
    shared[OPENING_RANK] = 0 if opens else 1 + (deal.opening & 15)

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
        row[OWN_BEYOND] = _upto(mine & beyond, 8) + 9 * starts
        row[OTHERS_BEYOND] = _upto(others & beyond, 12) + 13 * starts
        row[AWAITED_BEYOND] = _upto(awaited & beyond, 12) + 13 * starts
        row[FREED_BEYOND] = _upto(others & beyond & ~awaited, 12) + 13 * (mine & beyond != 0)
        row[NEXT_CARDS] = _upto(mine & adjacent, 2) * 3 + _upto(others & adjacent, 2)
        row[AWAITED_IN_ALL] = _upto(awaited, 40) if opens else 41
        row[AWAITED_ELSEWHERE] = _upto(awaited & ~beyond, 20)
        row[CARD_RANK] = (card & 15) + 15 * opens
        row[OWN_OPENERS] = _upto(mine & SAME_RANK[opening], 4) + 5 * starts
        row[TWIN] = (others >> card & 1) + 2 * (deal.held_twice[deal.seat] >> card & 1)
        row[ACE_BEYOND] = _whose(ACES & beyond, mine, others) + 4 * (deal.laid >> card & 1)
        row[AWAITED_EACH_SIDE] = _upto(awaited & beyond & above, 5) * 6 + _upto(
            awaited & beyond & beneath, 5
        )
