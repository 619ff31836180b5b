"""What the coach found, as the pages and the terminal both show it: rounded, and in words."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from tablee.advice import Decision, Estimate, Hint
from tablee.bots.imagined import sample_game
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, PlayerMove
from tablee.language import _
from tablee.language.coach import describe_move, describe_reason
from tablee.language.names import listed
from tablee.service.examples import ExampleText, describe_example

_WHOLE_FROM = 100  # a card's corner has no room for a decimal after three digits
_MOST_EQUALS_NAMED = 3

Cost = Annotated[
    float, Meta(description="How far its figure is from the best one. 0 means just as good.")
]
Legend = Annotated[str, Meta(description="What the figures are. Empty if none are compared.")]
Illustration = Annotated[
    ExampleText | None, Meta(description="Two lines of play, where the reason is only a figure.")
]


class EstimateText(Struct):
    move: PlayerMove
    name: str
    points: Annotated[float, Meta(description="The score to expect for the deal.")]
    figure: Annotated[float, Meta(description="What the moves are ranked by.")]
    cost: Cost


class Advice(Struct):
    move: PlayerMove
    name: str
    reason: str
    then: Annotated[list[Double], Meta(description="The doubles to add in this turn, in order.")]
    also: Annotated[str, Meta(description="Those doubles, or else the equal moves, in words.")]
    estimates: list[EstimateText]
    legend: Legend
    example: Illustration


class Verdict(Struct):
    best: PlayerMove
    name: str
    cost: Cost
    reason: str
    fault: Annotated[str | None, Meta(description="What was wrong with the move played.")]
    estimates: list[EstimateText]
    legend: Legend
    example: Illustration


def advise(
    view: BarbuView, names: Sequence[str], ask: Callable[[BarbuView], Hint]
) -> tuple[Hint, Advice]:
    """The hint that `ask` gives for this view, and how it is shown."""
    found = ask(view)
    then = _further_doubles(view, found.move, ask) if isinstance(found.move, Double) else []
    estimates = worded(found.estimates, view, names)
    return found, Advice(
        move=found.move,
        name=describe_move(found.move, view, names),
        reason=describe_reason(found.reason, names),
        then=then,
        also=_doubles_in_words(then, view, names) or _equals(estimates),
        estimates=estimates,
        legend=_legend(estimates, view.rules),
        example=describe_example(found.example, view, names) if found.example else None,
    )


def verdict_on(decision: Decision, view: BarbuView, names: Sequence[str]) -> Verdict:
    """`view` is the one in which the decision was made."""
    estimates = worded(decision.estimates, view, names)
    return Verdict(
        best=decision.best,
        name=describe_move(decision.best, view, names),
        cost=next(one.cost for one in estimates if one.move == decision.played),
        reason=describe_reason(decision.reason, names),
        fault=describe_reason(decision.fault, names) if decision.fault else None,
        estimates=estimates,
        legend=_legend(estimates, view.rules),
        example=describe_example(decision.example, view, names) if decision.example else None,
    )


def _further_doubles(
    view: BarbuView, first: Double, ask: Callable[[BarbuView], Hint]
) -> list[Double]:
    """The doubles to add after `first`, in the same turn.

    A player who was told only the first would then pass, and the review would blame him for it.
    """
    game, doubles = sample_game(view, Random(0)), []
    game.apply(first)
    while (now := game.view(view.seat)).step == "doubling" and now.legal:
        if not isinstance(double := ask(now).move, Double):
            break
        doubles.append(double)
        game.apply(double)
    return doubles


def _doubles_in_words(doubles: Sequence[Double], view: BarbuView, names: Sequence[str]) -> str:
    doubled = [names[one.other] for one in doubles if not view.is_redouble(one)]
    redoubled = [names[one.other] for one in doubles if view.is_redouble(one)]
    sentences = []
    if doubled:
        sentences.append(_("Then double {names} too.", names=listed(doubled)))
    if redoubled:
        sentences.append(_("Then redouble {names} too.", names=listed(redoubled)))
    return " ".join(sentences)


def worded(
    estimates: Sequence[Estimate], view: BarbuView, names: Sequence[str]
) -> list[EstimateText]:
    """Each figure is the best one plus a rounded cost, so that what is shown adds up."""
    if not estimates:
        return []
    best = estimates[0].points - (estimates[0].later or 0)
    loss = loss_sign(view.rules)
    is_large = any(abs(best + loss * one.cost) >= _WHOLE_FROM for one in estimates)
    digits, least = (0, 1) if is_large else (1, 0.1)
    shown = []
    for one in estimates:
        # A worse move never rounds to a cost of 0. Adding 0.0 turns -0.0 into 0.0.
        cost = max(round(one.cost, digits), least) if one.cost > 0 else 0
        figure = round(round(best, digits) + loss * cost, digits) + 0.0
        name = describe_move(one.move, view, names)
        shown.append(EstimateText(one.move, name, round(one.points, 1), figure, cost))
    return shown


def _equals(estimates: Sequence[EstimateText]) -> str:
    equals = [one.name for one in estimates[1:] if one.cost == 0]
    if not equals:
        return ""
    if len(equals) == len(estimates) - 1:
        return _("Any other move is just as good.")
    if len(equals) > _MOST_EQUALS_NAMED:
        return _("{n} other moves are just as good.", n=len(equals))
    return _("Just as good: {moves}.", moves=", ".join(equals))


def _legend(estimates: Sequence[EstimateText], rules: BarbuRules) -> str:
    if len(estimates) < 2:
        return ""
    aim = _("lower is better") if loss_sign(rules) > 0 else _("higher is better")
    if isinstance(estimates[0].move, Choose):
        return _(
            "Each figure is the score to expect now, minus the score if that contract is left for"
            " later: {aim}.",
            aim=aim,
        )
    legend = _("Each figure is the score to expect for this deal: {aim}.", aim=aim)
    if rules.sweep:
        legend += " " + _("A sweep by another player counts against you.")
    return legend
