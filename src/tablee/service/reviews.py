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


def worded(estimates: Sequence[coach.Estimate], rules: BarbuRules) -> list[EstimateText]:
    return [
        EstimateText(e.move, describe_move(e.move, rules), round(e.points, 1)) for e in estimates
    ]


def steps_of(game: AnyGame, deal: int, seat: int) -> list[Step]:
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
        verdict = None
        if found := decisions.get(index):
            name, reason = describe_move(found.best, game.rules), describe_reason(found.reason)
            verdict = Verdict(
                found.best, name, round(found.cost, 1), reason, worded(found.estimates, game.rules)
            )
        hands = [position.view(one).hand for one in range(game.players)]
        trick = TrickSoFar(view.tricks.leader, view.tricks.current) if view.tricks else None
        steps.append(
            Step(
                index,
                move,
                describe_move(move, game.rules),
                hands,
                view.points,
                trick,
                view.domino,
                verdict,
            )
        )
        position.apply(move)
    return steps
