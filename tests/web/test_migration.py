"""Taking in what 882fd48 stored, when that is cut short, or when one of its tabs is still open."""

import json

import pytest
from playwright.sync_api import expect

from tests.compatibility.releases import RELEASED
from tests.serving import until
from tests.web.devices import button, play_barbu
from tests.web.storage import dump, store_as_before, stored
from tests.web.test_device_file import OURS, saved
from tests.web.test_released_storage import expect_whole, restored
from tests.web.visits import shown, visit

PINNED = RELEASED / "882fd48" / "site"
TABLE = json.loads((PINNED / "expected.json").read_bytes())["table"]

STOP_AT_A_WRITE = """{
  const { put } = IDBObjectStore.prototype;
  let count = 0;
  IDBObjectStore.prototype.put = function (value, key) {
    if (WHERE) {
      console.info("stopped");
      for (;;);
    }
    return put.call(this, value, key);
  };
}"""
# As that release's engine adds moves, on a connection that it keeps open.
PLAY_ON = """async ([id, rows]) => {
  const opening = indexedDB.open("tablee", 1);
  await new Promise((done) => (opening.onsuccess = done));
  const transaction = (window.kept = opening.result).transaction("moves", "readwrite");
  for (const row of rows) transaction.objectStore("moves").add(row, [id, row[0]]);
  await new Promise((done) => (transaction.oncomplete = done));
}"""


@pytest.mark.parametrize("where", ["++count === 20", "key === 'migrated'"])
def test_a_browser_that_is_killed_during_the_migration_loses_nothing(mortal, file_host, where):
    phone = mortal.start()
    origin = {"origin": f"http://127.0.0.1:{file_host.port}"}
    origin |= json.loads((PINNED / "storage.json").read_bytes())
    phone.context.set_storage_state({"cookies": [], "origins": [origin]})
    phone.context.close()  # which writes `localStorage` to the disk

    phone = mortal.start()
    phone.add_init_script(STOP_AT_A_WRITE.replace("WHERE", where))
    with phone.expect_console_message(lambda line: line.text == "stopped"):
        phone.goto(file_host.url, wait_until="commit")
    mortal.kill()
    expect_whole(mortal.start(), f"{file_host.url}#", PINNED)


def test_what_an_old_tab_goes_on_writing_is_taken_in_once(device, file_host):
    # Another device plays the moves that the old tab will have played.
    elsewhere = restored(device, f"{file_host.url}#", PINNED / "storage.json")
    before = shown(visit(elsewhere, file_host, f"/t/{TABLE}"))
    play_barbu([elsewhere], 1)
    elsewhere.wait_for_selector(".my-turn .playable")
    after = shown(elsewhere)
    rows = dump(elsewhere)["moves"][TABLE]

    phone = restored(device, f"{file_host.url}#", PINNED / "storage.json")
    old = phone.context.new_page()
    old.goto(f"{file_host.url}LICENSES.txt")
    old.evaluate(PLAY_ON, [TABLE, []])
    entries = old.evaluate("({ ...localStorage })")
    button(visit(phone, file_host), "Show more").tap()
    games = phone.locator(".resume li").count()
    button(phone.locator(".resume li", has_text="Scorepad"), "Remove from this list").tap()
    button(phone.locator("dialog"), "Remove from this list").tap()
    expect(phone.locator(".resume li")).to_have_count(games - 1)
    assert old.evaluate("({ ...localStorage })").items() >= entries.items()

    old.evaluate(PLAY_ON, [TABLE, rows[before[0] :]])
    store_as_before(old, **{"rules:bataille": [OURS | {"players": 2}]})
    phone.reload()
    until(lambda: "rules:bataille" in stored(phone))
    things = json.loads(saved(visit(phone, file_host, "/device")))["things"]
    assert things[f"table:{TABLE}"][2] == rows
    assert sum(key.startswith("line:") for key in things) == games - 1  # the sheet stays removed
    assert shown(visit(phone, file_host, f"/t/{TABLE}")) == after
