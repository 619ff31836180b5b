"""How a hint and a review look in a terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size

from tablee.advice import Decision, Review
from tablee.cards import Card
from tablee.cli.terminal.barbu_display import by_player, show_terms
from tablee.cli.terminal.screen import Screen
from tablee.games import AnyGame
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose
from tablee.language import _, ngettext, number
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import card_label, points, printable
from tablee.service.advice import Advice, EstimateText, verdict_on
from tablee.service.course import RowTurn
from tablee.service.examples import ExampleText


def show_hint(screen: Screen, advice: Advice, names: Sequence[str]) -> None:
    screen.say(_("Hint: {move}", move=printable(advice.name)), "bold")
    screen.say(printable(f"{advice.reason} {advice.also}".strip()))
    if advice.legend:
        screen.say(advice.legend, "dim")
        _show_figures(screen, advice.estimates, indent=2)
    if advice.example:
        _show_example(screen, advice.example, advice.move.seat, names, indent=0)


def _show_example(
    screen: Screen, example: ExampleText, seat: int, names: Sequence[str], indent: int
) -> None:
    """Each line, as far as the row where they part."""
    screen.say(printable(example.summary), indent=indent)
    for line in example.lines:
        screen.say(printable(line.name), "bold", indent=indent + 2)
        for row in (row for row in line.rows if row.number <= example.parting):
            cards = " ".join(_turn_label(turn, seat) for turn in row.turns)
            taken = "" if row.taker is None else f"  → {names[row.taker]}, {points(row.points)}"
            style = "" if row.number == example.parting else "dim"
            screen.say(printable(f"{row.number:>2}. {cards}{taken}"), style, indent=indent + 4)
    screen.say(_("Your own moves are in brackets."), "dim", indent=indent)


def _turn_label(turn: RowTurn, own_seat: int) -> str:
    label = card_label(turn.card) if turn.card else "–"
    return f"[{label}]" if turn.seat == own_seat else label


def _show_figures(screen: Screen, estimates: Sequence[EstimateText], indent: int) -> None:
    """The best comes first."""
    width = max(cell_len(printable(one.name)) for one in estimates)
    for one in estimates:
        sign = "+" if isinstance(one.move, Choose) and one.figure > 0 else ""
        line = f"{set_cell_size(printable(one.name), width)} {sign + number(one.figure):>7}"
        if one.cost == 0 and one is not estimates[0]:
            line += "  " + _("just as good")
        screen.say(line, indent=indent)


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
    costly = sorted((d for d in review.decisions if d.cost > 0), key=lambda d: -d.cost)
    for decision in costly[:most]:
        position = game.rewound(decision.index)
        screen.say()
        _show_mistake(screen, position, names, decision)
        _show_position(screen, position, names)
    if not costly:
        screen.say(_("No mistake: every move was as good as the coach's."))


def _show_mistake(
    screen: Screen, position: AnyGame, names: Sequence[str], decision: Decision
) -> None:
    verdict = verdict_on(decision, position.view(position.to_act), names)
    played = next(one for one in verdict.estimates if one.move == decision.played)
    screen.say(
        ngettext(
            "Move {index}: {played} cost about {n} point.",
            "Move {index}: {played} cost about {n} points.",
            verdict.cost,
            index=decision.index,
            played=printable(played.name),
        ),
        "bold",
    )
    if verdict.fault:
        screen.say(verdict.fault, indent=2)
    better = _("Better: {best}.", best=printable(verdict.name))
    screen.say(f"{better} {verdict.reason}", indent=2)
    screen.say(verdict.legend, "dim", indent=2)
    compared = [one for one in verdict.estimates if one.cost == 0 or one is played]
    _show_figures(screen, compared, indent=4)
    if verdict.example:
        _show_example(screen, verdict.example, decision.played.seat, names, indent=2)


def _show_position(screen: Screen, position: AnyGame, names: Sequence[str]) -> None:
    view: BarbuView = position.view(None)
    show_terms(screen, view, names, indent=2)
    if view.tricks and view.tricks.current:
        cards = by_player(names, view.tricks.leader, view.tricks.current)
        screen.say(_("On the table: {cards}", cards=cards), indent=2)
    if view.domino and view.domino.series:
        cards = " · ".join(map(_labels, view.domino.series))
        screen.say(_("On the table: {cards}", cards=cards), indent=2)
    for seat, name in enumerate(names):
        style = "" if seat == view.to_act else "dim"
        screen.say(f"{name}  {_labels(position.view(seat).hand)}", style, indent=2)


def _labels(cards: Iterable[Card]) -> str:
    return " ".join(map(card_label, cards))
