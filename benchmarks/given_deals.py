"""Given deals on the kernels, beside the Python rules: `python -m benchmarks.given_deals`.

Both read the same file through `simulate`, so reading and checking each line are timed too.
"""

import tempfile
from pathlib import Path
from random import Random
from unittest.mock import patch

from benchmarks.timing import best_rates
from tablee import Bataille, Egyptienne, Game, new_game, simulate
from tablee.cards import deal_out, shuffled
from tablee.games.moves import Deal
from tablee.simulation.deals import deal_text

CARDS, FEW, REPEATS = 5_000_000, 500, 5  # the kernels play so many cards, the rules 1 deal in FEW

TABLES = {  # each with its number of decks
    "Beggar-my-neighbour": (new_game("egyptienne", 2, {"slaps": []}), 1),
    "Beggar-my-neighbour, four decks": (new_game("egyptienne", 2, {"slaps": []}), 4),
    "Bataille": (Bataille(), 1),
    "Bataille égyptienne": (Egyptienne(), 1),
}


def measure(game: Game, decks: int, folder: Path) -> dict[str, float]:
    rng, cards = Random(1), game.cards * decks
    few = [
        deal_text(game, Deal(deal_out(shuffled(cards, rng), game.players)))
        for _ in range(CARDS // len(cards) // FEW)
    ]
    (folder / "few").write_text("\n".join(few))
    (folder / "many").write_text("\n".join(few * FEW))

    def by_the_rules() -> int:
        with patch("tablee.kernels.can_compile", return_value=False):
            return simulate(game, deals=folder / "few", seed=1).games

    def by_the_kernel() -> int:
        return simulate(game, deals=folder / "many", seed=1).games

    return best_rates({"kernel": by_the_kernel, "rules": by_the_rules}, REPEATS)


if __name__ == "__main__":
    print(f"{'deals a second':34}{'kernel':>10}{'rules':>8}{'ratio':>7}")
    with tempfile.TemporaryDirectory() as name:
        for title, table in TABLES.items():
            kernel, rules = measure(*table, Path(name)).values()
            print(f"{title:34}{kernel:10,.0f}{rules:8,.0f}{kernel / rules:7.0f}")
