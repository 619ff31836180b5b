"""The features of a contract of tricks. They name no card and no suit, only what each is worth."""

from typing import Any

import numpy as np

from tablee.games.barbu.scoring import NOBODY
from tablee.kernels.barbu.cards import BEATS, suit_of
from tablee.kernels.barbu.deal import Deal, beaters, held_by_others, next_seat
from tablee.kernels.barbu.features import DISCARD, FOLLOW, LEAD, OWN, SEEKING, SHARED, up_to
from tablee.kernels.barbu.terms import HAND, Terms, in_suit
from tablee.kernels.bits import count, highest, under
from tablee.kernels.compiler import inlined, inner

# Where each feature is. Of the position; the last two are there for each of the four suits:
BEHIND, TRICKS_LEFT, POT, NEXT_TRICK, LAST_TRICKS, OWN_WORTH, OTHERS_WORTH, TRUMPS = range(8)
SWEEP, DOUBLES, TABLE_SIZE = range(8, 11)
HOLDINGS, DANGERS = range(11, SHARED, 4)
# ...and of a card, beside the other cards of its suit:
PRICE, STAKE, RIVALS, RANK_AMONG_RIVALS, VOIDS, RUFFS, WORTH_BELOW, WORTH_ABOVE = range(8)
KEPT_AROUND, KEPT_WORTH, KEPT_LOWEST, KEPT_MIDDLE, KEPT_HIGHEST = range(8, OWN)

# Points are seen beside what an average trick is still worth, so that all prices look alike.
# A level is 12 for nothing, and one more, or one less for a gain, at each of these ratios.
_RATIOS = np.array([0.03, 0.12, 0.2, 0.32, 0.5, 0.8, 1.25, 1.9, 2.8, 4.2, 6.5, 10])
LEVELS, _STEPS = 25, 32  # a ratio is first rounded to one of these steps,
_MOST = (HAND + 1) * _STEPS  # and no price is more than all the tricks to come
_ratios = np.arange(-_MOST, _MOST + 1) / _STEPS
_LEVEL = (12 + np.sign(_ratios) * np.searchsorted(_RATIOS, abs(_ratios))).astype(np.uint8)
# More roughly: a large gain, a small one, nothing, then a small, a large and a huge cost.
_ROUGH = np.repeat(np.arange(6, dtype=np.uint8), [6, 6, 1, 5, 3, 4])[_LEVEL]


@inlined
def _step(points: int, scale: int) -> np.uint64:
    return np.uint64(points * scale + (2 * _MOST + 1 << 31) >> 32)


@inlined
def _level(points: int, scale: int) -> int:
    return int(_LEVEL[_step(points, scale)])


@inlined
def _rough(points: int, scale: int) -> int:
    return int(_ROUGH[_step(points, scale)])


@inlined
def _pot(terms: Terms, deal: Deal) -> int:
    pot: int = deal.pot if deal.played else terms.trick_points[deal.tricks]
    return pot


@inlined
def trick_stake(terms: Terms, deal: Deal) -> float:
    """What is at stake in an average trick, from this one on."""
    on_table = _pot(terms, deal) - terms.trick_points[deal.tricks]
    at_stake: int = abs(on_table) + terms.trick_stakes[deal.tricks]
    for suit in range(4):
        at_stake += in_suit(terms.card_stakes, deal.live, suit)
    tricks: int = terms.hand_size - deal.tricks
    return max(at_stake, 1) / tricks


@inner
def describe_tricks(terms: Terms, deal: Deal, moves: Any, total: int, shared: Any, own: Any) -> int:
    """Fill in the features, and return the kind of decision."""
    scale = int((_STEPS << 32) / trick_stake(terms, deal))
    _describe_position(terms, deal, scale, shared)
    to_come = _describe_suits(terms, deal, scale, shared) + terms.trick_worths[deal.tricks]
    to_come += _pot(terms, deal) - terms.trick_points[deal.tricks]
    _describe_cards(terms, deal, scale, moves, total, own)
    kind = LEAD if not deal.played else FOLLOW if deal.held[deal.seat] & deal.led else DISCARD
    return kind + SEEKING if to_come < 0 else kind


