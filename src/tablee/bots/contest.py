"""`tablee.arena`: the arena for a program or a notebook, and its result."""

import secrets
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from html import escape
from random import Random
from typing import TYPE_CHECKING, Any

from msgspec import structs

from tablee.arguments import in_order, require, seed_of, whole
from tablee.bots import Bot
from tablee.bots.progress import in_a_notebook, progress_line
from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.base import GivenRules
from tablee.language import _, ngettext, number
from tablee.language.barbu.contracts import match_goal
from tablee.language.names import printable

if TYPE_CHECKING:
    from tablee.bots.arena import DealRow, Standing


@dataclass(frozen=True, repr=False)
class ArenaResult:
    """It shows as a table. Iterating gives a dict for each bot, which is what pandas takes."""

    standings: Sequence["Standing"]
    matches: int
    seed: int
    rules: BarbuRules
    deals: Sequence["DealRow"] = ()

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return map(structs.asdict, self.standings)

    def table(self) -> list[list[str]]:
        """Its heading, then a row for each bot."""
        rows = [
            [printable(bot.name), _figure(bot.mean, bot.ci95), _figure(bot.gap, bot.gap_ci95)]
            for bot in self.standings
        ]
        return [[_("Bot"), _("Points a match"), _("Beside the others")], *rows]

    def notes(self) -> list[str]:
        played = ngettext(
            "{n} match in every rotation, from seed {seed}.",
            "{n} matches in every rotation, from seed {seed}.",
            self.matches,
            seed=self.seed,
        )
        return [played, match_goal(self.rules)]

    def __repr__(self) -> str:
        table = self.table()
        names, means, gaps = (max(map(len, column)) for column in zip(*table, strict=True))
        lines = [f"{name:{names}}  {mean:>{means}}  {gap:>{gaps}}" for name, mean, gap in table]
        return "\n".join([*lines, *self.notes()])

    def _repr_html_(self) -> str:
        heading, *rows = self.table()
        body = "".join(_html_row(row, "td") for row in rows)
        notes = escape(" ".join(self.notes()))
        return f"<table>{_html_row(heading, 'th')}{body}</table><p>{notes}</p>"


def arena(
    bots: Sequence[str | Bot],
    matches: int = 20,
    *,
    rules: BarbuRules | GivenRules = None,
    seed: int | None = None,
    jobs: int = 1,
    progress: bool | None = None,
) -> ArenaResult:
    """Duplicate Barbu, with a seat for each bot: a name, or an object that has `choose`.

    By default, progress is shown in a terminal or a notebook.
    """
    from tablee.bots.arena import Arena, standings  # its process pools are slow to import
    from tablee.bots.custom import bot_name, entrant, name_of

    entries = [bot_name(b) if isinstance(b, str) else b for b in in_order("bots", bots, "bots")]
    for bot in entries:
        is_live = hasattr(bot, "choose") and not isinstance(bot, type)
        require(is_live or isinstance(bot, str), "bots", bot, "bots")
        entrant(bot, Random())
    matches, jobs = whole("matches", matches), whole("jobs", jobs)
    require(matches > 0, "matches", matches, "count")
    require(jobs > 0, "jobs", jobs, "count")
    if jobs > 1 and not all(isinstance(bot, str) for bot in entries):
        raise TableeError("live_bot_in_jobs")
    seed = secrets.randbelow(10**9) if seed is None else seed_of(seed)
    contest = Arena(entries, Barbu(len(entries), rules).rules, seed, keeps_rows=True)
    if progress is None:
        progress = in_a_notebook() or bool(sys.stderr and sys.stderr.isatty())

    points, deals = [], []
    with closing(contest.play(matches, jobs)) as played, progress_line() as show:
        for done, duplicate in enumerate(played, 1):
            points.append(duplicate.points)
            deals += duplicate.rows
            if progress and 100 * done // matches > 100 * (done - 1) // matches:
                show(_("Matches") + f" {done} / {matches}")
    found = standings(list(map(name_of, entries)), points)
    return ArenaResult(found, matches, seed, contest.rules, deals)


def _figure(mean: float, ci95: float | None) -> str:
    return number(mean) if ci95 is None else f"{number(mean)} ± {number(ci95)}"


def _html_row(cells: Sequence[str], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"
