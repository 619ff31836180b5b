"""The frames that Chromium drops while tricks are played, with its processor slowed four times.

    python -m benchmarks.frames

They are counted from its trace, as in its Performance panel. In a partial frame the cards move on
time, but a change to the page comes late. The peer is a bare page on which one square moves.
"""

import json
import tempfile
from collections import Counter
from functools import partial

from scripts.programs import chromium
from tablee import Barbu
from tests.serving import Client, Server
from tests.web.devices import DESK, PHONE, launched, open_device, sit

SLOWING, TRICKS = 4, 10
BARE = """<style>@keyframes move { to { translate: 200px } }</style>
  <div style="width: 80px; height: 80px; background: red; animation: move 1s infinite"></div>"""


def frames(page, action) -> str:
    browser = page.context.browser
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline.frame"])
    action()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    seen = Counter(
        "partial" if event["args"].get("hasPartialUpdate") else event["name"] for event in events
    )
    return f"{seen['DrawFrame']} drawn, {seen['DroppedFrame']} dropped, {seen['partial']} partial"


def play_tricks(page, table):
    """The moves go by the API, so that the page runs nothing but its own code."""
    for _trick in range(TRICKS):
        while (state := table.state(0))["view"]["to_act"] != 0:
            page.wait_for_timeout(100)
        page.wait_for_timeout(2500)  # for the page to catch up
        table.move(state["legal"][0])


def measure(browser, server, client):
    for name, size in ("phone", PHONE), ("desk", DESK):
        page = open_device(browser, server.url, size, reduced_motion="no-preference")
        page.set_content(BARE)
        yield f"{name}, bare page", frames(page, partial(page.wait_for_timeout, 10_000))

        bots = dict.fromkeys("123", "casual")
        rules = {"contracts": ["salad"]}
        table = client.open("barbu", 4, "Ana", bots=bots, rules=rules, pace_ms=Barbu.usual_pace_ms)
        page = open_device(browser, server.url, size, reduced_motion="no-preference")
        sit(page, table).locator(".felt").click()  # which turns the sound on
        page.wait_for_timeout(2000)
        yield f"{name}, tricks", frames(page, partial(play_tricks, page, table))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        Client(server.url) as client,
        launched(chromium()) as browser,
    ):
        for title, figures in measure(browser, server, client):
            print(f"{title:20}{figures}", flush=True)
