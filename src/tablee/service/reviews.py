"""A reviewed deal for a program to step through: every hand open, and the coach in words."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.bots import coach
from tablee.cards import Card
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import DominoView
from tablee.games.moves import PlayerMove
from tablee.language.barbu.report import DealText, explain_deal
from tablee.service.advice import Verdict, verdict_on
from tablee.service.course import TrickSoFar, moments_of, rows_of


class DealEnd(Struct):
    """The position after a deal's last move, and its scores."""

    hands: list[tuple[Card, ...]]
    trick: TrickSoFar | None
    domino: DominoView | None
    doubles: tuple[tuple[int, int], ...]
    taker: Annotated[int | None, Meta(description="Of the last trick.")]
    report: DealText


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
    end: Annotated[DealEnd | None, Meta(description="Only on the last step.")]


def steps_of(game: AnyGame, names: Sequence[str], deal: int, seat: int) -> Iterator[Step]:
    """Yield a review's steps. Each takes at most one search."""
    indexes = coach.moves_to_review(game, deal, seat)
    position, ended = game.rewound(indexes.start), game.rewound(indexes.stop)
    assert isinstance(ended, Barbu)
    dealt = [position.view(one).hand for one in range(game.players)]
    *moments, last = moments_of(ended, dealt, names)
    rows, report = rows_of(ended), explain_deal(ended.setup, ended.reports[-1], names)
    taker = rows[-1].taker if rows else None
    end = DealEnd(last.hands, last.trick, last.domino, last.doubles, taker, report)
    for index, moment in zip(indexes, moments, strict=True):
        assert moment.played
        found = coach.decision_at(position, seat, moment.played.move)
        yield Step(
            index=index,
            move=moment.played.move,
            name=moment.played.name,
            hands=moment.hands,
            points=moment.points,
            trick=moment.trick,
            domino=moment.domino,
            verdict=verdict_on(found, position.view(seat), names) if found else None,
            trumps=moment.trumps,
            opening=moment.opening,
            doubles=moment.doubles,
            end=end if index == indexes[-1] else None,
        )
        position.apply(moment.played.move)
