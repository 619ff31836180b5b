"""The static site's weight, start, search and memory, beside a bare Pyodide and the native search.

    python -m benchmarks.static_site

Chromium's own slowing of the processor leaves workers alone. So for the slow rows, all of its
processes are stopped for three quarters of every 8 ms.
"""

import gzip
import io
import tarfile
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from scripts import programs
from tablee.site.downloads import PYODIDE, obtain
from tablee.site.engine import build_engine, write_files
from tablee.site.pages import site_files
from tests.web import searches
from tests.web.devices import QUIET, play_barbu
from tests.web.on_site import FileHost, in_sites_python
from tests.web.visits import expect_ready_offline, play_solo, visit

REPEATS = 7
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "locale": "en"}
BARE = {
    "index.html": b"""<script>
      new Worker("worker.js", { type: "module" }).onmessage = () =>
        (document.body.innerHTML = "<p class=started>Started</p>");
    </script>""",
    "worker.js": b"""import { loadPyodide } from "./package/pyodide.mjs";
      postMessage((await loadPyodide()).runPython("1"));""",
}
_WHEN_SHOWN = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve(performance.now());
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, changes);
  look();
})"""


def compressed(data: bytes) -> int:
    return min(len(data), len(gzip.compress(data)))


def first_screen(browser, host, files) -> str:
    """In French, which weighs more. The engine's download begins once the page is drawn."""
    page = browser.new_page(**PHONE | {"locale": "fr"})
    page.route("**/device/start.js", lambda route: route.abort())
    host.requests.clear()
    visit(page, host).wait_for_selector(".game")
    page.wait_for_load_state("networkidle")
    page.close()
    names = {path.split("/", 3)[3] or "index.html" for path, _status in host.requests}
    sent = [files[name] for name in names]
    plain, small = sum(map(len, sent)), sum(map(compressed, sent))
    return f"{small / 1e3:.0f} kB compressed, {plain / 1e3:.0f} kB plain, in {len(sent)} files"


def own_processes(context) -> list[psutil.Process]:
    found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    return [psutil.Process(one["id"]) for one in found["processInfo"]]


@contextmanager
def slowed(context, times):
    done, processes = threading.Event(), own_processes(context)

    def hold_back():
        while times > 1 and not done.is_set():
            for signal, seconds in ("suspend", 0.002 * (times - 1)), ("resume", 0.002):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, signal)()
                time.sleep(seconds)

    (thread := threading.Thread(target=hold_back)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def start_ms(context, url, selector, slowing) -> float:
    page = context.new_page()
    page.goto(f"{url.partition('#')[0]}missing.txt")  # so that its process exists, to be slowed
    with slowed(context, slowing):
        page.goto(url, wait_until="commit")
        ms = page.evaluate(_WHEN_SHOWN, selector)
    page.close()
    return ms


def starts(context, game_url, bare_url, slowing) -> str:
    pages = (game_url, ".hand .playable"), (bare_url, ".started")
    rounds = [[start_ms(context, *page, slowing) for page in pages] for _ in range(REPEATS + 1)]
    own, bare = map(median, zip(*rounds[1:], strict=True))
    return f"{own:.0f} ms, bare Pyodide {bare:.0f} ms: {own / bare:.2f} times"


def expert(context, host, slowing) -> str:
    page, source = context.new_page(), Path(searches.__file__).read_text("utf-8")
    in_sites_python(page, host, source, "0")
    with slowed(context, slowing):
        own = in_sites_python(page, host, "", "expert_ms()")
    page.close()
    native = searches.expert_ms()
    return f"{own:.0f} ms, native {native:.0f} ms: {own / native:.2f} times"


def megabytes(context) -> float:
    """Of the largest process that draws a page, without what it shares with the others."""
    pages = [one for one in own_processes(context) if "--type=renderer" in " ".join(one.cmdline())]
    return max(one.memory_full_info().uss for one in pages) / 1e6


def memory(context, host, bare_url) -> str:
    page = context.new_page()
    page.goto(bare_url)
    page.wait_for_selector(".started")
    bare = megabytes(context)
    page.close()
    page = context.new_page()
    page.emulate_media(reduced_motion="reduce")  # or a tap may miss a card that is being dealt
    play_solo(page, host, "Expert", {"contracts": ["salad", "tricks"]})
    play_barbu([page], 20)
    own = megabytes(context)
    page.close()
    return f"{own:.0f} MB against `expert`, bare Pyodide {bare:.0f} MB: {own / bare:.2f} times"


def measure(chromium, folder, host, files):
    settings = {"executable_path": programs.chromium(), "args": QUIET}
    browser = chromium.launch(**settings)
    yield "first screen", first_screen(browser, host, files)
    browser.close()
    plain, small = sum(map(len, files.values())), sum(map(compressed, files.values()))
    yield "in all", f"{small / 1e6:.2f} MB compressed, {plain / 1e6:.2f} MB plain"

    write_files(host.root / "bare", BARE)
    with tarfile.open(fileobj=io.BytesIO(obtain(PYODIDE))) as archive:
        archive.extractall(host.root / "bare", filter="data")  # dated 1985, so long cached
    bare_url = f"http://127.0.0.1:{host.port}/bare/"
    context = chromium.launch_persistent_context(folder / "profile", **settings, **PHONE)
    context.set_default_timeout(120_000)
    expect_ready_offline(page := visit(context.new_page(), host))
    play_solo(page, host, "Expert", {})
    game_url = page.url
    page.close()
    for slowing, label in (1, ""), (4, ", slowed"):
        yield f"to a card{label}", starts(context, game_url, bare_url, slowing)
        yield f"expert{label}", expert(context, host, slowing)
    yield "memory", memory(context, host, bare_url)
    context.close()


if __name__ == "__main__":
    files = site_files(build_engine())
    with (
        tempfile.TemporaryDirectory() as name,
        FileHost(Path(name) / "host", files) as host,
        sync_playwright() as playwright,
    ):
        for title, figures in measure(playwright.chromium, Path(name), host, files):
            print(f"{title:20}{figures}", flush=True)
