"""Play on the static site in Firefox and WebKitGTK: `python -m scripts.other_browsers [NAME…]`.

Debian has all that it needs in `firefox-esr`, `webkit2gtk-driver` and `xvfb`. Playwright drives
only its own builds of these two, so this speaks WebDriver, and the page does the tapping.
"""

import json
import os
import socket
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import psutil
from websockets.sync.client import connect

from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.serving import until
from tests.web.on_site import FileHost

PATIENCE_S = 480
RULES = json.dumps({"contracts": ["salad", "domino"], "deck": 32})

_TOOLS = """
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const find = (selector, words = "") =>
    [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(words));
  async function see(selector, words) {
    for (let waits = 0; !find(selector, words); waits++) {
      if (waits > 1200) throw Error(`no ${selector} in: ${document.body.innerText}`);
      await pause(50);
    }
    return find(selector, words);
  }
  const tap = async (selector, words) => (await see(selector, words)).click();
  const hand = () => [...document.querySelectorAll(".hand [data-card]")].map((c) => c.dataset.card);
  async function playUntil(isDone) {
    const due = ["dialog .primary", ".my-turn .playable[aria-pressed=true]", ".my-turn .playable",
                 ".status-bar .gold"];
    for (let seen, since; !isDone(); ) {
      if (seen !== document.body.innerText) [seen, since] = [document.body.innerText, Date.now()];
      if (Date.now() - since > 60_000) throw Error(`stuck at: ${seen}`);
      find(due.find((one) => find(one)) ?? "nothing")?.click();
      await pause(600);
    }
  }
"""
FIRST_VISIT = """
  localStorage["tablee:preferences"] = '{"language": "en", "bot": "expert"}';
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
  await see(".estimates li");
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
  while (Object.keys(localStorage).some((key) => key.includes("outbox"))) await pause(50);
  return [...document.querySelectorAll("tfoot td")].map((cell) => cell.textContent);
"""


def as_promise(script: str) -> str:
    outcome = (
        "(value) => JSON.stringify({ value }), (error) => JSON.stringify({ error: `${error}` })"
    )
    return f"(async () => {{ {_TOOLS} {script} }})().then({outcome})"


@contextmanager
def listening(command, folder):
    """Runs a program, with a free port in place of PORT, and gives that port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    process = psutil.Popen(
        [word.replace("PORT", str(port)) for word in command],
        env=os.environ | {"HOME": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    try:
        until(is_listening)
        yield port
    finally:
        started = [*process.children(recursive=True), process]
        for one in started:
            with suppress(psutil.NoSuchProcess):
                one.terminate()
        psutil.wait_procs(started, timeout=10)


@contextmanager
def firefox(folder):
    command = ["firefox-esr", "--headless", "--profile", str(folder)]
    with (
        listening([*command, "--remote-debugging-port=PORT"], folder) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as line,
    ):

        def ask(method, **params):
            line.send(json.dumps({"id": 1, "method": method, "params": params}))
            answer = json.loads(line.recv(PATIENCE_S))
            assert answer["type"] == "success", answer
            return answer["result"]

        def run(url, script):
            for address in "about:blank", url:
                ask("browsingContext.navigate", **tab, url=address, wait="complete")
            done = ask("script.evaluate", expression=script, target=tab, awaitPromise=True)
            return done["result"]["value"]

        ask("session.new", capabilities={})
        tab = {"context": ask("browsingContext.create", type="tab")["context"]}
        yield run


@contextmanager
def webkit(folder):
    with (
        listening(["xvfb-run", "-a", "WebKitWebDriver", "--port=PORT"], folder) as port,
        httpx.Client(timeout=PATIENCE_S, trust_env=False) as driver,
    ):

        def ask(path, **body):
            answer = driver.post(f"http://127.0.0.1:{port}/session{path}", json=body)
            assert answer.is_success, answer.text
            return answer.json()["value"]

        def run(url, script):
            for address in "about:blank", url:
                ask(f"/{session}/url", url=address)
            return ask(f"/{session}/execute/async", script=f"{script}.then(arguments[0])", args=[])

        wanted = {"alwaysMatch": {"timeouts": {"script": PATIENCE_S * 1000}}}
        session = ask("", capabilities=wanted)["sessionId"]
        yield run


def play(browser, host) -> None:
    def at(path, script):
        outcome = json.loads(browser(f"{host.url}#{path}", as_promise(script)))
        assert "error" not in outcome, outcome["error"]
        return outcome["value"]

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
    files, browsers = site_files(build_engine()), {"firefox": firefox, "webkit": webkit}
    for name in sys.argv[1:] or browsers:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            host = stack.enter_context(FileHost(folder / "host", files))
            play(stack.enter_context(browsers[name](folder)), host)
