import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tablee import Bataille, read_record
from tablee.simulation import simulate
from tests.simulation.published import NESSLER, SMALL_DEALS, WHOLE_DEALS

BEGGAR = ("simulate", "egyptienne", "--rule", "slaps=")


def printed(tablee, *words):
    ran = tablee(*words, "--json")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)


@pytest.mark.parametrize(("deal", "ending", "flips", "rounds"), SMALL_DEALS + WHOLE_DEALS)
def test_the_published_deals(tablee, deal, ending, flips, rounds):
    found = printed(tablee, *BEGGAR, f"--deal={deal}")
    assert (found["ending"], found["flips"], found["rounds"]) == (ending, flips, rounds)


def test_a_deal_may_have_any_size_and_any_number_of_packs(tablee):
    assert printed(tablee, "simulate", "bataille", f"--deal={'A' * 300}/{'2' * 200}")["cards"] == [
        500,
        0,
    ]
    assert printed(tablee, *BEGGAR, "--deal=-/j/2, 10")["cards"] == [0, 4, 0]


def test_a_deal_stops_at_the_cap(tablee):
    found = printed(tablee, *BEGGAR, f"--deal={NESSLER}", "--cap", 9)
    assert (found["ending"], found["rounds"]) == (None, 9)
    assert "unfinished" in tablee(*BEGGAR, f"--deal={NESSLER}", "--cap", 9).out


def test_a_huge_deal_that_may_loop_has_a_lower_cap_unless_one_is_given(tablee, monkeypatch):
    monkeypatch.setattr("tablee.simulation.deals.REMEMBERED", 52 * 10)
    assert printed(tablee, *BEGGAR, f"--deal={NESSLER}")["rounds"] == 10
    assert printed(tablee, *BEGGAR, f"--deal={NESSLER}", "--cap=2000")["ending"] == "won"
    assert printed(tablee, "simulate", "bataille", f"--deal={'A' * 26}/{'2' * 26}")["rounds"] == 26


def test_a_small_deal_is_told_move_by_move(tablee):
    out = tablee("simulate", "bataille", "--deal", "R72/A74", "--players", "Léa,Tom").out
    assert "Battle of 7s!" in out
    assert out.endswith("Tom wins!\nRounds: 2. Flips: 6.\n")


def test_a_whole_deal_can_be_kept_as_a_record(tablee):
    found = printed(tablee, *BEGGAR, f"--deal={NESSLER}", "--longest", "record.json")
    assert printed(tablee, "replay", "record.json") == found


def test_the_command_prints_what_the_library_finds_and_writes_its_files(tablee):
    files = "--csv", "rows.csv", "--longest", "game.json", "--players", "Léa,Tom"
    found = printed(tablee, "simulate", "bataille", "--games", 500, "--seed", 3, *files)
    assert found == simulate(Bataille(), 500, seed=3).summary() | {"interrupted": False}
    assert len(Path("rows.csv").read_text("utf-8").splitlines()) == 501
    record = read_record("game.json")
    assert (record.game.flips, record.players) == (found["flips"]["max"], ["Léa", "Tom"])


def test_a_list_of_bots_or_reflexes_gives_the_number_of_players(tablee):
    barbu = printed(tablee, "simulate", "barbu", "--games", 9, "--bots", "Random,baseline,random")
    assert (barbu["bots"], len(barbu["scores"])) == (["random", "baseline", "random"], 3)
    assert (
        printed(tablee, "simulate", "egyptienne", "--games=9", "--reflexes=1,2,3")["players"] == 3
    )


def test_two_sets_of_rules_are_compared_from_one_seed(tablee):
    usual = "simulate", "bataille", "--games", 200, "--seed", 1
    both = printed(tablee, *usual, "--rule", "deck=32", "--compare", "battle=one-down")
    alone = printed(tablee, *usual, "--rule", "deck=32", "--rule", "battle=one-down")
    assert both["rules"] == {"deck": 32}
    assert both["compared"] | {"interrupted": False} == alone
    preset = printed(tablee, *usual, "--rule", "deck=32", "--compare", "face-down")["compared"]
    assert preset["rules"] == printed(tablee, *usual, "--rules", "face-down")["rules"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["bataille", "--games=2000"], ["2,000 games", "Aces dealt", "Median", "█"]),
        (["bataille", "--games=2000", "--lang=fr"], ["2\xa0000 parties", "Médiane", "Tours"]),
        (["bataille", "--games=1", "--compare=deck=32"], ["Rounds (2)", "Deck: 32 cards"]),
        (["egyptienne", "--games=5", "--cap=2"], ["Broken off (too long)", "The cap is 2 rounds."]),
        (["barbu", "--games=50", "--players=[red]A,$x^$,C"], ["[red]A", "Points, all seats"]),
    ],
)
def test_the_report_and_the_plot(tablee, words, expected):
    ran = tablee("simulate", *words, "--seed=1", "--plot=plot.svg")
    assert ran.status == 0
    assert [text for text in expected if text not in ran.out] == []
    drawn = "".join(ElementTree.parse("plot.svg").getroot().itertext())
    assert ("Victoires par place" if "--lang=fr" in words else "Wins by seat") in drawn


