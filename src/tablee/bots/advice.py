"""What the coach says, in no language. `language/coach.py` has the words."""

from msgspec import Struct

from tablee.games.moves import PlayerMove
from tablee.language.coach import Reason


class Estimate(Struct, frozen=True):
    move: PlayerMove
    points: float  # the seat's expected score for the whole deal, with any doubling
    cost: float  # how much worse than the best move it is: never negative
    later: float | None = None  # for a contract: the expected score if it is left for later


class Hint(Struct, frozen=True):
    move: PlayerMove
    reason: Reason
    estimates: tuple[Estimate, ...]  # best first; none from a bot that does not search


class Decision(Struct, frozen=True):
    index: int  # in `game.moves`, so that `game.rewound(index)` is the position
    played: PlayerMove
    best: PlayerMove
    cost: float
    reason: Reason  # for the best move
    estimates: tuple[Estimate, ...]


class Review(Struct, frozen=True):
    deal: int  # from 0
    seat: int
    contract: str
    score: float
    decisions: tuple[Decision, ...]  # in the order played, without the forced moves
