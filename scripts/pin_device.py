"""Pin what the static site stores: `python -m scripts.pin_device NUMBER`.

It writes `tests/released/device-NUMBER/`: the browser's storage, the device's file, and what its
games show. Run it when either format gains something.
"""

import json
import sys
import tempfile
from pathlib import Path

from scripts import programs
from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.compatibility.pins import RELEASED
from tests.web.devices import button, launched, open_device, play_barbu
from tests.web.on_site import FileHost
from tests.web.sheets import begin, expect_saved, key_in, write
from tests.web.visits import play_solo, shown, start_sheet, visit

SAVED_RULES = [{"title": "Chez nous", "rules": {"deck": 32}, "players": 4}]


def stored_by(page, host) -> dict[str, object]:
    play_solo(page, host, rules={"contracts": ["queens"], "deck": 32})
    play_barbu([page])
    visit(page, host, "/progress").wait_for_selector(".bars")
    progress = page.locator(".bars").inner_text()
    page.evaluate("""localStorage['tablee:learnt'] = '{"guided": true, "tricks": true}'""")

    table = play_solo(page, host)
    play_barbu([page], 3)
    page.wait_for_selector(".my-turn .playable")
    expected = {"table": table.id, "shown": shown(page), "progress": progress}

    start_sheet(page, host)
    write(page, "barbu", taker="Player 3")
    expect_saved(page)
    begin(page, "queens")
    key_in(page, 0, 4, 0)  # and it stays a draft
    expected |= {"sheet": page.url.rpartition("/")[2], "totals": [0, 160, 80, 0]}
    page.evaluate("(text) => (localStorage['tablee:rules:barbu'] = text)", json.dumps(SAVED_RULES))

    with visit(page, host, "/device").expect_download() as download:
        button(page, "Save everything to a file").tap()
    (storage,) = page.context.storage_state(indexed_db=True)["origins"]
    del storage["origin"]
    file = json.loads(download.value.path().read_bytes())
    return {"expected.json": expected, "storage.json": storage, "file.json": file}


if __name__ == "__main__":
    (folder := RELEASED / f"device-{int(sys.argv[1])}").mkdir()
    with (
        tempfile.TemporaryDirectory() as root,
        FileHost(Path(root), site_files(build_engine())) as host,
        launched(programs.chromium()) as browser,
    ):
        for name, content in stored_by(open_device(browser, host.url), host).items():
            (folder / name).write_text(json.dumps(content, ensure_ascii=False) + "\n", "utf-8")
