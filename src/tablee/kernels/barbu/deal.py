"""The play of one deal: the compiled copy of `games/barbu/tricks.py` and `domino.py`."""

from typing import Any, TypeAlias

import numpy as np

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
from tablee.kernels.barbu.terms import SEATS, Terms
from tablee.kernels.chance import Stream, below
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
        ("points", "i8", SEATS),
        ("seat", "i8"),  # whose turn it is
        ("is_over", "?"),
        # Tricks
        ("tricks", "i8"),  # how many have been taken
        ("played", "i8"),  # how many cards the trick in progress has
        ("best", "i8"),  # the card that is winning it,
        ("winner", "i8"),  # whose card that is,
        ("pot", "i8"),  # and what it costs so far
        # Domino
        ("opening", "i8"),  # the first card laid, or -1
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
    """Clear the table for a contract. The hands are left as they are."""
    for seat in range(terms.players):
        deal.lacks[seat] = deal.points[seat] = 0
        deal.sizes[seat] = terms.hand_size
    deal.live, deal.live_twice = terms.cards[0], terms.cards[1]
    deal.seat, deal.opening, deal.fitting = leader, -1, EVERY_CARD
    deal.tricks = deal.played = deal.laid = deal.laid_twice = deal.finished = 0
    deal.is_over = deal.after_ace = False


@inner
def deal_hands(terms: Terms, deal: Deal, pack: Any, stream: Stream) -> None:
    """Draw every hand from `pack`, which holds the cards of `terms` in any order."""
    left = terms.players * terms.hand_size
    for seat in range(terms.players):
        once = twice = 0
        for _ in range(terms.hand_size):
            place = below(stream, left)
            left -= 1
            card = pack[place]
            pack[place], pack[left] = pack[left], card
            once, twice = joined(once, twice, 1 << card, 0)
        deal.held[seat], deal.held_twice[seat] = once, twice


@inlined
def legal(terms: Terms, deal: Deal) -> int:
    """The set of moves open to the seat whose turn it is."""
    return legal_in_domino(deal) if terms.is_domino else legal_in_tricks(terms, deal)


@inlined
def play(terms: Terms, deal: Deal, move: int) -> None:
    if terms.is_domino:
        play_in_domino(terms, deal, move)
    else:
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
def legal_in_tricks(terms: Terms, deal: Deal) -> int:
    hand: int = deal.held[deal.seat]
    if deal.played:
        return hand & suit_of(deal.best) or hand
    return (hand & ~HEARTS or hand) if terms.hearts_guarded else hand


@inlined
def play_in_tricks(terms: Terms, deal: Deal, card: int) -> None:
    seat = deal.seat
    _give_up(deal, card)
    if deal.played:
        # Written without branches, which random cards would make the processor mispredict.
        wins = BEATS[deal.best] >> card & 1
        deal.lacks[seat] |= suit_of(deal.best) & ~suit_of(card)
        deal.best += wins * (card - deal.best)
        deal.winner += wins * (seat - deal.winner)
    else:
        deal.best, deal.winner, deal.pot = card, seat, terms.trick_points[deal.tricks]
        if terms.hearts_guarded and HEARTS >> card & 1:
            deal.lacks[seat] |= EVERY_CARD & ~HEARTS
    deal.pot += terms.card_points[card]
    deal.played += 1
    deal.seat = next_seat(terms, seat)
    if deal.played == terms.players:
        deal.points[deal.winner] += deal.pot
        deal.seat, deal.played = deal.winner, 0
        deal.tricks += 1
        deal.is_over = not deal.live & terms.awaited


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
        is_ace = ACES >> move & 1 != 0
        deal.after_ace = is_ace and deal.held[seat] & deal.fitting != 0
        if is_ace and not deal.after_ace:
            deal.lacks[seat] |= deal.fitting
    if not (deal.after_ace or deal.is_over):
        seat = next_seat(terms, seat)
        while not deal.sizes[seat]:
            seat = next_seat(terms, seat)
        deal.seat = seat


@inlined
def _lay(terms: Terms, deal: Deal, card: int) -> None:
    _give_up(deal, card)
    if deal.opening < 0:
        deal.opening = card
    deal.laid, deal.laid_twice = joined(deal.laid, deal.laid_twice, 1 << card, 0)
    once, twice = joined(deal.laid, deal.laid_twice, terms.left_out[0], terms.left_out[1])
    extending = _next_to(once, deal.opening) & ~deal.laid | _next_to(twice, deal.opening)
    deal.fitting = SAME_RANK[deal.opening] | extending
    deal.sizes[deal.seat] -= 1
    if not deal.sizes[deal.seat]:
        deal.points[deal.seat] = terms.places[deal.finished]
        deal.finished += 1
        deal.is_over = deal.finished == terms.players


@inlined
def _next_to(cards: int, opening: int) -> int:
    """The cards one rank further from the opening rank. Steps of two pass the tarot king's bit."""
    cards &= ~(1 << TAROT)
    up = (cards & ~KINGS) << 1 | (cards & (QUEENS | KINGS)) << 2
    down = cards >> 1 | (cards & ACES) >> 2
    higher: int = HIGHER[opening]
    return (up & higher | down & ~higher) & EVERY_CARD
