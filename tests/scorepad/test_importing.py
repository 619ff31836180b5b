"""What `tablee score` and an import make of a sheet."""

import io
import json
from pathlib import Path

import pytest

from tablee import BarbuRules
from tablee.cli import main
from tablee.scorepad.files.importing import understand
from tablee.scorepad.files.reading import read_sheet

LOWEST_WINS = "Penalties are plus points on this sheet, so the lowest total wins.\n"
INPUTS = Path(__file__).parent / "inputs"


def understood(rows, given=None, header="contract,A,B,C,D"):
    found = understand(read_sheet(io.BytesIO(f"{header}\n{rows}".encode()), given), given)
    return found.rules, [remark.code for remark in found.remarks]


@pytest.mark.parametrize(
    ("name", "scores", "winners", "saying"),
    [
        ("high-wins", [-12, 24, -12, -24], [1], "the highest total wins"),
        ("family-negative", [10, 95, -145, -20], [1], "the highest total wins"),
        ("club-sheet", [95, -10, -20, -30], [0], "the highest total wins"),
        ("other-names", [120, 155, 90, 70], [3], ""),
        ("last-trick", [0, 50, 40, 0], [0, 3], "Row 2 adds up to 50"),
        (
            "own-contract",
            [40, 15, 70, 20],
            [1],
            "“Pas de rois” is counted as one of the table's own",
        ),
        ("empty-column", [25, 130, 30, 40], [0], ""),
        ("players-in-rows", [45, 65, 60, 40], [3], ""),
        ("running-totals", [45, 65, 60, 40], [3], "running totals"),
    ],
)
def test_score_gives_the_right_totals_and_winners(name, scores, winners, saying, capsys):
    assert main(["score", str(INPUTS / f"{name}.csv"), "--json"]) == 0
    out, err = capsys.readouterr()
    players = ["Ana", "Bo", "Cy", "Di"]
    assert json.loads(out) == {"players": players, "scores": scores, "winners": winners}
    assert saying in err if saying else err in ("", LOWEST_WINS)


def test_given_rules_win_with_a_warning_that_says_what_to_set(capsys):
    sheet, rules = (str(INPUTS / f"family-negative.{kind}") for kind in ("csv", "toml"))
    main(["score", sheet, "--rules", rules])
    out, err = capsys.readouterr()
    assert (out.splitlines()[-1], "winner=highest" in err) == ("Cy wins!", True)
    main(["score", sheet, "--rules", rules, "--rule", "winner=highest"])
    out, err = capsys.readouterr()
    assert (out.split()[:2], out.splitlines()[-1], err) == (["95", "Bo"], "Bo wins!", "")


@pytest.mark.parametrize(
    ("rows", "winner", "codes"),
    [
        ("queens,80,0,0,0\ndomino,-50,-20,20,40", "lowest", "lowest_wins"),
        ("queens,-80,0,0,0\ntrumps,65,0,0,0", "highest", "highest_wins"),
        ("trumps,65,0,0,0", "highest", "highest_wins"),
        ("trumps,-65,0,0,0", "lowest", "lowest_wins"),
        ("Pas de rois,-80,0,0,0", "highest", "highest_wins unknown_contract"),
        ("1,-8,0,0,0", "highest", "highest_wins unknown_contract"),
        ("domino,-50,-20,20,40", "lowest", "lowest_assumed"),
        (
            "queens,80,0,0,0\nhearts,-65,0,0,0\ntricks,-65,0,0,0",
            "highest",
            "highest_wins other_direction impossible_sum",
        ),
    ],
)
def test_with_no_rules_the_rows_say_which_total_wins(rows, winner, codes):
    rules, remarks = understood(rows)
    assert (rules.winner, remarks) == (winner, codes.split())


def test_a_sweep_that_the_rules_allow_is_no_disagreement():
    rows = "queens,-80,0,0,0\nhearts,65,0,0,0\ntricks,65,0,0,0"
    assert understood(rows, BarbuRules(sweep=["queens"]))[1] == []


def test_an_unknown_contract_is_never_taken_for_another():
    rules, remarks = understood("trois derniers plis,10,20,30,0\nplus de dames,0,0,0,80")
    assert (rules, remarks.count("unknown_contract")) == (BarbuRules(), 2)


def test_an_import_finds_the_contracts_the_choosers_and_the_doubling():
    rules, remarks = understood(
        "barbu,a,160,0,0\ndomino,B,0,-20,40", header="contract,chooser,A,B,C"
    )
    assert (rules.order, rules.chooser_doubles, rules.contracts[-1]) == ("chosen", True, "domino")
    assert remarks == ["lowest_wins"]
