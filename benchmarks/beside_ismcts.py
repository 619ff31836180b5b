"""Our searching bots beside OpenSpiel's ISMCTS, once the game has passed OpenSpiel's own test.

pip install -e ".[bench,rl]"
python benchmarks/beside_ismcts.py

ISMCTS sits among three copies of a bot, and plays each `salad` from every seat. It gets as many
simulations as fit in that bot's CPU time for a move, and then many more.
"""

from random import Random
from statistics import fmean

import pyspiel
from open_spiel_barbu import Ismcts
from rivals import Timed

from tablee import arena, make_bot
from tablee.bots import warmup

RULES, SEED = {"contracts": ["salad"]}, 3003
MANY = 200  # simulations


def contest(name: str, simulations: int, deals: int):
    their_ms, our_ms = [], []
    theirs, ours = Timed(Ismcts(simulations), their_ms), Timed(make_bot(name, Random(SEED)), our_ms)
    result = arena([theirs, ours, ours, ours], deals, rules=RULES, seed=SEED, progress=False)
    return result.standings[0], fmean(their_ms), fmean(our_ms)


def report(name: str, simulations: int, deals: int) -> None:
    standing, theirs, ours = contest(name, simulations, deals)
    print(
        f"among {name} ({ours:.1f} ms), {simulations} simulations ({theirs:.1f} ms), {deals} deals:"
        f" {standing.mean:.1f} ± {standing.ci95:.1f},"
        f" gap {standing.gap:.1f} ± {standing.gap_ci95:.1f}",
        flush=True,
    )


def main() -> None:
    for players, preset in (4, "classic"), (3, "family-32"), (4, "club"):
        game = pyspiel.load_game("python_barbu", {"players": players, "preset": preset})
        pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)
        print(f"random_sim_test passes: {preset}, {players} players", flush=True)
    warmup.wait()
    for name, deals in ("strong", 60), ("expert", 25):
        _standing, theirs, ours = contest(name, 20, 1)
        report(name, max(2, round(20 * ours / theirs)), deals)
    report("strong", MANY, 20)


if __name__ == "__main__":
    main()
