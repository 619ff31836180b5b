"""Firefox and WebKitGTK, as the system has them.

Playwright drives only its own builds of these two, so this speaks WebDriver, and the page does the
tapping.
"""

import json
import os
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx
import psutil
from websockets.sync.client import connect

from scripts import programs
from tests.serving import until

PATIENCE_S = 480

TOOLS = """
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
  const load = (name) => import(new URL(name, document.querySelector("script[type=module]").src));
  const tap = async (selector, words) => (await see(selector, words)).click();
  const hand = () => [...document.querySelectorAll(".hand [data-card]")].map((c) => c.dataset.card);
  async function playUntil(isDone, paceMs = 600) {
    const due = ["dialog .primary", ".my-turn .playable[aria-pressed=true]", ".my-turn .playable",
                 ".status-bar .gold"];
    for (let seen, since; !isDone(); ) {
      if (seen !== document.body.innerText) [seen, since] = [document.body.innerText, Date.now()];
      if (Date.now() - since > 60_000) throw Error(`stuck at: ${seen}`);
      find(due.find((one) => find(one)) ?? "nothing")?.click();
      await pause(paceMs);
    }
  }
"""


@contextmanager
def running(command, folder):
    """Runs a program whose home is this folder, and ends it with all that it has started."""
    process = psutil.Popen(
        command,
        env=os.environ | {"HOME": str(folder)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        yield process
    finally:
        started = [*process.children(recursive=True), process]
        for one in started:
            with suppress(psutil.NoSuchProcess):
                one.terminate()
        psutil.wait_procs(started, timeout=10)


@contextmanager
def _listening(command, folder):
    """Runs a program, with a free port in place of PORT, and gives that port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def is_listening():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with running([word.replace("PORT", str(port)) for word in command], folder):
        until(is_listening)
        yield port


@contextmanager
def _firefox(folder):
    command = [programs.firefox(), "--headless", "--profile", str(folder)]
    with (
        _listening([*command, "--remote-debugging-port=PORT"], folder) as port,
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
def _webkit(folder):
    with (
        _listening([*programs.webkit(), "--port=PORT"], folder) as port,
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


BROWSERS = {"firefox": _firefox, "webkit": _webkit}


@contextmanager
def opened(name, folder):
    """Gives `visit(url, script)`, which loads a page and returns what the script does there.

    A script is the body of an async function, and may use those of `TOOLS`.
    """
    report = "(value) => JSON.stringify({ value }), (why) => JSON.stringify({ error: `${why}` })"
    with BROWSERS[name](folder) as run:

        def visit(url, script):
            outcome = json.loads(run(url, f"(async () => {{ {TOOLS} {script} }})().then({report})"))
            assert "error" not in outcome, outcome["error"]
            return outcome.get("value")

        yield visit
