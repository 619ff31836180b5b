"""A simulation's results in the terminal. Two that are compared have their columns side by side."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from rich import box
from rich.bar import Bar
from rich.table import Table
from rich.text import Text

from tablee.cli.terminal.screen import Screen
from tablee.games.barbu.rules import BarbuRules
from tablee.language import _
from tablee.language.barbu.contracts import match_goal
from tablee.language.games import game_name, rounds_title
from tablee.language.simulation import ENDING_NAMES, brief, figure, games_from, percent, rules_label
from tablee.simulation import Simulation
from tablee.simulation.frequencies import Frequencies, bins_for


def report(runs: Sequence[Simulation], names: Sequence[str], is_whole: bool) -> None:
    screen, found = Screen(), [run.summary() for run in runs]
    marks = [" (1)", " (2)"] if len(runs) > 1 else [""]
    if not is_whole:
        screen.say(_("Interrupted. This is what is known so far."), "yellow")
    for run, told, mark in zip(runs, found, marks, strict=True):
        about = f"{rules_label(told['rules'])} · {games_from(told['games'], told['seed'])}"
        screen.say(f"{game_name(told['game'])}{mark} · {about}", "bold")
        if isinstance(rules := run.plan.game.rules, BarbuRules):
            screen.say(match_goal(rules))

    for table in _TABLES[runs[0].plan.game.counts](screen, runs, names, marks):
        screen.say()
        screen.show(table)


def _tables_of_points(
    screen: Screen, runs: Sequence[Simulation], names: Sequence[str], marks: Sequence[str]
) -> Iterator[Table]:
    found = [run.summary() for run in runs]
    yield _wins(found, names, marks)
    for run, mark in zip(found, marks, strict=True):
        yield _seat_scores(_("Points") + mark, names, run["scores"])
    pooled = [sum(run.scores, Frequencies()) for run in runs]
    yield _histogram(screen, _("Points, all seats"), pooled, marks)


def _tables_of_cards(
    screen: Screen, runs: Sequence[Simulation], names: Sequence[str], marks: Sequence[str]
) -> Iterator[Table]:
    found = [run.summary() for run in runs]
    yield _endings(found, marks)
    yield _wins(found, names, marks)
    yield _aces(found, marks)
    if any(run.rounds.size for run in runs):
        rounds = rounds_title(runs[0].plan.game.name)
        yield _lengths(found, marks, rounds)
        yield _histogram(screen, rounds, [run.rounds for run in runs], marks)


_TABLES = {"points": _tables_of_points, "cards": _tables_of_cards}  # by what the game counts


def _table(title: str, headings: Iterable[str], rows: Iterable[Sequence[Any]]) -> Table:
    table = Table(box=box.SIMPLE, pad_edge=False, show_edge=False, collapse_padding=True)
    table.add_column(title, overflow="fold")
    for heading in headings:
        table.add_column(heading, justify="right", overflow="fold")
    for row in rows:
        table.add_row(*row)
    return table


def _counted(title: str, noun: str, marks: Sequence[str], rows: dict[Any, Any]) -> Table:
    """Each row has, for each run, a count and what it is out of."""
    return _table(
        title,
        [heading for mark in marks for heading in (noun + mark, "")],
        (
            [label, *(cell for n, total in pairs for cell in (figure(n), _share(n, total)))]
            for label, pairs in rows.items()
        ),
    )


def _share(count: int, total: int) -> str:
    return percent(count / total) if total else figure(None)


def _endings(found: Sequence[Any], marks: Sequence[str]) -> Table:
    rows = {
        _(name): [(run["endings"][ending], run["games"]) for run in found]
        for ending, name in ENDING_NAMES.items()
        if ending == "endless" or any(run["endings"][ending] for run in found)
    }
    table = _counted(_("Ending"), _("Games"), marks, rows)
    if any(run["endings"]["unfinished"] for run in found):
        table.caption = _("The cap is {cap} rounds.", cap=figure(found[0]["cap"]))
    return table


def _wins(found: Sequence[Any], names: Sequence[str], marks: Sequence[str]) -> Table:
    rows = {
        f"{seat}  {name}": [(run["wins"][seat], run["games"]) for run in found]
        for seat, name in enumerate(names)
    }
    return _counted(_("Seat"), _("Wins"), marks, rows)


def _aces(found: Sequence[Any], marks: Sequence[str]) -> Table:
    each = [{row["aces"]: (row["wins"], row["packs"]) for row in run["aces"]} for run in found]
    rows = {str(n): [run.get(n, (0, 0)) for run in each] for n in sorted(set().union(*each))}
    return _counted(_("Aces dealt"), _("Wins"), marks, rows)


def _figures(spread: dict[str, Any]) -> dict[str, str]:
    def under(share: float) -> dict[str, str]:
        quartiles = {0.25: _("First quartile"), 0.75: _("Third quartile")}
        label = quartiles.get(share) or _("{share}th percentile", share=round(100 * share))
        return {label: brief(quantiles[str(share)])}

    quantiles = spread["quantiles"]
    return {
        _("Mean"): figure(spread["mean"], 2),
        _("± at 95%"): figure(spread["ci95"], 2),
        _("Standard deviation"): figure(spread["sd"], 1),
        _("Least"): brief(spread["min"]),
        **under(0.05),
        **under(0.25),
        _("Median"): brief(spread["median"]),
        **under(0.75),
        **under(0.95),
        **under(0.99),
        _("Most"): brief(spread["max"]),
    }


def _lengths(found: Sequence[Any], marks: Sequence[str], rounds: str) -> Table:
    columns = {
        title + mark: _figures(run[key])
        for key, title in (("rounds", rounds), ("flips", _("Flips")))
        for run, mark in zip(found, marks, strict=True)
    }
    labels = next(iter(columns.values()))
    rows = ([label, *(column[label] for column in columns.values())] for label in labels)
    return _table(_("Games with a winner"), columns, rows)


def _seat_scores(title: str, names: Sequence[str], scores: Sequence[Any]) -> Table:
    headings = [
        _("Mean"),
        _("± at 95%"),
        _("Standard deviation"),
        _("Least"),
        _("Median"),
        _("Most"),
    ]
    rows = (
        [f"{seat}  {name}", *map(_figures(scores[seat]).__getitem__, headings)]
        for seat, name in enumerate(names)
    )
    return _table(title, headings, rows)


def _histogram(
    screen: Screen, title: str, spreads: Sequence[Frequencies], marks: Sequence[str]
) -> Table:
    bins = bins_for(spreads, most=25)
    edges = [bins.start + bins.width * place for place in range(bins.number + 1)]
    labels = [_("from {figure}", figure=figure(edge)) for edge in edges]
    drawn = [spread.histogram(bins) for spread in spreads]
    columns = [
        [n / (spread.size or 1) for n in (*found["counts"], found["above"])]
        for spread, found in zip(spreads, drawn, strict=True)
    ]
    labels[-1] = _("{figure} or more", figure=figure(edges[-1]))
    tallest = max(map(max, columns))
    room = max(min(screen.console.width - 18, 72) // len(spreads) - 12, 4)

    def bar(share: float, colour: str) -> Bar | Text:
        if screen.console.options.ascii_only:
            return Text("#" * round(room * share / tallest), justify="left")
        return Bar(tallest, 0, share, width=room, color=colour)

    rows = []
    for label, *shares in zip(labels, *columns, strict=True):
        if any(shares) or label != labels[-1]:
            pairs = zip(shares, ("blue", "yellow"), strict=False)
            rows.append([label, *(c for s, tint in pairs for c in (percent(s), bar(s, tint)))])
    return _table(title, [heading for mark in marks for heading in (mark.strip(), "")], rows)
