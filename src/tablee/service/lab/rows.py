"""A run as CSV, a row a game: as `tablee simulate --csv` writes it, or as the page reads."""

import csv
import io
from collections.abc import Iterable

from tablee.language import current_language, number
from tablee.language import lab as words
from tablee.service.lab.runs import TO_REPEAT, RowsWanted, play
from tablee.simulation import Simulation

MAX_ROWS = 100_000


def write_rows(run: RowsWanted) -> bytes:
    text, games = io.StringIO(), min(run.games, MAX_ROWS)
    if run.spreadsheet:
        found = play(run, games, keep=True, patience=TO_REPEAT)
        text.write("\ufeff")  # without a BOM, Excel garbles the accents
        table = csv.writer(text, delimiter=";" if current_language() == "fr" else ",")
        table.writerow(words.headings(found.plan.game))
        table.writerows(zip(*_columns(found), strict=True))
    else:
        play(run, games, csv=text, patience=TO_REPEAT)
    return text.getvalue().encode()


def _columns(found: Simulation) -> list[Iterable[object]]:
    """The CSV's columns, in the order of `words.headings`."""
    arrays, endings = found.arrays, words.ending_names()
    names = words.player_names(found.plan.game)
    winners = [
        " + ".join(name for name, has_won in zip(names, won, strict=True) if has_won)
        for won in arrays["won"].tolist()
    ]
    columns: list[Iterable[object]] = [
        range(1, found.games + 1),
        [endings[ending] for ending in arrays["ending"].tolist()],
        winners,
    ]
    if found.scores:
        return [*columns, *(map(number, scores) for scores in arrays["scores"].T.tolist())]
    flips, a_flip = arrays["flips"].tolist(), found.summary()["minutes"]["a_flip"]
    minutes = [number(n * a_flip) if won else "" for n, won in zip(flips, winners, strict=True)]
    return [*columns, arrays["rounds"].tolist(), flips, minutes, *arrays["aces"].T.tolist()]
