import csv
import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import TableeError, new_game, speaking
from tablee.language.player_names import clean_name
from tablee.scorepad.edits import Edit, apply_edit
from tablee.scorepad.files.export import write_sheet
from tablee.scorepad.files.importing import pad_from, understand
from tablee.scorepad.files.reading import read_sheet
from tablee.scorepad.pad import Line, Pad
from tablee.scorepad.state import sheet_state
from tablee.scorepad.tally import Tally
from tests.helpers import refused
from tests.length import examples
from tests.scorepad.files import sure_sheet
from tests.scorepad.scorer import watched_deals
from tests.strategies import SEEDED, TABLES, seeds

SAVED = Path(__file__).parent / "saved"


def imported(text, **answers):
    sheet = sure_sheet(text, **answers)
    found = understand(sheet, None)
    return pad_from(sheet, found.rules, "digest"), [remark.code for remark in found.remarks]


def evening(pad):
    state = sheet_state("id", 0, pad, None)
    entered = [(one.declarer, one.tally) for one in state.entered]
    gaps = [(gap.index, gap.declarer, gap.contract) for gap in state.gaps]
    return (
        state.players,
        state.rules,
        state.deals,
        entered,
        gaps,
        state.turns,
        state.owed,
        state.over,
    )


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
    "Observations",
    "Tablée",
    "Total 2",
    "Plis",
    "Dames",
    "Barbu",
]


@settings(SEEDED, max_examples=examples(150))
@given(
    st.lists(st.sampled_from(HARD_NAMES) | st.text(max_size=8), min_size=5, max_size=10)
    .map(tidy_names)
    .filter(lambda names: len(names) > 2),
    st.sampled_from(["en", "fr"]),
    st.booleans(),
)
def test_an_export_reads_back_unchanged_and_no_text_in_it_is_a_formula(names, language, whole):
    seats = range(len(names))
    lines = [
        Line(seat, Tally("", title=f"{names[seat]} bis", points=[s / 2 - seat for s in seats]))
        for seat in seats
    ]
    pad = Pad(names, {"order": "chosen"}, "digest", lines)
    with speaking(language):
        text = write_sheet(pad, whole)
    # These points fall by one at each deal, just as running totals would.
    again, _remarks = imported(text, **({} if whole else {"running": "no"}))
    assert (again.players, evening(again)[3]) == (names, evening(pad)[3])
    header, *rows = csv.reader(io.StringIO(text), delimiter=";" if language == "fr" else ",")
    texts = [*header, *(cell for row in rows for cell in (row[0], *row[len(names) + 1 :]))]
    assert not any(cell.startswith(tuple("=+-@")) for cell in texts)


@settings(SEEDED, max_examples=examples(80))
@given(TABLES["barbu"], seeds, st.sampled_from(["en", "fr"]))
def test_a_whole_export_opens_again_as_the_same_evening(table, seed, language):
    game = new_game(*table)
    pad = Pad([f"P{seat}" for seat in range(game.players)], game.rules.to_options(), "digest")
    tallies = [tally for _began, tally, _scored in watched_deals(game, seed, most=seed % 7)]
    tallies.append(Tally("", title="Total  “x”", points=[seed % 3] * game.players))
    edits = [{"action": "enter", "tally": tally} for tally in tallies]
    edits += [{"action": "remove", "deal": "0@0", "stamp": "0"}] * (seed % 2)
    edits += [{"action": "finish"}] * (seed % 5 == 0)
    for number, edit in enumerate(edits):
        apply_edit(pad, Edit(str(number), 0, **edit), 0)
    with speaking(language):
        again, remarks = imported(write_sheet(pad, whole=True))
    assert evening(again) == evening(pad)
    assert remarks == ["rules_from_file"]


def test_a_contract_titled_like_another_is_checked_as_itself():
    own = {"jacks": {"title": "queens", "points": {"J": 1}}}
    rules = {"contracts": ["jacks", "queens"], "own": own}
    pad = Pad(["Ana", "Bo", "Cy"], rules, "digest", [Line(2, Tally("jacks", {"J": [4, 0, 0]}))])
    again, remarks = imported(write_sheet(pad, whole=True))
    assert (evening(again), remarks) == (evening(pad), ["rules_from_file"])


def queens_and_king():
    lines = [
        Line(2, Tally("queens", {"queen": [4, 0, 0]})),
        Line(0, Tally("barbu", {"king": [0, 1, 0]})),
    ]
    return Pad(["Ana", "Bo", "Cy"], {"contracts": ["queens", "barbu", "domino"]}, "digest", lines)


def test_the_released_form_is_the_default():
    assert (
        write_sheet(queens_and_king())
        == "\ufeffcontract,Ana,Bo,Cy\r\nNo queens,80,0,0\r\nBarbu,0,80,0\r\n"
    )


def test_points_that_were_changed_in_a_spreadsheet_beat_their_details():
    text = write_sheet(queens_and_king(), whole=True).replace("80,0,0", "60,20,0")
    pad, _remarks = imported(text)
    assert [line.tally for line in pad.deals] == [
        Tally("queens", points=[60, 20, 0]),
        Tally("barbu", {"king": [0, 1, 0]}),
    ]


@pytest.mark.parametrize("title", ["Total", "Moyenne"])
def test_a_deal_with_details_counts_even_if_its_title_has_lost_its_apostrophe(title):
    pad = queens_and_king()
    pad.lines.append(Line(1, Tally("", title=title, points=[1, 2, 3])))
    again, _remarks = imported(write_sheet(pad, whole=True).replace("'", ""))
    assert again.scoresheet().totals == (81, 82, 3)


def test_damaged_or_later_details_are_refused_with_what_to_do():
    text = write_sheet(queens_and_king(), whole=True)
    with refused("bad_details", "row 2"):
        imported(text.replace('""declarer"":0', '""declarer"":'))
    with refused("later_format"):
        imported(text.replace('""format"":1', '""format"":2'))


def test_an_export_saved_again_by_a_french_libreoffice_reads_back_the_same():
    export, saved = read_sheet(SAVED / "export.csv"), read_sheet(SAVED / "libreoffice-fr.csv")
    assert (saved.players, saved.deals) == (export.players, export.deals)
    assert (saved.players[1], saved.totals()[2]) == ("=1+1", 47.5)


@pytest.mark.parametrize("name", ["club-libreoffice.xlsx", "club-libreoffice.csv"])
def test_a_whole_export_saved_again_by_libreoffice_is_the_same_evening(name):
    sheet = read_sheet(SAVED / name)
    pad = pad_from(sheet, understand(sheet, None).rules, "digest")
    assert evening(pad) == evening(imported((SAVED / "club.csv").read_text("utf-8"))[0])
    assert (len(pad.deals), pad.is_over, pad.deals[0].tally.points) == (3, False, None)


def test_a_french_export_is_not_read_by_the_commas_in_its_cells():
    pad = Pad([*"ABC"], {}, "digest")
    tally = Tally("", title="Bonus, contrat, Ana, Bo, Cy, Di, Eve", points=[1, 2, 3])
    apply_edit(pad, Edit("a", 0, "enter", tally=tally), 0)
    with speaking("fr"):
        again, _remarks = imported(write_sheet(pad, whole=True))
    assert evening(again) == evening(pad)
