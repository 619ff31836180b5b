"""All that a scorepad's page shows, and what it needs to take entries while offline."""

from typing import Any

from msgspec import Struct

from tablee.games.events import DealScored
from tablee.scorepad.pad import Pad
from tablee.scorepad.tally import Tally, stock_of


class Turn(Struct):
    dealer: int
    chooser: int | None
    leader: int
    remaining: list[str]


class Entered(Struct):
    tally: Tally
    on_offer: list[str]


class SheetState(Struct):
    id: str
    revision: int
    writable: bool
    players: list[str]
    rules: dict[str, Any]
    stock: dict[str, dict[str, int]]  # by contract: how many of each thing a deal has
    deals: list[DealScored]
    entered: list[Entered]
    scores: tuple[float, ...]
    deals_in_all: int
    turns: list[Turn]  # the next deal's first, then on round the table
    over: bool
    stopped: bool
    winners: list[int]
    can_undo: bool
    rematch: str | None


def sheet_state(sheet_id: str, revision: int, pad: Pad, caller: str | None) -> SheetState:
    setup, sheet = pad.setup(), pad.scoresheet()
    over, first = pad.is_over, sheet.dealer

    def turn(dealer: int) -> Turn:
        sheet.dealer = dealer % setup.players
        return Turn(sheet.dealer, sheet.chooser, sheet.leader, sheet.remaining())

    entered = [
        Entered(line.tally, [line.tally.contract, *turn(line.dealer).remaining])
        for line in pad.lines
    ]
    return SheetState(
        id=sheet_id,
        revision=revision,
        writable=caller == pad.writer,
        players=pad.players,
        rules=pad.rules,
        stock={name: stock_of(setup, name) for name in setup.rules.contracts},
        deals=sheet.deals,
        entered=entered,
        scores=sheet.totals(),
        deals_in_all=max(setup.deals, len(sheet.deals)),
        turns=[turn(first + step) for step in range(setup.players)],
        over=over,
        stopped=pad.stopped,
        winners=sheet.lowest() if over and sheet.deals else [],
        can_undo=bool(pad.undos),
        rematch=pad.rematch,
    )
