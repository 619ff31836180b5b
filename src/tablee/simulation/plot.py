"""A picture of one simulation, or of two side by side."""

import io
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from textwrap import fill
from typing import Any

from tablee.errors import TableeError
from tablee.language import _
from tablee.language.games import game_name, rounds_title
from tablee.language.simulation import ENDING_NAMES, brief, figure, games_from, percent, rules_label
from tablee.simulation.frequencies import Bins, Frequencies, bins_for
from tablee.simulation.result import Simulation

COLOURS = ("#0072b2", "#d55e00")  # told apart with any colour vision


def plot_format(path: str) -> str:
    """`png` or `svg`, if a plot can be drawn under this name."""
    kind = Path(path).suffix.lower().removeprefix(".")
    if kind not in ("png", "svg"):
        raise TableeError("bad_plot_name", given=path)
    try:
        import_module("matplotlib")
    except ImportError:
        raise TableeError("missing_extra", name="plot") from None
    return kind


def plot(runs: Sequence[Simulation], names: Sequence[str], kind: str) -> bytes:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    # Names stay text, whatever they hold, and the same run gives the same file.
    style: Any = {"text.parse_math": False, "svg.hashsalt": "tablee", "svg.fonttype": "none"}
    style |= {"axes.spines.top": False, "axes.spines.right": False, "legend.frameon": False}
    with rc_context(style):
        sheet, first = Figure((11, 7.5), layout="constrained"), runs[0]
        panels = sheet.subplots(2, 2).flat
        _PANELS[first.plan.game.counts](panels, runs, names)
        title = f"{game_name(first.plan.game.name)} · {games_from(first.games, first.plan.seed)}"
        sheet.suptitle(title, fontweight="bold")
        labels = [fill(rules_label(run.plan.game.rules.to_options()), 60) for run in runs]
        sheet.legend(panels[3].containers, labels, loc="outside lower center", ncols=2)
        picture = io.BytesIO()
        sheet.savefig(picture, format=kind, dpi=130, metadata={"Date": None})
    return picture.getvalue()


def _draw_lengths(panels: Any, runs: Sequence[Simulation], names: Sequence[str]) -> None:
    _histograms(panels[0], rounds_title(runs[0].plan.game.name), [run.rounds for run in runs])
    _histograms(panels[1], _("Flips"), [run.flips for run in runs])

    # A count of aces that is seldom dealt would have a bar of pure chance.
    usual = [{n for n, row in enumerate(r.aces) if row[0] > min(r.games / 20, 100)} for r in runs]
    aces = sorted(set.intersection(*usual))
    rates = [[run.aces[n, 1] / run.aces[n, 0] for n in aces] for run in runs]
    _shares(panels[2], _("Wins by aces dealt"), list(map(str, aces)), rates)

    others = [e for e in ("draw", "endless", "unfinished") if any(r.endings[e] for r in runs)]
    counts = [[*run.wins, *(run.endings[e] for e in others)] for run in runs]
    shares = [[n / run.games for n in row] for run, row in zip(runs, counts, strict=True)]
    _shares(panels[3], _("Wins by seat"), [*names, *(_(ENDING_NAMES[e]) for e in others)], shares)


def _draw_scores(panels: Any, runs: Sequence[Simulation], names: Sequence[str]) -> None:
    _histograms(panels[0], _("Points, all seats"), [sum(run.scores, Frequencies()) for run in runs])
    title = _("Points of {name}", name=names[0][:40])
    _histograms(panels[1], title, [run.scores[0] for run in runs])
    means = [[spread.summary(Bins(0, 1, 0))["mean"] for spread in run.scores] for run in runs]
    _bars(panels[2], _("Mean points"), names, means, lambda mean: figure(mean, 1))
    _shares(panels[3], _("Wins by seat"), names, [run.wins / run.games for run in runs])


_PANELS = {"cards": _draw_lengths, "points": _draw_scores}  # by what the game counts


def _histograms(panel: Any, title: str, spreads: Sequence[Frequencies]) -> None:
    bins = bins_for(spreads, most=100)
    edges = [bins.start + bins.width * place for place in range(bins.number + 1)]
    for spread, colour in zip(spreads, COLOURS, strict=False):
        shares = [100 * n / (spread.size or 1) for n in spread.histogram(bins)["counts"]]
        look = {"fill": True, "alpha": 0.7} if spread is spreads[0] else {"linewidth": 1.5}
        panel.stairs(shares or [0], edges if shares else [0, 1], color=colour, **look)
        if spread.size:
            median = spread.quantile(0.5)
            label = _("median {figure}", figure=brief(median))
            panel.axvline(median, color=colour, linestyle="--", label=label)
            panel.legend()
    panel.set(title=title, ylabel=_("% in each step of {width}", width=figure(bins.width)))
    _local_ticks(panel.xaxis, panel.yaxis)


def _shares(panel: Any, title: str, labels: Sequence[str], rows: Sequence[Any]) -> None:
    _bars(panel, title, labels, rows, percent)
    panel.set_ylim(0, None)


def _bars(panel: Any, title: str, labels: Sequence[str], rows: Sequence[Any], written: Any) -> None:
    """Each bar has its figure on it, so there is no scale."""
    width, is_crowded = 0.8 / len(rows), len(labels) * len(rows) > 10
    for place, row in enumerate(rows):
        middles = [n - 0.4 + width * (place + 0.5) for n in range(len(labels))]
        bars = panel.bar(middles, row, width, color=COLOURS[place], alpha=0.7)
        panel.bar_label(bars, map(written, row), padding=2, size=8, rotation=90 * is_crowded)
    ticks = [fill(label, 12, max_lines=2, placeholder="…") for label in labels]
    panel.set_xticks(range(len(labels)), ticks, size=8 if len(labels) > 5 else 10)
    panel.set(title=title, yticks=[])
    panel.margins(y=0.18)
    panel.spines["left"].set_visible(False)


def _local_ticks(*axes: Any) -> None:
    def written(value: float, _place: int) -> str:
        return figure(value, len(f"{round(value % 1, 6):g}"[2:]))

    for axis in axes:
        axis.set_major_formatter(written)
