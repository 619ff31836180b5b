import csv
import io
import json
import os
import pickle
import signal
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings

from tablee import Barbu, Bataille, Egyptienne, Record, new_game
from tablee.intervals import margin_of_mean
from tablee.simulation import compiled, run, simulate, workers
from tests.helpers import refused
from tests.strategies import SEEDED, barbu_tables, seeds

GAMES = {
    "bataille": Bataille(),
    "loops": new_game("bataille", 2, {"winnings": "under", "battle": "one-down", "deck": 32}),
    "limit": new_game("bataille", 2, {"max_rounds": 30}),
    "egyptienne": Egyptienne(4),
    "beggar": new_game("egyptienne", 2, {"slaps": []}),
    "barbu": new_game("barbu", 3, {"order": "chosen", "chooser_doubles": True}),
}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
@pytest.mark.slow
def test_a_seed_gives_one_result_however_the_run_is_cut_up(game, monkeypatch):
    def result(seed, jobs):
        rows = io.StringIO()
        found = simulate(game, 3000, seed=seed, cap=2000, jobs=jobs, csv=rows)
        return found.summary(), rows.getvalue()

    usual = result(4, 1)
    monkeypatch.setattr(workers, "LOCAL_SECONDS", 0.0005)
    monkeypatch.setattr(run, "BLOCK", 1024)
    assert result(4, 3) == usual
    assert result(-4, 1)[1] != usual[1]


@each_game
def test_the_statistics_are_those_of_the_games(game):
    found = simulate(game, 2500, seed=1, cap=2000, keep=True)
    each, summary = found.arrays, json.loads(json.dumps(found.summary()))
    assert summary["games"] == sum(summary["endings"].values()) == 2500
    assert summary["endings"] == {e: (each["ending"] == e).sum() for e in summary["endings"]}
    assert summary["wins"] == each["won"].sum(axis=0).tolist()
    decided = each["won"].any(axis=1)
    if "scores" in each:
        samples = zip(summary["scores"], each["scores"].T, strict=True)
    else:
        samples = [(summary[key], each[key][decided]) for key in ("rounds", "flips")]
        assert found.longest_games[0].number == (each["flips"] * decided).argmax()
        for row in summary["aces"]:
            won = each["won"][each["aces"] == row["aces"]]
            assert (row["packs"], row["wins"], row["rate"]) == (len(won), won.sum(), won.mean())
    for spread, sample in samples:
        assert (spread["median"], spread["max"]) == (np.median(sample), sample.max())
        assert (spread["mean"], spread["sd"]) == pytest.approx((sample.mean(), sample.std(ddof=1)))
        assert spread["ci95"] == pytest.approx(margin_of_mean(spread["sd"], len(sample)))


@each_game
def test_a_row_of_the_csv_replays_as_a_record(game):
    text = io.StringIO()
    found = simulate(game, 1030, seed=2, cap=2000, csv=text)
    rows = list(csv.DictReader(io.StringIO(text.getvalue())))
    assert [int(row["game"]) for row in rows] == list(range(1030))
    for number in (*(game.number for game in found.longest_games[:1]), 1026):
        row, played = rows[number], Record.from_json(found.record(number).to_json()).game.summary()
        assert (played["ending"] or "unfinished") == row["ending"]
        assert played["winners"] == list(map(int, row["winners"].split()))
        if "scores" in played:
            assert played["scores"] == [float(row[f"score_{seat}"]) for seat in range(3)]
        else:
            assert (played["rounds"], played["flips"]) == (int(row["rounds"]), int(row["flips"]))


def test_the_longest_game_has_the_most_flips():
    found = pickle.loads(pickle.dumps(simulate(Egyptienne(3), 500, seed=3, reflexes=[3, 1, 0])))
    assert found.longest().game.flips == found.summary()["flips"]["max"]
    with refused("bad_number", "0 to 499"):
        found.record(500)


@settings(SEEDED, max_examples=25)
@given(barbu_tables(), seeds)
def test_compiled_matches_replay_to_the_same_scores(table, seed):
    name, players, options = table
    game = new_game(name, players, options | {"contracts": options["contracts"][:2]})
    bots = [("random", "baseline")[seed >> seat & 1] for seat in range(players)]
    found = simulate(game, 2, seed=seed, bots=bots, keep=True)
    played = found.record(1).game
    assert list(played.scores) == found.arrays["scores"][1].tolist()
    assert list(played.winners) == np.flatnonzero(found.arrays["won"][1]).tolist()


def test_a_block_of_matches_never_ends_within_a_stream():
    assert run.BLOCK % compiled.MATCHES_A_STREAM == 0


