"""The coach in a terminal: hints and reviews."""

from collections.abc import Iterable, Sequence
from random import Random

from tablee.bots.coach import Decision, Hint, Review, hint, review_deal
from tablee.cards import Card
from tablee.cli.kernels import wait_for_kernels
from tablee.cli.terminal.barbu_display import by_player, show_terms
from tablee.cli.terminal.screen import Screen
from tablee.cli.terminal.sitting import Sitting
from tablee.games import AnyGame
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove
from tablee.language import _, ngettext, number
from tablee.language.barbu.contracts import contract_title, match_goal
from tablee.language.coach import describe_move, describe_reason
from tablee.language.names import card_label, printable

NOISE = 1  # points: the coach cannot tell a smaller cost from none


def give_hint(sitting: Sitting, view: BarbuView) -> None:
    wait_for_kernels()
    # A generator of its own: asking changes neither the next deal nor the bots' play.
    show_hint(sitting.screen, hint(view, Random(0)), view.rules, sitting.names)


def _move_name(move: PlayerMove, rules: BarbuRules, names: Sequence[str]) -> str:
    return printable(describe_move(move, rules, names))


def show_hint(screen: Screen, advice: Hint, rules: BarbuRules, names: Sequence[str]) -> None:
    screen.say(_("Hint: {move}", move=_move_name(advice.move, rules, names)), "bold")
    screen.say(describe_reason(advice.reason))
    if advice.estimates:
        screen.say(_("Your expected score for this deal:"), "dim")
    width = max((len(_move_name(each.move, rules, names)) for each in advice.estimates), default=0)
    for each in advice.estimates:
        line = f"{_move_name(each.move, rules, names):<{width}} {number(each.points):>7}"
        if each.later is not None:
            line += "  " + _("(left for later: {points})", points=number(each.later))
        screen.say(line, indent=2)
    if advice.estimates:
        screen.say(match_goal(rules), "dim")


def review_last_deal(sitting: Sitting, view: BarbuView) -> None:
    if not view.deals or view.seat is None:
        return sitting.screen.say(_("No deal is finished yet."))
    wait_for_kernels()
    review = review_deal(sitting.game, len(view.deals) - 1, view.seat, Random(0))
    return show_review(sitting.screen, sitting.game, sitting.names, review, 3)


def show_review(
    screen: Screen, game: AnyGame, names: Sequence[str], review: Review, most: int
) -> None:
    """The `most` costliest moves of a deal, each with all the hands open."""
    screen.heading(
        ngettext(
            "Deal {number}, {contract}: {n} point for {name}",
            "Deal {number}, {contract}: {n} points for {name}",
            review.score,
            number=review.deal + 1,
            contract=printable(contract_title(review.contract, game.rules)),
            name=names[review.seat],
        )
    )
    costly = sorted((d for d in review.decisions if d.cost >= NOISE), key=lambda d: -d.cost)
    for decision in costly[:most]:
        _show_decision(screen, game.rewound(decision.index), names, decision)
    if not costly:
        screen.say(_("No move cost as much as a point."))


def _show_decision(
    screen: Screen, position: AnyGame, names: Sequence[str], decision: Decision
) -> None:
    screen.say()
    screen.say(
        ngettext(
            "Move {index}: {played} cost about {n} point. Better: {best}",
            "Move {index}: {played} cost about {n} points. Better: {best}",
            round(decision.cost),
            index=decision.index,
            played=_move_name(decision.played, position.rules, names),
            best=_move_name(decision.best, position.rules, names),
        ),
        "bold",
    )
    screen.say(describe_reason(decision.reason), indent=2)
    view: BarbuView = position.view(None)
    show_terms(screen, view, names, indent=2)
    if view.tricks and view.tricks.current:
        cards = by_player(names, view.tricks.leader, view.tricks.current)
        screen.say(_("On the table: {cards}", cards=cards), indent=2)
    if view.domino and view.domino.series:
        cards = " · ".join(map(_labels, view.domino.series))
        screen.say(_("On the table: {cards}", cards=cards), indent=2)
    for seat, name in enumerate(names):
        style = "" if seat == decision.played.seat else "dim"
        screen.say(f"{name}  {_labels(position.view(seat).hand)}", style, indent=4)


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))
