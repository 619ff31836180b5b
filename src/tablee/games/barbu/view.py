"""What one seat knows of a Barbu match."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.arguments import require
from tablee.cards import Card
from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.games.base import Forced, View
from tablee.games.events import CardPlayed, DealScored, Passed, TrickTaken
from tablee.games.moves import Double, Pass

StepName: TypeAlias = Literal["dealing", "choosing", "naming", "doubling", "playing", "over"]


class TricksView(Struct, frozen=True):
    leader: int  # of the trick in progress
    current: tuple[Card, ...]  # in the order played
    taken: tuple[TrickTaken, ...]


class DominoView(Struct, frozen=True):
    opening: int | None  # the rank that opens every series
    series: tuple[tuple[Card, ...], ...]
    turns: tuple[CardPlayed | Passed, ...]
    finished: tuple[int, ...]  # seats, in finishing order
    after_ace: bool


class BarbuView(View, frozen=True, kw_only=True):
    rules: BarbuRules
    hand: tuple[Card, ...]  # sorted for holding
    hand_sizes: tuple[int, ...]
    to_act: int | None
    dealer: int
    chooser: int | None
    contract: str | None  # None until it is chosen
    remaining: tuple[str, ...]  # on offer to the chooser, or still to come in a fixed order
    tricks: TricksView | None  # in a contract of tricks
    domino: DominoView | None  # in domino
    points: tuple[int, ...]  # taken so far in this deal, before any doubling
    deals: tuple[DealScored, ...]  # those that are finished
    deals_in_all: int
    scores: tuple[float, ...]
    # A field that is added has a default, for the programs that build views of their own.
    step: StepName = "playing"
    declarer: int = 0
    leader: int = 0  # of the deal's first card
    trumps: str | None = None
    opening: int | None = None  # domino's rank, once it is named or fixed
    doubles: tuple[tuple[int, int], ...] = ()  # who has doubled whom in this deal, in order
    owed: tuple[tuple[int, ...], ...] = ()  # the doubles that each seat still owes each other

    def is_redouble(self, move: Double) -> bool:
        return (move.other, move.seat) in self.doubles

    def forced(self) -> Forced | None:
        if self.step != "playing" or len(self.legal) != 1:
            return None
        return "openly" if len(self.hand) == 1 or isinstance(self.legal[0], Pass) else "secretly"

    def is_known_to_be_forced(self) -> bool:
        """Whether making this seat's move at once would tell the others nothing of its hand.

        Before the play, what is legal does not depend on the hand.
        """
        return len(self.legal) == 1 and self.forced() != "secretly"


def of_barbu(view: object) -> BarbuView:
    """A view that a program has given, for something that only Barbu has."""
    require(isinstance(view, View), "view", view, "view")
    if not isinstance(view, BarbuView):
        raise TableeError("barbu_only")
    return view
