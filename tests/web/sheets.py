"""Score sheets made through the API, and what a scorer does on their page."""

import re

from playwright.sync_api import expect

from tests.web.devices import button, until_on
from tests.web.storage import stored

NAMES = ["Ana", "Bo", "Cy", "Dan", "Eve"]
CHOSEN = {"order": "chosen", "chooser_doubles": True}
BARBU = {"contract": "barbu", "counts": {"king": [0, 0, 1, 0]}}
HEARTS = {"contract": "hearts", "counts": {"heart": [6, 0, 3, 4]}}
QUEENS = {"contract": "queens", "counts": {"queen": [0, 1, 3, 0]}}
TRICKS = {"contract": "tricks", "counts": {"trick": [2, 5, 1, 5]}}


class Sheet:
    def __init__(self, client, *tallies, players=NAMES[:4], rules=CHOSEN):
        opened = client.call("POST", "/api/sheets", {"players": players, "rules": rules})
        self.client, self.id, self.token = client, opened["id"], opened["token"]
        self.path = f"/s/{self.id}"
        for tally in tallies:
            self.edit(action="enter", tally=tally)

    def state(self):
        return self.client.call("GET", f"/api/sheets/{self.id}")

    def deals(self):
        """Each deal's declarer and tally."""
        return [(deal["declarer"], deal["tally"]) for deal in self.state()["entered"]]

    def seen(self, index):
        """The fields by which an edit names this deal."""
        deal = self.state()["entered"][index]
        return {"deal": deal["id"], "stamp": deal["stamp"]}

    def edit(self, **edit):
        """As another device would."""
        revision = self.state()["revision"]
        edit |= {"id": f"edit-{revision}", "revision": revision}
        self.client.call("POST", f"/api/sheets/{self.id}/edits", edit, self.token)

    def open(self, page):
        page.goto(f"{self.path}#seat={self.token}")
        state = self.state()
        can_stop_or_resume = state["stopped"] or (state["entered"] and not state["over"])
        expect(page.locator(".menu button")).to_have_count(6 + bool(can_stop_or_resume))
        return page


# Where a finger reaches a control.
_REACH = """async (control) => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  for (let waits = 0; control.disabled; waits++) {
    if (waits > 3000) throw Error(`${control.textContent} stays disabled`);
    await pause(10);
  }
  const middle = () => {
    const box = control.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const isReached = () => control.contains(document.elementFromPoint(...middle()));
  for (const block of ["center", "start"]) if (!isReached()) control.scrollIntoView({ block });
  if (!isReached()) throw Error(`${control.textContent} is covered`);
  return middle();
}"""


def tap(control):
    control.page.touchscreen.tap(*control.evaluate(_REACH))


def press(page, *names):
    for name in names:
        tap(button(page, name))


def begin(page, contract):
    tap(page.locator(f"[data-contract={contract}]"))


def key_in(page, *counts, group=0):
    keys = page.locator(".keypad").nth(group).locator("button")
    for count in counts:
        tap(keys.nth(count))


def give(page, name):
    press(page.locator("dialog fieldset .chips"), name)


def write(page, contract, *counts, taker=None):
    begin(page, contract)
    key_in(page, *counts)
    if taker:
        give(page, taker)
    press(page, "Write it down")


def open_deal(page, number):
    """By its last score, far from its title."""
    tap(page.locator("tr.opens").nth(number - 1).locator("td").last)


def choose_contract(page, title):
    if not page.locator(".placing[open]").count():
        tap(page.locator(".placing summary"))
    tap(page.locator(".placing .chips button").filter(has=page.get_by_text(title, exact=True)))


def expect_totals(page, *totals):
    figures = [f"{total:,g}".replace("-", "−") for total in totals]
    expect(page.locator(".score-grid tfoot td")).to_have_text(figures)


def expect_saved(page):
    expect(page.locator("dialog")).to_have_count(0)
    until_on(page, lambda: not any(key.startswith("outbox:") for key in stored(page)))


def exported(page, kind):
    press(page, "Export as CSV")
    with page.expect_download() as download:
        press(page, f"For {kind} spreadsheet")
    expect(page.locator("dialog")).to_have_count(0)
    assert re.fullmatch(r"barbu-\d{4}-\d\d-\d\d\.csv", download.value.suggested_filename)
    return download.value.path()
