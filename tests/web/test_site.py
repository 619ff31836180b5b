"""The static site: a first visit, no network, and what needs a server."""

import json

import pytest
from playwright.sync_api import expect

from tests.length import DECK
from tests.web.devices import DESK, button, drawn, invite_players, pick_preset, play_barbu
from tests.web.on_site import SUB_PATH, FileHost, client_of
from tests.web.sheets import Sheet, expect_saved, expect_totals, press, write
from tests.web.visits import expect_engine, expect_ready_offline, play_solo, start_sheet, visit


@pytest.fixture
def own_host(site_files, tmp_path):
    with FileHost(tmp_path, site_files) as host:
        yield host


def test_a_barbu_against_expert_with_the_file_server_stopped(device, own_host, replayed):
    first = device(service_workers="allow", refusals=True)
    asked = []
    first.context.on("request", lambda request: asked.append(request.url))
    visit(first, own_host)
    expect_ready_offline(first)
    paths = [path for path, status in own_host.requests if status == 200]
    assert all(path.startswith(f"/{SUB_PATH}/") for path, _status in own_host.requests)
    assert len([path for path in paths if path.endswith(".bin")]) == 4  # none came twice
    own_host.stop()

    phone, warnings = first.context.new_page(), []
    phone.on("console", lambda line: warnings.append(line.text))  # a bot that fails says so there
    first.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    first.close()
    table = play_solo(phone, own_host, "Expert", {"deck": DECK, "contracts": ["salad", "domino"]})
    assert [seat["bot"] for seat in table.state()["seats"]] == [None, *["expert"] * 3]
    button(phone, "Hint").tap()
    expect(phone.locator(".hand small")).to_have_count(DECK // 4)
    play_barbu([phone])
    summary = replayed(phone)
    assert (summary["ending"], len(summary["deals"])) == ("won", 2)

    phone.get_by_text("Review the deals with the coach").tap()
    expect(phone.locator(".moves button:has(.estimate)")).to_have_count(DECK // 4)
    button(phone, "Français").tap()
    expect(button(phone, "Coup suivant")).to_be_visible()
    assert [line for line in warnings if "Failed to load resource" not in line] == []
    assert [url for url in asked if not url.startswith(("blob:", own_host.url))] == []


def test_the_first_pages_need_no_engine_and_a_stalled_one_carries_on(device, own_host, audit):
    bundle = next(own_host.folder.glob("engine-*/wheels.bin"))
    whole = bundle.read_bytes()
    bundle.write_bytes(whole[:100_000])
    phone, held = device(locale="fr", refusals=True), []
    phone.route("**/device/worker.js", lambda route: held.append(route), times=1)
    with phone.expect_request("**/device/worker.js"):
        visit(phone, own_host)
    bar = phone.locator(".engine-progress", has_text="Préparation")
    assert bar.bounding_box()["height"] < 80, "it leaves the home page in sight"
    held[0].continue_()
    phone.get_by_role("link", name="Règles").first.tap()
    for preset in phone.locator(".presets button").all()[1:]:
        preset.tap()
        expect(preset).to_have_attribute("aria-pressed", "true")
    rules = phone.locator("article").inner_text()
    expect(phone.get_by_text("Vérifiez le réseau")).to_be_visible()
    expect(phone.get_by_role("progressbar")).to_be_visible()
    audit(phone)

    phone.get_by_role("link", name="Jouer avec ces règles").tap()
    bundle.write_bytes(whole)
    button(phone, "Jouer en solo", exact=False).tap()
    button(phone, "Menu").tap()
    button(phone, "Règles").tap()
    assert phone.locator("dialog > .stack").inner_text() == rules
    expect(phone.get_by_role("progressbar")).to_have_count(0)


def test_the_answers_written_ahead_are_the_engines(device, file_host):
    page = visit(device(), file_host)
    engine, ahead = client_of(page), next(file_host.folder.glob("v-*/ahead/en"))
    games = engine.call("GET", "/games")
    assert json.loads((ahead / "games.json").read_bytes()) == games
    for game in games:
        for index, preset in enumerate(game["presets"]):
            draft = {"seats": preset["players"], "rules": preset["rules"]}
            form = engine.call("POST", "/rules/form", {"game": game["name"], "draft": draft})
            assert json.loads((ahead / f"{game['name']}-{index}.json").read_bytes()) == form


# The form is then about to write its own rules into the address.
_OPEN_AS_THE_FORM_APPEARS = """(link) => new Promise((done) => {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".presets")) return;
    observer.disconnect();
    requestAnimationFrame(() => done((location.href = link)));
  });
  observer.observe(document, { subtree: true, childList: true });
  location.hash = "#/new/barbu";
})"""


@pytest.mark.journey
def test_what_needs_a_server_says_so_and_the_rest_works(device, file_host, audit):
    phone = visit(device(), file_host, "/new/barbu")
    invite_players(phone)
    expect(phone.locator("dialog")).to_contain_text("python run.py")
    audit(phone)
    button(phone, "Close").tap()

    pick_preset(phone, "Chosen and doubled")
    phone.locator("summary", has_text="Change the rules").tap()
    button(phone, "Share these rules").tap()
    link = phone.get_by_label("Link", exact=True).input_value()
    visit(phone, file_host, "/device").wait_for_selector("h1:text('This device')")
    phone.evaluate(_OPEN_AS_THE_FORM_APPEARS, link)
    expect(phone.locator(".presets [aria-pressed=true]")).to_contain_text("Chosen and doubled")

    start_sheet(phone, file_host)
    press(phone, "Let the others follow")
    expect(phone.locator("dialog")).to_contain_text("it needs a server")

    visit(phone, file_host, "/lab")
    phone.get_by_text("A million games").tap()
    expect(phone.locator(".needs-server")).to_be_visible()
    phone.get_by_label("Number of games").select_option(label="10")
    button(phone, "Play them all").tap()
    expect(phone.get_by_text("10 games, from seed")).to_be_visible()
    button(phone, "Watch the longest game").tap()
    expect(phone.locator(".battle-pile .card").first).to_be_visible()


def test_a_late_answer_to_the_page_that_was_left_does_not_hold_back_the_next(device, file_host):
    phone, held = visit(device(), file_host, "/new/barbu"), []
    expect_engine(phone)
    phone.route("**/new-sheet.js", lambda route: held.append(route))
    with phone.expect_request("**/new-sheet.js"):
        visit(phone, file_host, "/pad")
    pick_preset(phone, "Club")
    expect(phone.locator(".presets button", has_text="Club")).to_have_attribute(
        "aria-pressed", "true"
    )
    expect(phone.get_by_text("28 deals in all")).to_be_attached()  # which is the late answer
    drawn(phone)
    held[0].continue_()
    expect(button(phone, "Start the sheet")).to_be_visible(timeout=20_000)
    assert phone.url.endswith("#/pad")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.DecompressionStream",
        "WebAssembly.validate = () => false",
        "Worker = class extends Worker { constructor(script) { super(script); } }",  # no modules
    ],
)
def test_a_browser_that_is_too_old_is_told(device, file_host, lack):
    page = device(DESK)
    page.add_init_script(lack)
    visit(page, file_host)
    expect(page.get_by_text("Ce navigateur est trop ancien")).to_be_visible()
    expect(page.get_by_text("This browser is too old")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)


