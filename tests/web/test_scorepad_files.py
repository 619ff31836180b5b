"""Importing and exporting, in the page."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.devices import button, pick_preset
from tests.web.sheets import (
    HEARTS,
    QUEENS,
    Sheet,
    expect_saved,
    exported,
    open_deal,
    press,
    tap,
    write,
)

SAVED = Path(__file__).parents[1] / "scorepad" / "saved"
INPUTS = SAVED.parent / "inputs"
PENALTIES = "contrat;Ana;Bo;Cy;Dan\nbarbu;-80;0;0;0\nLes valets;0;-10;-30;0\n"


def choose_file(phone, file):
    phone.get_by_label("Import a sheet").set_input_files(file)


def named(name, text):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": text.encode()}


def imported(phone, client):
    button(phone, "Import this sheet").tap()
    phone.wait_for_url("**/s/*")
    return client.call("GET", f"/api/sheets/{phone.url.rpartition('/')[2]}")


@pytest.mark.on_site_too
@pytest.mark.journey
def test_an_import_shows_what_it_understood_and_borrows_no_rules_unasked(device, client, audit):
    phone = device()
    phone.goto("/pad")
    pick_preset(phone, "Chosen and doubled")
    choose_file(phone, named("soirée.csv", PENALTIES))
    dialog = phone.locator("dialog")
    expect(dialog.locator("h3")).to_have_text("In the lead: Dan")
    expect(dialog).to_contain_text("2 deals were read.")
    expect(dialog.locator(".ranking .icon")).to_have_count(0)  # no crown
    expect(button(phone, "1 question to answer")).to_be_disabled()
    audit(phone)
    answer(phone, "over", "No")
    dialog.get_by_text("Read it another way").tap()
    answer(phone, "winner", "The lowest")
    expect(dialog.locator("h3")).to_have_text("In the lead: Ana")
    answer(phone, "winner", "The highest")
    expect(dialog.locator("h3")).to_have_text("In the lead: Dan")
    sheet = imported(phone, client)
    assert (sheet["rules"], sheet["over"]) == ({"winner": "highest"}, False)


def answer(phone, key, words):
    choice = phone.locator(f"[data-question='{key}']").get_by_label(words, exact=True)
    tap(choice)
    expect(choice).to_be_checked()


PLUS, MINUS = [155, 210, 145, 70], [-120, -105, -265, -90]
OVER = [("over", "Yes")]
# What is asked, with the answer; and then the totals and the winner.
AS_PEOPLE_WRITE = {
    "running-doubled.csv": ([], [395, 75, 105, 225], "Bo"),
    "running-own-prices.csv": ([], [66, 98, 109, 49], "Di"),
    "game-number-column.csv": ([], PLUS, "Di"),
    "price-column.csv": ([], PLUS, "Di"),
    "player-named-note.csv": ([], PLUS, "Di"),
    "row-under-total.csv": ([], PLUS, "Di"),
    "two-columns-each.csv": ([], PLUS, "Di"),
    "two-evenings.csv": ([("evening", "All, added up"), *OVER], [310, 420, 290, 140], "Di"),
    "numbered-players.csv": ([], [44, 52, 47, 23], "Joueur 4"),
    "round-numbers.csv": (OVER, [5, 35, 35, 55], "Ana"),
    "numbered-deals.csv": (OVER, [-70, -5, -265, -65], "Bo"),
    "unknown-titles.csv": (OVER, [190, -240, -75, 5], "Ana"),
    "titled-barbu.csv": ([], MINUS, "Di"),
    "remark-in-margin.csv": ([], MINUS, "Di"),
    "total-on-top.csv": ([], MINUS, "Di"),
    "hidden-row.xlsx": ([("7", "Leave it out")], MINUS, "Di"),
    "hidden-column.xlsx": ([], MINUS, "Di"),
}


def test_sheets_as_people_write_them_are_read_right_or_asked_about(device, client):
    phone = device()
    for name, (answers, totals, winner) in AS_PEOPLE_WRITE.items():
        phone.goto("/pad")
        choose_file(phone, INPUTS / name)
        for key, words in answers:
            expect(phone.locator(f".open[data-question='{key}']")).to_be_in_viewport()
            expect(phone.locator(".ranking .icon")).to_have_count(0)
            answer(phone, key, words)
        expect(phone.locator("dialog h3"), name).to_have_text(f"{winner} wins!")
        assert imported(phone, client)["scores"] == totals
        expect(phone.locator("h1")).to_have_text(f"{winner} wins!")


def test_a_refusal_shows_its_cells_and_one_tap_changes_a_mark(device, client, audit):
    phone = device()
    phone.goto("/pad")
    choose_file(phone, INPUTS / "formulas-never-worked-out.xlsx")
    expect(phone.get_by_role("alert")).to_contain_text("Open the file in a spreadsheet")
    button(phone, "Close").tap()
    choose_file(phone, INPUTS / "broken-column.xlsx")
    expect(phone.get_by_role("alert")).to_contain_text("E2, E3, E4, E5, E6 (Di)")
    expect(phone.locator("td.faulty")).to_have_text(["#REF!"] * 5)
    audit(phone)
    press(phone, "Column E: player")
    expect(phone.locator("dialog h3")).to_have_text("Bo wins!")
    press(phone, "Row 6: deal")
    expect(phone.locator("dialog h3")).to_have_text("In the lead: Ana and Bo")
    answer(phone, "over", "Yes")
    assert imported(phone, client)["scores"] == [-60, -60, -120]


@pytest.mark.on_site_too
def test_the_forms_rules_are_used_when_asked_even_if_they_are_the_classic_ones(device, client):
    phone = device(refusals=True)
    phone.goto("/pad")
    choose_file(phone, named("empty.csv", "nothing"))
    expect(phone.get_by_role("alert")).to_be_visible()
    expect(button(phone, "Import this sheet")).to_be_disabled()
    button(phone, "Close").tap()
    choose_file(phone, named("soirée.csv", PENALTIES))
    phone.get_by_label("Use the rules of the form").tap()
    expect(phone.locator("dialog h3")).to_have_text("In the lead: Ana")
    answer(phone, "over", "No")
    assert imported(phone, client)["rules"] == {}


@pytest.mark.on_site_too(always=True)
def test_a_workbook_is_imported_and_an_ods_file_is_told_how_to_be_saved(device, client):
    phone = device(refusals=True)
    phone.goto("/pad")
    choose_file(phone, SAVED / "club-libreoffice.ods")
    expect(phone.get_by_role("alert")).to_contain_text(".xlsx")
    button(phone, "Close").tap()
    choose_file(phone, SAVED / "club-libreoffice.xlsx")
    assert imported(phone, client)["scores"] == [-15, -15, 20, 25]


def cells(path):
    """With the last column's JSON read, since it can be written in several ways."""
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(path.read_text("utf-8-sig").splitlines())

    def read(text):
        return json.loads(text, object_hook=lambda one: {k: v for k, v in one.items() if v})

    return [header, *([*row[:-1], read(row[-1])] for row in rows)]


