"""A match that goes one move at a time: the compiled copy of `games/barbu/match.py`.

A move is a number: a contract's place in the rules, a naming, a seat to double, a card, or `PASS`.
"""

from typing import Any, TypeAlias

import numpy as np

from tablee.games.barbu.scoring import is_unplayed, seat_score
from tablee.kernels.barbu.cards import PASS, joined
from tablee.kernels.barbu.deal import Deal, begin, deal_hands, legal, name, next_seat, play
from tablee.kernels.barbu.doubling import open_doubles, speak
from tablee.kernels.barbu.simple_bots import baseline_move, baseline_naming, namings, random_move
from tablee.kernels.barbu.terms import PACK, SEATS, Terms
from tablee.kernels.bits import lowest, under
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inlined, inner

CHOOSING, NAMING, DOUBLING, PLAYING, OVER = range(5)
NO_CONTRACT = -1

Match: TypeAlias = Any  # a record of this type, beside that of its deal:
MATCH = np.dtype(
    [
        ("step", "i8"),
        ("to_act", "i8"),
        ("contract", "i8"),
        ("number", "i8"),  # of the deal
        ("agent", "i8"),  # its seat, where it has only one
        ("trick", "i8", 2),  # the cards of the trick in progress, as two sets
        ("turns", "i8"),  # how many cards have been played in this deal,
        ("order", "u1", 64),  # which of them each card last was,
        ("played", "i8", (SEATS, 2)),  # and each seat's, as two sets
        ("totals", "f8", SEATS),
        ("unpaid", "f8", SEATS),  # the part of each total that no reward has yet given
        ("on_offer", "i8", SEATS),  # the contracts of each list
        ("owed", "i1", (SEATS, SEATS)),  # by declarer, then by seat
    ],
    align=True,
)

Table: TypeAlias = Any  # what all the matches share, as a record of this type:
TABLE = np.dtype([("owed_doubles", "i8"), ("contracts", "i8"), ("pack", "u1", PACK)], align=True)


@inner
def start_match(table: Table, match: Match) -> None:
    match.number = 0
    match.totals.fill(0)
    match.unpaid.fill(0)
    match.on_offer.fill(under(table.contracts))
    match.owed.fill(table.owed_doubles)


@inner
def start_deal(
    table: Table, contracts: Any, turn: Any, match: Match, deal: Deal, stream: Stream
) -> None:
    terms = contracts[0]
    deal_hands(terms, deal, table.pack, stream)
    begin(terms, deal, turn.leader)
    deal.declarer = match.to_act = turn.declarer
    deal.doubles.fill(0)
    match.order.fill(0)
    match.played.fill(0)
    match.trick.fill(0)
    match.turns, match.contract, match.step = 0, NO_CONTRACT, CHOOSING
    owed = match.owed[turn.declarer]
    for seat in range(terms.players):  # what cannot be paid lapses
        owed[seat] = 0 if seat == turn.declarer else min(owed[seat], turn.deals_left)
    if not turn.chooses:
        make_move(contracts, turn, match, deal, lowest(match.on_offer[turn.list_number]))


@inlined
def open_moves(terms: Terms, turn: Any, match: Match, deal: Deal) -> int:
    if match.step == PLAYING:
        return legal(terms, deal)
    if match.step == DOUBLING:
        others = open_doubles(terms, deal, match.to_act)
        return others if _is_obliged(turn, match) else others | 1 << PASS
    offered: int = match.on_offer[turn.list_number]
    return offered if match.step == CHOOSING else namings(terms)


@inlined
def _is_obliged(turn: Any, match: Match) -> bool:
    """Whether the seat to act owes the declarer a double in each of his remaining deals."""
    is_due: bool = match.owed[turn.declarer, match.to_act] >= turn.deals_left
    return is_due


@inlined
def bots_move(
    terms: Terms, turn: Any, match: Match, deal: Deal, at_random: bool, stream: Stream
) -> int:
    """The move of the bot `random` if `at_random`, and otherwise that of `baseline`."""
    moves = open_moves(terms, turn, match, deal)
    if at_random:
        return random_move(moves, stream)
    if match.step == PLAYING:
        return baseline_move(terms, deal, moves)
    if match.step == DOUBLING:
        return speak(terms, deal, match.to_act, _is_obliged(turn, match), 0, stream)
    return lowest(moves) if match.step == CHOOSING else baseline_naming(terms, deal)


@inner
def make_move(contracts: Any, turn: Any, match: Match, deal: Deal, move: int) -> None:
    """Play the move of the seat to act. Once the deal is scored, the step is `OVER`."""
    if match.step == CHOOSING:
        match.contract = move
        match.on_offer[turn.list_number] &= ~(1 << move)
    terms = contracts[match.contract]
    if match.step == PLAYING:
        _play(terms, match, deal, move)
    elif match.step == DOUBLING:
        _double(terms, match, deal, move)
    elif match.step == NAMING:
        name(terms, deal, move)
        _after_naming(terms, match, deal)
    else:
        begin(terms, deal, turn.leader)
        match.step = NAMING
        if not terms.is_named:
            _after_naming(terms, match, deal)


@inlined
def _after_naming(terms: Terms, match: Match, deal: Deal) -> None:
    if terms.doubling:
        match.step, match.to_act = DOUBLING, next_seat(terms, deal.declarer)
    else:
        match.step, match.to_act = PLAYING, deal.seat


@inner
def _double(terms: Terms, match: Match, deal: Deal, move: int) -> None:
    seat = match.to_act
    if move != PASS:
        deal.doubles[seat, move] = 1
        if move == deal.declarer and match.owed[move, seat]:
            match.owed[move, seat] -= 1
    has_spoken = move == PASS or not open_doubles(terms, deal, seat)
    while has_spoken and seat != deal.declarer:
        seat = next_seat(terms, seat)
        has_spoken = not open_doubles(terms, deal, seat)
    if not has_spoken:
        match.to_act = seat
    elif is_unplayed(terms, deal):
        _score(terms, match, deal)
    else:
        match.step, match.to_act = PLAYING, deal.seat


@inlined
def _play(terms: Terms, match: Match, deal: Deal, move: int) -> None:
    if move != PASS:
        played, trick = match.played[deal.seat], match.trick
        played[0], played[1] = joined(played[0], played[1], 1 << move, 0)
        trick[0], trick[1] = joined(trick[0], trick[1], 1 << move, 0)
        match.turns += 1
        match.order[move] = match.turns
    play(terms, deal, move)
    match.to_act = deal.seat
    if not deal.played:
        match.trick[0] = match.trick[1] = 0
    if deal.is_over:
        _score(terms, match, deal)


@inner
def _score(terms: Terms, match: Match, deal: Deal) -> None:
    for seat in range(terms.players):
        score = seat_score(terms, deal, seat)
        match.totals[seat] += score
        match.unpaid[seat] += score
    match.step = OVER
