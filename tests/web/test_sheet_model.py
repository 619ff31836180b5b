"""Two writers on the real page's client and the real server, against a model of what each meant.

The model knows nothing of stamps, revisions or queues. It has each writer's intent as he saw it,
and plays the intents in the order in which the server accepted them.
"""

import re
from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.length import EVENINGS

RULES = {
    "order": "chosen-by-all",
    "chooser_doubles": True,
    "contracts": ["queens", "barbu", "salad"],
}
PLAYERS, STEPS = 4, 120

# The network is "up", "cut", or "lossy": there a request arrives, and its answer does not.
NETWORK = """
  const real = fetch;
  window.fetch = async (url, request) => {
    const network = sessionStorage.network ?? "up";
    if (!String(url).includes("/api/sheets/") || !request) return real(url, request);
    if (network === "cut") throw new TypeError("cut");
    const response = await real(url, request);
    if (url.endsWith("/edits") && response.ok) {
      const accepted = [JSON.parse(request.body).id, (await response.clone().json()).revision];
      const earlier = JSON.parse(localStorage.accepted ?? "[]");
      localStorage.accepted = JSON.stringify([...earlier, accepted]);
    }
    if (network === "lossy") throw new TypeError("lost");
    return response;
  };
"""
# The page's own client shows itself at its next turn of polling.
FIND_CLIENT = """async () => {
  const { SheetClient } = await import("/static/scorepad/client.js");
  const { sync } = SheetClient.prototype;
  await new Promise((found) => {
    SheetClient.prototype.sync = function () {
      found((window.sheet = this));
      return sync.call(this);
    };
    const nudge = () => {
      dispatchEvent(new Event("online"));
      if (!window.sheet) setTimeout(nudge, 10);
    };
    nudge();
  });
  while (!sheet.state) await sheet.sync();
}"""
SEEN = """() => {
  const { evening, outbox, blocked, isHeld } = sheet;
  const [undo, redo] = ["undo", "redo"].map((step) => evening.canStep[step] && evening.state[step]);
  const next = evening.next && [evening.next.declarer, evening.remaining(evening.next.declarer)];
  return { rows: evening.rows, next, undo, redo, outbox, blocked, isHeld, totals: evening.totals };
}"""


