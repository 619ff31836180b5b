"""Play on the static site in Firefox and WebKitGTK: `python -m scripts.other_browsers [NAME…]`.

It takes minutes, so the tests play only on the served pages. `scripts/programs.py` obtains both.
"""

import json
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.web.on_site import FileHost
from tests.web.other_browsers import BROWSERS, opened

RULES = json.dumps({"contracts": ["salad", "domino"], "deck": 32})

FIRST_VISIT = """
  await see(".game");
  (await load("storage/preferences.js")).prefer({ language: "en", bot: "expert" });
  await see(".offline-line.ready");
  return navigator.userAgent;
"""
BEGIN = """
  await tap("button", "Play solo");
  await tap("[aria-label=Hint]:enabled");
  const hint = (await see(".advice", "Best")).textContent;
  await playUntil(() => hand().length === 5);
  await see(".my-turn");
  return { hint, hand: hand(), address: location.href };
"""
RESUME = "await see('.my-turn'); return hand();"
FINISH = """
  await playUntil(() => find(".finale"));
  const totals = [...document.querySelectorAll("tfoot td")].map((cell) => cell.textContent);
  await tap("a", "Review the deals");
  await see(".moves .best");
  return totals;
"""
PROGRESS = """
  return (await see(".bars")).innerText.replace(/\\s+/g, " ");
"""
SCOREPAD = """
  await tap("button", "Start the sheet");
  await tap("[data-contract]");
  for (const count of [1, 2, 3]) await tap(".keypad button", String(count)), await pause(600);
  await tap("button:enabled", "Write it down");
  await see("tfoot");
  const { idsOf } = await load("storage/things.js");
  while (idsOf("outbox").length) await pause(50);
  return [...document.querySelectorAll("tfoot td")].map((cell) => cell.textContent);
"""


def play(visit, host) -> None:
    def at(path, script):
        return visit(f"{host.url}#{path}", script)

    print(at("/", FIRST_VISIT))
    host.stop()
    begun = at(f"/new/barbu?rules={RULES}", BEGIN)
    print("  With the file server stopped:", begun["hint"].strip()[:70])
    table = begun["address"].partition("#")[2]
    for _visit in range(5):  # each leaves a page that the browser may freeze
        assert at(table, RESUME) == begun["hand"]
    print("  The match was resumed, ended and reviewed. Totals:", *at(table, FINISH))
    print("  Its mistakes were worked out:", at("/progress", PROGRESS))
    assert at("/pad", SCOREPAD) == ["5", "10", "15", "35"]
    print("  The scorepad adds up.")


if __name__ == "__main__":
    files = site_files(build_engine())
    for name in sys.argv[1:] or BROWSERS:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            host = stack.enter_context(FileHost(folder / "host", files))
            play(stack.enter_context(opened(name, folder)), host)
