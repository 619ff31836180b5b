import csv
import json
from pathlib import Path

import pytest

from tests.simulation.published import NESSLER, SMALL_DEALS, WHOLE_DEALS

BEGGAR = ("simulate", "egyptienne", "--rule", "slaps=")
PUBLISHED = SMALL_DEALS + WHOLE_DEALS
LINES = "".join(f"{deal}\n" for deal, *_figures in PUBLISHED)


def figures_in(path):
    rows = csv.DictReader(Path(path).read_text().splitlines())
    return [(row["ending"], int(row["flips"]), int(row["rounds"])) for row in rows]


@pytest.mark.parametrize(
    "saved",
    [
        LINES.encode(),
        LINES.replace("\n", "\r\n").encode("utf-16"),
        LINES.lower().replace("\n", " \r\r").encode("utf-8-sig"),
        "".join(f'"{deal}";;\n;;\n' for deal in LINES.split()).encode(),
    ],
)
def test_the_published_deals_give_their_figures_however_the_file_is_saved(tablee, saved):
    Path("deals.txt").write_bytes(saved)
    ran = tablee(*BEGGAR, "--deals=deals.txt", "--csv=rows.csv", "--longest=game.json", "--json")
    assert figures_in("rows.csv") == [tuple(figures) for _deal, *figures in PUBLISHED]
    assert json.loads(ran.out)["longest_games"][0]["deal"] == NESSLER
    assert json.loads(tablee("replay", "game.json", "--json").out)["flips"] == 8344


def test_deals_may_be_piped_and_the_first_gives_the_number_of_players(tablee):
    ran = tablee("simulate", "bataille", "--deals=-", "--games=3", "--json", typed="2/3/A\nA/2/3\n")
    assert json.loads(ran.out)["wins"] == [3, 0, 3]
    assert "in a file" in tablee(*BEGGAR, "--deals=-", "--compare=short", typed=LINES).err


def test_two_sets_of_rules_play_the_same_file(tablee):
    Path("deals.txt").write_text("K72/A74\n" * 3)
    ran = tablee("simulate", "bataille", "--deals=deals.txt", "--compare=schoolyard", "--json")
    assert json.loads(ran.out)["deals"] == json.loads(ran.out)["compared"]["deals"] == 3


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--deals=deals.txt", "--csv=old.csv", "--lang=fr"], "Ligne 5001\xa0: «\xa0X\xa0»"),
        (["--deals=deals.txt", "--csv=deals.txt"], "named for two things"),
        (["--deals=none.txt", "--csv=old.csv"], "no such file"),
        (["--deals=.", "--csv=old.csv"], "it is a folder"),
    ],
)
def test_a_bad_file_is_refused_before_anything_is_written(tablee, words, said):
    files = {"deals.txt": "J/-J\n" * 5000 + "J/X\n", "old.csv": "game,ending,winners,rounds\n"}
    for name, text in files.items():
        Path(name).write_text(text)
    ran = tablee(*BEGGAR, *words)
    assert (ran.status, ran.out) == (1, "")
    assert said in ran.err
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_the_longest_games_are_printed_as_flags_that_play_them_again(tablee):
    lines = tablee(*BEGGAR, "--games=500", "--seed=1").out.splitlines()
    listed = [line.split() for line in lines if "--deal=" in line]
    assert len(listed) == 5
    for flips, flag in listed:
        assert json.loads(tablee(*BEGGAR, flag, "--json").out)["flips"] == int(
            flips.replace(",", "")
        )


def test_repeating_a_deal_that_leaves_nothing_to_chance_proves_no_edge(tablee):
    out = " ".join(tablee(*BEGGAR, "--deals=-", "--games=99", typed="J/-J").out.split())
    assert "nothing to chance" in out
    assert "edge" not in out


def test_one_deal_warns_that_it_is_played_once(tablee):
    ran = tablee(*BEGGAR, "--deal=J/-J", "--games=5", "--json")
    assert (ran.status, json.loads(ran.out)["flips"]) == (0, 5)
    assert "ignores --games" in ran.err
