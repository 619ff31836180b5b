"""iOS 18 crashes on WebAssembly's garbage-collected types, so there the site must not use them."""

import json

import pytest

from tests.web.devices import play_barbu
from tests.web.visits import expect_engine, play_solo, shown, visit

# Put before the worker's own code. It gives the worker this device's `navigator`, and reports the
# two modules of Pyodide's that have such types.
_WATCH = """
for (const [name, value] of Object.entries(NAVIGATOR))
  Object.defineProperty(navigator, name, { value });
function report(module) {
  const names = WebAssembly.Module.exports(module).map((one) => one.name);
  for (const name of ["JsvError_Check", "trampoline_call"])
    if (names.length < 5 && names.includes(name)) console.info(`garbage-collected: ${name}`);
  return module;
}
const { compile, Module } = WebAssembly;
WebAssembly.compile = async (bytes) => report(await compile(bytes));
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => report(new Module(bytes)) });
"""
MAC = {"userAgent": "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)", "platform": "MacIntel"}
IPHONE = {
    "userAgent": "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)",
    "platform": "iPhone",
}


def apple(device, navigator, touch_points):
    """A page, and the modules with garbage-collected types that its engine has compiled."""
    page, compiled = device(), []

    def watched(route):
        watch = _WATCH.replace("NAVIGATOR", json.dumps(navigator))
        route.fulfill(body=watch + route.fetch().text(), content_type="text/javascript")

    page.add_init_script(
        f"Object.defineProperty(navigator, 'maxTouchPoints', {{ value: {touch_points} }})"
    )
    page.context.route("**/device/worker.js", watched)
    page.on("console", lambda line: "garbage-collected" in line.text and compiled.append(line.text))
    return page, compiled


def test_an_ipad_plays_against_expert_without_those_types(device, file_host):
    page, compiled = apple(device, MAC, touch_points=5)
    play_solo(page, file_host, "Expert", {"contracts": ["queens"], "deck": 24})
    play_barbu([page], 2)
    assert (shown(page)[0] > 5, compiled) == (True, [])


@pytest.mark.parametrize(
    ("navigator", "touch_points", "modules"), [(IPHONE, 5, 0), (MAC, 0, 2)], ids=["iPhone", "Mac"]
)
def test_an_iphone_avoids_them_and_a_mac_does_not(
    device, file_host, navigator, touch_points, modules
):
    page, compiled = apple(device, navigator, touch_points)
    expect_engine(visit(page, file_host))
    assert len(compiled) == modules
