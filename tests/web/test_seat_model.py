"""Three devices open links, tabs and rematches at random, against a model of whose seat is whose.

The model knows which tokens work at each table, and which one each device has there. A device may
gain a seat by a token that it had at another table. It loses one only when its token is
renewed, or when it answers that it wants to change.
"""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.length import EVENINGS
from tests.serving import Table, until
from tests.web.devices import button
from tests.web.storage import stored

ONE_DEAL = {"contracts": ["tricks"], "order": "chosen", "deck": 32}
SEATS, MOST_TABS = 4, 2
LOBBY, PLAY, RESULTS = ".seat-list", ".table", ".finale"

# The results do not say whose page they are on, so the page's socket is overheard too.
OVERHEAR = """
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const { type, id, seat, players } = JSON.parse(data);
        if (type === "state") window.heard = { id, name: players[seat] ?? null };
      });
    }
  };
"""
SHOWN = """() => ({
  ...window.heard,
  stage: [".seat-list", ".table", ".finale"].find((stage) => document.querySelector(stage)),
  marked: [...document.querySelectorAll(".seat-list li, .status-bar")]
    .filter((one) => one.textContent.includes("On this device") || one.querySelector(".name"))
    .map((one) => (one.querySelector(".name") ?? one.querySelector("b")).textContent),
  asking: Boolean(document.querySelector("dialog")),
})"""


class Match:
    def __init__(self, table, names, dead):
        self.table, self.id = table, table.id
        self.names = dict(names)  # by each token that works
        self.dead = list(dead)
        self.stage, self.rematch = LOBBY, None


class Device:
    def __init__(self, page):
        page.context.add_init_script(OVERHEAR)
        self.tabs, self.faults = {page: None}, page.faults  # the match that each tab is at
        self.tokens = {}  # by match
        self.ever_had = set()

    def seat(self, match):
        """Its token at this match, if that works."""
        token = self.tokens.get(match)
        return token if token in match.names else None

    def take(self, match, token):
        self.tokens[match] = token
        self.ever_had.add(token)

    def is_known_at(self, match):
        return any(self.seat(other) in match.names for other in self.tokens)

    def stored(self, match):
        tab = next(iter(self.tabs))
        return stored(tab).get(f"game:{match.id}", {"tokens": []})["tokens"]

    def working(self, match):
        return [token for token in self.stored(match) if token in match.names]

    def tabs_at(self, match):
        return [tab for tab, at in self.tabs.items() if at is match]

    def new_tab(self):
        if len(self.tabs) == MOST_TABS:
            oldest = next(iter(self.tabs))
            del self.tabs[oldest]
            oldest.close()
        tab = next(iter(self.tabs)).context.new_page()
        tab.on("pageerror", lambda error: self.faults.append(error.stack))
        self.tabs[tab] = None
        return tab

    def open(self, tab, match, token=None):
        tab.goto(f"/t/{match.id}" + (f"#seat={token}" if token else ""))
        self.arrive(tab, match)

    def leave(self, match):
        for tab in self.tabs_at(match):
            tab.goto("/review")
            self.tabs[tab] = None

    def arrive(self, tab, match):
        """However it comes, a device that a table knows has a seat there."""
        self.tabs[tab] = match
        expect(tab.locator(match.stage)).to_be_visible()
        if self.is_known_at(match) and not self.seat(match):
            until(lambda: self.working(match))
            self.check_storage(match)

    def check_storage(self, match):
        working = self.working(match)
        assert len(working) <= 1, "it holds two seats"
        if self.seat(match):
            assert working == [self.seat(match)], "it has lost its seat"
        elif working:
            assert working[0] in self.ever_had, "it has a seat that nobody gave it"
            self.take(match, working[0])

    def check_tab(self, tab, match):
        def is_right():
            self.check_storage(match)
            name = match.names.get(self.seat(match))
            marked = [name] if name and match.stage != RESULTS else []
            due = {"id": match.id, "name": name, "stage": match.stage, "marked": marked}
            return tab.evaluate(SHOWN) == due | {"asking": False}

        until(is_right)


