"""Phones and desks in real Chromium, and what a player does on them."""

import socket
import threading
import time
from contextlib import contextmanager, suppress

from playwright.sync_api import expect, sync_playwright

from tests.serving import until
from tests.web.storage import store

PHONE, TABLET, DESK = (360, 700), (1024, 768), (1280, 800)
QUIET = [
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP here.local 127.0.0.1,MAP *.local ~NOTFOUND",  # asks no network
]
# A test's engine lives for seconds, so only its hottest code is worth optimizing.
SHORT_LIVED = [*QUIET, "--js-flags=--wasm-tiering-budget=2000000000"]

PATIENCE_MS = 30_000  # only a failing test waits this long

expect.set_options(timeout=PATIENCE_MS)

# A test taps faster than any hand. To the page, each tap comes a second after the last, and is no
# double tap, unless `window.isHurried` is set.
UNHURRIED = """{
  let ahead = 0;
  addEventListener("click", (tap) => {
    if (!window.isHurried) ahead += 1000;
    const detail = window.isHurried ? tap.detail : Math.min(tap.detail, 1);
    const timeStamp = tap.timeStamp + ahead;
    Object.defineProperties(tap, { detail: { value: detail }, timeStamp: { value: timeStamp } });
  }, true);
}"""


@contextmanager
def launched(executable):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=SHORT_LIVED)
        yield browser
        browser.close()


def open_device(browser, url, size=PHONE, **settings):
    """A page in a context of its own. Whatever reaches its console as an error is in `faults`."""
    context = browser.new_context(
        **{
            "base_url": url,
            "viewport": {"width": size[0], "height": size[1]},
            "has_touch": size != DESK,
            "is_mobile": size != DESK,
            "locale": "en",
            "reduced_motion": "reduce",
            "service_workers": "block",
        }
        | settings
    )
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(UNHURRIED)
    page = context.new_page()
    page.faults = []

    def note(line):
        if line.type == "error":
            page.faults.append(f"{line.text} at {line.location['url']}")

    page.on("console", note)
    page.on("pageerror", lambda error: page.faults.append(error.stack))
    return page


def with_eyes(page, eyes):
    """`usual`; the browser's text at `200%`; or Tablée's own `large` setting."""
    if eyes == "200%":
        session = page.context.new_cdp_session(page)
        session.send("Page.enable")
        session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    elif eyes == "large":
        page.goto("/static/art/icon.svg")
        store(page, preferences={"large": True})
    return page


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def pick_preset(within, title):
    """Only three are shown at first. Gives its button."""
    preset = within.locator(".presets [aria-pressed]:visible")
    preset.first.wait_for()
    preset = preset.filter(has=preset.page.get_by_text(title, exact=True))
    if not preset.count():
        press(button(within, "More presets"))
    press(preset)
    return preset


def share_this_device(page):
    """From the page of a new table."""
    press(page.get_by_label("On this device"))
    press(button(page, "Share this device"))


def invite_players(page):
    press(page.get_by_label("A phone each"))
    press(button(page, "Invite players"))


def downloaded_record(page):
    """From the results."""
    page.locator(".finale .round").click()
    with page.expect_download() as download:
        page.locator("dialog [download]").click()
    page.keyboard.press("Escape")
    return download.value.path()


def sit(page, table, seat=0, host=False):
    page.goto(f"/t/{table.id}#seat={table.tokens[seat]}&host={table.host_token if host else ''}")
    expect(page.locator(".table, .finale, .seat-list")).to_be_visible()
    return page


def share(page, table, seats=None):
    """Open the table on a device that holds these seats, or every person's."""
    tokens = [table.tokens[seat] for seat in seats or table.tokens]
    page.goto("/static/art/icon.svg")
    store(page, **{f"game:{table.id}": {"tokens": tokens}})
    page.goto(f"/t/{table.id}")
    expect(page.locator(".table")).to_be_visible()
    return page


_ABOUT_TO_PRESS = """(element) => [
  navigator.maxTouchPoints,
  element.closest("a[href]:not([download], [target])") !== null,
]"""


def press(locator):
    """A finger on a phone, and the mouse on a desk. A link is followed before this returns."""
    has_touch, is_link = locator.evaluate(_ABOUT_TO_PRESS)  # once its page has loaded
    if not has_touch or _is_desk(locator.page):
        locator.click()
    elif is_link:
        # Unlike a click, a tap does not wait. The next step could run on the old page.
        with locator.page.expect_navigation(wait_until="commit"):
            locator.tap()
    else:
        locator.tap()


