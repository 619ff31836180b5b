"""A finger on the rules form, which counts what it does."""

import json
from urllib.parse import parse_qs

from playwright.sync_api import expect

from tests.web.devices import button, pick_preset


class Finger:
    def __init__(self, page, path="/new/barbu"):
        self.page, self.taps, self.typed = page, 0, 0
        page.goto(path)

    def tap(self, locator):
        self.taps += 1
        locator.tap()

    def press(self, name, within=None):
        self.tap(button(within or self.page, name))

    def preset(self, title):
        self.page.locator(".presets").wait_for()
        self.taps += 1 + (not self.page.locator(".presets").get_by_text(title, exact=True).count())
        pick_preset(self.page, title)

    def tick(self, label, within=None):
        self.tap((within or self.page).get_by_label(label).and_(self.page.locator("input")))

    def unfold(self, title):
        self.tap(self.page.locator("summary", has_text=title))

    def choose(self, label, choice, within=None):
        self.taps += 2  # to open the menu, and to choose
        (within or self.page).get_by_role("combobox", name=label).select_option(label=choice)

    def type(self, label, text, within=None):
        """Key by key, over what the field had, as on a phone."""
        self.typed += 1
        (within or self.page).get_by_role("textbox", name=label, exact=True).tap()
        self.page.keyboard.type(text)

    def contract(self, title):
        return self.page.get_by_role("listitem", name=title, exact=True)

    def open(self, title):
        self.tap(self.contract(title).locator("[aria-expanded=false]"))
        return self.contract(title)

    def add(self, title):
        self.press(title, self.page.get_by_role("group", name="Add a contract"))

    def remove(self, title):
        self.press("Remove this contract", self.open(title))

    def price(self, title, label, digits):
        self.type(label, str(digits), self.contract(title))

    def flip(self, title, label):
        field = self.page.get_by_role("textbox", name=label, exact=True)
        self.tap(self.contract(title).locator(".figure", has=field).get_by_role("button"))

    def expect_totals(self, totals):
        expect(self.page.locator(".contract-head bdi")).to_have_text(list(totals))
        figures = [str(total).replace("-", "−") for total in totals.values()]
        expect(self.page.locator(".contract-head .total")).to_have_text(figures)

    def rules(self):
        """Those of the link that the form offers to share."""
        button(self.page, "Share these rules").tap()
        link = self.page.get_by_label("Link", exact=True).input_value()
        button(self.page, "Close").tap()
        return json.loads(parse_qs(link.partition("?")[2])["rules"][0])
