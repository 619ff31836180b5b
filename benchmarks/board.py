"""How soon the analysis board answers a tap, beside a hint's time: `python -m benchmarks.board`.

It runs in Chromium, served and as the static site. A salad is reviewed, and another player's
card is opened while the graph is still being worked out. Then a line is begun there.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from msgspec import to_builtins
from playwright.sync_api import sync_playwright

from scripts import programs
from tablee import Barbu, BarbuRules, Record, make_bot
from tablee.bots.arena import play_match
from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.serving import Server
from tests.web.devices import QUIET
from tests.web.on_site import FileHost

DEALS = 12
NAMES = ["Ana", "Bo", "Cy", "Di"]
_TIME_A_HINT = """async (position) => {
  const main = document.querySelector("script[type=module]").src;
  const { api } = await import(new URL("lib/api.js", main));
  const start = performance.now();
  await api("POST", "/board/hint", position);
  return performance.now() - start;
}"""
_TIME_A_TAP = """async ([control, awaited]) => {
  const start = performance.now();
  document.querySelector(control).click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(awaited));
  return performance.now() - start;
}"""
_WATCH_FOR_FREEZES = """window.longest = 0;
  new PerformanceObserver((tasks) => {
    for (const task of tasks.getEntries()) longest = Math.max(longest, task.duration);
  }).observe({ type: "longtask" })"""


def one_deal(page, seed: int) -> tuple[float, float, float]:
    """Milliseconds for a hint, for the first figure, and for the first moves of a line."""
    game = Barbu(4, BarbuRules(contracts=("salad",)))
    play_match(game, [make_bot("casual", Random(seed))] * 4, Random(seed))
    at = next(n for n in range(1, 52) if n % 4 and len(game.rewound(n + 1).legal_moves()) > 2)
    position = {"players": NAMES, "rules": game.rules.to_options(), "later_deal": {}}
    position |= {"hands": game.moves[0].hands, "moves": game.moves[1 : at + 1]}
    hint = page.evaluate(_TIME_A_HINT, to_builtins(position))

    text = Record(game, NAMES).to_json().encode()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": text}
    page.locator("input[type=file]").set_input_files(file)
    page.wait_for_selector(".expectation[aria-busy=true]")
    page.wait_for_timeout(hint * (1 + Random(seed).random()))  # a tap may fall anywhere in a search
    figure = page.evaluate(_TIME_A_TAP, [f"[data-move='{at}']", ".moves .best"])
    page.wait_for_selector(".expectation[aria-busy=false]")
    other, begun = ".moves button:not(.was-played)", f".in-line[data-move='{at + 1}']"
    line = page.evaluate(_TIME_A_TAP, [other, begun])
    page.get_by_text("ends on").wait_for()
    return hint, figure, line


def measure(browser, url: str) -> str:
    page = browser.new_page(viewport={"width": 360, "height": 700}, locale="en")
    page.set_default_timeout(180_000)
    page.goto(url)
    one_deal(page, DEALS)  # which waits for the kernels
    page.evaluate(_WATCH_FOR_FREEZES)
    hints, *others = zip(*(one_deal(page, seed) for seed in range(DEALS)), strict=True)
    figure, line = ([time / hint for time, hint in zip(one, hints, strict=True)] for one in others)
    return (
        f"a hint {median(hints):.0f} ms; first figure {median(figure):.1f} times that, at most"
        f" {max(figure):.1f}; a line's first moves {median(line):.1f}, at most {max(line):.1f};"
        f" longest task over 50 ms: {page.evaluate('longest') or 'none'}"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        browser = playwright.chromium.launch(executable_path=programs.chromium(), args=QUIET)
        with Server(folder) as server:
            print("served:", measure(browser, f"{server.url}/board"))
        with FileHost(folder, site_files(build_engine())) as host:
            print("static:", measure(browser, f"{host.url}#/board"))


if __name__ == "__main__":
    main()
