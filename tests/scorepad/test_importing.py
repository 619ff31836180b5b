"""What `tablee score` and an import make of a sheet."""

import json
from pathlib import Path

import pytest

from tablee import BarbuRules
from tablee.cli import main
from tablee.scorepad.files.importing import understand
from tests.scorepad.files import sure_sheet

LOWEST_WINS = "Penalties are plus points on this sheet, so the lowest total wins.\n"
INPUTS = Path(__file__).parent / "inputs"
PLUS, MINUS = [155, 210, 145, 70], [-120, -105, -265, -90]


def understood(rows, given=None, header="contract,A,B,C,D"):
    found = understand(sure_sheet(f"{header}\n{rows}", given), given)
    return found.rules, [remark.code for remark in found.remarks]


@pytest.mark.parametrize(
    ("name", "scores", "winners", "saying"),
    [
        ("high-wins", [-12, 24, -12, -24], [1], "the highest total wins"),
        ("family-negative", [10, 95, -145, -20], [1], "the highest total wins"),
        ("club-sheet", [95, -10, -20, -30], [0], "the highest total wins"),
        ("other-names", [120, 155, 90, 70], [3], ""),
        ("last-trick", [0, 50, 40, 0], [0, 3], "Row 2 adds up to 50"),
        ("own-contract", [40, 15, 70, 20], [1], "own contracts: Pas de rois."),
        ("empty-column", [25, 130, 30, 40], [0], "Left out: column F (Observations)."),
        ("players-in-rows", [45, 65, 60, 40], [3], ""),
        ("running-totals", [45, 65, 60, 40], [3], "running totals"),
        ("running-doubled", [395, 75, 105, 225], [1], "running totals"),
        ("running-own-prices", [66, 98, 109, 49], [3], "running totals"),
        ("game-number-column", PLUS, [3], "Left out: column A (Partie)."),
        ("price-column", PLUS, [3], "Left out: column B (Points)."),
        ("player-named-note", PLUS, [3], ""),
        ("row-under-total", PLUS, [3], "Left out: row 8 (Écart)."),
        ("two-columns-each", PLUS, [3], "not added: column C (Cumul)"),
        ("two-evenings.csv --evening all", [310, 420, 290, 140], [3], "2 evenings are added up"),
        ("two-evenings.csv --evening 1", PLUS, [3], "Only “Date 3 mai” is read"),
        ("numbered-players", [44, 52, 47, 23], [3], "usual prices"),
        ("round-numbers", [5, 35, 35, 55], [0], ""),
        ("round-numbers.csv --over no", [5, 35, 35, 55], [], ""),
        ("round-numbers.csv --running yes --winner highest", [0, 15, 25, 25], [2, 3], "running"),
        ("numbered-deals", [-70, -5, -265, -65], [1], "the highest total wins"),
        ("unknown-titles", [190, -240, -75, 5], [0], "the highest total wins"),
        ("titled-barbu", MINUS, [3], "Left out: row 1 (Barbu)."),
        ("remark-in-margin", MINUS, [3], "Left out: column G."),
        ("total-on-top", MINUS, [3], "not added: row 2 (Total)."),
        ("hidden-row.xlsx --leave-out 7", MINUS, [3], "row 7 (Cœurs), which is hidden"),
        ("hidden-row.xlsx --deal 7", [-120, -105, -265, -155], [1], "highest"),
        ("hidden-column.xlsx", MINUS, [3], "column F (Ed), which is hidden"),
        ("broken-column.xlsx --leave-out e", MINUS[:3], [1], "Left out: column E (Di)."),
    ],
)
def test_score_gives_the_right_totals_and_winners(name, scores, winners, saying, capsys):
    file, *flags = name.split() if "." in name else [f"{name}.csv"]
    assert main(["score", str(INPUTS / file), "--json", *flags]) == 0
    out, err = capsys.readouterr()
    found = json.loads(out)
    assert (found["scores"], found["winners"]) == (scores, winners)
    assert found["players"][0] in ("Ana", "Joueur 1")
    assert saying in err if saying else err in ("", LOWEST_WINS)


@pytest.mark.parametrize(
    ("name", "saying"),
    [
        (
            "two-evenings.csv",
            "--evening 1 (Date 3 mai) or --evening 2 (Date 10 mai) or --evening all",
        ),
        (
            "hidden-row.xlsx",
            "hidden in the workbook. Is this a deal? Answer with --deal 7 or --leave-out 7",
        ),
        ("broken-column.xlsx", "Cells E2, E3, E4, E5, E6 (Di): The spreadsheet shows “#REF!”"),
        ("formulas-never-worked-out.xlsx", "Open the file in a spreadsheet, and save it again"),
    ],
)
def test_score_refuses_with_the_true_cause_or_with_the_doubt_and_its_flags(name, saying, capsys):
    assert main(["score", str(INPUTS / name)]) != 0
    out, err = capsys.readouterr()
    assert out == ""
    assert saying in err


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
        ("Pas de rois,-80,0,0,0", "highest", "highest_wins unknown_contracts"),
        ("1,-8,0,0,0", "highest", "highest_wins"),
        ("1,40,0,0,0\n2,0,0,80,0\n3,-65,0,0,0", "lowest", "lowest_wins"),
        (
            "queens,80,0,0,0\nhearts,0,-65,0,0\ntricks,0,0,-65,0",
            "highest",
            "highest_wins other_direction impossible_sum",
        ),
    ],
)
def test_with_no_rules_the_rows_say_which_total_wins(rows, winner, codes):
    rules, remarks = understood(rows)
    assert (rules.winner, remarks) == (winner, codes.split())


@pytest.mark.parametrize(
    "rows",
    [
        "domino,-50,-20,20,40",
        "Bukken,8,0,0,0\nHeer,0,-20,0,0",
        "1,40,0,0,0\n2,0,0,40,0\n3,-80,0,0,0",
    ],
)
def test_if_no_sign_prevails_it_asks_which_total_wins(rows):
    sheet = sure_sheet(f"contract,A,B,C,D\n{rows}")
    understand(sheet, None)
    assert [doubt.key for doubt in sheet.asked.doubts] == ["winner"]


def test_a_sweep_that_the_rules_allow_is_no_disagreement():
    rows = "queens,-80,0,0,0\nhearts,65,0,0,0\ntricks,65,0,0,0"
    assert understood(rows, BarbuRules(sweep=["queens"]))[1] == []


def test_an_unknown_contract_is_never_taken_for_another():
    rules, remarks = understood("trois derniers plis,10,20,30,0\nplus de dames,0,0,0,80")
    assert (rules, remarks[-1]) == (BarbuRules(), "unknown_contracts")


def test_an_import_finds_the_contracts_the_choosers_and_the_doubling():
    rules, remarks = understood(
        "barbu,a,160,0,0\ndomino,B,0,-20,40", header="contract,chooser,A,B,C"
    )
    assert (rules.order, rules.chooser_doubles, rules.contracts[-1]) == ("chosen", True, "domino")
    assert remarks == ["lowest_wins"]
