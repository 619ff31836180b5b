"""The pages say when bots cannot search yet, and when a game or a sheet is at its limit."""

import os

import pytest
from playwright.sync_api import expect

from tests.serving import Server
from tests.web.devices import sit
from tests.web.sheets import BARBU, HEARTS, Sheet

LOW_LIMITS = """
import pathlib
from tablee.scorepad import pad
pad.MAX_DEALS = 2
from tablee.bots import warmup
from tablee.tables import table
table.MAX_MOVES = 6
warmup.start = lambda: None
warmup.is_ready = pathlib.Path(__file__).with_name("ready").exists
warmup.is_under_way = lambda: not warmup.is_ready()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("limited")
    (folder / "sitecustomize.py").write_text(LOW_LIMITS)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        server = Server(folder).start()
    yield server
    server.stop()


def test_the_table_says_that_its_bots_are_weaker_until_they_are_ready(device, client, server):
    phone = sit(device(locale="fr"), client.open("barbu", 3, "Ana", "Bo", bots={"2": "expert"}))
    expect(phone.locator(".banner")).to_contain_text("jouent au niveau Débutant")
    (server.folder / "ready").touch()
    expect(phone.get_by_text("jouent au niveau")).to_have_count(0)


def test_a_game_at_its_limit_says_so_after_a_reload_and_can_be_closed(device, client):
    table = client.open("bataille", 2, "Ana", "Bo")
    phone = sit(device(locale="fr"), table, host=True)
    while not (state := table.state())["move_limit"]:
        table.move({"type": "flip", "seat": state["view"]["to_flip"][0]})
    expect(phone.locator(".banner")).to_contain_text("la limite de 6 coups")
    phone.reload()
    expect(phone.locator(".banner")).to_contain_text("la limite de 6 coups")
    expect(phone.get_by_text("Touchez votre paquet")).to_have_count(0)
    phone.locator(".banner > button").tap()
    phone.locator("dialog .danger").tap()
    expect(phone.locator(".finale")).to_be_visible()


def test_a_sheet_at_its_limit_says_so_and_offers_no_other_deal(device, client):
    phone = Sheet(client, BARBU, HEARTS).open(device(locale="fr"))
    expect(phone.locator(".notice")).to_contain_text("la limite de 2 donnes")
    expect(phone.locator(".next-deal")).to_have_count(0)
