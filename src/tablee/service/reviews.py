"""A reviewed deal as the page steps through it: every hand open, and the coach in words."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from tablee.bots import coach, warmup
from tablee.cards import RANK, SUIT, TAROT_KING, Card
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView, DominoView
from tablee.games.events import CardPlayed, Event, TrickTaken
from tablee.games.moves import Deal, Play, PlayerMove, Shuffle, deal_starts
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


def steps_of(game: AnyGame, names: Sequence[str], deal: int, seat: int) -> list[Step]:
    coach.check_finished(game, deal, seat)
    warmup.wait()
    decisions = {d.index: d for d in coach.review_deal(game, deal, seat).decisions}
    start = deal_starts(game.moves)[deal] + 1
    position, steps = game.rewound(start), []
    assert isinstance(position, Barbu)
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
                verdict=verdict_on(found, game.rules, names) if found else None,
                trumps=view.trumps,
                opening=view.opening,
                doubles=view.doubles,
                end=None,
            )
        )
        events = position.apply(move)
    steps[-1].end = _end_after(steps[-1], events, position, names)
    return steps


def _end_after(last: Step, events: Sequence[Event], game: Barbu, names: Sequence[str]) -> DealEnd:
    """The game clears its table with a deal's last move, so that move is added to the last step."""
    move, hands, domino = last.move, list(last.hands), last.domino
    if isinstance(move, Play):  # a deal that nobody doubles can end on a pass
        hand = list(hands[move.seat])
        hand.remove(move.card)
        hands[move.seat] = tuple(hand)
        domino = _laid_on(domino, move) if domino else None
    taken = next((event for event in events if isinstance(event, TrickTaken)), None)
    return DealEnd(
        hands=hands,
        trick=TrickSoFar(taken.leader, taken.cards) if taken else None,
        domino=domino,
        doubles=game.reports[-1].doubles,
        taker=taken.seat if taken else None,
        report=explain_deal(game.setup, game.reports[-1], names),
    )


def _laid_on(domino: DominoView, move: Play) -> DominoView:
    card, series = move.card, list(domino.series)
    for place, row in enumerate(series):
        if SUIT[row[0]] == SUIT[card] and card not in row and TAROT_KING not in (card, *row):
            series[place] = tuple(sorted((*row, card), key=RANK.__getitem__))
            break
    else:
        series.append((card,))
    return structs.replace(
        domino,
        series=tuple(series),
        turns=(*domino.turns, CardPlayed(move.seat, card)),
        finished=(*domino.finished, move.seat),
        after_ace=False,
    )
