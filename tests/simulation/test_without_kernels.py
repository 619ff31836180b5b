"""Tablée where Numba cannot be imported, and with a game that has no kernel."""

import asyncio
import datetime
import io
import json
import os
import subprocess
import sys

import pytest

from tablee import Barbu, Bataille, Egyptienne, kernels, make_bot, new_game, simulate
from tablee.bots import warmup
from tablee.bots.coach import hint
from tablee.cards import deck
from tablee.service.service import Service
from tablee.service.training import DealTableWanted
from tablee.simulation import compiled
from tablee.tables.memory_store import MemoryStore
from tests.helpers import play_out, refused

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
    """Runs a command, and gives its JSON. One that succeeds says once that Numba is missing."""

    def run(words, language="en", status=0):
        ran = python("-m", "tablee", *words.split(), "--json", "--lang", language, status=status)
        assert ran.stderr.count(NOTICES[language]) == (status == 0)
        assert "Traceback" not in ran.stderr
        return json.loads(ran.stdout)

    return run


def test_without_numba_a_simulation_says_so_and_uses_the_python_rules(command):
    assert kernels.load()
    printed = command("simulate egyptienne --games 30 --seed 1 --jobs 2", "fr")
    assert printed.items() >= simulate(Egyptienne(), 30, seed=1).summary().items()


@pytest.mark.parametrize(
    "words", ["arena --bots expert,strong,random,random", "simulate barbu --bots expert"]
)
def test_without_numba_no_figure_is_given_for_a_searching_bot(command, words):
    assert command(f"{words} {ONE_DEAL}", status=1)["error"] == "no_kernels"


def test_without_numba_the_library_and_the_deal_of_the_day_refuse_a_searching_bot(monkeypatch):
    monkeypatch.setattr(kernels, "are_available", lambda: False)
    monkeypatch.setattr(warmup, "is_ready", lambda: False)
    monkeypatch.setattr(warmup, "wait", lambda: True)
    day = DealTableWanted(date=datetime.date(2027, 1, 2), name="Zoé")
    for use in (
        lambda: make_bot("expert"),
        lambda: hint(play_out(Barbu(), moves=1).view(0)),
        lambda: asyncio.run(Service(MemoryStore()).training.open_deal(day)),
    ):
        with refused("no_kernels"):
            use()


def test_without_numba_a_match_is_played_by_stand_ins_but_gets_no_advice(command, tmp_path):
    assert command(f"play barbu --watch --record m.json {ONE_DEAL}")["ending"] == "won"
    assert command("review m.json --seat 0", status=1)["error"] == "no_kernels"
    record = json.loads((tmp_path / "m.json").read_text("utf-8"))
    (tmp_path / "m.json").write_text(json.dumps(record | {"moves": record["moves"][:1]}))
    assert command("hint m.json", status=1)["error"] == "no_kernels"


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
