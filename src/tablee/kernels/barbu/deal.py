"""The play of one deal: the compiled copy of `games/barbu/tricks.py` and `domino.py`."""

from typing import Any, TypeAlias

import numpy as np

from tablee.games.barbu.scoring import NOBODY
from tablee.kernels.barbu.cards import (
    ACES,
    BEATS,
    EVERY_CARD,
    HEARTS,
    HIGHER,
    KINGS,
    PASS,
    QUEENS,
    SAME_RANK,
    TAROT,
    joined,
    suit_of,
    without,
)
from tablee.kernels.barbu.terms import NOT_NAMED, SEATS, Terms
from tablee.kernels.bits import count
from tablee.kernels.chance import Stream, next_below
from tablee.kernels.compiler import inlined, inner

Deal: TypeAlias = Any  # a record of this type:
DEAL = np.dtype(
    [
        ("held", "i8", SEATS),
        ("held_twice", "i8", SEATS),
        # All the rest is public.
        ("live", "i8"),  # the cards that are still in some hand
        ("live_twice", "i8"),
        ("lacks", "i8", SEATS),  # the cards that each seat has shown that it does not hold
        ("seat", "i8"),  # whose turn it is
        ("is_over", "?"),
        # `scoring.Takings`
        ("declarer", "i8"),
        ("doubles", "i1", (SEATS, SEATS)),
        ("points", "i8", SEATS),
        ("sole_taker", "i8"),  # kept only where a sweep counts
        # Tricks
        ("tricks", "i8"),  # how many have been taken
        ("played", "i8"),  # how many cards the trick in progress has
        ("trumps", "i8"),  # the cards of that suit, or none
        ("guarded", "i8"),  # the cards that may be led only for want of others
        ("takers", "i8"),  # for a sweep: the seats that have taken something that is named,
        ("named_left", "i8"),  # and how many named cards are still to be taken
        ("led", "i8"),  # the cards of the suit led
        ("best", "i8"),  # the card that is winning it,
        ("winner", "i8"),  # whose card that is,
        ("pot", "i8"),  # and what it costs so far
        # Domino
        ("opening", "i8"),  # a card of the opening rank, or `NOT_NAMED`
        ("laid", "i8"),
        ("laid_twice", "i8"),
        ("fitting", "i8"),
        ("sizes", "i1", SEATS),
        ("finished", "i8"),
        ("after_ace", "?"),
    ],
    align=True,
)


@inner
def begin(terms: Terms, deal: Deal, leader: int) -> None:
    """Clear the table for a contract. The hands, the declarer and the doubles stay as they are."""
    for seat in range(terms.players):
        deal.lacks[seat] = deal.points[seat] = 0
        deal.sizes[seat] = terms.hand_size
    deal.live, deal.live_twice = terms.cards[0], terms.cards[1]
    deal.seat, deal.opening, deal.fitting = leader, NOT_NAMED, EVERY_CARD
    deal.trumps, deal.guarded = 0, HEARTS if terms.hearts_guarded else 0
    deal.takers, deal.sole_taker, deal.named_left = 0, NOBODY, _named_left(terms, deal)
    deal.tricks = deal.played = deal.laid = deal.laid_twice = deal.finished = 0
    deal.is_over = deal.after_ace = False
    if terms.naming != NOT_NAMED:
        name(terms, deal, terms.naming)


@inner
def name(terms: Terms, deal: Deal, card: int) -> None:
    """Make this card's suit the trumps or, in domino, its rank the one that opens."""
    if terms.is_domino:
        deal.opening = card
        _find_fitting(terms, deal)
    else:
        deal.trumps = suit_of(card)


@inner
def deal_hands(terms: Terms, deal: Deal, pack: Any, stream: Stream) -> None:
    """Draw every hand from `pack`, which holds the cards of `terms` in any order."""
    state, left = stream[0], terms.players * terms.hand_size
    for seat in range(terms.players):
        once = twice = 0
        for _ in range(terms.hand_size):
            state, place = next_below(state, left)
            left -= 1
            drawn = np.uint64(place)  # Numba would check a signed index for being negative
            card = pack[drawn]
            pack[drawn], pack[left] = pack[left], card
            once, twice = joined(once, twice, 1 << card, 0)
        deal.held[seat], deal.held_twice[seat] = once, twice
    stream[0] = state


@inlined
def legal(terms: Terms, deal: Deal) -> int:
    """The set of moves open to the seat whose turn it is."""
    return legal_in_domino(deal) if terms.is_domino else legal_in_tricks(terms, deal)


@inlined
def play(terms: Terms, deal: Deal, move: int) -> None:
    if terms.is_domino:
        play_in_domino(terms, deal, move)
    else:
        _note_what_it_shows(terms, deal, move)
        play_in_tricks(terms, deal, move)


@inlined
def held_by_others(deal: Deal) -> int:
    """The cards that the seat to act knows to be in other hands."""
    seat = deal.seat
    cards: int = deal.live & ~deal.held[seat] | deal.live_twice & ~deal.held_twice[seat]
    return cards


@inlined
def next_seat(terms: Terms, seat: int) -> int:
    return seat + 1 if seat + 1 < terms.players else 0


@inlined
def _give_up(deal: Deal, card: int) -> None:
    seat = deal.seat
    deal.held[seat], deal.held_twice[seat] = without(
        deal.held[seat], deal.held_twice[seat], 1 << card
    )
    deal.live, deal.live_twice = without(deal.live, deal.live_twice, 1 << card)


@inlined
def beaters(deal: Deal) -> int:
    """The cards that would be winning the trick in progress."""
    cards: int = BEATS[deal.best] | deal.trumps & ~suit_of(deal.best)
    return cards


