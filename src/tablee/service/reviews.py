"""A reviewed deal as the page steps through it: every hand open, and the coach in words."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from tablee.bots import coach, warmup
from tablee.cards import Card
from tablee.games import AnyGame
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.view import BarbuView, DominoView
from tablee.games.moves import Deal, PlayerMove, Shuffle, deal_starts
from tablee.language.coach import describe_move, describe_reason


class EstimateText(Struct):
    move: PlayerMove
    name: str
    points: float


class Verdict(Struct):
    best: PlayerMove
    name: str
    cost: float
    reason: str
    estimates: list[EstimateText]


class TrickSoFar(Struct):
    leader: int
    cards: tuple[Card, ...]


class Step(Struct):
    """A move, and the position just before it."""

    index: int
    move: PlayerMove
    name: str
    hands: list[tuple[Card, ...]]
    points: tuple[int, ...]
    trick: TrickSoFar | None
    domino: DominoView | None
    verdict: Verdict | None
    trumps: str | None
    opening: int | None
    doubles: tuple[tuple[int, int], ...]


def worded(
    estimates: Sequence[coach.Estimate], rules: BarbuRules, names: Sequence[str]
) -> list[EstimateText]:
    return [
        EstimateText(e.move, describe_move(e.move, rules, names), round(e.points, 1))
        for e in estimates
    ]


def steps_of(game: AnyGame, names: Sequence[str], deal: int, seat: int) -> list[Step]:
    coach.check_finished(game, deal, seat)
    warmup.wait()
    # Seeded, so that a second look at the same deal gives the same figures.
    decisions = {d.index: d for d in coach.review_deal(game, deal, seat, Random(0)).decisions}
    start = deal_starts(game.moves)[deal] + 1
    position, steps = game.rewound(start), []
    for index, move in enumerate(game.moves[start:], start):
        if isinstance(move, Deal | Shuffle):
            break
        view: BarbuView = position.view(None)
        found, tricks = decisions.get(index), view.tricks
        steps.append(
            Step(
                index=index,
                move=move,
                name=describe_move(move, game.rules, names),
                hands=[position.view(one).hand for one in range(game.players)],
                points=view.points,
                trick=TrickSoFar(tricks.leader, tricks.current) if tricks else None,
                domino=view.domino,
                verdict=_verdict(found, game.rules, names) if found else None,
                trumps=view.trumps,
                opening=view.opening,
                doubles=view.doubles,
            )
        )
        position.apply(move)
    return steps


def _verdict(decision: coach.Decision, rules: BarbuRules, names: Sequence[str]) -> Verdict:
    return Verdict(
        best=decision.best,
        name=describe_move(decision.best, rules, names),
        cost=round(decision.cost, 1),
        reason=describe_reason(decision.reason),
        estimates=worded(decision.estimates, rules, names),
    )
