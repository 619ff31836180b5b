"""A match as one seat observes it: the compiled copy of `env/encoding.py`.

`env/layout.py` gives the type of the record `seen`, so each number of players is compiled apart.
"""

from typing import Any, TypeAlias

import numpy as np

from tablee.cards import ORDER
from tablee.kernels.barbu.cards import CODE, PASS, TAROT, suit_of, without
from tablee.kernels.barbu.deal import Deal
from tablee.kernels.barbu.stepping import CHOOSING, DOUBLING, NAMING, NO_CONTRACT, PLAYING, Match
from tablee.kernels.barbu.terms import NOT_NAMED, Terms
from tablee.kernels.bits import count, lowest
from tablee.kernels.compiler import inlined, inner

_CARDS = len(ORDER)
# For the cards and the pass: the code of each action, and the action of each code.
_CODES = np.array([*(CODE[card] for card in ORDER), PASS])
_ACTIONS = np.zeros(64, np.int64)
_ACTIONS[_CODES] = range(len(_CODES))

Numbering: TypeAlias = Any  # how the environment numbers things, as a record of this type:
NUMBERING = np.dtype(
    [
        ("slots", "i8", 64),  # each contract's place among those that can be chosen,
        ("contracts", "i8", 64),  # and the reverse
        ("choose", "i8"),  # the first action of each kind of call
        ("trump", "i8"),
        ("open", "i8"),
        ("double", "i8"),
        ("unit", "f8"),  # the points that make a 1
    ]
)


@inlined
def action_of(numbering: Numbering, terms: Terms, match: Match, move: int) -> int:
    action: int = _ACTIONS[move]
    if match.step == CHOOSING:
        action = numbering.choose + numbering.slots[move]
    elif match.step == NAMING:
        action = numbering.open + _rank(move) if terms.is_domino else numbering.trump + (move >> 4)
    elif match.step == DOUBLING and move != PASS:
        action = numbering.double + (move - match.to_act) % terms.players - 1
    return action


@inlined
def move_of(numbering: Numbering, terms: Terms, match: Match, action: int) -> int:
    if action <= _CARDS:
        move = _CODES[action]
    elif match.step == CHOOSING:
        move = numbering.contracts[action - numbering.choose]
    elif match.step == DOUBLING:
        move = (match.to_act + action - numbering.double + 1) % terms.players
    elif terms.is_domino:
        move = action - numbering.open
        move += move == TAROT & 15  # the ace comes after the tarot king's place
    else:
        move = (action - numbering.trump) << 4
    return int(move)


@inlined
def _rank(card: int) -> int:
    """A card's rank, from 0 for a two. The tarot king counts as a king."""
    place = card & 15
    return place - (place >= TAROT & 15)


@inlined
def _spread(row: Any, once: int, twice: int) -> None:
    """Write each card's number of copies into a blank row, from the two sets that hold them."""
    for copies, cards in enumerate((once, twice)):
        while cards:  # Numba would check a signed index for being negative
            row[np.uint64(_ACTIONS[np.uint64(lowest(cards))])] = copies + 1
            cards &= cards - 1


@inlined
def observe_totals(numbering: Numbering, terms: Terms, match: Match, own: int, seen: Any) -> None:
    for place in range(terms.players):
        seen.totals[place] = -match.totals[_seat_at(terms, own, place)] / numbering.unit


@inner
def observe_deal(
    numbering: Numbering, terms: Terms, turn: Any, match: Match, deal: Deal, seen: Any
) -> None:
    """For the seat to act. `seen` starts with what the contract fixes, and zeros elsewhere."""
    own, players = match.to_act, terms.players
    seen.step[match.step] = seen.to_act[0] = seen.declarer[_place_of(terms, own, deal.declarer)] = 1
    offered = match.on_offer[turn.list_number]
    while offered:
        seen.remaining[numbering.slots[lowest(offered)]] = 1
        offered &= offered - 1
    for place in range(players):
        seat = _seat_at(terms, own, place)
        seen.hand_sizes[place] = (
            count(deal.held[seat]) + count(deal.held_twice[seat])
        ) / terms.hand_size
        seen.points[place] = -deal.points[seat] / numbering.unit
        _spread(seen.played[place], match.played[seat, 0], match.played[seat, 1])
        if terms.doubling:
            seen.owed[place] = match.owed[deal.declarer, seat]
            for other in range(players):
                seen.doubles[place, other] = deal.doubles[seat, _seat_at(terms, own, other)]
    _observe_cards(terms, match, deal, seen)
    if match.contract == NO_CONTRACT:
        return
    if terms.is_domino and deal.opening != NOT_NAMED:
        seen.opening[_rank(deal.opening)] = 1
    if deal.trumps:
        seen.trumps[lowest(deal.trumps) >> 4] = 1
    if match.step == PLAYING and not terms.is_domino:
        _observe_tricks(numbering, terms, match, deal, seen)


@inlined
def _observe_cards(terms: Terms, match: Match, deal: Deal, seen: Any) -> None:
    once, twice = deal.held[match.to_act], deal.held_twice[match.to_act]
    _spread(seen.hand, once, twice)
    unseen, unseen_twice = without(deal.live, deal.live_twice, once)
    _spread(seen.unseen, unseen & ~twice, unseen_twice)
    pack = np.float32(terms.players * terms.hand_size)
    for place in range(_CARDS):
        seen.order[place] = np.float32(match.order[_CODES[place]]) / pack


@inlined
def _observe_tricks(
    numbering: Numbering, terms: Terms, match: Match, deal: Deal, seen: Any
) -> None:
    own = match.to_act
    if deal.played:
        _spread(seen.trick, match.trick[0], match.trick[1])
        seen.winning[_place_of(terms, own, deal.winner)] = 1
    seen.pot[0] = -(deal.pot if deal.played else terms.trick_points[deal.tricks]) / numbering.unit
    for place in range(terms.players):
        seat = _seat_at(terms, own, place)
        possible = deal.live & ~deal.lacks[seat]
        for suit in range(4):
            seen.voids[place, suit] = not possible & suit_of(16 * suit)
        if terms.can_be_swept:
            seen.sweeping[place] = not deal.takers & ~(1 << seat)


@inlined
def _seat_at(terms: Terms, own: int, place: int) -> int:
    seat = own + place
    return seat - terms.players if seat >= terms.players else seat


@inlined
def _place_of(terms: Terms, own: int, seat: int) -> int:
    return seat - own + terms.players if seat < own else seat - own