class Writer:
    def __init__(self, page, path, rng, intents):
        self.page, self.rng, self.intents = page, rng, intents
        self.steps_offline = 0
        page.add_init_script(NETWORK)
        page.goto(path)
        page.evaluate(FIND_CLIENT)

    def act(self):
        seen = self.page.evaluate(SEEN)
        deals = [row for row in seen["rows"] if not row["gap"]]
        gaps = [row for row in seen["rows"] if row["gap"]]
        acts = [self.change_network, self.change_network, self.sync, self.sync, self.reload]
        acts += [lambda: self.enter(*seen["next"])] * 5 * bool(seen["next"])
        acts += [lambda: self.correct(self.rng.choice(deals))] * 3 * bool(deals)
        acts += [lambda: self.remove(self.rng.choice(deals))] * bool(deals)
        acts += [lambda: self.correct(self.rng.choice(gaps))] * 2 * bool(gaps)
        for action in ("undo", "redo"):
            if seen[action]:
                acts += [lambda action=action: self.step(action, seen[action])] * 3
        if seen["isHeld"]:  # the page offers nothing else, and counts nothing that was refused
            assert not any(row["waiting"] for row in seen["rows"])
            acts = [*acts[:5], *[lambda: self.settle(seen)] * 8]
        self.rng.choice(acts)()

    def do(self, script, argument, **intent):
        """Run it, note the edit that it queued, and let the client do what it can."""
        queued = self.page.evaluate(
            f"""async (argument) => {{
              const {{ setItem }} = Storage.prototype;
              let first;
              Storage.prototype.setItem = function (key, value) {{
                if (key.includes("outbox:")) first ??= JSON.parse(value).value?.at(-1);
                setItem.call(this, key, value);
              }};
              await ({script})(argument);
              Storage.prototype.setItem = setItem;
              await sheet.sync();
              return first;
            }}""",
            argument,
        )
        self.intents[queued["id"]] = {"deal": queued.get("deal"), "writer": self} | intent

    def tally(self, contract):
        def shares(total):
            takers = Counter(self.rng.randrange(PLAYERS) for _ in range(total))
            return [takers[seat] for seat in range(PLAYERS)]

        totals = {"queens": {"queen": 4}, "barbu": {"king": 1}}.get(contract)
        totals = totals or {"trick": 13, "heart": 13, "queen": 4, "king": 1}
        counts = {key: shares(n) for key, n in totals.items()}
        if contract == "salad" and self.rng.random() < 0.3:  # the king, with no heart
            counts |= {"heart": [0, 13, 0, 0], "king": [1, 0, 0, 0]}
        return {"contract": contract, "counts": counts}

    def enter(self, declarer, remaining):
        tally = self.tally(self.rng.choice(remaining))
        script = "([declarer, tally]) => sheet.enter(sheet.newDraft(declarer, tally))"
        self.do(script, [declarer, tally], was=None, now=(declarer, tally))

    def correct(self, row):
        declarer = row["declarer"] if self.rng.random() < 0.8 else self.rng.randrange(PLAYERS)
        tally = self.tally(row["tally"]["contract"])
        script = "([row, new_]) => sheet.enter({ ...sheet.draftOf(row), ...new_ })"
        changes = {"declarer": declarer, "tally": tally}
        self.do(script, [row, changes], was=content(row), now=(declarer, tally))

    def remove(self, row):
        self.do("(row) => sheet.remove(sheet.draftOf(row))", row, was=content(row), now=None)

    def step(self, action, step):
        """Offline too, the page shows at once the deals that the step leads to."""
        if self.rng.random() < 0.5:
            self.change_network("cut")
        before = self.page.evaluate(SEEN)["rows"]
        self.do(f"(step) => sheet.step('{action}', step)", step, action=action, step=step["id"])
        after = self.page.evaluate(SEEN)
        if self.page.evaluate("sessionStorage.network") == "cut":
            self.steps_offline += 1
            assert after["rows"] != before

    def settle(self, seen):
        reason = re.compile(f"{re.escape(seen['blocked']['message'])}|has also entered deal")
        expect(self.page.get_by_role("alert").filter(has_text=reason)).to_be_in_viewport()
        intent = self.intents[seen["outbox"][0]["id"]]
        intent["told"] = True
        can_insist, rival, is_open = self.page.evaluate(
            "[sheet.canInsist, sheet.rival, Boolean(sheet.turnIfAdded)]"
        )
        is_new = "stamp" not in seen["outbox"][0]
        choices = ["insist"] * (can_insist and (bool(rival) or not is_new))
        choices += ["addAtTheEnd"] * (can_insist and is_new and is_open)
        choice = self.rng.choice([*choices, "discard"])
        intent["insisted"] = intent.get("insisted") or choice != "discard"
        edits = self.page.evaluate(f"(sheet.{choice}(), sheet.outbox)")
        for edit in edits:  # it has taken the other's place, or another turn, as the page said
            moved = self.intents[edit["id"]]
            was = moved["deal"]
            for one in self.intents.values():
                if one["writer"] is self and one["deal"] == was:
                    one["deal"] = edit.get("deal")
            if moved.get("now"):
                moved["insisted"] = moved.get("insisted") or moved["now"][0] != edit["declarer"]
                moved["now"] = (edit["declarer"], moved["now"][1])
        self.page.evaluate("sheet.sync()")

    def change_network(self, network=None):
        network = network or self.rng.choice(["up", "up", "up", "cut", "cut", "lossy"])
        self.page.evaluate("(network) => (sessionStorage.network = network)", network)

    def sync(self):
        self.page.evaluate("sheet.sync().then(() => sheet.sync())")

    def reload(self):
        self.page.reload()
        self.page.evaluate(FIND_CLIENT)

    def finish(self):
        self.change_network("up")
        self.sync()
        while (seen := self.page.evaluate(SEEN))["outbox"]:
            self.settle(seen) if seen["blocked"] else self.sync()

    def accepted(self):
        return self.page.evaluate("JSON.parse(localStorage.accepted ?? '[]')")


