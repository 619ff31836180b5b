"""A short game against a real server, in the two engines that are not Chromium."""

import pytest

from scripts import programs
from tests.web.other_browsers import opened

FINDERS = {"firefox": programs.firefox, "webkit": programs.webkit}

PLAY = """
  const faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(`${event.reason}`));
  await see(".my-turn");
  const cards = [...document.querySelectorAll(".hand .card")].map((c) => c.getBoundingClientRect());
  const inSight = cards.filter((c) => c.width > 30 && c.x >= 0 && c.bottom <= innerHeight).length;
  const isDrawn = [...document.querySelectorAll(".hand use")].every((one) => one.getBBox().width);
  await playUntil(() => find(".finale"), 50);
  const totals = [...(await see("tfoot")).querySelectorAll("td")].map((td) => Number(td.innerText));
  return { faults, inSight, isDrawn, totals };
"""


@pytest.mark.parametrize("name", FINDERS)
def test_a_deal_of_barbu_is_played_to_its_results(name, client, tmp_path):
    if not FINDERS[name]():
        pytest.skip(f"{name} was not found: `python -m scripts.programs` obtains it on Debian")
    bots = dict.fromkeys("123", "casual")
    table = client.open("barbu", 4, "Ana", rules={"contracts": ["salad"], "deck": 32}, bots=bots)
    with opened(name, tmp_path) as visit:
        seen = visit(f"{table.page}#seat={table.tokens[0]}", PLAY)
    state = table.state()
    assert state["status"] == "ended"
    assert seen == {"faults": [], "inSight": 8, "isDrawn": True, "totals": state["view"]["scores"]}