@inlined
def legal_in_tricks(terms: Terms, deal: Deal) -> int:
    hand: int = deal.held[deal.seat]
    if not deal.played:
        return hand & ~deal.guarded or hand
    cards: int = hand & deal.led or hand
    if terms.overtrump:
        cards = cards & deal.trumps & beaters(deal) or cards
    return (cards & terms.to_shed & ~beaters(deal) or cards) if terms.to_shed else cards


@inlined
def _note_what_it_shows(terms: Terms, deal: Deal, card: int) -> None:
    """A card that a rule would have forbidden, given another, shows that its player has none."""
    if not deal.played:
        if deal.guarded >> card & 1:
            deal.lacks[deal.seat] |= EVERY_CARD & ~deal.guarded
        return
    deal.lacks[deal.seat] |= deal.led & ~suit_of(card)
    if terms.overtrump:
        winning_trumps = deal.trumps & beaters(deal)
        could_trump = deal.led == deal.trumps or deal.led != suit_of(card)
        if winning_trumps >> card & 1:
            return  # he had to trump, whatever else he holds
        if could_trump:
            deal.lacks[deal.seat] |= winning_trumps
    due = terms.to_shed & ~beaters(deal)
    if not due >> card & 1:
        deal.lacks[deal.seat] |= due & deal.led if deal.led >> card & 1 else due


@inlined
def play_in_tricks(terms: Terms, deal: Deal, card: int) -> None:
    seat = deal.seat
    _give_up(deal, card)
    if deal.played:
        # Written without branches, which random cards would make the processor mispredict.
        wins = beaters(deal) >> card & 1
        deal.best += wins * (card - deal.best)
        deal.winner += wins * (seat - deal.winner)
    else:
        deal.best, deal.winner, deal.pot = card, seat, terms.trick_points[deal.tricks]
        deal.led = suit_of(card)
    deal.pot += terms.card_points[card]
    deal.played += 1
    deal.seat = next_seat(terms, seat)
    if deal.played == terms.players:
        take_trick(terms, deal)


@inlined
def take_trick(terms: Terms, deal: Deal) -> None:
    """The `winner` takes the `pot`, and leads."""
    deal.points[deal.winner] += deal.pot
    if terms.can_be_swept:
        _watch_for_a_sweep(terms, deal)
    if terms.hearts_break and _heart_was_played(terms, deal):
        deal.guarded = 0
    deal.seat, deal.played = deal.winner, 0
    deal.tricks += 1
    deal.is_over = not deal.live & terms.awaited


@inlined
def _named_left(terms: Terms, deal: Deal) -> int:
    return count(deal.live & terms.named_cards) + count(deal.live_twice & terms.named_cards)


@inlined
def _watch_for_a_sweep(terms: Terms, deal: Deal) -> None:
    left = _named_left(terms, deal)
    if left < deal.named_left or terms.named_tricks >> deal.tricks & 1:
        deal.takers |= 1 << deal.winner
        deal.sole_taker = deal.winner if count(deal.takers) == 1 else NOBODY
    deal.named_left = left


@inlined
def _heart_was_played(terms: Terms, deal: Deal) -> bool:
    gone: int = terms.cards[0] ^ deal.live | terms.cards[1] ^ deal.live_twice
    return gone & HEARTS != 0


@inlined
def legal_in_domino(deal: Deal) -> int:
    cards: int = deal.held[deal.seat] & deal.fitting
    return cards | 1 << PASS if deal.after_ace or not cards else cards


@inner
def play_in_domino(terms: Terms, deal: Deal, move: int) -> None:
    seat = deal.seat
    if move == PASS:
        if not deal.after_ace:
            deal.lacks[seat] |= deal.fitting
        deal.after_ace = False
    else:
        _lay(terms, deal, move)
        is_ace = terms.ace_again and ACES >> move & 1 != 0
        keeps_turn = is_ace or (terms.ace_chains and deal.after_ace)
        deal.after_ace = keeps_turn and deal.held[seat] & deal.fitting != 0
        if keeps_turn and not deal.after_ace:
            deal.lacks[seat] |= deal.fitting
    if not (deal.after_ace or deal.is_over):
        seat = next_seat(terms, seat)
        while not deal.sizes[seat]:
            seat = next_seat(terms, seat)
        deal.seat = seat


@inlined
def _lay(terms: Terms, deal: Deal, card: int) -> None:
    _give_up(deal, card)
    if deal.opening == NOT_NAMED:
        deal.opening = card
    deal.laid, deal.laid_twice = joined(deal.laid, deal.laid_twice, 1 << card, 0)
    _find_fitting(terms, deal)
    deal.sizes[deal.seat] -= 1
    if not deal.sizes[deal.seat]:
        deal.points[deal.seat] = terms.places[deal.finished]
        deal.finished += 1
        deal.is_over = deal.finished == terms.players


@inlined
def _find_fitting(terms: Terms, deal: Deal) -> None:
    once, twice = joined(deal.laid, deal.laid_twice, terms.left_out[0], terms.left_out[1])
    extending = _next_to(once, deal.opening) & ~deal.laid | _next_to(twice, deal.opening)
    deal.fitting = SAME_RANK[deal.opening] | extending


@inlined
def _next_to(cards: int, opening: int) -> int:
    """The cards one rank further from the opening rank. Steps of two pass the tarot king's bit."""
    cards &= ~(1 << TAROT)
    up = (cards & ~KINGS) << 1 | (cards & (QUEENS | KINGS)) << 2
    down = cards >> 1 | (cards & ACES) >> 2
    higher: int = HIGHER[opening]
    return (up & higher | down & ~higher) & EVERY_CARD
