import datetime
import io
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from tests.helpers import refused
from tests.scorepad.files import sure_sheet as read_sheet

SAVED = Path(__file__).parent / "saved"
ROWS = [
    ["Contrat", "Ana", "Bo", "Cy"],
    ["Barbu", 80, None, 0],
    ["Le plus de levées", -25, -12.5, "-35"],
]


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return io.BytesIO(file.getvalue())


def test_a_workbook_with_a_title_dates_and_a_cover_reads_like_a_clean_sheet():
    dates = ["Date", datetime.date(2026, 12, 25), datetime.date(2026, 12, 26)]
    rows = [["Noël"], [], *([None, date, *row] for date, row in zip(dates, ROWS, strict=True))]
    sheet = read_sheet(workbook(Accueil=[["Bienvenue"]], Scores=rows))
    assert (sheet.players, sheet.totals(), sheet.notes) == (ROWS[0][1:], [55, -12.5, -35], [])


def test_of_several_evenings_it_says_which_was_read():
    evenings = {"Lundi": ROWS, "Mardi": ROWS[:2]}
    assert "Only “Lundi” is read" in str(read_sheet(workbook(**evenings)).remarks()[0])
    assert read_sheet(workbook(**evenings), evening="2").totals() == [80, 0, 0]


def test_formulas_that_libreoffice_worked_out_are_read_by_their_values():
    sheet = read_sheet(SAVED / "formulas-libreoffice.xlsx")
    assert (sheet.players, sheet.totals()) == (["Zoé", "Bo", "Cy", "Di"], [-45, -65, -60, -40])


def test_a_formula_that_was_never_worked_out_is_no_zero():
    assert read_sheet(workbook(S=[*ROWS, ["Total", *["=SUM(B2:B3)"] * 3]])).totals()[0] == 55
    with refused("formula_without_value", "Cell B4 (Ana)"):
        read_sheet(workbook(S=[*ROWS, ["Dames", "=4*20", 0, 0]]))


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        ((SAVED / "club-libreoffice.ods").read_bytes(), ".ods"),
        (b"\xd0\xcf\x11\xe0" + bytes(60), ".xls"),
    ],
    ids=["ods", "xls"],
)
def test_for_another_format_it_says_how_to_save_it(data, kind):
    with refused("save_as_xlsx", f"does not read {kind} files. In your spreadsheet, choose File"):
        read_sheet(io.BytesIO(data))


def test_a_workbook_that_is_cut_short_or_unpacks_to_too_much_is_refused():
    whole = workbook(S=ROWS)
    with refused("bad_workbook"):
        read_sheet(io.BytesIO(whole.getvalue()[:-300]))
    with zipfile.ZipFile(whole, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("padding", bytes(30_000_000))
    with refused("body_too_large"):
        read_sheet(io.BytesIO(whole.getvalue()))


def test_its_library_is_loaded_only_for_a_workbook():
    program = (
        "import sys; from tablee.cli import main; main(sys.argv[1:]); "
        "print('openpyxl' in sys.modules)"
    )
    for name, is_loaded in (("club.csv", "False"), ("club-libreoffice.xlsx", "True")):
        command = [sys.executable, "-c", program, "score", SAVED / name]
        assert subprocess.check_output(command).split()[-1].decode() == is_loaded
