import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import BarbuRules, TableeError, speaking
from tablee.games.events import DealScored
from tablee.language.player_names import clean_name
from tablee.scorepad.cells import read_points
from tablee.scorepad.importing import fitted_rules, warnings_for
from tablee.scorepad.sheet_file import MAX_SHEET, read_sheet, write_sheet
from tests.helpers import refused
from tests.strategies import SEEDED

CLEAN = "contract,Ana,Zoé,Cy\nhearts,65,0,0\nmost-tricks,-25,-12.5,-35\ndomino,-40,0,40\n"
FRENCH = "Contrat;Ana;Zoé;Cy\nPas de cœurs;65;0;0\nPlus de levées;-25;-12,5;-35\nDomino;-40;0;40\n"


def read(text, encoding="utf-8"):
    return read_sheet(io.BytesIO(text.encode(encoding)))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (FRENCH, "cp1252"),
        (FRENCH.replace(";", "\t").replace("\n", "\r\n"), "utf-16"),
        ("sep=;\n" + FRENCH, "utf-8-sig"),
        (FRENCH.replace("\n", "\r"), "utf-8"),
        (CLEAN.replace("-12.5", '"-12,5"'), "utf-8"),
        ("Noël, première manche;;;\n\n;;;\n" + FRENCH, "utf-8"),
        ("".join(f";{line};;\n;;;\n" for line in FRENCH.replace(";", ";;").splitlines()), "utf-8"),
        (FRENCH.replace(";0", ";"), "utf-8"),
        (FRENCH.replace(";0", ";-"), "utf-8"),
        (FRENCH.replace("-25", "– 25").replace("-35", "−35").replace(";40", ";+40"), "utf-8"),
        (FRENCH + "TOTAL;0;-12,5;5\n", "utf-8"),
        (FRENCH.replace("Pas de cœurs", "PAS DE COEURS").replace("levées", "levees"), "utf-8"),
        (FRENCH.replace("Contrat", "MANCHE").replace(";", " ; "), "utf-8"),
        (FRENCH.replace("Zoé", "Zoe\u0301"), "utf-8"),
        (FRENCH + "Salade;;;\nMerci Mamie\n", "utf-8"),
        ("".join(f"{n or 'Manche'};{row}\n" for n, row in enumerate(FRENCH.splitlines())), "utf-8"),
        ("".join(f"{n or ''},{row}\n" for n, row in enumerate(CLEAN.splitlines())), "utf-8"),
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(text, encoding):
    sheet, clean = read(text, encoding), read(CLEAN)
    assert (sheet.players, sheet.deals) == (clean.players, clean.deals)
    assert sheet.totals() == [0, -12.5, 5]


@pytest.mark.parametrize(
    ("text", "value"),
    [("(25)", -25), ("25-", -25), ("1 200", 1200), ("1.234,5", 1234.5), ("2½", 2.5), ("5,00", 5)],
)
def test_other_ways_to_write_points(text, value):
    assert read_points(text) == value


@pytest.mark.parametrize(
    ("text", "code", "saying"),
    [
        (CLEAN.replace("65", "6x5"), "bad_points", "Row 2, column 2 (Ana): “6x5”"),
        (CLEAN.replace("65", "nan"), "bad_points", "Row 2, column 2"),
        (CLEAN.replace("65", "6.3"), "bad_points", "Row 2, column 2"),
        (CLEAN.replace("65", "1.500"), "ambiguous_points", "Row 2, column 2"),
        (CLEAN.replace("-12.5", "-12,5"), "no_heading", "Row 3, column 5"),
        (CLEAN.replace("hearts", "harts"), "unknown_contract", "Did you mean “hearts”?"),
        (CLEAN.replace("domino", ""), "no_contract", "Row 4, column 1"),
        (CLEAN.replace("Cy", "Ana"), "name_taken", "Row 1, column 4"),
        (CLEAN + "Total,0,-12.5,6\n", "wrong_total", "Row 5, column 4 (Cy)"),
        ("contract,A,B,C,Total\nbarbu,80,0,0,70\n", "wrong_total", "Row 2, column 5"),
        ("contract,chooser,A,B,C\nbarbu,D,80,0,0\n", "unknown_chooser", "Row 2, column 2"),
        (CLEAN.replace("contract", "game"), "no_header", ""),
        ("\n\n", "empty_file", ""),
        ("PK\x03\x04\x00\x00", "binary_file", ""),
        pytest.param(CLEAN + "barbu,80,0,0\n" * 500, "too_many_deals", "500", id="long"),
        pytest.param(CLEAN + " " * MAX_SHEET, "too_large", "200,000", id="large"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_place(text, code, saying):
    with refused(code, saying):
        read(text)


def tidy_names(texts):
    names = []
    for text in texts:
        try:
            names.append(clean_name(text, names))
        except TableeError:
            continue
    return names


HARD_NAMES = [
    "=1+1",
    "+33",
    "-x",
    "@A1",
    "'t Hart",
    "'=1",
    "007",
    "Total",
    "Contrat",
    'a;"b",c',
    "#",
]


@settings(SEEDED, max_examples=150)
@given(
    st.lists(st.sampled_from(HARD_NAMES) | st.text(max_size=8), min_size=5, max_size=10)
    .map(tidy_names)
    .filter(lambda names: len(names) > 2),
    st.sampled_from(["en", "fr"]),
)
def test_an_export_reads_back_unchanged_and_no_name_in_it_is_a_formula(names, language):
    seats = range(len(names))
    deals = [DealScored("first-last", seat, tuple(s / 2 - seat for s in seats)) for seat in seats]
    with speaking(language):
        text = write_sheet(names, deals, BarbuRules())
    sheet = read(text)
    assert (sheet.players, sheet.deals) == (names, deals)
    header, *rows = csv.reader(io.StringIO(text), delimiter=";" if language == "fr" else ",")
    assert not any(cell[0] in "=+-@" for cell in [*header, *(row[-1] for row in rows)])


def test_an_export_saved_again_by_a_french_libreoffice_reads_back_the_same():
    folder = Path(__file__).parent / "saved"
    export, saved = read_sheet(folder / "export.csv"), read_sheet(folder / "libreoffice-fr.csv")
    assert (saved.players, saved.deals) == (export.players, export.deals)
    assert (saved.players[1], saved.totals()[2]) == ("=1+1", 47.5)


def test_an_import_finds_the_contracts_the_choosers_and_the_doubling():
    sheet = read("contract,chooser,A,B,C\nbarbu,a,160,0,0\ndomino,B,0,-20,40\n")
    assert [warning.details["row"] for warning in warnings_for(sheet, BarbuRules())] == [2, 3]
    rules = fitted_rules(sheet, BarbuRules())
    assert (rules.order, rules.chooser_doubles, rules.contracts[-1]) == ("chosen", True, "domino")
    assert warnings_for(sheet, rules) == []


def test_score_totals_a_sheet_and_warns_of_a_sum_that_the_rules_make_impossible(tmp_path):
    (tmp_path / "s.csv").write_text("manche;A;B;C\nbarbu;50;;\ndames;;40;40\n")

    def score(*flags):
        command = [sys.executable, "-m", "tablee", "score", tmp_path / "s.csv", "--json", *flags]
        return subprocess.run(command, capture_output=True, text=True, check=True)

    usual = score()
    assert json.loads(usual.stdout) == {
        "players": [*"ABC"],
        "scores": [50, 40, 40],
        "winners": [1, 2],
    }
    assert "Row 2 adds up to 50" in usual.stderr
    assert score("--rule", "points.king=50").stderr == ""
