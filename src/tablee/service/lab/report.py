"""All that the lab's page shows of a run. The page draws it, and works out no statistic."""

import math
from typing import TYPE_CHECKING, Any

import msgspec

from tablee.games import AnyGame
from tablee.language import LANGUAGES, speaking
from tablee.language.simulation import rules_in_words
from tablee.service.lab.rows import MAX_ROWS
from tablee.service.lab.runs import TO_REPEAT, ReportWanted, Run, play
from tablee.simulation import Simulation
from tablee.simulation.rates import Rate, means_differ, rates_differ
from tablee.simulation.remarks import rules_name

if TYPE_CHECKING:
    from tablee.simulation.frequencies import Frequencies

MAX_FOLLOWED = 10_000  # games: the running frequency needs them one by one, in memory
FEWEST_BINS, MOST_BINS = 10, 50  # a small sample has fewer, or each game would be a bar
POINTS_A_TENFOLD = 100  # on its curve, past the hundredth game


def write_report(wanted: ReportWanted) -> bytes:
    from tablee.simulation.frequencies import bins_for

    runs = wanted.runs()
    results = [play(run, run.games, keep=run.games <= MAX_FOLLOWED) for run in runs]
    most_bins = min(max(2 * math.isqrt(wanted.games), FEWEST_BINS), MOST_BINS)
    bins = bins_for([_charted(found) for found in results], most_bins)
    variants = [
        found.summary()
        | {
            "names": {language: _names(found.plan.game, language) for language in LANGUAGES},
            "chart": _charted(found).summary(bins),
            "running": _running_frequency(run, found),
            "csv_games": min(found.games, MAX_ROWS),
        }
        for run, found in zip(runs, results, strict=True)
    ]
    differ = _differences(results, variants) if len(results) > 1 else None
    return msgspec.json.encode({"variants": variants, "differ": differ})


def _charted(found: Simulation) -> "Frequencies":
    return found.scores[0] if found.scores else found.flips


def _names(game: AnyGame, language: str) -> dict[str, str]:
    """They are given in each language, so that a page can change its own without playing again."""
    with speaking(language):
        changes = rules_in_words(game) if game.rules.to_options() else ""
        return {"name": rules_name(game), "changes": changes}


def _running_frequency(run: Run, found: Simulation) -> list[dict[str, Any]]:
    """The first player's rate of wins so far. A seed's first games are the same in any run."""
    if not found.arrays:
        found = play(run, min(found.games, MAX_FOLLOWED), keep=True, patience=TO_REPEAT)
    wins = found.arrays["won"][:, 0].cumsum().tolist()
    counts = [1]
    while counts[-1] < found.games:
        further = int(counts[-1] * 10 ** (1 / POINTS_A_TENFOLD)) if counts[-1] >= 100 else 0
        counts.append(min(max(counts[-1] + 1, further), found.games))
    return [Rate(wins[games - 1], games).to_json() for games in counts]


def _differences(results: list[Simulation], variants: list[dict[str, Any]]) -> dict[str, Any]:
    """For each figure that both variants have, whether the gap is more than noise."""
    one, other = results
    aces, other_aces = one.wins_by_aces(), other.wins_by_aces()

    def counts_differ(count: int, other_count: int) -> bool:
        return rates_differ(Rate(int(count), one.games), Rate(int(other_count), other.games))

    return {
        "first_player": counts_differ(one.wins[0], other.wins[0]),
        "mean": means_differ(*(variant["chart"] for variant in variants)),
        "endings": {name: counts_differ(n, other.endings[name]) for name, n in one.endings.items()},
        "aces": {str(n): rates_differ(aces[n], other_aces[n]) for n in aces if n in other_aces},
    }
