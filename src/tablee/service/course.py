"""The course of one deal, as a hand record shows it: each moment, and the table of its tricks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from tablee.cards import Card, sorted_hand
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView, DominoView
from tablee.games.events import TrickTaken
from tablee.games.moves import Deal, Pass, Play, PlayerMove, Shuffle, deal_starts
from tablee.language.coach import describe_move


class TrickSoFar(Struct):
    leader: int
    cards: tuple[Card, ...]


class NamedMove(Struct):
    move: PlayerMove
    name: str


class Moment(Struct):
    """The table before a move, or after the last."""

    hands: Annotated[list[tuple[Card, ...]], Meta(description="As far as they are known.")]
    hand_sizes: tuple[int, ...]
    to_act: int | None
    is_playing: Annotated[bool, Meta(description="Whether the calls are over.")]
    legal: Annotated[list[NamedMove], Meta(description="A hidden hand's cards are left out.")]
    played: NamedMove | None
    points: tuple[int, ...]
    trick: TrickSoFar | None
    domino: DominoView | None
    contract: str | None
    trumps: str | None
    opening: int | None
    doubles: tuple[tuple[int, int], ...]


class RowTurn(Struct):
    index: Annotated[int, Meta(description="Among the deal's moves.")]
    seat: int
    card: Annotated[Card | None, Meta(description="Null for a pass.")]


class TrickRow(Struct):
    """A trick or, in domino, one round of the table."""

    number: int  # from 1
    turns: list[RowTurn]
    taker: int | None = None
    points: int = 0


def moves_of_deal(game: Barbu) -> tuple[Barbu, list[PlayerMove]]:
    """The game as its last deal was dealt, and the moves since."""
    start = deal_starts(game.moves)[-1] + 1
    since = [move for move in game.moves[start:] if not isinstance(move, Deal | Shuffle)]
    return game.rewound(start), since


def moments_of(game: Barbu, known: Sequence[Sequence[Card]], names: Sequence[str]) -> list[Moment]:
    """Each moment of the game's last deal. `known` are the dealt cards that may be shown."""
    position, moves = moves_of_deal(game)
    hands, moments = [Counter(hand) for hand in known], []
    for move in moves:
        moments.append(_moment(position, hands, names, move))
        position.apply(move)
        if isinstance(move, Play):
            hands[move.seat][move.card] -= 1
    is_over = position.to_act is None
    return [*moments, _end(position, hands) if is_over else _moment(position, hands, names)]


def _moment(
    game: Barbu, hands: list[Counter[Card]], names: Sequence[str], played: PlayerMove | None = None
) -> Moment:
    view: BarbuView = game.view(game.to_act)
    assert view.seat is not None
    is_hidden = view.step == "playing" and hands[view.seat].total() < len(view.hand)
    legal = () if is_hidden else view.legal
    return Moment(
        hands=_in_order(hands),
        hand_sizes=view.hand_sizes,
        to_act=view.seat,
        is_playing=view.step == "playing",
        legal=[NamedMove(move, describe_move(move, view, names)) for move in legal],
        played=NamedMove(played, describe_move(played, view, names)) if played else None,
        points=view.points,
        trick=TrickSoFar(view.tricks.leader, view.tricks.current) if view.tricks else None,
        domino=view.domino,
        contract=view.contract,
        trumps=view.trumps,
        opening=view.opening,
        doubles=view.doubles,
    )


def _end(game: Barbu, hands: list[Counter[Card]]) -> Moment:
    """The moment after the last move. It shows the last trick, which the game has cleared away."""
    assert game.last_step
    deal, fields = game.last_step.deal, game.last_step.view_fields()
    last = fields["tricks"].taken[-1] if "tricks" in fields else None
    return Moment(
        hands=_in_order(hands),
        hand_sizes=tuple(len(hand.cards) for hand in deal.hands),
        to_act=None,
        is_playing=False,
        legal=[],
        played=None,
        points=tuple(deal.points),
        trick=TrickSoFar(last.leader, last.cards) if last else None,
        domino=fields.get("domino"),
        contract=game.reports[-1].contract,
        trumps=deal.trumps,
        opening=deal.opening,
        doubles=tuple(deal.doubles),
    )


def _in_order(hands: list[Counter[Card]]) -> list[tuple[Card, ...]]:
    return [tuple(sorted_hand(hand.elements())) for hand in hands]


def rows_of(game: Barbu) -> list[TrickRow]:
    """The tricks of the game's last deal or, in domino, its rounds of the table."""
    rows: list[TrickRow] = []
    for turn, begins_row, taken in _turns_of(game):
        if begins_row:
            rows.append(TrickRow(len(rows) + 1, []))
        rows[-1].turns.append(turn)
        if taken:
            rows[-1].taker, rows[-1].points = taken.seat, taken.points
    return rows


def _turns_of(game: Barbu) -> Iterator[tuple[RowTurn, bool, TrickTaken | None]]:
    """Each turn of the play, with whether it begins a row, and the trick that it completes."""
    position, moves = moves_of_deal(game)
    last_place = game.players
    for index, move in enumerate(moves):
        view: BarbuView = position.view(None)
        events = position.apply(move)
        if view.step != "playing":
            continue
        assert isinstance(move, Play | Pass)
        place = (move.seat - view.leader) % game.players
        begins_row = not view.tricks.current if view.tricks else place < last_place
        last_place = place
        taken = next((event for event in events if isinstance(event, TrickTaken)), None)
        card = move.card if isinstance(move, Play) else None
        yield RowTurn(index, move.seat, card), begins_row, taken
