"""Positions to solve, each with what is said of every move, so that a page need not ask again."""

from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.advice import Estimate, Hint
from tablee.bots import coach
from tablee.bots.reasons import fault_of, is_bare
from tablee.cards import Card
from tablee.errors import IllegalMove, TableeError
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Play, PlayerMove
from tablee.language import _, current_language
from tablee.language.barbu.contracts import contract_title
from tablee.language.coach import describe_move, describe_reason
from tablee.language.errors import describe_error
from tablee.language.lessons import LESSONS, PositionWords
from tablee.language.names import points
from tablee.tables.faces import Face, faces_of
from tablee.training.lessons import Position, lesson_names, positions_of
from tablee.training.puzzles import right_moves

_RIVALS = ("Hector", "Judith", "Lancelot")  # clockwise from the learner, as the lessons name them


class Answer(Struct):
    move: PlayerMove
    name: str
    is_right: bool
    text: str


class Puzzle(Struct):
    players: list[str]
    faces: list[Face]
    rules: dict[str, Any]
    view: Annotated[Any, Meta(description="Of the seat that is to move.")]
    question: str
    answers: Annotated[list[Answer], Meta(description="For each legal move, a right one first.")]
    refusals: Annotated[dict[Card, str], Meta(description="Why each other card cannot be played.")]


class Lesson(Struct):
    name: str
    title: str
    motto: str
    idea: str
    puzzles: list[Puzzle]


def puzzle_at(game: Barbu, seat: int, names: Sequence[str]) -> Puzzle:
    view = coach.open_to_advice(game.view(seat))
    if view.step != "playing":
        raise TableeError("bad_field", field="index")
    hint = coach.hint(view)
    right = right_moves(view, hint)
    answers = [_coachs_answer(one, one.move in right, hint, view, names) for one in hint.estimates]
    return _puzzle(game, names, _("You lost points here. Find a better move."), answers)


def lessons() -> list[Lesson]:
    return _lessons_in(current_language())


@cache
def _lessons_in(_language: str) -> list[Lesson]:
    return [_lesson(name) for name in lesson_names()]


def _coachs_answer(
    one: Estimate, right: bool, hint: Hint, view: BarbuView, names: Sequence[str]
) -> Answer:
    best = describe_move(hint.move, view, names)
    if one.move == hint.move:
        text = describe_reason(hint.reason, names)
    elif not one.cost:
        text = _("It is just as good as the coach's: {best}.", best=best)
    elif right:
        text = _("It is very nearly as good as the coach's: {best}.", best=best)
    else:
        text = _("It costs {points} on average.", points=points(one.cost))
        if (fault := fault_of(view, one, hint.move)) and not is_bare(fault):
            text = f"{describe_reason(fault, names)} {text}"
    return Answer(one.move, describe_move(one.move, view, names), right, text)


def _lesson(name: str) -> Lesson:
    words, positions = LESSONS[name], positions_of(name)
    title = contract_title(name, positions[0].game.rules) if name in BUILT_IN else _("Doubling")
    puzzles = [_exercise(*pair) for pair in zip(positions, words.positions, strict=True)]
    return Lesson(name, title, _(words.motto), _(words.idea), puzzles)


def _exercise(position: Position, words: PositionWords) -> Puzzle:
    game, right = position
    seat = right[0].seat
    clockwise = [_("You"), *_RIVALS]
    names = [clockwise[(one - seat) % game.players] for one in range(game.players)]
    wrong = [move for move in game.legal_moves(seat) if move not in right]
    answers = [
        Answer(move, describe_move(move, game.view(seat), names), is_good, _(text))
        for moves, is_good, text in ((right, True, words.why), (wrong, False, words.clue))
        for move in moves
    ]
    return _puzzle(game, names, _(words.question), answers)


def _puzzle(game: Barbu, names: Sequence[str], question: str, answers: list[Answer]) -> Puzzle:
    view, refusals = game.view(game.to_act), {}
    for move in (Play(view.legal[0].seat, card) for card in view.hand):
        if view.step == "playing" and move not in view.legal:
            try:
                game.apply(move)
            except IllegalMove as refusal:
                refusals[move.card] = describe_error(refusal, names)
    faces = faces_of(names, [None] * len(names))
    return Puzzle(list(names), faces, game.rules.to_options(), view, question, answers, refusals)
