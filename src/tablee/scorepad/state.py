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
    list_number: int  # turns that have the same one take their contracts off the same list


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
    to_come: list[int]  # for each deal still to be played, its place in `turns`
    over: bool
    stopped: bool
    winners: list[int]
    can_undo: bool
    rematch: str | None


def sheet_state(sheet_id: str, revision: int, pad: Pad, token_digest: str | None) -> SheetState:
    setup, sheet = pad.setup(), pad.scoresheet()
    rotation, over = sheet.rotation, pad.is_over
    turns = [rotation.turn_of(rotation.turn.declarer + step) for step in range(setup.players)]

    entered = [
        Entered(line.tally, [line.tally.contract, *rotation.remaining(line.turn(sheet))])
        for line in pad.lines
    ]
    return SheetState(
        id=sheet_id,
        revision=revision,
        writable=token_digest == pad.token_digest,
        players=pad.players,
        rules=pad.rules,
        stock={name: stock_of(contract) for name, contract in setup.contracts.items()},
        deals=sheet.deals,
        entered=entered,
        scores=sheet.totals,
        deals_in_all=max(rotation.deals_in_all, len(sheet.deals)),
        turns=[
            Turn(t.dealer, t.chooser, t.leader, list(rotation.remaining(t)), t.list_number)
            for t in turns
        ],
        to_come=[turns.index(turn) for turn in rotation.to_come()],
        over=over,
        stopped=pad.stopped,
        winners=sheet.leaders() if over and sheet.deals else [],
        can_undo=bool(pad.undos),
        rematch=pad.rematch,
    )