def test_bots_without_a_kernel_give_the_same_result_in_processes():
    game, bots = new_game("barbu", 3, {"contracts": ["queens"]}), ["casual", "random", "casual"]
    alone = simulate(game, 12, seed=1, bots=bots, keep=True)
    assert simulate(game, 12, seed=1, bots=bots, jobs=2).summary() == alone.summary()
    assert list(alone.record(7).game.scores) == alone.arrays["scores"][7].tolist()


def test_beggar_my_neighbour_needs_no_other_kernel(monkeypatch):
    for module in ("beggar", "egyptienne"):
        monkeypatch.setattr(f"tablee.kernels.batailles.{module}.play_egyptienne", None)
    assert simulate(GAMES["beggar"], 500, seed=1).endings["won"] == 500


def test_the_published_bataille_statistics():
    rules = {"battle": "one-down", "winnings": "under-shuffled", "running_out": "loses"}
    rounds = simulate(new_game("bataille", 2, rules), 100_000, seed=1, jobs=2).summary()["rounds"]
    # The published count has one more round: the last, failed draw.
    assert rounds["mean"] == pytest.approx(441.4 - 1, abs=2 * rounds["ci95"])
    assert rounds["median"] == pytest.approx(334 - 1, abs=4)


@pytest.mark.parametrize("game", [Bataille(), GAMES["beggar"]])
def test_aces_are_dealt_as_a_fair_shuffle_deals_them(game):
    aces = simulate(game, 100_000, seed=1, cap=1 if game.name == "bataille" else 9999, keep=True)
    seen = np.bincount(aces.arrays["aces"][:, 0])
    expected = np.array([14950, 67600, 105625, 67600, 14950]) / 270725 * 100_000
    assert ((seen - expected) ** 2 / expected).sum() < 18.5  # exceeded once in 1,000


def test_quicker_reflexes_win_more():
    wins = simulate(Egyptienne(), 2000, seed=1, reflexes=[1, 3]).wins
    assert wins[1] > 2 * wins[0]


def test_games_at_the_cap_are_counted_and_have_no_length():
    summary = simulate(Egyptienne(), 50, cap=1).summary()
    assert summary["endings"]["unfinished"] == 50
    assert summary["rounds"]["mean"] is summary["rounds"]["max"] is None


def test_progress_can_stop_a_run_that_is_the_start_of_the_whole():
    found = simulate(Bataille(), 10**12, seed=5, jobs=2, progress=lambda so_far: so_far.games > 99)
    assert found.summary() == simulate(Bataille(), found.games, seed=5).summary()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send itself a Ctrl-C")
def test_ctrl_c_waits_until_the_rows_just_written_are_counted():
    class Interrupted(io.StringIO):
        def write(self, text):
            signal.raise_signal(signal.SIGINT)
            return super().write(text)

    rows, seen = Interrupted(), []
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            simulate(Bataille(), 1000, csv=rows, progress=seen.append)
    finally:
        signal.signal(signal.SIGINT, before)
    assert seen[-1].games == rows.getvalue().count("\n") - 1


@pytest.mark.parametrize(
    ("game", "arguments", "code"),
    [
        (Bataille(), {"games": 0}, "bad_number"),
        (Bataille(), {"games": 2.5}, "bad_number"),
        (Bataille(), {"cap": 10**7}, "bad_number"),
        (Bataille(), {"jobs": 0}, "bad_number"),
        (Bataille(), {"bots": "random"}, "bots_need_barbu"),
        (Bataille(), {"reflexes": [1, 1]}, "reflexes_need_slaps"),
        (Egyptienne(), {"reflexes": [1]}, "bad_reflexes"),
        (Egyptienne(), {"reflexes": [0, 0]}, "bad_reflexes"),
        (Egyptienne(), {"reflexes": [1, -1]}, "bad_reflexes"),
        (Egyptienne(), {"reflexes": [1, float("nan")]}, "bad_reflexes"),
        (Barbu(), {"bots": ["random", "baseline"]}, "bots_for_seats"),
        (Barbu(), {"bots": "radnom"}, "unknown_bot"),
    ],
)
def test_bad_arguments_are_refused(game, arguments, code):
    with refused(code):
        simulate(game, **{"games": 10} | arguments)


def test_nothing_heavy_is_imported_for_the_library_or_a_given_deal():
    code = """
import sys, tablee.simulation, tablee.cli
tablee.cli.main(["simulate", "bataille", "--deal=2/3", "--json"])
print({"numpy", "numba", "matplotlib", "dask"} & sys.modules.keys())
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert ran.stdout.splitlines()[1] == "set()"
