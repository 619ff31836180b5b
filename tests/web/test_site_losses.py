"""The static site loses nothing that it has shown."""

from playwright.sync_api import expect

from tests.length import EVENINGS
from tests.serving import until
from tests.web.devices import barbu_step, button, play_barbu
from tests.web.sheets import expect_totals, write
from tests.web.storage import is_on_disk
from tests.web.visits import (
    expect_engine,
    play_solo,
    shown,
    start_sheet,
    table_on,
    visit,
)

KILLS = EVENINGS + 1


def test_a_browser_is_killed_in_mid_game_again_and_again(mortal, file_host):
    phone = mortal.start()
    play_solo(phone, file_host, rules={})
    for life in range(KILLS):
        play_barbu([phone], 1 + life % 2)
        version, hand = shown(phone)  # the bots are still moving
        mortal.kill()
        phone = visit(mortal.start(), file_host)
        phone.locator(".resume a").tap()
        now, hand_now = shown(phone)
        assert now >= version > 1
        assert set(hand_now) <= set(hand) or not hand
        assert len(hand_now) >= len(hand) - 1

    start_sheet(phone, file_host)
    write(phone, "barbu", taker="Player 3")
    expect_totals(phone, 0, 0, 80, 0)
    until(lambda: is_on_disk(phone))  # though the engine may not have the deal yet
    mortal.kill()
    phone = visit(mortal.start(), file_host)
    phone.locator(".resume a", has_text="Scorepad").tap()
    expect_totals(phone, 0, 0, 80, 0)


def test_a_full_store_is_said_and_the_game_goes_on_once_there_is_room(device, file_host, audit):
    phone = device()
    quota = {"origin": f"http://127.0.0.1:{file_host.port}", "quotaSize": 300_000}
    phone.context.new_cdp_session(phone).send("Storage.overrideQuotaForOrigin", quota)
    table = play_solo(phone, file_host)
    play_barbu([phone], 2)
    phone.wait_for_selector(".my-turn .playable")
    before = shown(phone)

    phone.evaluate(FILL)
    card = phone.locator(".hand .playable").first
    for _ in range(2):
        card.tap()
    expect(phone.locator("#toast")).to_contain_text("no room left, so nothing has changed")
    expect(phone.locator(".shortage")).to_contain_text("This device has no room left.")
    audit(phone)
    assert shown(phone) == before
    assert table.state()["version"] == before[0]

    phone.evaluate(EMPTY)
    barbu_step(phone)
    expect(phone.locator(".shortage")).to_have_count(0)
    phone.reload()
    play_barbu([phone])
    expect(phone.locator("tbody tr")).to_have_count(2)


# Chromium's IndexedDB trusts the room that it last saw, so it is made to look again.
FILL = """async () => {
  const cache = await caches.open("ballast");
  for (let size = 1e5, count = 0; size >= 1; count++)
    await cache.put(`/${count}`, new Response(new Uint8Array(size))).catch(() => (size /= 10));
  const main = document.querySelector("script[type=module]").src;
  const { saveLarge } = await import(new URL("storage/things.js", main));
  await saveLarge("text:ballast", { ...Array.from({ length: 1e5 }, Math.random) }).catch(() => {});
}"""
EMPTY = """async () => {
  const cache = await caches.open("ballast");
  for (const request of await cache.keys()) await cache.delete(request);
}"""


def test_where_nothing_can_be_stored_that_is_said_and_a_game_can_still_be_saved(device, file_host):
    phone = device()
    phone.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    visit(phone, file_host)
    expect(phone.locator(".shortage")).to_contain_text("refuses to keep anything")
    button(phone, "Hide this warning").tap()
    button(phone, "Play solo").first.tap()
    play_barbu([phone], 1)
    table_id = phone.url.rpartition("/")[2]
    visit(phone, file_host, "/device")
    with phone.expect_download() as download:
        button(phone, "Save everything to a file").tap()
    assert f'"table:{table_id}"' in download.value.path().read_text("utf-8")


def test_two_tabs_take_turns_at_a_table_and_cannot_fork_it(device, file_host):
    first = device()
    table = play_solo(first, file_host)
    first.wait_for_selector(".my-turn .playable")
    stale = table.state(0)
    second = first.context.new_page()
    visit(second, file_host, f"/t/{table.id}")
    expect(first.get_by_text("This game is open in another tab.")).to_be_visible()
    led = second.locator(".hand .playable").first.get_attribute("data-card")
    play_barbu([second], 2)
    second.wait_for_selector(".my-turn .playable")
    played = shown(second)

    for move in sorted(stale["legal"], key=lambda move: move["card"] == led):
        is_retry = move["card"] == led  # which is answered, and not played again
        assert table.send(move, stale["version"]).status_code == (200 if is_retry else 409)
    button(first, "Carry on here").tap()
    expect(second.get_by_text("This game is open in another tab.")).to_be_visible()
    assert shown(first) == played
    assert table_on(second).state(0) == table.state(0)


def test_the_database_takes_a_version_or_a_revision_once(device, file_host):
    page = visit(device(), file_host)
    expect_engine(page)
    outcomes = page.evaluate("""async () => {
      const main = document.querySelector("script[type=module]").src;
      const { callStore } = await import(new URL("storage/engine-store.js", main));
      const call = async (method, ...given) =>
        JSON.parse(await callStore(method, JSON.stringify(given)));
      const twice = async (write) =>
        (await Promise.all([write("a"), write("b")])).map(({ failure }) => failure ?? "stored");
      return [
        await twice((text) => call("saveTable", "t", 0, text, [[0, text]])),
        await twice((text) => call("addMoves", "t", [[1, text], [2, text]])),
        await twice((text) => call("saveTable", "t", 1, text, [[text === "a" ? 2 : 3, text]])),
        await twice((text) => call("addMoves", "gone", [[0, text]])),
        await twice((text) => call("saveSheet", "s", 0, text)),
        (await call("loadTable", "t")).result,
      ];
    }""")
    once, second = ["stored", "conflict"], ["conflict", "stored"]
    table = [1, "b", [[0, "a"], [1, "a"], [2, "a"], [3, "b"]]]
    assert outcomes == [once, once, second, ["conflict"] * 2, once, table]
