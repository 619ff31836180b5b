"""A Barbu record that a client has sent: read, and cut into a position for each deal."""

import io
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from tablee.bots import BOTS
from tablee.bots.imagined import later_deal_of
from tablee.cards import Card
from tablee.errors import TableeError
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Deal, Move, PlayerMove, Shuffle, deal_starts
from tablee.records.files import read_text
from tablee.records.position import read_study
from tablee.records.record import LATER_DEAL, Record

MAX_RECORD_BODY = 6_000_000  # bytes: the longest match that the rules allow, even indented

RecordJson = Annotated[dict[str, Any], Meta(description="A Barbu record.")]


class OpenedDeal(Struct):
    later_deal: LaterDeal
    hands: list[list[Card]]
    moves: list[PlayerMove]
    contract: str | None
    first: Annotated[
        int | None, Meta(description="Its first move's index, if a table could start from there.")
    ] = None


class OpenedRecord(Struct):
    record: Annotated[dict[str, Any], Meta(description="As far as all its cards are known.")]
    deals: list[OpenedDeal]
    to_act: Annotated[int | None, Meta(description="If it stops in a deal.")]


def open_record(file: bytes) -> OpenedRecord:
    """Read a Barbu record file, finished or not, or a position as `tablee hint` takes it."""
    record, hidden = read_study(read_text(io.BytesIO(file), MAX_RECORD_BODY))
    game = hidden.game if hidden else record.game
    position, deals = game.rewound(0), []
    for start, end in pairwise([*deal_starts(game.moves), len(game.moves)]):
        deals.append(opened_deal(position.view(None), game.moves[start:end]))
        for move in game.moves[start:end]:
            position.apply(move)
        view = position.view(None)
        deals[-1].contract = view.contract if view.to_act is not None else view.deals[-1].contract
        if start < len(record.game.moves) and LATER_DEAL not in record.extra:
            deals[-1].first = start + 1
    if not deals:
        raise TableeError("deal_due")
    if hidden:
        deals[-1].hands = hidden.known
    bots = {str(seat): bot for seat, bot in bots_in(record).items()}
    clean = msgspec.json.decode(Record(record.game, record.players, {"bots": bots}).to_json())
    return OpenedRecord(clean, deals, game.to_act)


def opened_deal(view: BarbuView, moves: Sequence[Move]) -> OpenedDeal:
    """From any view of a deal, and all its moves."""
    dealt = moves[0]
    assert isinstance(dealt, Deal)
    since = [move for move in moves if not isinstance(move, Deal | Shuffle)]
    return OpenedDeal(later_deal_of(view), list(map(list, dealt.hands)), since, view.contract)


def read_barbu_record(source: str | dict[str, Any]) -> Record:
    text = source if isinstance(source, str) else msgspec.json.encode(source).decode()
    record = Record.from_json(text)
    if not record.game.has_choices:
        raise TableeError("barbu_only")
    return record


def bots_in(record: Record) -> dict[int, str]:
    """The built-in bots that the record names, by seat."""
    named = record.extra.get("bots")
    named = named if isinstance(named, dict) else {}
    found = {seat: str(named.get(str(seat))) for seat in range(record.game.players)}
    return {seat: bot for seat, bot in found.items() if bot in BOTS}
