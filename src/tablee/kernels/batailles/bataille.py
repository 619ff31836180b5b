"""The compiled copy of `games/bataille/`, for two. More players have a kernel of their own."""

from typing import Any

import numpy as np

from tablee.games.bataille import Bataille
from tablee.kernels.batailles.bataille_many import play_many
from tablee.kernels.batailles.bataille_terms import flip, terms_of
from tablee.kernels.batailles.series import play_series
from tablee.kernels.batailles.table import (
    ACES,
    DRAW,
    LIMIT,
    SHUFFLED,
    WON,
    Given,
    Outcomes,
    Table,
    Terms,
    held,
    most_cards,
    new_tables,
    place_of,
    put_under,
    ring_of,
    shuffle,
    turn,
)
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inlined, inner, kernel
from tablee.kernels.streams import origin_of

WAITING = 2  # the ring that has the rank of each waiting pair


def play_bataille(
    game: Bataille, cap: int, seed: int, first: int, count: int, given: Given = SHUFFLED
) -> Outcomes:
    """How `count` games end, from number `first`, under the rules and with the cards of `game`."""
    terms, play = terms_of(game, cap), play_many
    if game.players == 2:
        terms["rings"], play = WAITING + 1, _play
    outcomes = np.empty((ACES + game.players, count), np.int64)
    tables = new_tables(most_cards(given, len(game.cards)))
    play(terms, tables, given, np.zeros(1, np.uint64), origin_of(seed), first, outcomes)
    return outcomes


@kernel
def _play(
    terms: Terms,
    tables: Any,
    given: Given,
    stream: Stream,
    origin: np.uint64,
    first: int,
    outcomes: Outcomes,
) -> None:
    play_series(_play_round, terms, tables, given, stream, origin, first, outcomes)


@inner
def _play_round(terms: Terms, table: Table, stream: Stream) -> None:
    if held(table, WAITING):
        left = right = turn(table, WAITING)
    else:
        left, right = flip(terms, table, 0, stream), flip(terms, table, 1, stream)
    table.piles[0], table.piles[ring_of(table)] = left, right
    if left != right:
        _take(terms, table, int(right > left), 1, 1, stream)
    else:
        _battle(terms, table, left, stream)


@inner
def _battle(terms: Terms, table: Table, rank: int, stream: Stream) -> None:
    height = ties = 1
    face_down = 0 if terms.hunts else terms.face_down or 1
    to_find = terms.copies[rank] - 2 if terms.hunts else 0  # the cards that win, still in hand
    for place in range(table.top[WAITING], table.end[WAITING]):
        to_find -= 2 * (table.packs[place_of(table, WAITING, place)] == rank)

    while (held(table, 0) and held(table, 1)) or _can_supply(terms, table):
        if face_down and terms.keeps_last and min(held(table, 0), held(table, 1)) == 1:
            _play_a_last_card(terms, table, height, face_down, stream)
            return
        hunted = rank if to_find > 0 else 0
        # Seat 0 flips first, unless one player lays both cards: the empty player's comes first.
        supplied = not (held(table, 0) and held(table, 1))
        first = int(not held(table, 1))
        card = flip(terms, table, 1 - first if supplied else 0, stream)
        table.piles[place_of(table, first, height)] = card
        if supplied and card == hunted:
            _take(terms, table, first, height + 1 - first, height + first, stream)
            return
        if not held(table, 1 - first):
            table.ending = DRAW
            return
        other = flip(terms, table, 1 - first, stream)
        table.piles[place_of(table, 1 - first, height)] = other
        height += 1

        if face_down:
            face_down -= 1
        elif card == other and terms.hunts:
            put_under(table, WAITING, card)
            height -= 1
            to_find -= 2 * (card == rank)
        elif card == other:
            ties += 1
            face_down = terms.face_down or ties
        elif not hunted or card == hunted or other == hunted:
            second_wins = other == hunted if hunted else other > card
            _take(terms, table, first ^ second_wins, height, height, stream)
            return


@inner
def _play_a_last_card(
    terms: Terms, table: Table, height: int, face_down: int, stream: Stream
) -> None:
    """One player keeps his last card while the other lays face down. A tie ends the game."""
    other = int(held(table, 1) > 1)
    extra = min(face_down, held(table, other) - 1)
    for place in range(height, height + extra):
        table.piles[place_of(table, other, place)] = flip(terms, table, other, stream)
    left, right = height + extra * (1 - other), height + extra * other
    first, second = flip(terms, table, 0, stream), flip(terms, table, 1, stream)
    table.piles[place_of(table, 0, left)], table.piles[place_of(table, 1, right)] = first, second
    if first != second:
        _take(terms, table, int(second > first), left + 1, right + 1, stream)
    else:
        _can_supply(terms, table)


@inlined
def _can_supply(terms: Terms, table: Table) -> bool:
    """With a player out of cards, tell whether the battle goes on. If not, end the game."""
    holders = (held(table, 0) > 0) + 2 * (held(table, 1) > 0)
    if holders and terms.supplies:
        return True
    table.ending, table.winners = WON if holders else DRAW, holders
    return False


@inlined
def _take(terms: Terms, table: Table, winner: int, left: int, right: int, stream: Stream) -> None:
    """End the round. The piles of seats 0 and 1 have `left` and `right` cards."""
    first, start = 0 if terms.in_seat_order else winner, table.end[winner]
    for place in range(right if first else left):
        put_under(table, winner, table.piles[place_of(table, first, place)])
    for place in range(left if first else right):
        put_under(table, winner, table.piles[place_of(table, 1 - first, place)])
    if terms.shuffles_under:
        shuffle(table, winner, start, left + right, stream)
    table.rounds += 1

    if not held(table, 1 - winner) and not (held(table, WAITING) and terms.supplies):
        table.ending, table.winners = WON, 1 << winner
    elif table.rounds >= terms.max_rounds and not held(table, WAITING):
        lead = held(table, 0) - held(table, 1)
        table.ending, table.winners = LIMIT, (lead >= 0) + 2 * (lead <= 0)
