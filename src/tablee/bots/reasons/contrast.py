"""An idea of the game sets one move above another. Of those that do, one is worth saying."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias, TypeVar, get_args

from tablee.advice import Fault, Reason
from tablee.games.moves import PlayerMove

Facts = TypeVar("Facts")


class Contrast(NamedTuple):
    merit: Reason | None  # of the better move, unless it only has that of not being the other
    fault: Reason  # of the worse one


Idea: TypeAlias = Callable[[PlayerMove, PlayerMove], Contrast | None]

_GRAVITY = {kind: place for place, kind in enumerate(get_args(Fault))}


def about(
    facts: Mapping[PlayerMove, Facts], ideas: Iterable[Callable[[Facts, Facts], Contrast | None]]
) -> list[Idea]:
    """Ideas about moves, from ideas about their facts. A move that has none is never compared."""

    def compare(
        idea: Callable[[Facts, Facts], Contrast | None], move: PlayerMove, rival: PlayerMove
    ) -> Contrast | None:
        return idea(facts[move], facts[rival]) if move in facts and rival in facts else None

    return [partial(compare, idea) for idea in ideas]


def favouring(ideas: Sequence[Idea], move: PlayerMove, others: Iterable[PlayerMove]) -> list[Idea]:
    """Without the ideas that would argue for one of the other moves."""
    rivals = [other for other in others if other != move]
    return [idea for idea in ideas if not any(_merit(idea, rival, move) for rival in rivals)]


def decisive(ideas: Sequence[Idea], move: PlayerMove, rivals: Collection[PlayerMove]) -> list[Idea]:
    """Those that set the move above every rival, or else all of them."""
    found = [idea for idea in ideas if all(_merit(idea, move, rival) for rival in rivals)]
    return found or list(ideas)


def weightiest_merit(
    ideas: Sequence[Idea], move: PlayerMove, rivals: Mapping[PlayerMove, float]
) -> Reason | None:
    """`ideas` come most telling first, and `rivals` are moves with how much worse each one is.

    An idea weighs what the moves that it rules out would cost, plus the points that it names.
    The first to weigh half as much as the heaviest is given.
    """
    weighed = []
    for idea in ideas:
        merits = {rival: merit for rival in rivals if (merit := _merit(idea, move, rival))}
        if merits:
            merit = merits[max(merits, key=rivals.__getitem__)]
            weighed.append((sum(rivals[rival] for rival in merits) + merit.points, merit))
    heaviest = max((weight for weight, _ in weighed), default=0)
    return next((merit for weight, merit in weighed if 2 * weight >= heaviest), None)


def gravest_fault(ideas: Sequence[Idea], played: PlayerMove, best: PlayerMove) -> Reason | None:
    faults = [found.fault for idea in ideas if (found := idea(best, played))]
    return min(faults, key=lambda fault: _GRAVITY[fault.kind], default=None)


def _merit(idea: Idea, move: PlayerMove, rival: PlayerMove) -> Reason | None:
    found = idea(move, rival)
    return found.merit if found else None