def test_an_engine_that_stops_or_whose_page_is_kept_for_back_carries_on(device, file_host):
    phone = device()
    play_solo(phone, file_host)
    play_barbu([phone], 2)
    phone.workers[-1].evaluate("void Promise.reject(new Error('out of memory'))")
    expect(phone.get_by_role("progressbar")).to_be_visible()
    expect_engine(phone)
    play_barbu([phone], 2)

    fire = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
    phone.clock.install()
    with phone.workers[-1].expect_event("close"):
        phone.evaluate(fire, "pagehide")
    drawn(phone)
    phone.clock.run_for(5000)  # by when a served table would speak of the network
    expect(phone.get_by_text("Reconnecting")).to_have_count(0, timeout=1)
    assert phone.workers == []
    phone.evaluate(fire, "pageshow")
    expect_engine(phone)
    play_barbu([phone])
    expect(phone.locator("tbody tr")).to_have_count(2)


def test_a_served_scorepad_survives_a_reload_with_the_network_down(device, client, wire):
    sheet = Sheet(client)
    phone = sheet.open(device(url=wire.url, service_workers="allow", refusals=True))
    phone.wait_for_function("() => navigator.serviceWorker.controller")
    wire.cut()
    write(phone, "barbu", taker="Cy")
    phone.reload()
    write(phone, "queens", 0, 4, 0)
    phone.goto("/")
    button(phone, "Français").tap()
    phone.locator(".resume a").tap()
    expect_totals(phone, 0, 160, 80, 0)
    wire.up = True
    expect_saved(phone)
    assert sheet.state()["scores"] == [0, 160, 80, 0]
