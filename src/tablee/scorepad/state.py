"""All that a scorepad's page shows, and what it needs to take entries while offline."""

from typing import Any

from msgspec import Struct, structs

from tablee.games.barbu.rotation import Rotation
from tablee.games.events import DealScored
from tablee.scorepad.files.cells import as_player
from tablee.scorepad.pad import MAX_DEALS, Change, Did, Line, Pad
from tablee.scorepad.tally import Tally, stock_of
from tablee.scorepad.tariff import Tariff, tariff_of


class Turn(Struct):
    dealer: int
    chooser: int | None
    leader: int
    remaining: list[str]
    declarer: int
    list_number: int  # turns that have the same one take their contracts off the same list


class Entered(Struct):
    tally: Tally
    on_offer: list[str]
    id: str
    stamp: str
    declarer: int


class Gap(Struct):
    """Where a deal was removed. Entering it again, under its `id`, gives it back its turn."""

    id: str
    stamp: str
    declarer: int
    contract: str
    index: int  # how many deals come before it


class UndoStep(Struct):
    id: str
    did: Did
    number: int  # of the deal that it is about, from 1
    # What it leads to, for a writer's page to show while offline. A change of rules has none.
    sheet: "SheetState | None" = None


class SheetState(Struct):
    id: str
    revision: int
    writable: bool
    players: list[str]
    headings: list[str]  # their names as a whole export writes them
    rules: dict[str, Any]
    contracts: list[str]  # those of the rules, in order
    stock: dict[str, dict[str, int]]  # by contract: how many of each thing a deal has
    tariffs: dict[str, Tariff]
    deals: list[DealScored]
    entered: list[Entered]
    gaps: list[Gap]
    scores: tuple[float, ...]
    owed: list[list[int]]  # the doubles that each seat still owes each other
    deals_in_all: int
    turns: list[Turn]  # the next deal's first, then on round the table
    to_come: list[int]  # the declarer of each deal that is still to be played
    over: bool
    stopped: bool
    winners: list[int]
    undo: UndoStep | None
    redo: UndoStep | None
    rematch: str | None
    deal_limit: int | None  # once the sheet has reached it


def sheet_state(sheet_id: str, revision: int, pad: Pad, token_digest: str | None) -> SheetState:
    state = _state(sheet_id, revision, pad, token_digest)
    for step, take in ((state.undo, Pad.undo), (state.redo, Pad.redo)):
        if step and state.writable and step.did != "rules":
            after = structs.replace(pad, lines=[*pad.lines], undos=[*pad.undos], redos=[*pad.redos])
            take(after)
            step.sheet = _state(sheet_id, revision, after, token_digest)
    return state


def _state(sheet_id: str, revision: int, pad: Pad, token_digest: str | None) -> SheetState:
    setup, sheet = pad.setup(), pad.scoresheet()
    rotation, over = sheet.rotation, pad.stopped or sheet.is_full
    to_come = [turn.declarer for turn in rotation.to_come()]
    return SheetState(
        id=sheet_id,
        revision=revision,
        writable=token_digest == pad.token_digest,
        players=pad.players,
        headings=[as_player(name) for name in pad.players],
        rules=pad.rules,
        contracts=list(setup.contracts),
        stock={name: stock_of(contract) for name, contract in setup.contracts.items()},
        tariffs={name: tariff_of(setup, contract) for name, contract in setup.contracts.items()},
        deals=sheet.deals,
        entered=[_entered(line, rotation) for line in pad.deals],
        gaps=[
            Gap(line.id, line.stamp, line.turn(rotation).declarer, line.tally.contract, index)
            for index, line in pad.gaps
        ],
        scores=sheet.totals,
        owed=sheet.owed(),
        deals_in_all=len(sheet.deals) + len(to_come),
        turns=[_turn(rotation, rotation.turn.declarer + step) for step in range(setup.players)],
        to_come=to_come,
        over=over,
        stopped=pad.stopped,
        winners=sheet.leaders() if over and sheet.deals else [],
        undo=_last_step(pad.undos),
        redo=_last_step(pad.redos),
        rematch=pad.rematch,
        deal_limit=MAX_DEALS if len(pad.deals) >= MAX_DEALS else None,
    )


def _turn(rotation: Rotation, declarer: int) -> Turn:
    turn = rotation.turn_of(declarer)
    remaining = list(rotation.remaining(turn))
    return Turn(turn.dealer, turn.chooser, turn.leader, remaining, turn.declarer, turn.list_number)


def _entered(line: Line, rotation: Rotation) -> Entered:
    turn = line.turn(rotation)
    on_offer = [name for name in (line.tally.contract, *rotation.remaining(turn)) if name]
    return Entered(line.tally, on_offer, line.id, line.stamp, turn.declarer)


def _last_step(changes: list[Change]) -> UndoStep | None:
    return UndoStep(changes[-1].id, changes[-1].did, changes[-1].number) if changes else None
