"""A picture of one simulation, or of two side by side."""

import io
from collections import Counter
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from textwrap import fill
from typing import Any, NamedTuple

from tablee.errors import TableeError
from tablee.language import _
from tablee.language.games import game_name, rounds_title
from tablee.language.lab import ending_names
from tablee.language.simulation import brief, figure, games_from, interval, percent
from tablee.simulation.frequencies import Frequencies, bins_for
from tablee.simulation.rates import Rate
from tablee.simulation.remarks import on_both, on_seats, rules_name
from tablee.simulation.result import Simulation

COLOURS = ("#0072b2", "#d55e00")  # told apart with any colour vision
WIDTH, HISTOGRAM_HEIGHT, BAR_HEIGHT, LINE_HEIGHT = 11.7, 3.4, 0.24, 0.2  # inches


class Bar(NamedTuple):
    value: float
    low: float
    high: float
    label: str


class BarChart(NamedTuple):
    title: str
    rows_title: str
    values_title: str
    rows: list[str]
    bars: list[list[Bar | None]]  # for each run, and each row


Contents = tuple[list[tuple[str, list[Frequencies]]], list[BarChart]]


def _of_lengths(runs: Sequence[Simulation], names: Sequence[str]) -> Contents:
    histograms = [
        (rounds_title(runs[0].plan.game.name), [run.rounds for run in runs]),
        (_("Flips"), [run.flips for run in runs]),
    ]
    by_aces = [run.wins_by_aces() for run in runs]
    dealt: Counter[int] = Counter()
    for rates in by_aces:
        dealt.update({aces: rate.out_of for aces, rate in rates.items()})
    aces = sorted(aces for aces, _packs in dealt.most_common(9))  # given deals may have hundreds
    bars = [[_rate_bar(rates[n], True) if n in rates else None for n in aces] for rates in by_aces]
    title, rows = _("Wins by aces dealt"), list(map(str, aces))
    chart = BarChart(title, _("Aces dealt"), _("% of these packs that win"), rows, bars)
    return histograms, [chart, _wins_by_seat(runs, names)]


def _of_scores(runs: Sequence[Simulation], names: Sequence[str]) -> Contents:
    histograms = [
        (_("Points, all seats"), [sum(run.scores, Frequencies()) for run in runs]),
        (_("Points of {name}", name=names[0][:40]), [run.scores[0] for run in runs]),
    ]
    bars: list[list[Bar | None]] = [list(map(_mean_bar, run.scores)) for run in runs]
    chart = BarChart(_("Mean points"), _("Seat"), _("Points"), list(names), bars)
    return histograms, [chart, _wins_by_seat(runs, names)]


CONTENTS = {"cards": _of_lengths, "points": _of_scores}  # by what the game counts


def _wins_by_seat(runs: Sequence[Simulation], names: Sequence[str]) -> BarChart:
    others = [e for e in ("draw", "endless", "unfinished") if any(r.endings[e] for r in runs)]
    bars: list[list[Bar | None]] = []
    for run in runs:
        counts = [*run.wins.tolist(), *(run.endings[ending] for ending in others)]
        bars.append([_rate_bar(Rate(count, run.games)) for count in counts])
    rows = [*names, *(ending_names()[ending] for ending in others)]
    return BarChart(_("Wins by seat"), _("Seat"), _("% of games"), rows, bars)


def _rate_bar(rate: Rate, with_size: bool = False) -> Bar:
    label = f"{percent(rate.share)} ({interval(rate.low, rate.high)})"
    size = f", n = {figure(rate.out_of)}" if with_size else ""
    return Bar(100 * rate.share, 100 * rate.low, 100 * rate.high, label + size)


def _mean_bar(spread: Frequencies) -> Bar:
    found = spread.summary()
    mean, doubt = found["mean"], found["ci95"] or 0
    label = f"{figure(mean, 1)} (± {figure(found['ci95'], 1)})"
    return Bar(mean, mean - doubt, mean + doubt, label)


