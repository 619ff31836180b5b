"""The coach's figures on the screen, and a review that keeps its place."""

import json
import re

import pytest
from playwright.sync_api import expect

from tablee import Record, new_game
from tests.helpers import play_out
from tests.server.talk import seeded
from tests.web.devices import button, sit

RULES = {"contracts": ["tricks", "queens", "salad"], "order": "chosen", "deck": 24}
COMPILING_MS = 180_000
NO_STORAGE = "Storage.prototype.setItem = () => { throw new DOMException('full'); }"


def played(deals, **rules):
    """A match that stops as the next deal is dealt."""
    game = play_out(new_game("barbu", 3, RULES | rules))
    starts = [index for index, move in enumerate(game.moves) if move.type == "deal"]
    return game.rewound(starts[deals] + 1)


def figure_in(text):
    return float(re.search(r"[−+]?[\d.]+", text.rpartition("≈")[2])[0].replace("−", "-"))


@pytest.mark.parametrize(("winner", "best_of"), [("lowest", min), ("highest", max)])
@pytest.mark.on_site_too
def test_the_best_contract_has_the_best_figure_and_a_review_adds_up(
    device, server, client, winner, best_of
):
    table = seeded(server, client, "barbu", played(0).moves, seats=3, winner=winner, **RULES)
    table.host("PATCH", "/settings", {"hints": True})
    phone = sit(device(), table)
    button(phone, "Hint").tap()
    expect(phone.locator(".advice")).to_contain_text("left for later", timeout=COMPILING_MS)
    figures = [figure_in(text) for text in phone.locator(".picker small").all_inner_texts()]
    best = figure_in(phone.locator(".picker .gold small").inner_text())
    assert best == best_of(figures)

    worst = max(figures, key=lambda figure: abs(figure - best))
    table.move(table.state(0)["legal"][figures.index(worst)])
    while not (view := table.state()["view"])["deals"]:
        table.move(table.state(view["to_act"])["legal"][0])
    phone.get_by_role("link", name="Review this deal").tap()
    expect(phone.get_by_text(f"was better, by {round(abs(worst - best), 1):g} ")).to_be_visible()
    assert figure_in(phone.locator(".moves .was-played .estimate:not(.open)").inner_text()) == worst
    assert figure_in(phone.locator(".moves .best .estimate").first.inner_text()) == best


def expect_place(page, deal, seat, move):
    expect(page.locator("[type=range]")).to_have_value(str(move), timeout=COMPILING_MS)
    pickers = page.locator(".pickers select").all()
    assert [picker.input_value() for picker in pickers] == [str(deal), str(seat)]


@pytest.mark.on_site_too
def test_a_tables_review_shows_the_end_and_keeps_its_place(device, server, client, audit):
    game = played(2, contracts=["tricks", "most-tricks", "domino"], order="fixed")
    table = seeded(server, client, "barbu", game.moves, seats=3, **game.rules.to_options())
    phone = sit(device(), table)
    button(phone, "Menu").tap()
    with phone.expect_download() as download:
        phone.get_by_text("Download the finished deals").tap()
    assert len(json.loads(download.value.path().read_text())["moves"]) == len(game.moves) - 1

    phone.goto(f"/review?table={table.id}&deal=0&seat=0")
    phone.get_by_label("Deal").select_option("1")
    phone.get_by_label("Player").select_option("2")
    expect(phone.locator(".corner").first).to_contain_text("Most tricks")
    phone.locator("[type=range]").fill("24")
    expect(phone.locator(".spot .tile")).to_have_count(3)
    expect(phone.locator(".on-screen .ranks span")).to_have_count(0)
    scores = [figure_in(text) for text in phone.locator(".report .score").all_inner_texts()]
    assert scores == [game.view(None).deals[1].scores[seat] for seat in (2, 0, 1)]
    expect(phone.locator(".account dd").last).to_have_text(f"{scores[0]:g}".replace("-", "−"))
    audit(phone)

    button(phone, "Previous move").tap()
    phone.reload()
    expect_place(phone, 1, 2, 23)
    button(phone, "Try again from here").tap()
    expect(phone.locator(".hand")).to_be_visible()
    phone.go_back()
    expect_place(phone, 1, 2, 23)
    button(phone, "Français").tap()
    expect(button(phone, "Coup suivant")).to_be_visible()
    expect_place(phone, 1, 2, 23)


OLD_PAGE_OUTLIVES_ITS_LANGUAGE = """() => new Promise((done) => {
  const old = document.querySelector("main");
  const look = () => setTimeout(() => done(old.isConnected));
  new MutationObserver(look).observe(document.documentElement, { attributeFilter: ["lang"] });
  document.querySelector("button[lang=fr]").click();
})"""


def test_a_page_is_replaced_as_soon_as_the_language_changes(device):
    phone = device()
    phone.goto("/board")
    expect(phone.locator(".rules-row")).to_be_visible(timeout=COMPILING_MS)
    assert phone.evaluate(OLD_PAGE_OUTLIVES_ITS_LANGUAGE) is False


@pytest.mark.on_site_too
def test_each_tab_keeps_its_own_files_without_any_storage(device):
    def open_file(page, name, moves):
        text = Record(played(1).rewound(-1), [name, "Bo", "Cy"]).to_json()
        file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        page.locator("input[type=file]").set_input_files(file)
        expect(page.locator(".on-screen .diagram")).to_contain_text(name, timeout=COMPILING_MS)
        page.locator("[type=range]").fill(str(moves))

    def expect_file(page, name, moves):
        expect(page.locator(".on-screen .diagram")).to_contain_text(name)
        expect_place(page, 0, 0, moves)

    one = device()
    one.context.add_init_script(NO_STORAGE)
    other = one.context.new_page()
    for page, name, moves in (one, "Ana", 2), (other, "Zoé", 3):
        page.goto("/review")
        open_file(page, name, moves)
    one.reload()
    expect_file(one, "Ana", 2)
    open_file(one, "Max", 4)
    one.go_back()
    expect_file(one, "Ana", 2)
    one.go_forward()
    expect_file(one, "Max", 4)
    for warning in button(other, "Hide this warning").all():  # on the site, it covers the header
        warning.tap()
    button(other, "Français").tap()
    expect(button(other, "Coup suivant")).to_be_visible()
    expect_file(other, "Zoé", 3)
