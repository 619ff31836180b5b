"""A record as the coach reads it: it may start at a later deal, and hide hands of its last."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from tablee.cards import Card, read_card
from tablee.errors import RecordError, TableeError
from tablee.games.barbu.deduction import Deduced, deduce
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.moves import Deal, PlayerMove, Shuffle
from tablee.records.bridge import read_deal, read_hand
from tablee.records.json_text import convert
from tablee.records.record import (
    LATER_DEAL,
    Record,
    hides_hands,
    move_type,
    play_moves,
    read_heading,
    read_move,
    refused_at,
)


class Study(NamedTuple):
    """A record, or a position, as the coach reads it."""

    record: Record  # as far as all its cards are known
    hidden_deal: Deduced | None  # the last deal, if it hides hands


class _Start(Struct):
    later_deal: LaterDeal | None = None


class _OpenDeal(Struct, forbid_unknown_fields=True):
    type: str
    hands: str | list[list[Any] | str | None]


def read_study(text: str) -> Study:
    record, written = read_heading(text)
    game = record.game
    if not isinstance(game, Barbu):
        raise TableeError("barbu_only")
    with refused_at(None):
        if later := convert({LATER_DEAL: record.extra.get(LATER_DEAL)}, _Start).later_deal:
            record.game = game = Barbu.from_later_deal(game.players, game.rules, later)
    start = next((index for index, move in enumerate(written) if hides_hands(move)), len(written))
    play_moves(game, written[:start])
    if start == len(written):
        return Study(record, None)

    moves = [_later_move(game, written, index) for index in range(start + 1, len(written))]
    with refused_at(start):
        deduced = deduce(game, _hands_in(written[start]), moves)
    if deduced.refusal:
        raise RecordError.caused_by(deduced.refusal, len(deduced.game.moves))
    return Study(record, deduced)


def _later_move(game: Barbu, written: Sequence[Any], index: int) -> PlayerMove:
    with refused_at(index):
        move = None if hides_hands(written[index]) else game.understood(read_move(written[index]))
        if move is None or isinstance(move, Deal):
            raise TableeError("hidden_too_soon")
        if isinstance(move, Shuffle):
            raise TableeError("wrong_move", given=move.type)
        return move


def _hands_in(deal: dict[str, Any]) -> list[list[Card]]:
    if move_type(deal) is not Deal:
        raise TableeError("unknown_field", given="hands")
    hands = convert(deal, _OpenDeal).hands
    if isinstance(hands, str):
        return read_deal(hands)
    return [
        read_hand(hand) if isinstance(hand, str) else list(map(read_card, hand or ()))
        for hand in hands
    ]
