"""What a player does on the static site."""

import json

from playwright.sync_api import expect

from tests.serving import Table
from tests.web.devices import button, pick_preset
from tests.web.on_site import client_of
from tests.web.storage import stored

SHORT = {"contracts": ["tricks", "queens"], "deck": 32}


def visit(page, host, path="/"):
    page.goto(f"{host.url}#{path}")
    return page


def expect_engine(page):
    page.wait_for_selector("[data-engine=ready]", state="attached")


def expect_ready_offline(page):
    expect(page.locator(".offline-line")).to_have_text("Ready to play with no network.")


def play_solo(page, host, level="Casual", rules=SHORT):
    """Gives the table, at which the bots no longer pause."""
    visit(page, host, f"/new/barbu?rules={json.dumps(rules)}")
    page.get_by_label(level).click(force=True)
    button(page, "Play solo", exact=False).click()
    page.wait_for_url("**/t/*")
    table = table_on(page)
    table.host("PATCH", "/settings", {"pace_ms": 0})
    return table


def table_on(page):
    table_id = page.url.rpartition("/")[2]
    held = stored(page)[f"game:{table_id}"]
    return Table(client_of(page), table_id, held["host"], enumerate(held["tokens"]))


def start_sheet(page, host):
    visit(page, host, "/pad")
    expect(button(page, "Start the sheet")).to_be_visible()  # the last page may have presets too
    pick_preset(page, "Chosen and doubled")
    button(page, "Start the sheet").click()
    expect(page.locator("[data-contract=barbu]")).to_be_visible()


def shown(page):
    """The table's version, and the hand."""
    page.wait_for_selector(".table")
    return page.evaluate("""[
      Number(document.querySelector(".table").dataset.version),
      [...document.querySelectorAll(".hand [data-card]")].map((card) => card.dataset.card),
    ]""")
