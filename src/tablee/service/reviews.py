"""A reviewed deal as the page steps through it: every hand open, and the coach in words."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.bots import coach
from tablee.cards import Card, sorted_hand
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView, DominoView
from tablee.games.events import Event, TrickTaken
from tablee.games.moves import Deal, PlayerMove, Shuffle
from tablee.language.barbu.report import DealText, explain_deal
from tablee.language.coach import describe_move
from tablee.service.advice import Verdict, verdict_on


class TrickSoFar(Struct):
    leader: int
    cards: tuple[Card, ...]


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
    position = game.rewound(indexes.start)
    assert isinstance(position, Barbu)
    for index in indexes:
        move = game.moves[index]
        assert not isinstance(move, Deal | Shuffle)
        view: BarbuView = position.view(None)
        found, tricks = coach.decision_at(position, seat, move), view.tricks
        step = Step(
            index=index,
            move=move,
            name=describe_move(move, game.rules, names),
            hands=[position.view(one).hand for one in range(game.players)],
            points=view.points,
            trick=TrickSoFar(tricks.leader, tricks.current) if tricks else None,
            domino=view.domino,
            verdict=verdict_on(found, game.rules, names) if found else None,
            trumps=view.trumps,
            opening=view.opening,
            doubles=view.doubles,
            end=None,
        )
        events = position.apply(move)
        if index == indexes[-1]:
            step.end = _end_after(events, position, names)
        yield step


def _end_after(events: Sequence[Event], game: Barbu, names: Sequence[str]) -> DealEnd:
    assert game.last_step
    taken = next((event for event in events if isinstance(event, TrickTaken)), None)
    return DealEnd(
        hands=[tuple(sorted_hand(hand.cards)) for hand in game.last_step.deal.hands],
        trick=TrickSoFar(taken.leader, taken.cards) if taken else None,
        domino=game.last_step.view_fields().get("domino"),
        doubles=game.reports[-1].doubles,
        taker=taken.seat if taken else None,
        report=explain_deal(game.setup, game.reports[-1], names),
    )
