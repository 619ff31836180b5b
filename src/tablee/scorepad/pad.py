"""A score sheet as it is stored: its deals, and the changes that can be undone and redone.

It is stored as JSON, so a new field needs a default.
"""

from collections.abc import Iterable
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field, structs

from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import Rotation, Turn
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoresheet import DealReport, Scoresheet
from tablee.games.barbu.setup import Setup
from tablee.scorepad.tally import Tally, counts_of

MAX_DEALS = 500
REMEMBERED_EDITS = 200
_REMEMBERED_LINES = 4 * MAX_DEALS  # a change of rules can hold every line

Did: TypeAlias = Literal[
    "add", "correct", "swap", "remove", "skip", "names", "rules", "finish", "resume"
]


class Line(Struct, omit_defaults=True):
    """A deal. It keeps its identity and its dealer, whatever happens to the others."""

    dealer: int
    tally: Tally
    scores: list[float] | None = None  # where the first release kept plain points
    id: str = ""
    stamp: str = ""  # the id of the edit that last wrote it
    is_gap: bool = False  # it was removed, and keeps its place and its turn until it is filled

    def __post_init__(self) -> None:
        if self.scores is not None:
            self.tally, self.scores = structs.replace(self.tally, points=self.scores), None

    def turn(self, rotation: Rotation) -> Turn:
        return rotation.turn_dealt_by(self.dealer)


class Change(Struct, omit_defaults=True):
    """Put `lines` in place of the `count` lines at `index`, and set what else is given."""

    index: int
    count: int
    lines: list[Line]
    players: list[str] | None = None
    rules: dict[str, Any] | None = None
    stopped: bool | None = None
    # The edit that it makes or takes back
    id: str = ""
    did: Did = "correct"
    number: int = 0  # of the deal, from 1


class SheetGroup(Struct, omit_defaults=True):
    """The group in which a sheet counts."""

    id: str
    opened_by: str  # a member; or empty, for the organiser's own token
    members: dict[str, str | None]  # by each name that a player has had; None for a guest
    evening: str = ""
    played_at: int | None = None  # in Unix milliseconds, if someone has given its day
    lent_digests: list[str] = []  # of tokens that its members have passed on, and that write too

    def seats(self, players: list[str]) -> list[str | None]:
        return [self.members.get(name) for name in players]


class Pad(Struct):
    players: list[str]
    rules: dict[str, Any]
    token_digest: str = field(name="writer")  # of the token that may edit
    lines: list[Line] = []
    stopped: bool = False  # finished early
    undos: list[Change] = []
    edit_ids: list[str] = []  # of the latest edits, so that a repeat changes nothing
    rematch: str | None = None
    redos: list[Change] = []
    first_id: str = ""  # the id that it began under; empty until it is restored from a file
    group: SheetGroup | None = None

    def __post_init__(self) -> None:
        _give_ids(self)

    def setup(self) -> Setup:
        return Barbu(len(self.players), BarbuRules.from_options(self.rules)).setup

    @property
    def deals(self) -> list[Line]:
        return [line for line in self.lines if not line.is_gap]

    @property
    def gaps(self) -> list[tuple[int, Line]]:
        """Each with the number of deals that come before it."""
        places = [place for place, line in enumerate(self.lines) if line.is_gap]
        return [(place - before, self.lines[place]) for before, place in enumerate(places)]

    def scoresheet(self) -> Scoresheet:
        return scoresheet_of(self.setup(), self.deals)

    @property
    def is_over(self) -> bool:
        return self.stopped or self.scoresheet().is_full

    def includes(self, other: "Pad") -> bool:
        """Whether this copy of a sheet has had every edit that the other has."""
        # Only the latest ids are stored. If older ones were dropped, the other's last must do.
        is_cut = len(self.edit_ids) == REMEMBERED_EDITS
        wanted = other.edit_ids[-1:] if is_cut else other.edit_ids
        return set(wanted) <= set(self.edit_ids)

    def make(self, change: Change) -> None:
        self.undos = [*self.undos, self._apply(change)][-REMEMBERED_EDITS:]
        while sum(len(undo.lines) for undo in self.undos) > _REMEMBERED_LINES:
            del self.undos[0]
        self.redos = []

    def undo(self) -> None:
        self.redos.append(self._apply(self.undos.pop()))

    def redo(self) -> None:
        self.undos.append(self._apply(self.redos.pop()))

    def _apply(self, change: Change) -> Change:
        """Gives the change that takes it back."""
        place = slice(change.index, change.index + change.count)
        back = structs.replace(change, count=len(change.lines), lines=self.lines[place])
        self.lines[place] = change.lines
        for name in ("players", "rules", "stopped"):
            if (value := getattr(change, name)) is not None:
                setattr(back, name, getattr(self, name))
                setattr(self, name, value)
        return back


def scoresheet_of(setup: Setup, deals: Iterable[Line]) -> Scoresheet:
    sheet = Scoresheet(setup)
    for line in deals:
        turn, tally = line.turn(sheet.rotation), line.tally
        if tally.points is None:
            counts = counts_of(setup.contracts[tally.contract], tally)
            sheet.enter(DealReport(turn, tally.contract, counts, tuple(tally.doubles)))
        else:
            sheet.copy_in(turn, tally.contract, tally.points, tally.doubles)
    return sheet


def _give_ids(pad: Pad) -> None:
    """For a sheet from a file or from the first release. Each load gives the same ones."""
    for index, line in enumerate(pad.lines):
        line.id = line.id or f"line-{index}"
    ids = [line.id for line in pad.lines]
    for place, undo in reversed(list(enumerate(pad.undos))):
        if not undo.id:
            undo.id, undo.number = f"undo-{place}", undo.index + 1
            undo.did = "add" if not undo.lines else "correct" if undo.count else "remove"
            for line in undo.lines:
                line.id = ids[undo.index] if undo.count else undo.id
        ids[undo.index : undo.index + undo.count] = [line.id for line in undo.lines]
    if pad.stopped and all(undo.did != "finish" for undo in pad.undos):
        pad.undos.append(Change(0, 0, [], stopped=False, id="finish", did="finish"))
