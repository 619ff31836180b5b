"""A score sheet being kept: its deals, and the edits that can be made and undone."""

from typing import Any, Literal

from msgspec import Struct, field

from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Turn
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoresheet import DealReport, Scoresheet
from tablee.games.barbu.setup import Setup
from tablee.scorepad.tally import Tally, check_tally, counts_of

MAX_DEALS = 500
_REMEMBERED_EDITS = 200


class Line(Struct, omit_defaults=True):
    """A deal. It keeps its dealer, so removing another never changes who chose this one."""

    dealer: int
    tally: Tally
    scores: list[float] | None = None  # from an imported sheet, which does not say what happened

    def turn(self, sheet: Scoresheet) -> Turn:
        return sheet.rotation.turn_dealt_by(self.dealer)


class Edit(Struct, forbid_unknown_fields=True):
    """`enter` adds a deal, or corrects the one at `index`."""

    id: str
    revision: int
    action: Literal["enter", "remove", "undo", "finish", "resume"]
    index: int | None = None
    tally: Tally | None = None


class Undo(Struct):
    """Put `lines` back in place of the `count` lines at `index`."""

    index: int
    count: int
    lines: list[Line]


class Pad(Struct):
    """Stored as JSON, so a new field needs a default."""

    players: list[str]
    rules: dict[str, Any]
    token_digest: str = field(name="writer")  # of the token that may edit
    lines: list[Line] = []
    stopped: bool = False  # finished early
    undos: list[Undo] = []
    edit_ids: list[str] = []  # of the latest edits, so that a repeat changes nothing
    rematch: str | None = None

    def setup(self) -> Setup:
        return Barbu(len(self.players), BarbuRules.from_options(self.rules)).setup

    def scoresheet(self, without: int | None = None) -> Scoresheet:
        """The scores so far, leaving out the deal at `without`."""
        setup = self.setup()
        sheet = Scoresheet(setup)
        for index, line in enumerate(self.lines):
            if index == without:
                continue
            turn, contract = line.turn(sheet), setup.contracts[line.tally.contract]
            if line.scores is None:
                sheet.enter(DealReport(turn, contract.name, counts_of(contract, line.tally)))
            else:
                sheet.copy_in(turn, contract.name, line.scores)
        return sheet

    @property
    def is_over(self) -> bool:
        return self.stopped or self.scoresheet().is_full

    def on_offer(self, index: int | None = None) -> list[str]:
        """The contracts for the next deal, or those that a deal could be corrected to."""
        sheet = self.scoresheet(index)
        own = [] if index is None else [self.lines[index].tally.contract]
        return list(dict.fromkeys([*own, *sheet.rotation.remaining(self._turn(sheet, index))]))

    def _turn(self, sheet: Scoresheet, index: int | None) -> Turn:
        return sheet.rotation.turn if index is None else self.lines[index].turn(sheet)

    def apply(self, edit: Edit) -> None:
        if edit.index is not None and not 0 <= edit.index < len(self.lines):
            raise TableeError("bad_field", field="index")
        if edit.action == "enter":
            self._enter(edit.index, edit.tally)
        elif edit.action == "remove":
            if edit.index is None:
                raise TableeError("missing_field", field="index")
            self._replace(edit.index, 1, [])
        elif edit.action == "undo":
            if not self.undos:
                raise TableeError("nothing_to_undo")
            undo = self.undos.pop()
            self.lines[undo.index : undo.index + undo.count] = undo.lines
        else:
            self.stopped = edit.action == "finish"
        self.edit_ids = [*self.edit_ids, edit.id][-_REMEMBERED_EDITS:]

    def _enter(self, index: int | None, tally: Tally | None) -> None:
        if tally is None:
            raise TableeError("missing_field", field="tally")
        if index is None and (self.is_over or len(self.lines) >= MAX_DEALS):
            raise TableeError("game_over")
        if tally.contract not in (offered := self.on_offer(index)):
            raise TableeError("not_on_offer", **unknown_name(tally.contract, offered))
        check_tally(self.setup().contracts[tally.contract], tally, self.players)
        line = Line(self._turn(self.scoresheet(index), index).dealer, tally)
        self._replace(len(self.lines) if index is None else index, int(index is not None), [line])

    def _replace(self, index: int, count: int, lines: list[Line]) -> None:
        undo = Undo(index, len(lines), self.lines[index : index + count])
        self.undos = [*self.undos, undo][-_REMEMBERED_EDITS:]
        self.lines[index : index + count] = lines