def plot_format(path: str) -> str:
    """`png`, `svg` or `pdf`, if a plot can be drawn under this name."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg", "pdf"):
        raise TableeError("bad_plot_name", given=path)
    try:
        import_module("matplotlib")
    except ImportError:
        raise TableeError("missing_extra", name="plot") from None
    return kind


def plot(runs: Sequence[Simulation], names: Sequence[str], kind: str) -> bytes:
    from matplotlib import rc_context

    # Names stay text, whatever they hold, and the same run gives the same file.
    style: Any = {"text.parse_math": False, "svg.hashsalt": "tablee", "svg.fonttype": "none"}
    style |= {"axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False}
    with rc_context(style):
        picture, no_date = io.BytesIO(), {"CreationDate" if kind == "pdf" else "Date": None}
        draw(runs, names).savefig(picture, format=kind, dpi=130, metadata=no_date)
    return picture.getvalue()


def draw(runs: Sequence[Simulation], names: Sequence[str]) -> Any:
    """Two histograms, two bar charts, and what they show. The more bars, the taller the sheet."""
    from matplotlib.figure import Figure
    from matplotlib.patches import Patch

    game = runs[0].plan.game
    histograms, charts = CONTENTS[game.counts](runs, names)
    legend, remarks = _legend_and_remarks(runs)

    most_bars = max(len(chart.rows) for chart in charts) * (len(runs) + 0.5)
    heights = [
        LINE_HEIGHT * (1 + sum(1 + label.count("\n") for label in legend)),
        HISTOGRAM_HEIGHT,
        1 + BAR_HEIGHT * most_bars,
        LINE_HEIGHT * (1 + len(remarks)),
    ]
    sheet: Any = Figure((WIDTH, sum(heights) + 0.4), layout="constrained")
    top, upper, lower, bottom = sheet.subfigures(4, 1, height_ratios=heights)
    title = f"{game_name(game.name)} · {games_from(runs[0].games, runs[0].plan.seed)}"
    sheet.suptitle(title, fontweight="bold")
    keys = [Patch(color=colour, alpha=0.7) for colour in COLOURS[: len(runs)]]
    top.legend(keys, legend, loc="center")
    for panel, (axis_title, spreads) in zip(upper.subplots(1, 2), histograms, strict=True):
        _draw_histograms(panel, axis_title, spreads)
    for panel, chart in zip(lower.subplots(1, 2), charts, strict=True):
        _draw_bars(panel, chart)
    bottom.text(0.02, 0.5, "\n".join(remarks), va="center", size=9, linespacing=1.5)
    return sheet


def _legend_and_remarks(runs: Sequence[Simulation]) -> tuple[list[str], list[str]]:
    """Each run's rules, and what the figures show. Where there are two runs, they are numbered."""
    legend = []
    remarks = [_("The black lines and the figures in brackets are 95% intervals.")]
    for number, run in enumerate(runs, 1):
        mark = f"({number}) " if len(runs) > 1 else ""
        legend.append(fill(mark + rules_name(run.plan.game), 140))
        remarks += [mark + remark for remark in on_seats(run)]
    if len(runs) > 1:
        remarks += on_both(*runs)
    return legend, remarks


def _draw_histograms(panel: Any, axis_title: str, spreads: Sequence[Frequencies]) -> None:
    fewest = min(spread.size for spread in spreads)
    bins = bins_for(spreads, most=100 if fewest > 2000 else 20)
    edges = [bins.start + bins.width * place for place in range(bins.number + 1)]
    for spread, colour in zip(spreads, COLOURS, strict=False):
        if not spread.size:
            continue
        counts = spread.histogram(bins)
        look = {"fill": True, "alpha": 0.7} if spread is spreads[0] else {"linewidth": 1.5}
        panel.stairs([100 * n / spread.size for n in counts["counts"]], edges, color=colour, **look)
        median = spread.quantile(0.5)
        label = _("median {figure}", figure=brief(median))
        if counts["above"]:
            share, most = percent(counts["above"] / spread.size), brief(spread.quantile(1))
            label += "\n" + _("{share} off the chart, up to {most}", share=share, most=most)
        panel.axvline(median, color=colour, linestyle="--", label=label)
        panel.legend(fontsize=9, loc="upper right")
    panel.set(xlabel=axis_title, ylabel=_("% in each step of {width}", width=figure(bins.width)))
    panel.margins(y=0.25)  # room for the legend
    _local_ticks(panel.xaxis, panel.yaxis)


def _draw_bars(panel: Any, chart: BarChart) -> None:
    """They lie flat, with their figures in a column beside them, so that none meets another."""
    height = 0.85 / len(chart.bars)
    for place, (bars, colour) in enumerate(zip(chart.bars, COLOURS, strict=False)):
        for row, bar in enumerate(bars):
            if bar:
                middle = row + height * (place + 0.5) - 0.425
                panel.barh(middle, bar.value, height, color=colour, alpha=0.7)
                panel.plot([bar.low, bar.high], [middle] * 2, "k|-", linewidth=1, markersize=4)
                beside = panel.get_yaxis_transform()
                panel.text(1.02, middle, bar.label, transform=beside, va="center", size=8)
    ticks = [row if len(row) <= 26 else row[:25] + "…" for row in chart.rows]
    panel.set_yticks(range(len(ticks)), ticks, size=9)
    panel.set(title=chart.title, xlabel=chart.values_title, ylabel=chart.rows_title)
    panel.invert_yaxis()
    panel.locator_params(axis="x", nbins=5)
    _local_ticks(panel.xaxis)


def _local_ticks(*axes: Any) -> None:
    def written(value: float, _place: int) -> str:
        decimals = f"{value:.6f}".partition(".")[2].rstrip("0")
        return figure(value, len(decimals))

    for axis in axes:
        axis.set_major_formatter(written)