def test_an_export_with_waiting_deals_is_the_servers_and_opens_as_the_same_evening(
    device, client, wire
):
    fine = {"contract": "", "title": '=Fausse donne; "à  refaire"', "points": [0, -12.5, 0, 0]}
    rules = {"order": "chosen", "doubling": "club", "points": {"king": 35}}
    doubled = QUEENS | {"doubles": [[2, 1], [1, 2]]}
    names = ["Total", "=1+1", "Zoé", "Barbu"]
    sheet = Sheet(client, HEARTS, doubled, fine, players=names, rules=rules)
    phone, other = sheet.open(device(url=wire.url, refusals=True)), device()
    wire.cut()
    write(phone, "barbu", taker="Zoé")
    open_deal(phone, 1)
    press(phone, "Remove", "Remove it")
    english, french = exported(phone, "an English"), exported(phone, "a French")
    wire.up = True
    expect_saved(phone)
    expect(phone.locator(".offline")).to_have_count(0)
    assert cells(english) == cells(exported(phone, "an English"))

    other.goto("/pad")
    choose_file(other, french)
    copy, original = imported(other, client), sheet.state()
    for field in "players", "rules", "deals", "scores", "turns", "to_come", "over":
        assert copy[field] == original[field]
    expect(other.locator(".next-deal h2")).to_have_text("Deal 1 was removed")
