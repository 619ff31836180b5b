"""The coach's example as it is shown: two tables of tricks, and where they part."""

from collections.abc import Sequence
from itertools import accumulate, zip_longest
from typing import Annotated

from msgspec import Meta, Struct

from tablee.advice import Example, Line
from tablee.bots.imagined import game_with
from tablee.bots.knowledge import contract_of, setup_of
from tablee.games.barbu.view import BarbuView
from tablee.language import N_, _, number
from tablee.language.coach import describe_move
from tablee.service.course import TrickRow, rows_of


class LineText(Struct):
    name: Annotated[str, Meta(description="Of its first move.")]
    rows: Annotated[list[TrickRow], Meta(description="From the one in progress.")]
    score: float


class ExampleText(Struct):
    summary: str
    lines: Annotated[list[LineText], Meta(description="The better move's, then the other's.")]
    parting: Annotated[int, Meta(description="The number of the row where they part.")]


def describe_example(example: Example, view: BarbuView, names: Sequence[str]) -> ExampleText:
    better, worse = (_line(line, example, view, names) for line in (example.better, example.worse))
    parting, sentence = _parting(better.rows, worse.rows, view)
    scores = _(
        "In a typical deal, that makes {good} ({better}) instead of {bad} ({worse}).",
        good=number(better.score),
        better=better.name,
        bad=number(worse.score),
        worse=worse.name,
    )
    return ExampleText(f"{scores} {_(sentence, n=parting)}", [better, worse], parting)


def _line(line: Line, example: Example, view: BarbuView, names: Sequence[str]) -> LineText:
    game = game_with(view, example.hands)
    first = len(game.moves) - 1  # among the deal's moves
    for move in line.moves:
        game.apply(move)
    rows = [row for row in rows_of(game) if row.turns[-1].index >= first]
    return LineText(describe_move(line.moves[0], view, names), rows, line.score)


def _parting(better: list[TrickRow], worse: list[TrickRow], view: BarbuView) -> tuple[int, str]:
    """The number of the row from which the better line stays ahead, and a sentence for it."""
    is_domino = contract_of(view).played_as == "domino"
    first, pairs = better[0].number, list(zip_longest(better, worse))
    leads = [0, *accumulate(_gain(good, view) - _gain(bad, view) for good, bad in pairs)]
    goes_ahead = [place for place in range(len(pairs)) if leads[place] <= 0 < leads[place + 1]]
    if not goes_ahead:  # The gain comes from a double, or from who goes out first.
        sentence = N_("They part in round {n}.") if is_domino else N_("They part at trick {n}.")
        return first + _first_difference(pairs, is_domino), sentence
    place = goes_ahead[-1]
    if is_domino:
        return first + place, N_("They part in round {n}, where you lay a card more in the first.")
    if _gain(pairs[place][1], view) < 0:
        return first + place, N_("They part at trick {n}, which costs you more in the second.")
    return first + place, N_("They part at trick {n}, which earns you more in the first.")


def _gain(row: TrickRow | None, view: BarbuView) -> int:
    """What a row brings the view's seat: its points or, in domino, the cards that it lays."""
    if row is None:
        return 0
    if contract_of(view).played_as == "domino":
        return sum(turn.seat == view.seat and bool(turn.card) for turn in row.turns)
    return -setup_of(view).loss * row.points if row.taker == view.seat else 0


def _first_difference(pairs: list[tuple[TrickRow | None, TrickRow | None]], is_domino: bool) -> int:
    """The index of the first pair of rows whose outcomes differ, or 0 if none does."""
    for place, (good, bad) in enumerate(pairs):
        if good is None or bad is None:
            return place
        if is_domino and good.turns != bad.turns:
            return place
        if not is_domino and (good.taker, good.points) != (bad.taker, bad.points):
            return place
    return 0