@inlined
def _describe_position(terms: Terms, deal: Deal, scale: int, shared: Any) -> None:
    mine, others = deal.held[deal.seat], held_by_others(deal)
    behind, last = terms.players - 1 - deal.played, terms.hand_size - 1
    left = terms.hand_size - deal.tricks
    shared[BEHIND] = behind * 5 + min(left // 3, 4)
    shared[TRICKS_LEFT] = left + 18 * (deal.guarded != 0) + 36 * (deal.tricks == 0)
    shared[POT] = _level(_pot(terms, deal), scale) + LEVELS * min(behind, 3)
    shared[NEXT_TRICK] = _level(terms.trick_points[min(deal.tricks + 1, last)], scale)
    prices, usual = terms.trick_points, terms.trick_points[min(1, last)]
    shared[LAST_TRICKS] = _level(prices[last], scale) + LEVELS * (
        (prices[max(last - 1, 0)] != usual) + 2 * (prices[max(last - 2, 0)] != usual)
    )
    shared[TRUMPS] = 0
    if deal.trumps:
        shared[TRUMPS] = 1 + up_to(mine & deal.trumps, 7) * 11 + up_to(others & deal.trumps, 10)
    shared[SWEEP] = _sweep(terms, deal) if terms.can_be_swept else 0
    shared[DOUBLES] = _doubles(terms, deal) if terms.doubling else 0
    shared[TABLE_SIZE] = terms.players + 11 * (terms.cards[1] != 0) + 22 * terms.overtrump


@inlined
def _describe_suits(terms: Terms, deal: Deal, scale: int, shared: Any) -> int:
    """Returns what the cards that are still held are worth."""
    mine, others = deal.held[deal.seat], held_by_others(deal)
    own_worth = others_worth = 0
    for suit in range(4):
        cards = suit_of(16 * suit)
        held, out = mine & cards, others & cards
        own, theirs = in_suit(terms.card_worths, held, suit), in_suit(terms.card_worths, out, suit)
        own_worth, others_worth = own_worth + own, others_worth + theirs
        is_exposed = count(out & under(highest(held | 1))) > 2 * count(held & held - 1)
        shared[HOLDINGS + suit] = _holding(held, out) + 50 * (cards == deal.trumps)
        shared[DANGERS + suit] = _rough(own, scale) * 12 + _rough(theirs, scale) * 2 + is_exposed
    shared[OWN_WORTH], shared[OTHERS_WORTH] = _level(own_worth, scale), _level(others_worth, scale)
    return own_worth + others_worth


@inlined
def _holding(held: int, out: int) -> int:
    """How well a suit can lose a trick: its length, and how low it starts."""
    lower, rivals = up_to(out & (held & -held) - 1, 2), up_to(out, 6) // 3
    return up_to(held, 4) * 10 + lower * 3 + rivals + 9 * (out == 0)


@inlined
def _sweep(terms: Terms, deal: Deal) -> int:
    """Who may still take everything, and how near he is. It is 0 once nobody can."""
    taker = deal.sole_taker
    if taker == NOBODY:
        return 0 if deal.takers else 1
    if taker == deal.seat:
        whose = 0
    elif deal.played and taker == deal.winner:
        whose = 1
    else:
        is_behind = (taker - deal.seat) % terms.players < terms.players - deal.played
        whose = 2 if is_behind else 3
    share = int(abs(deal.points[taker]) * terms.scale * 10) // terms.hand_size
    return 2 + whose * 10 + min(share, 9)


@inlined
def _doubles(terms: Terms, deal: Deal) -> int:
    """The seat's doubles with the player who is winning the trick, those behind, and the rest."""
    winner = behind = rest = 0
    seat = deal.seat
    for step in range(1, terms.players):
        seat = next_seat(terms, seat)
        times = deal.doubles[deal.seat, seat] + deal.doubles[seat, deal.seat]
        if step < terms.players - deal.played:
            behind += times
        elif seat == deal.winner:
            winner = times
        else:
            rest += times
    return winner * 16 + min(behind, 3) * 4 + min(rest, 3)


@inlined
def _describe_cards(terms: Terms, deal: Deal, scale: int, moves: Any, total: int, own: Any) -> None:
    mine, others = deal.held[deal.seat], held_by_others(deal)
    behind, pot = terms.players - 1 - deal.played, _pot(terms, deal)
    winning, worths = beaters(deal) if deal.played else -1, terms.card_worths
    # The cards that one player behind is known to lack, or two; and the same among all rivals.
    void_behind = two_behind = ruffed = void = two_void = 0
    seat = deal.seat
    for step in range(1, terms.players):
        seat = next_seat(terms, seat)
        lacks = deal.lacks[seat]
        void, two_void = void | lacks, two_void | void & lacks
        if step <= behind:
            void_behind, two_behind = void, two_void
            ruffed |= lacks if others & deal.trumps & ~lacks else 0

    for place in range(total):
        card, row = moves[place], own[place]
        suit, lower, number = suit_of(card), under(card), card >> 4 & 3
        out, price = others & suit, terms.card_points[card]
        kept = mine & suit & ~(1 << card) | deal.held_twice[deal.seat] & suit
        below, above = out & ~BEATS[card], out & BEATS[card]
        wins = winning >> card & 1
        # 0: it loses the trick; 1: it may be beaten; 2: nothing in its suit beats it; 3: it wins.
        outcome = wins * (1 + ((above == 0) | (behind == 0)) + (behind == 0))
        row[PRICE] = _level(price, scale) + LEVELS * outcome
        row[STAKE] = _level(pot + price, scale) + LEVELS * outcome
        row[RIVALS] = up_to(below, 4) * 5 + up_to(above, 4) + 25 * wins * min(behind, 3)
        row[RANK_AMONG_RIVALS] = up_to(below, 9) * 10 + up_to(above, 9)
        row[VOIDS] = (
            ((void_behind >> card & 1) + (two_behind >> card & 1)) * 3
            + ((void >> card & 1) + (two_void >> card & 1))
            + 9 * outcome
            + 36 * (kept != 0)
        )
        row[RUFFS] = outcome
        if deal.trumps:
            threat = 0 if suit == deal.trumps else 1 + (ruffed >> card & 1)
            row[RUFFS] += 4 + 4 * threat + 12 * up_to(others & deal.trumps, 6)
        row[WORTH_BELOW] = _level(in_suit(worths, below, number), scale) + LEVELS * outcome
        row[WORTH_ABOVE] = _level(in_suit(worths, above, number), scale) + LEVELS * outcome
        row[KEPT_AROUND] = up_to(kept & lower, 4) * 5 + up_to(kept & ~lower, 4) + 25 * outcome
        row[KEPT_WORTH] = _level(in_suit(worths, kept, number), scale) + LEVELS * up_to(kept, 3)
        second = kept & kept - 1
        row[KEPT_LOWEST] = _rivals_under(out, kept, 5) * 9 + _rivals_under(out, second, 7)
        row[KEPT_MIDDLE] = _rivals_under(out, second & second - 1, 7) * 11 + up_to(out, 10)
        beaten = out & under(highest(kept | 1))
        row[KEPT_HIGHEST] = (kept != 0) * (
            1
            + _rough(in_suit(worths, beaten, number), scale) * 16
            + up_to(out & ~beaten, 3) * 4
            + up_to(second, 3)
        )


@inlined
def _rivals_under(out: int, kept: int, most: int) -> int:
    """How many cards are out below the lowest of these, from 1; or 0 if there is none."""
    return (kept != 0) * (1 + up_to(out & (kept & -kept) - 1, most))