class Evening:
    def __init__(self, client, pages, rng):
        self.client, self.rng = client, rng
        table = client.open("barbu", SEATS, "Ana", "Bo", rules=ONE_DEAL, wait_for_host=True)
        renewed = table.call("POST", "/seats/0/token", token=table.tokens[0])["token"]
        first = Match(table, {renewed: "Ana", table.tokens[1]: "Bo"}, dead=[table.tokens[0]])
        self.matches = [first]
        self.devices = [Device(page) for page in pages]
        for device, token in zip(self.devices, [*first.names, None], strict=True):
            device.open(self.tab_of(device), first, token)
            if token:
                device.take(first, token)
        self.guests = iter(["Cy", "Di"])

    def check(self):
        for device in self.devices:
            for match in self.matches:
                for tab in device.tabs_at(match):
                    device.check_tab(tab, match)
                device.check_storage(match)
        for match in self.matches:
            state = match.table.state()
            seats = zip(state["players"], state["seats"], strict=True)
            people = [name for name, seat in seats if seat["person"]]
            assert sorted(people) == sorted(match.names.values()), "a seat was taken twice"

    def tab_of(self, device):
        return self.rng.choice(list(device.tabs))

    def any_visit(self):
        return self.rng.choice(self.devices), self.rng.choice(self.matches)

    def seated_visit(self, matches):
        """A device, and one of these matches where it has a seat."""
        visits = [(one, match) for one in self.devices for match in matches if one.seat(match)]
        return self.rng.choice(visits) if visits else (None, None)

    def follow(self, device, match, token, change=False):
        """Open a seat's link, in a tab that is open or a new one."""
        tab = device.new_tab() if self.rng.random() < 0.3 else self.tab_of(device)
        device.open(tab, match, token)
        question = tab.get_by_role("dialog", name="Another player's link")
        until(lambda: question.count() or not tab.evaluate("location.hash"))
        works = token in match.names
        is_a_trade = works and device.seat(match) not in (None, token)
        assert question.count() == is_a_trade, "it asks before a trade of seats, and only then"
        if is_a_trade:
            device.check_storage(match)
            button(tab, f"Play as {match.names[token]}" if change else "Keep my seat").tap()
        if works and (change or not is_a_trade):
            device.take(match, token)

    # The steps. One that is not possible yet does nothing.

    def renew_a_token(self):
        """Whoever had it is given the new link, most of the time."""
        match = self.rng.choice(self.matches)
        old = self.rng.choice(list(match.names))
        holders = [device for device in self.devices if device.seat(match) == old]
        name = match.names.pop(old)
        seat = match.table.state()["players"].index(name)
        new = match.table.call("POST", f"/seats/{seat}/token", token=old)["token"]
        match.names[new] = name
        match.dead.append(old)
        self.check()
        if holders and self.rng.random() < 0.7:
            self.follow(holders[0], match, new, change=True)

    def open_an_old_link(self):
        device, match = self.seated_visit(self.matches)
        if device:
            self.follow(device, match, self.rng.choice(match.dead))

    def open_its_own_link(self):
        device, match = self.seated_visit(self.matches)
        if device:
            self.follow(device, match, device.seat(match))

    def open_anothers_link(self, change=False):
        device, match = self.any_visit()
        others = [token for token in match.names if token != device.seat(match)]
        self.follow(device, match, self.rng.choice(others), change)

    def open_anothers_link_and_change(self):
        self.open_anothers_link(change=True)

    def open_a_plain_link(self):
        device, match = self.any_visit()
        device.open(self.tab_of(device), match)

    def open_a_second_tab(self):
        device, match = self.any_visit()
        device.open(device.new_tab(), match)

    def reload(self):
        device = self.rng.choice(self.devices)
        tab = self.tab_of(device)
        tab.reload()
        if match := device.tabs[tab]:
            device.arrive(tab, match)

    def sit_down(self):
        match = self.matches[-1]
        standing = [device for device in self.devices if not device.seat(match)]
        if not standing or match.stage != LOBBY or len(match.names) == SEATS:
            return
        device = self.rng.choice(standing)
        tab = self.tab_of(device)
        device.open(tab, match)
        if not device.seat(match):
            name = next(self.guests)
            tab.get_by_label("Your name").fill(name)
            button(tab, "Sit down").tap()
            expect(tab.get_by_text("On this device")).to_be_visible()
            [token] = device.stored(match)
            match.names[token] = name
            device.take(match, token)

    def start(self):
        match = self.matches[-1]
        match.table.host("POST", "/start", {"bot": "baseline"})
        match.stage = PLAY

    def finish(self):
        """Bots stand in for everyone, and each tab closes the deal's scores."""
        match = self.matches[-1]
        self.start()
        for seat in range(SEATS):
            match.table.host("PUT", f"/seats/{seat}/bot", {"bot": "baseline"})
        match.stage = RESULTS
        for device in self.devices:
            for tab in device.tabs_at(match):
                expect(tab.locator(".finale, dialog .report").first).to_be_visible()
                tab.keyboard.press("Escape")

    def ask_for_a_rematch(self):
        device, match = self.seated_visit(self.matches[-1:])
        if not device:
            return
        table, tab = match.table, self.tab_of(device)
        device.open(tab, match)
        for other in self.devices:
            if other is not device and self.rng.random() < 0.8:
                other.leave(match)  # so it does not hear of the rematch
        self.finish()
        button(tab, "Rematch").tap()
        expect(tab.locator(LOBBY)).to_be_visible()

        following = Table(self.client, table.state()["rematch"], table.host_token)
        match.rematch = Match(following, match.names, match.dead)
        self.matches.append(match.rematch)
        device.take(match.rematch, device.seat(match))
        device.arrive(tab, match.rematch)
        for number, seat in enumerate(following.state()["seats"]):
            if not seat["person"]:  # which leaves room to sit down
                following.host("DELETE", f"/seats/{number}/bot")

    def awaited(self):
        """A player who has not come to a rematch, and the match before it. One may be asked for."""
        if not self.absentees():
            self.ask_for_a_rematch()
            self.check()
        absentees = self.absentees()
        return self.rng.choice(absentees) if absentees else self.seated_visit(self.matches[:-1])

    def absentees(self):
        return [
            (device, match)
            for device in self.devices
            for match in self.matches[:-1]
            if device.seat(match) in match.rematch.names and match.rematch not in device.tokens
        ]

    def join_by_the_button(self):
        device, match = self.awaited()
        if device:
            tab = self.tab_of(device)
            device.open(tab, match)
            button(tab, "Join the rematch").tap()
            expect(tab).to_have_url(match.rematch.table.page)
            device.arrive(tab, match.rematch)

    def join_by_the_bare_link(self):
        device, match = self.awaited()
        if device:
            device.open(self.tab_of(device), match.rematch)

    def join_from_the_home_page(self):
        device, match = self.awaited()
        if device:
            tab = self.tab_of(device)
            tab.goto("/")
            tab.locator(f".resume a[href='/t/{match.rematch.id}']").tap()
            expect(tab).to_have_url(match.rematch.table.page)
            device.arrive(tab, match.rematch)


# Every evening has them all, in an order of its own, so that even a short one tries each.
STEPS = [
    Evening.renew_a_token,
    Evening.open_an_old_link,
    Evening.open_its_own_link,
    Evening.open_anothers_link,
    Evening.open_anothers_link_and_change,
    Evening.open_a_plain_link,
    Evening.open_a_second_tab,
    Evening.reload,
    Evening.sit_down,
] * 2 + [
    Evening.start,
    Evening.join_by_the_button,
    Evening.join_by_the_bare_link,
    Evening.join_from_the_home_page,
]


@pytest.mark.parametrize("seed", range(EVENINGS))
@pytest.mark.long
def test_no_device_loses_a_working_seat_unasked_or_holds_two(device, client, seed):
    rng = Random(seed)
    evening = Evening(client, [device() for _ in range(3)], rng)
    for step in rng.sample(STEPS, len(STEPS)):
        print(step.__name__)  # a failure shows the steps that led to it
        step(evening)
        evening.check()
    assert len(evening.matches) > 1, "with no rematch, this shows too little"
