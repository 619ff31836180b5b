"""A score sheet being kept: its deals, and the edits that can be made and undone."""

from typing import Any, Literal

from msgspec import Struct

from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules, Setup
from tablee.games.barbu.scoresheet import Scoresheet
from tablee.scorepad.tally import Tally, points_of

MAX_DEALS = 500
_REMEMBERED_EDITS = 200


class Line(Struct, omit_defaults=True):
    """A deal. It keeps its dealer, so removing another never changes who chose this one."""

    dealer: int
    tally: Tally
    scores: list[float] | None = None  # from an imported sheet, which does not say what happened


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
    writer: str  # the digest of the token that may edit
    lines: list[Line] = []
    stopped: bool = False  # finished early
    undos: list[Undo] = []
    edit_ids: list[str] = []  # of the latest edits, so that a repeat changes nothing
    rematch: str | None = None

    def setup(self) -> Setup:
        return Barbu(len(self.players), BarbuRules.from_options(self.rules)).setup

    def scoresheet(self, without: int | None = None) -> Scoresheet:
        """The scores so far, ready for the next deal; or for the one at `without`, once more."""
        setup = self.setup()
        sheet = Scoresheet(setup)
        for index, line in enumerate(self.lines):
            sheet.dealer = line.dealer
            if index == without:
                continue
            if line.scores is None:
                sheet.enter(line.tally.contract, points_of(setup, line.tally, self.players))
            else:
                sheet.copy_in(line.tally.contract, line.scores)
        if without is not None:
            sheet.dealer = self.lines[without].dealer
            return sheet
        # After a removal, the turn to choose passes over those who have nothing left to choose.
        for _seat in self.players:
            if not sheet.remaining():
                sheet.dealer = (sheet.dealer + 1) % setup.players
        return sheet

    @property
    def is_over(self) -> bool:
        return self.stopped or not self.scoresheet().remaining()

    def on_offer(self, index: int | None = None) -> list[str]:
        """The contracts for the next deal, or those that a deal could be corrected to."""
        remaining = self.scoresheet(index).remaining()
        own = [] if index is None else [self.lines[index].tally.contract]
        return list(dict.fromkeys(own + remaining))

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
        points_of(self.setup(), tally, self.players)
        line = Line(self.scoresheet(index).dealer, tally)
        self._replace(len(self.lines) if index is None else index, int(index is not None), [line])

    def _replace(self, index: int, count: int, lines: list[Line]) -> None:
        undo = Undo(index, len(lines), self.lines[index : index + count])
        self.undos = [*self.undos, undo][-_REMEMBERED_EDITS:]
        self.lines[index : index + count] = lines
