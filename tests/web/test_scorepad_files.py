"""Importing and exporting, in the page."""

import csv
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.devices import button
from tests.web.sheets import (
    HEARTS,
    QUEENS,
    Sheet,
    expect_saved,
    expect_totals,
    exported,
    open_deal,
    press,
    write,
)

SAVED = Path(__file__).parents[1] / "scorepad" / "saved"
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
    button(phone, "Chosen and doubled", exact=False).tap()
    choose_file(phone, named("soirée.csv", PENALTIES))
    expect(phone.locator("dialog h3")).to_have_text("In the lead: Dan")
    expect(phone.locator("dialog").get_by_label("The highest")).to_be_checked()
    expect(phone.locator("dialog")).to_contain_text("2 deals were read.")
    expect_totals(phone, -80, -10, -30, 0)
    audit(phone)
    phone.locator("dialog").get_by_label("The lowest").tap()
    expect(phone.locator("dialog h3")).to_have_text("In the lead: Ana")
    expect(phone.locator("dialog .notice")).to_have_count(1)  # the sheet disagrees
    phone.locator("dialog").get_by_label("The highest").tap()
    expect(phone.locator("dialog h3")).to_have_text("In the lead: Dan")
    assert imported(phone, client)["rules"] == {"winner": "highest"}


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