@pytest.mark.parametrize(("name", "start"), [("plot.PNG", b"\x89PNG"), ("plot.pdf", b"%PDF")])
def test_a_plot_has_the_format_of_its_name(tablee, name, start):
    printed(tablee, *BEGGAR, "--games=100", f"--plot={name}")
    assert Path(name).read_bytes().startswith(start)


def test_the_report_tells_an_edge_from_noise_and_speaks_of_ties(tablee):
    def said(*words):
        return " ".join(tablee("simulate", *words, "--games=2000", "--seed=1").out.split())

    assert "seats may be noise" in said("bataille")
    assert "there is an edge" in said("egyptienne", "--reflexes=2,1")
    assert "of games are tied" in said("barbu")
    assert "mean lengths differ" in said("bataille", "--compare=short")


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["bataille", "--deal=KH/2"], "bad_deal_rank"),
        (["bataille", "--deal=K2"], "bad_deal_packs"),
        (["bataille", "--deal=K2/"], "bad_deal_packs"),
        (["bataille", "--deal=--"], "bad_deal_packs"),
        (["bataille", "--deal=K/2/3/4/5/6/7"], "player_count"),
        (["bataille", "--deal=K/-"], "plain_card_needs_rank"),
        (["egyptienne", "--deal=K/-"], "plain_card_needs_rank"),
        (["egyptienne", "--deal=K/2", "--players=3"], "deal_for_seats"),
        (["bataille", "--deal=K/2", "--longest=old.csv"], "deal_not_whole"),
        (["barbu", "--deal=K/2/3"], "deal_needs_bataille"),
        (["bataille", "--plot=plot.jpg"], "bad_plot_name"),
        (["bataille", "--csv=old.csv", "--plot=none/plot.png"], "cannot_write"),
        (["bataille", "--csv=new.csv", "--longest=."], "cannot_write"),
        (["bataille", "--csv="], "cannot_write"),
        (["bataille", "--csv=old.csv", "--longest=./old.csv"], "same_file_twice"),
        (["bataille", "--csv=old.csv", "--longest=new.json", "--scheduler=x"], "bad_scheduler"),
        (["bataille", "--compare=battle=none"], "bad_value"),
        (["barbu", "--csv=old.csv", "--bots=clever"], "unknown_bot"),
    ],
)
def test_bad_input_is_refused_before_the_work_and_touches_no_file(tablee, words, code):
    earlier = "game,ending,winners,rounds\n"
    Path("old.csv").write_text(earlier)
    ran = tablee("simulate", *words, "--games", 10**12, "--json")
    assert (ran.status, json.loads(ran.out)["error"]) == (1, code)
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"old.csv": earlier}


@pytest.mark.parametrize(
    "words",
    [
        ["--games=0"],
        ["--jobs=-1"],
        ["--reflexes=fast"],
        ["--compare==3"],
        ["--deal=2/3", "--csv=rows.csv"],
        ["--compare=deck=32", "--longest=game.json"],
    ],
)
def test_wrong_usage(tablee, words):
    ran = tablee("simulate", "egyptienne", *words)
    assert ran.status == 2
    assert words[0].partition("=")[0] in ran.err.splitlines()[-1]


def test_a_plot_names_its_missing_extra(tablee, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert ".[plot]" in tablee("simulate", "bataille", "--plot=plot.png").err


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send a Ctrl-C to one process")
def test_ctrl_c_prints_what_is_known_and_keeps_its_rows(tmp_path):
    rows = tmp_path / "rows.csv"
    with subprocess.Popen(
        [sys.executable, "-m", "tablee", *BEGGAR, f"--games={10**9}", f"--csv={rows}", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            while process.poll() is None and not (rows.exists() and rows.stat().st_size):
                time.sleep(0.02)
            process.send_signal(signal.SIGINT)
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    found = json.loads(out)
    assert (process.returncode, err, found["interrupted"]) == (130, b"", True)
    assert found["games"] == rows.read_bytes().count(b"\n") - 1