@contextmanager
def hurried(page):
    """Within this, the page sees taps at the speed that they are made."""
    page.evaluate("window.isHurried = true")
    yield
    page.evaluate("window.isHurried = false")


def double_tap(control, then=None):
    """Two touches at one point. The first brings up `then`, which is put under the second.

    They carry their own times, so they are as close however slow the machine is.
    """
    page = control.page
    control.tap(trial=True)  # which waits for it, and scrolls to it
    box, session = control.bounding_box(), page.context.new_cdp_session(page)
    point, start = (
        {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2},
        time.time(),
    )

    def touch(at):
        for kind, points, delay in ("touchStart", [point], 0), ("touchEnd", [], 0.04):
            event = {"type": kind, "touchPoints": points, "timestamp": at + delay}
            session.send("Input.dispatchTouchEvent", event)
        drawn(page)

    touch(start)
    moved = then and then.evaluate_handle(_UNDER_THE_FINGER, point)
    with hurried(page):
        touch(start + 0.15)
    if moved:
        moved.evaluate("(control) => (control.style.cssText = '')")


_UNDER_THE_FINGER = """(control, { x, y }) => {
  control.style.cssText = "position: fixed; inset: 0; z-index: 99; width: auto; max-width: none";
  if (!control.contains(document.elementFromPoint(x, y))) throw Error("it is out of reach");
  return control;
}"""


def drawn(page):
    """Wait until the page has drawn all that it knows."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def until_on(page, condition):
    """As `until`, but the page's events and routes are handled meanwhile."""
    return until(lambda: drawn(page) or condition())


def _is_desk(page):
    return page.viewport_size["width"] == DESK[0]


# What is due on a Barbu page, the table's version, and a point where a finger would reach it
_DUE = """() => {
  const targets = ["dialog:not(:has([aria-busy=true])) .primary", "[data-contract]",
                   ".confirm:enabled", "[data-name]", ".hand .playable[aria-pressed=true]",
                   ".hand .playable", ".status-bar .gold", ".finale"];
  const front = document.querySelector("dialog") ? targets.slice(0, 1) : targets;
  const target = front.find((one) => document.querySelector(one));
  if (!target || target === ".finale") return [target, null, null];
  const element = document.querySelector(target);
  element.scrollIntoView({ block: "nearest" });
  const box = element.getBoundingClientRect();
  const point = [box.x + box.width / 2, box.y + box.height / 2];
  if (!element.contains(document.elementFromPoint(...point))) throw Error(`${target} is covered`);
  return [target, document.querySelector(".table").dataset.version, point];
}"""
_GONE = """async (selector) => {
  for (let waits = 0; document.querySelector(selector); waits++) {
    if (waits > 6000) throw Error(`${selector} is still there`);
    await new Promise((done) => setTimeout(done, 5));
  }
}"""


def barbu_step(page):
    """Do what is due on this page, if anything is. Gives the selector of what was done.

    A match is some thousand taps, so they go straight to the screen: locators would be slower.
    """
    target, version, point = page.evaluate(_DUE)
    if point:
        (page.mouse.click if _is_desk(page) else page.touchscreen.tap)(*point)
        if target == ".hand .playable":
            page.evaluate(_GONE, ".hand:not(:has([aria-pressed=true]))")
            return barbu_step(page)
        if target == "[data-name]":
            page.evaluate(_GONE, ".confirm:disabled")
            return barbu_step(page)
        here = f".table[data-version='{version}']"
        page.evaluate(_GONE, f"{here} {'dialog' if 'dialog' in target else '.my-turn'}")
    return target


def play_barbu(pages, moves=10_000):
    """Tap until every page shows the results, or this many moves are made."""

    def one_round():
        done = [barbu_step(page) for page in pages]
        if all(target == ".finale" for target in done):
            return moves
        return sum(target not in (None, ".finale") for target in done)

    while moves > 0:
        moves -= until(one_round)


class Wire:
    """A way to the server, on loopback, that can be cut as a network is."""

    def __init__(self, port):
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"
        self._port, self._ends = port, []
        self.up = True
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        self.up = False
        while self._ends:
            self._hang_up(self._ends.pop())

    def close(self):
        self.cut()
        self._hang_up(self._listener)

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                if not self.up:
                    near.close()
                    continue
                far = socket.create_connection(("127.0.0.1", self._port))
                self._ends += [near, far]
                for ends in (near, far), (far, near):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                sink.sendall(data)
        self._hang_up(sink)

    @staticmethod
    def _hang_up(end):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
