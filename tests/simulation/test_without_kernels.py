"""Tablée where Numba cannot be imported, and with a game that has no kernel."""

import io
import json
import os
import subprocess
import sys

import pytest

from tablee import Barbu, Bataille, Egyptienne, kernels, new_game, simulate
from tablee.cards import deck
from tablee.simulation import compiled

NOTICES = {"en": "Numba cannot be loaded", "fr": "Numba ne peut pas être chargé"}
ONE_DEAL = "--rule contracts=queens --rule deck=32 --seed 1"


def result(game, games=12, **options):
    rows = io.StringIO()
    found = simulate(game, games, seed=3, cap=300, csv=rows, **options)
    return found.summary(), rows.getvalue(), found.longest().to_json()


@pytest.mark.parametrize(
    "game",
    [
        Bataille(),
        new_game("bataille", 2, {"winnings": "under", "battle": "one-down", "deck": 32}),
        Egyptienne(3),
        new_game("egyptienne", 2, {"slaps": []}),
    ],
    ids=["bataille", "loops", "egyptienne", "beggar"],
)
def test_a_game_without_choices_gives_the_same_result_without_its_kernel(game, monkeypatch):
    with_its_kernel = result(game)
    monkeypatch.delitem(compiled.KERNELS, game.name)
    assert result(game) == with_its_kernel


def test_barbu_without_its_kernel_counts_the_matches_that_it_replays(monkeypatch):
    monkeypatch.delitem(compiled.KERNELS, "barbu")
    found = simulate(Barbu(3), 3, seed=1, bots="random", keep=True)
    game = found.record(2).game
    assert found.arrays["scores"][2].tolist() == list(game.scores)
    assert found.arrays["won"][2].nonzero()[0].tolist() == list(game.winners)


def test_a_game_with_other_cards_is_left_to_the_python_rules():
    found = simulate(Bataille(cards=deck() * 3), 2, seed=1, cap=5, keep=True)
    assert found.arrays["aces"].sum(axis=1).tolist() == [12, 12]


@pytest.fixture
def python(tmp_path):
    """Runs Python where Numba is found, but refuses to be imported."""
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    paths = os.pathsep.join(filter(None, [str(tmp_path), os.environ.get("PYTHONPATH")]))

    def run(*words, status=0):
        options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": paths}, "encoding": "utf-8"}
        ran = subprocess.run([sys.executable, *words], capture_output=True, **options)
        assert ran.returncode == status, ran.stderr
        return ran

    return run


@pytest.fixture
def command(python):
    """Runs a command, checks that it says once that Numba is missing, and gives its JSON."""

    def run(words, language="en", status=0):
        ran = python("-m", "tablee", *words.split(), "--json", "--lang", language, status=status)
        assert ran.stderr.count(NOTICES[language]) == 1
        assert "Traceback" not in ran.stderr
        return json.loads(ran.stdout)

    return run


def test_without_numba_a_simulation_says_so_and_uses_the_python_rules(command):
    assert kernels.load()
    printed = command("simulate egyptienne --games 30 --seed 1 --jobs 2", "fr")
    assert printed.items() >= simulate(Egyptienne(), 30, seed=1).summary().items()
    assert command(f"simulate barbu --bots expert --jobs 1 {ONE_DEAL}")["games"] == 20


def test_without_numba_the_searching_bots_say_so_and_play_as_casual(command, python):
    flags = f"--matches 3 --jobs 2 {ONE_DEAL}"
    searching = command(f"arena --bots expert,strong,random,random {flags}")
    words = f"arena --bots casual,casual,random,random {flags} --json".split()
    casual = python("-m", "tablee", *words)
    assert not casual.stderr
    means = [[bot["mean"] for bot in ran["bots"]] for ran in (searching, json.loads(casual.stdout))]
    assert means[0] == means[1]


def test_without_numba_a_match_is_played_with_hints_but_no_review(command, tmp_path):
    assert command(f"play barbu --watch --record m.json {ONE_DEAL}")["ending"] == "won"
    assert command("review m.json --seat 0", status=1)["error"] == "no_kernels"
    record = json.loads((tmp_path / "m.json").read_text("utf-8"))
    (tmp_path / "m.json").write_text(json.dumps(record | {"moves": record["moves"][:1]}))
    assert command("hint m.json")["move"]["card"] in record["moves"][0]["hands"][0]


def test_where_numba_is_not_installed_the_warm_up_ends_quietly(python):
    code = """
import sys
sys.modules["numba"] = None
from tablee import kernels
from tablee.bots import warmup
print(kernels.are_available(), warmup.wait(), warmup.is_ready())
"""
    ran = python("-c", code)
    assert (ran.stdout, ran.stderr) == ("False True False\n", "")
