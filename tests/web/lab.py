"""Opening a run in the lab, and reading what it draws as a pupil would: against its axes."""

import csv
import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.web.devices import button

# Only what is seen: the ticks' places and labels, and the marks' boxes, in the screen's pixels.
_READ_CHART = """(svg) => {
  const axis = (name, side) => {
    const ticks = [...svg.querySelectorAll(name)].map((tick) => [
      tick.querySelector("line").getBoundingClientRect()[side],
      Number(tick.textContent.replace("−", "-").replace(/[,%\\s]/g, "")),
    ]);
    const [[from, low], [to, high]] = [ticks[0], ticks.at(-1)];
    return (pixel) => low + ((high - low) * (pixel - from)) / (to - from);
  };
  const [x, y] = [axis(".x-tick", "left"), axis(".y-tick", "top")];
  const toScreen = svg.getScreenCTM();
  const read = (point) => {
    const seen = point.matrixTransform(toScreen);
    return [x(seen.x), y(seen.y)];
  };
  return [...svg.querySelectorAll(".series")].map((series) => ({
    bars: [...series.querySelectorAll("rect")].map((bar) => {
      const { left, right, top, bottom } = bar.getBoundingClientRect();
      return { left: x(left), right: x(right), percent: y(top), foot: y(bottom) };
    }),
    curve: [...(series.querySelector("polyline")?.points ?? [])].map(read),
  }));
}"""


def address(game, games, *rules, seats=2, seed=1):
    query = {"game": game, "seed": seed, "games": games}
    for suffix, options in zip(["", "2"], rules, strict=False):
        query |= {f"seats{suffix}": seats, f"rules{suffix}": json.dumps(options)}
    return f"/lab?{urlencode(query)}"


def topic(page, name):
    """It waits for the run, which may have to compile its kernel."""
    found = page.locator(f"[data-topic={name}]")
    expect(found).to_be_visible(timeout=180_000)
    return found


def drawn(page, name):
    """Each variant's `bars` and `curve`, in the units of the axes."""
    return topic(page, name).locator(".plot > svg:visible").evaluate(_READ_CHART)


def saved(control):
    with control.page.expect_download() as download:
        control.click()
    return download.value


def csv_of(page, letter, delimiter=","):
    """A variant's file: its name, and its rows."""
    file = saved(button(page.get_by_role("group", name=letter, exact=True), "CSV"))
    text = file.path().read_text("utf-8")
    assert text.startswith("\ufeff")
    rows = csv.DictReader(text[1:].splitlines(), delimiter=delimiter)
    return file.suggested_filename, list(rows)
