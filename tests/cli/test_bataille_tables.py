"""The Batailles on the command line: more players, a handicap, another name, and their length."""

import json
from pathlib import Path

import pytest

from tablee.records.preset_minutes import preset_minutes


def test_several_people_flip_each_with_a_key_and_all_counts_are_shown(tablee):
    words = ["play", "bataille", "--players", "Ana,Bo,Cy", "--rule", "max_rounds=1", "--seed", "1"]
    out = tablee(*words, typed="v\ns\nl\na\n").out
    assert out.index("Cy turns") < out.index("Ana turns") < out.index("Bo turns")
    assert " · Cy " in out
    assert "  1. " in out


@pytest.mark.parametrize("game", ["bataille", "egyptienne"])
def test_a_handicap_says_how_many_seats_there_are_and_what_each_is_dealt(tablee, game):
    tablee("play", game, "--handicap", "30,12,10", "--record", "game.json")
    hands = json.loads(Path("game.json").read_text("utf-8"))["moves"][0]["hands"]
    assert list(map(len, hands)) == [30, 12, 10]


@pytest.mark.parametrize(
    ("words", "status", "saying"),
    [
        ("bataille --handicap 30,30", 1, "exactly 52 cards"),
        ("barbu --handicap 30,22", 1, "no handicap"),
        ("bataille --handicap half", 2, "as in 30,22"),
        ("--resume game.json --handicap 30,22", 2, "keeps its deal"),
    ],
)
def test_a_handicap_that_cannot_be_dealt_is_refused(tablee, words, status, saying):
    done = tablee("play", *words.split())
    assert done.status == status
    assert saying in done.err


@pytest.mark.parametrize("name", [["bataille", "corse"], ["Bataille corse"], ["bataille-corse"]])
def test_bataille_corse_is_the_egyptienne(tablee, name):
    assert json.loads(tablee("rules", *name, "--json").out)["game"]["name"] == "egyptienne"


def test_a_given_deal_seats_a_player_for_each_pack(tablee):
    found = json.loads(tablee("simulate", "bataille", "--deal", "2/A/3/4", "--json").out)
    assert found["cards"] == [0, 4, 0, 0]


def test_presets_say_how_long_they_last_for_the_players_asked_for(tablee):
    minutes = preset_minutes()["bataille"]["classic"][5]
    assert f"About {minutes} minutes for 5" in tablee("rules", "bataille", "--players", 5).out
