"""A simulation's results in the terminal. Two that are compared are marked (1) and (2)."""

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
from tablee.language.lab import ending_names
from tablee.language.simulation import brief, figure, games_from, interval, percent
from tablee.simulation import Simulation
from tablee.simulation.frequencies import Frequencies, bins_for
from tablee.simulation.rates import Rate
from tablee.simulation.remarks import on_both, on_seats, rules_name


def report(runs: Sequence[Simulation], names: Sequence[str], is_whole: bool) -> None:
    screen, found = Screen(), [run.summary() for run in runs]
    marks = [" (1)", " (2)"] if len(runs) > 1 else [""]
    if not is_whole:
        screen.say(_("Interrupted. This is what is known so far."), "yellow")
    for run, told, mark in zip(runs, found, marks, strict=True):
        about = f"{rules_name(run.plan.game)} · {games_from(told['games'], told['seed'])}"
        screen.say(f"{game_name(told['game'])}{mark} · {about}", "bold")
        if "deals" in told:
            deals, times = figure(told["deals"]), figure(run.plan.times)
            screen.say(
                _("Given deals: {deals}. Games for each: {times}.", deals=deals, times=times)
            )
        if isinstance(rules := run.plan.game.rules, BarbuRules):
            screen.say(match_goal(rules))

    for table in _TABLES[runs[0].plan.game.counts](screen, runs, found, names, marks):
        screen.say()
        screen.show(table)

    screen.say()
    for run, mark in zip(runs, marks, strict=True):
        for remark in on_seats(run):
            screen.say(f"{mark} {remark}".strip())
    for remark in on_both(*runs) if len(runs) > 1 else ():
        screen.say(remark)
    for run, told, mark in zip(runs, found, marks, strict=True):
        _list_longest(screen, run, told.get("longest_games", ()), mark)


def _list_longest(screen: Screen, run: Simulation, games: Sequence[Any], mark: str) -> None:
    if not games:
        return
    screen.say()
    screen.say(_("The deals of the longest games, by flips") + mark, "bold")
    for game in games:
        print(f"{figure(game['flips']):>9}  --deal={game['deal']}")  # never wrapped: it is to copy
    if not run.plan.game.can_loop:
        screen.say(_("Chance also plays a part after the deal, so --deal will give other games."))


def _tables_of_points(
    screen: Screen,
    runs: Sequence[Simulation],
    found: Sequence[Any],
    names: Sequence[str],
    marks: Sequence[str],
) -> Iterator[Table]:
    yield from (_wins(run, names, mark) for run, mark in zip(runs, marks, strict=True))
    for run, mark in zip(found, marks, strict=True):
        yield _seat_scores(_("Points") + mark, names, run["scores"])
    pooled = [sum(run.scores, Frequencies()) for run in runs]
    yield _histogram(screen, _("Points, all seats"), pooled, marks)


def _tables_of_cards(
    screen: Screen,
    runs: Sequence[Simulation],
    found: Sequence[Any],
    names: Sequence[str],
    marks: Sequence[str],
) -> Iterator[Table]:
    marked = list(zip(runs, marks, strict=True))
    yield from (_endings(run, mark) for run, mark in marked)
    yield from (_wins(run, names, mark) for run, mark in marked)
    yield from (_aces(run, mark) for run, mark in marked)
    if any(run.rounds.size for run in runs):
        rounds = rounds_title(runs[0].plan.game.name)
        yield _lengths(found, marks, rounds)
        yield _minutes(found, marks)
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


def _rates(title: str, noun: str, rates: dict[str, Rate]) -> Table:
    return _table(
        title,
        [noun, _("out of"), _("Rate"), _("95% interval")],
        (
            [label, *map(figure, rate), percent(rate.share), interval(rate.low, rate.high)]
            for label, rate in rates.items()
        ),
    )


def _endings(run: Simulation, mark: str) -> Table:
    rates = {
        name: Rate(run.endings[ending], run.games)
        for ending, name in ending_names().items()
        if ending == "endless" or run.endings[ending]
    }
    table = _rates(_("Ending") + mark, _("Games"), rates)
    if run.endings["unfinished"]:
        table.caption = _("The cap is {cap} rounds.", cap=figure(run.plan.cap))
    return table


def _wins(run: Simulation, names: Sequence[str], mark: str) -> Table:
    rates = {f"{n}  {name}": Rate(int(run.wins[n]), run.games) for n, name in enumerate(names)}
    return _rates(_("Seat") + mark, _("Wins"), rates)


def _aces(run: Simulation, mark: str) -> Table:
    rates = {str(aces): rate for aces, rate in run.wins_by_aces().items()}
    return _rates(_("Aces dealt") + mark, _("Wins"), rates)


def _minutes(found: Sequence[Any], marks: Sequence[str]) -> Table:
    labels = {"mean": _("Mean"), "median": _("Median"), "max": _("Most")}
    rows = (
        [label, *(figure(run["minutes"][key], 1) for run in found)] for key, label in labels.items()
    )
    return _table(_("Minutes at a table"), [mark.strip() for mark in marks], rows)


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
    labels = [_("from {figure}", figure=figure(edge)) for edge in edges[:-1]]
    labels.append(_("{figure} or more", figure=figure(edges[-1])))
    drawn = [spread.histogram(bins) for spread in spreads]
    columns = [
        [n / (spread.size or 1) for n in (*found["counts"], found["above"])]
        for spread, found in zip(spreads, drawn, strict=True)
    ]
    tallest = max(map(max, columns))
    room = max(min(screen.console.width - 18, 72) // len(spreads) - 12, 4)

    def bar(share: float, colour: str) -> Bar | Text:
        if screen.console.options.ascii_only:
            return Text("#" * round(room * share / tallest), justify="left")
        return Bar(tallest, 0, share, width=room, color=colour)

    rows = []
    for label, *shares in zip(labels, *columns, strict=True):
        if any(shares) or label != labels[-1]:
            cells: list[str | Bar | Text] = [label]
            for share, colour in zip(shares, ("blue", "yellow"), strict=False):
                cells += [percent(share), bar(share, colour)]
            rows.append(cells)
    return _table(title, [heading for mark in marks for heading in (mark.strip(), "")], rows)