def content(row):
    return None if row["gap"] else (row["declarer"], row["tally"])


def modelled(intents, order):
    """Each deal's chooser and counts, once the accepted intents are played in order."""
    deals, undos, redos = {}, [], []
    for edit in order:
        intent = intents[edit]
        if action := intent.get("action"):
            source, target = (undos, redos) if action == "undo" else (redos, undos)
            step, deal, was, now = source.pop()
            assert step == intent["step"], "another step was taken back than the one shown"
            deals[deal] = was
            target.append((step, deal, now, was))
            continue
        deal, held = intent["deal"], deals.get(intent["deal"])
        # A correction of one's own refused edit stands in for it, on what that one had seen.
        saw = [intent["was"], *(one["was"] for one in replaced_by(intents, order, edit))]
        insisted = any(one.get("insisted") for one in [intent, *replaced_by(intents, order, edit)])
        assert held in saw or insisted, "a deal was overwritten by a writer who had not seen it"
        undos.append((edit, deal, held, intent["now"]))
        deals[deal], redos = intent["now"], []
    return {deal: held for deal, held in deals.items() if held}


def replaced_by(intents, order, edit):
    """The same writer's earlier edits of this deal that never reached the sheet."""
    intent, earlier = intents[edit], list(intents)[: list(intents).index(edit)]
    return [
        one
        for key in earlier
        if key not in order
        and (one := intents[key])["writer"] is intent["writer"]
        and one["deal"] == intent["deal"] is not None
    ]


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_each_deal_ends_as_its_writer_saw_it_or_its_writer_was_told(device, client, seed):
    sheet = client.call("POST", "/api/sheets", {"players": list("ABCD"), "rules": RULES})
    rng, intents, path = Random(seed), {}, f"/s/{sheet['id']}#seat={sheet['token']}"
    writers = [Writer(device(refusals=True), path, rng, intents) for _ in range(2)]
    for _ in range(STEPS):
        rng.choice(writers).act()
    for writer in writers:
        writer.finish()

    first_answers = {}
    for edit, revision in sorted((a for w in writers for a in w.accepted()), key=lambda a: a[1]):
        first_answers.setdefault(edit, revision)
    order = list(first_answers)
    state = client.call("GET", f"/api/sheets/{sheet['id']}")
    assert list(first_answers.values()) == list(range(1, state["revision"] + 1)), "not once each"
    held = {one["id"]: (one["declarer"], one["tally"]) for one in state["entered"]}
    assert held == modelled(intents, order)
    assert len(held) == len(state["entered"])
    assert [deal["chooser"] for deal in state["deals"]] == [seat for seat, _tally in held.values()]

    for place, (edit, intent) in enumerate(intents.items()):
        later = list(intents.values())[place + 1 :]
        same_deal = [
            one
            for one in intents.values()
            if one["writer"] is intent["writer"] and one["deal"] == intent["deal"] is not None
        ]
        is_replaced = any(one is other for one in same_deal for other in later)
        # Removing one's own refused deal leaves neither edit anything to do.
        cancels = intent.get("now", ...) is None and replaced_by(intents, order, edit)
        # The other writer may have entered just the same in that turn.
        is_twin = any(intents[one].get("now") == intent.get("now", ...) for one in order)
        assert edit in order or intent.get("told") or is_replaced or cancels or is_twin, intent
    assert len(order) > STEPS / 8, "too few edits got through for this to show anything"
    assert any(intent.get("told") for intent in intents.values())
    assert sum(writer.steps_offline for writer in writers), "nothing was undone offline"
    assert len(state["deals"]) <= state["deals_in_all"] == PLAYERS * len(RULES["contracts"])
    for _seat, tally in held.values():
        hearts, kings = tally["counts"].get("heart"), tally["counts"].get("king")
        assert not hearts or all(map(int.__ge__, hearts, kings)), "an impossible deal counts"
    for writer in writers:
        writer.sync()
        assert writer.page.evaluate("sheet.evening.totals") == state["scores"]
