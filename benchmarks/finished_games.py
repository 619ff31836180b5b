"""What a device's finished games cost it, served and on the static site.

python -m benchmarks.finished_games
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from scripts import programs
from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.serving import Server
from tests.web.devices import QUIET, button, launched
from tests.web.finished import add_finished, finished_on, in_module, made_up
from tests.web.on_site import FileHost

REPEATS = 61
PHONE = {"viewport": {"width": 360, "height": 700}, "locale": "en", "service_workers": "block"}
_NOTE_THE_LIST = """new MutationObserver(() => {
  if (document.querySelector(".resume li")) window.listedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
_LIST = "({ remember }, games) => games.forEach((game) => remember(game.id, game))"


def device_with(browser, home, profile, games):
    """As play leaves it, with one more game in ten given up half-way."""
    context = browser.browser_type.launch_persistent_context(
        profile, executable_path=programs.chromium(), args=QUIET, **PHONE
    )
    context.set_default_timeout(120_000)
    context.add_init_script(_NOTE_THE_LIST)
    page = context.new_page()
    page.goto(f"{home}/device")
    add_finished(page, games)
    lines = [{key: game[key] for key in game.keys() - {"record", "study"}} for game in games]
    given_up = [line | {"id": f"x{line['id'][1:]}", "status": "playing"} for line in lines[::10]]
    in_module(page, "storage/games.js", _LIST, given_up)
    return page


def home_ms(page, home) -> float:
    page.goto("about:blank")
    page.goto(f"{home}/")
    page.wait_for_selector(".resume li")
    listed_at = page.evaluate("listedAt")
    page.goto("about:blank")  # so that its engine does not slow the other device
    return listed_at


def to_a_table_ms(page, home) -> float:
    """From the tap on the home page, straight after the training page."""
    page.goto(f"{home}/training")
    page.wait_for_timeout(10_000)  # by when the static site has started both its engines
    page.locator(".brand").click()
    solo = button(page, "Play solo").first
    solo.wait_for()
    start = time.perf_counter()
    solo.click()
    page.wait_for_selector(".hand .playable")
    taken = time.perf_counter() - start
    page.goto(f"{home}/device")
    return 1000 * taken


def report(label, measure, home, pages, repeats):
    rounds = [[measure(page, home) for page in pages] for _ in range(repeats + 1)][1:]
    first, second = map(median, zip(*rounds, strict=True))
    print(
        f"{label}: {second:.0f} ms against {first:.0f} ms, ratio {second / first:.2f}", flush=True
    )


def compare(browser, where, home, folder):
    studied = [made_up(count, lambda _number: 5) for count in (100, 1000)]
    few, many = (device_with(browser, home, folder / f"{len(g)}", g) for g in studied)
    for page in few, many:
        page.goto("about:blank")
    report(f"{where}, home with 1,000 and with 100", home_ms, home, [few, many], REPEATS)
    many.context.close()
    behind = device_with(browser, home, folder / "behind", made_up(100))
    report(f"{where}, to a table with 100 to study and none", to_a_table_ms, home, [few, behind], 7)
    assert any("study" in game for game in finished_on(behind)), "the coach never began"
    for page in few, behind:
        page.context.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name, launched(programs.chromium()) as chromium:
        root = Path(name)
        with Server(root / "server") as server:
            compare(chromium, "served", server.url, root / "served")
        with FileHost(root / "host", site_files(build_engine())) as host:
            compare(chromium, "site", f"{host.url}#", root / "site")
