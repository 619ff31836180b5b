"""Accessibility, width and weight, page by page."""

import pytest
from playwright.sync_api import expect

from tablee import Flip, Slap
from tests.server.talk import seeded
from tests.tables.rig import stacked
from tests.web.devices import DESK, PHONE, barbu_step, button, play_barbu, press, sit

LOOKS = [
    pytest.param(PHONE, {"locale": "fr", "color_scheme": "light"}, id="phone-fr-light"),
    pytest.param(
        DESK, {"locale": "en", "color_scheme": "dark"}, id="desk-en-dark", marks=pytest.mark.long
    ),
]
LONG_NAME = "Marie-Antoinette-Joséphine-de-Lorraine"


@pytest.mark.parametrize(("size", "look"), LOOKS)
def test_the_pages_round_the_table(device, audit, size, look):
    page = device(size, refusals=True, **look)
    paths = ["/", "/pad", "/review", "/t/nowhere"]
    paths += [
        f"/{kind}/{game}"
        for kind in ("new", "rules")
        for game in ("barbu", "bataille", "egyptienne")
    ]
    for path in paths:
        page.goto(path)
        expect(page.locator(".page .panel").first).to_be_visible()
        page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        audit(page)
    press(page.locator("nav .round"))
    audit(page)


@pytest.mark.parametrize(("size", "look"), LOOKS)
def test_a_barbu_from_its_lobby_to_its_results(device, client, audit, size, look):
    rules = {"order": "chosen", "contracts": ["domino", "salad"], "deck": 32, "tarot_king": True}
    table = client.open("barbu", 10, LONG_NAME, rules=rules, wait_for_host=True)
    for seat in range(1, 9):
        table.host("PUT", f"/seats/{seat}/bot", {"bot": "casual"})
    page = sit(device(size, **look), table, host=True)
    expect(page.locator("img.qr")).not_to_have_js_property("naturalWidth", 0)
    audit(page)
    table.host("PUT", "/seats/9/bot", {"bot": "casual"})
    table.host("POST", "/start")
    for selector in ".picker", ".domino .tile", "dialog .report", ".trick .card":
        while page.wait_for_selector(".my-turn, dialog") and not page.locator(selector).count():
            barbu_step(page)
        audit(page)
    for entry in range(4):
        press(page.locator(".hud .round").first)
        press(page.locator("dialog .menu button").nth(entry))
        audit(page)
        page.keyboard.press("Escape")
    play_barbu([page])
    audit(page)


@pytest.mark.parametrize(("size", "look"), LOOKS)
@pytest.mark.journey
def test_the_two_batailles(device, server, client, audit, size, look):
    flips = [Flip(0), Flip(1)] * 2
    bataille = seeded(server, client, "bataille", [stacked("KS 9C", "KH 9H"), *flips])
    page = sit(device(size, **look), bataille, host=True)
    expect(page.locator(".for-near .waiting-pairs")).to_be_visible()
    audit(page)

    moves = [stacked("7C", "KD", "KS"), Flip(0), Slap(0), Flip(1), Flip(2)]
    egyptienne = seeded(server, client, "egyptienne", moves, seats=3)
    sit(page, egyptienne, host=True)
    expect(page.locator(".chance")).to_have_count(3)
    audit(page)
    press(page.locator(".heap-room"))
    expect(page.locator(".times")).to_be_visible()
    audit(page)

    finished = client.open("egyptienne", 2, bots={"0": "expert", "1": "casual"})
    page.goto(f"/t/{finished.id}")
    expect(page.locator(".finale")).to_be_visible(timeout=180_000)
    audit(page)


def test_the_audit_finds_a_planted_fault(device, audit):
    page = device()
    page.goto("/")
    expect(page.locator(".game")).to_have_count(3)
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    with pytest.raises(AssertionError, match="button-name"):
        audit(page)


def test_a_first_visit_to_the_heaviest_page_loads_under_200_kb_all_from_here(
    device, client, server
):
    page, requests = device(locale="fr"), []
    page.on("requestfinished", lambda request: requests.append(request))
    sit(page, client.open("barbu", 3, "Ana", "Bo", "Cy"))
    page.wait_for_load_state("networkidle")
    sizes = [request.sizes() for request in requests]
    assert 30_000 < sum(s["responseBodySize"] + s["responseHeadersSize"] for s in sizes) < 200_000
    assert all(request.url.startswith(server.url) for request in requests)
    assert not [request.url for request in requests if "/device/engine" in request.url]


def test_the_content_security_policy_stops_an_inline_script(device):
    page = device()
    page.goto("/")
    page.evaluate("""() => document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }))""")
    assert not page.evaluate("window.ran")
    assert "Content Security Policy" in page.faults.pop()


@pytest.mark.journey
def test_the_language_can_be_changed_and_the_cards_follow(device, server, client):
    table = seeded(server, client, "barbu", [stacked("KH", "2C", "3C", "4C")], seats=4)
    page = sit(device(), table)
    index = page.locator("[data-card=KH] .index")
    expect(index).to_have_attribute("href", "#index-K")
    for name in "Menu", "Settings":
        button(page, name).tap()
    page.get_by_label("Four-colour deck").tap()
    page.get_by_label("Français").tap()
    expect(page.locator("dialog")).to_have_count(0)  # the whole page is drawn anew
    expect(index).to_have_attribute("href", "#index-R")
    colours = page.locator(".hand .card").evaluate_all(
        "all => all.map((c) => getComputedStyle(c).color)"
    )
    assert len(set(colours)) == len({card[1] for card in table.state(0)["view"]["hand"]})
