import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean, stdev

import pandas as pd
import pytest

from tablee import read_records

OWN = """
import os

class First:
    def choose(self, view):
        return view.legal[0]

class Lucky:
    def __init__(self, rng):
        self.choose = lambda view: rng.choice(view.legal)

class Broken:
    def choose(self, view):
        return 1 / 0

class Wrong:
    def choose(self, view):
        return "KH"

class Dying:
    def choose(self, view):
        os._exit(1)
"""


@pytest.fixture(autouse=True)
def _own_bots(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(OWN)
    monkeypatch.setattr("sys.path", sys.path[:])
    yield
    sys.modules.pop("own", None)


def test_the_figures_follow_from_the_records_of_every_rotation(tablee):
    bots = ["casual", "baseline", "random"]
    flags = ["--matches", 4, "--seed", 1, "--jobs", 1, "--records", "r.jsonl", "--json"]
    printed = json.loads(tablee("arena", "--bots", ",".join(bots), *flags).out)["bots"]
    records = list(read_records("r.jsonl"))
    matches = [records[start : start + 3] for start in range(0, 12, 3)]
    assert len(records) == 12
    deals = [{tuple(m for m in r.game.moves if m.type == "deal") for r in rs} for rs in matches]
    assert list(map(len, deals)) == [1] * 4
    assert len(set.union(*deals)) == 4
    for entry, (name, bot) in enumerate(zip(bots, printed, strict=True)):
        seats = [record.players.index(f"{name} {entry + 1}") for record in matches[0]]
        assert sorted(seats) == [0, 1, 2]
        points = [fmean(r.game.scores[s] for r, s in zip(rs, seats, strict=True)) for rs in matches]
        assert bot["name"] == name
        assert (bot["mean"], bot["ci95"]) == pytest.approx(
            (fmean(points), 3.1824 / 2 * stdev(points))
        )


def test_a_seed_gives_the_same_result_whatever_the_jobs(tablee):
    flags = ["--bots", "strong,own:Lucky,own:First", "--matches", 3, "--rule", "contracts=salad"]
    one, two, other = (
        tablee("arena", *flags, "--json", "--seed", seed, "--jobs", jobs).out
        for seed, jobs in [(1, 1), (1, 2), (2, 1)]
    )
    assert one == two
    assert json.loads(one)["bots"] != json.loads(other)["bots"]


def test_like_bots_tie_and_one_match_has_no_interval(tablee):
    flags = ["arena", "--bots", "baseline,Baseline, baseline,baseline", "--matches", 1]
    bots = json.loads(tablee(*flags, "--json").out)["bots"]
    assert {(bot["mean"], bot["gap"], bot["ci95"]) for bot in bots} == {(145, 0, None)}
    assert "Points par partie" in tablee(*flags, "--lang", "fr").out


@pytest.mark.parametrize(
    ("flags", "saying"),
    [
        ("--bots expret,random,random", "Did you mean “expert”?"),
        ("--bots random,random", "3 to 10 players, not 2"),
        ("--bots random,random,random --players 4", "takes 4 names"),
        ("--bots random,random,random --records no/r.jsonl", "no/r.jsonl"),
        ("--bots absent:Bot,random,random", "No module named 'absent'"),
        ("--bots own:Absent,random,random", "no attribute 'Absent'"),
        ("--bots own:Broken,random,random --jobs 2", "division by zero (own.py:14)"),
        ("--bots own:Wrong,random,random --jobs 1", "answered 'KH'"),
        ("--bots own:Dying,random,random --jobs 2", "A process of the arena stopped"),
    ],
)
def test_bad_input_is_refused_with_its_cause(tablee, flags, saying):
    result = tablee("arena", *flags.split())
    assert (result.status, result.out) == (1, "")
    assert saying in result.err


@pytest.mark.skipif(sys.platform == "win32", reason="process groups need POSIX")
def test_ctrl_c_prints_what_is_known_and_keeps_the_records(tmp_path):
    flags = "--bots random,random,random --matches 100000 --jobs 2 --records r.jsonl --json"
    command, file = [sys.executable, "-m", "tablee", "arena", *flags.split()], tmp_path / "r.jsonl"
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0
    ) as child:
        while child.poll() is None and not (file.exists() and file.stat().st_size > 1_000_000):
            time.sleep(0.05)
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate(timeout=60)
    assert (child.returncode, err) == (130, b"")
    assert 0 < 3 * json.loads(out)["matches"] <= sum(r.game.is_over for r in read_records(file))


def test_the_csv_has_a_row_for_each_bot_and_deal_and_gives_the_means(tablee):
    words = "--bots=baseline,random,random", "--matches=2", "--rules=chosen", "--jobs=1"
    found = json.loads(tablee("arena", *words, "--csv=rows.csv", "--json").out)
    rows = pd.read_csv("rows.csv")
    assert len(rows) == len(rows.groupby(["match", "rotation", "deal", "bot"])) == 2 * 3 * 5 * 3
    assert rows["chose"].sum() == 2 * 3 * 5
    assert rows.groupby("bot")["name"].first().tolist() == ["baseline", "random", "random"]
    means = rows.groupby("bot")["score"].sum() / (2 * 3)
    assert means.tolist() == pytest.approx([bot["mean"] for bot in found["bots"]])


@pytest.mark.parametrize(
    "files",
    [
        ["--rules=rules.toml", "--records=rules.toml"],
        ["--rules=rules.toml", "--csv=link.toml"],
        ["--records=new", "--csv=./new"],
        ["--csv=own_agent.py"],
    ],
)
def test_the_arena_writes_over_none_of_its_inputs(tablee, files, monkeypatch):
    texts = {"rules.toml": "[barbu]\ndeck = 32\n", "own_agent.py": "class Bot:\n    choose = 1\n"}
    for name, text in texts.items():
        Path(name).write_text(text)
    Path("link.toml").hardlink_to("rules.toml")
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.delitem(sys.modules, "own_agent", raising=False)
    ran = tablee("arena", "--bots=own_agent:Bot,random,random", *files, "--json")
    assert json.loads(ran.out)["error"] == "same_file_twice"
    assert {name: Path(name).read_text() for name in texts} == texts
