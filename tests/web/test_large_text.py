"""Every page can be read on a phone, with the browser's text at 200% or Tablée's own setting."""

from playwright.sync_api import expect

from tests.web.devices import TABLET, sit
from tests.web.measuring import faults_on
from tests.web.sheets import BARBU, HEARTS, Sheet, begin

PAGES = [
    "/",
    "/pad",
    "/board",
    "/training",
    "/learn",
    "/daily",
    "/progress",
    "/practice",
    "/lab",
    "/device",
]
PAGES += [f"/{kind}/{game}" for kind in ("new", "rules") for game in ("barbu", "egyptienne")]
UNFOLD = "document.querySelectorAll('details').forEach((one) => (one.open = true))"


def test_the_pages_round_the_table(reader, client):
    faults = []

    def measure(name):
        reader.evaluate(UNFOLD)
        faults.extend(f"{name} {fault}" for fault in faults_on(reader))

    for path in PAGES:
        reader.goto(path)
        expect(reader.locator(".page .panel").first).to_be_visible()
        measure(path)
    reader.locator("nav .round").tap()
    measure("settings")
    sit(reader, client.open("barbu", 4, "Léa", "Mamie", wait_for_host=True), host=True)
    measure("lobby")
    Sheet(client, HEARTS, BARBU).open(reader)
    measure("sheet")
    begin(reader, "salad")
    measure("deal")
    reader.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    reader.goto("/lab")
    expect(reader.locator(".page .panel").first).to_be_visible()
    measure("the lab on a tablet")
    assert faults == []


def test_the_results_keep_a_short_name_on_one_line(reader, client):
    finished = client.open("egyptienne", 2, bots={"0": "expert", "1": "casual"})
    reader.goto(f"/t/{finished.id}")
    names = reader.locator(".ranking bdi")
    expect(names).to_have_count(2, timeout=180_000)
    lines = "(name) => name.offsetHeight / parseFloat(getComputedStyle(name).lineHeight)"
    assert [round(name.evaluate(lines)) for name in names.all()] == [1, 1]
