"""Four published rule sets, each entered on a phone through the form alone.

No figure is typed with a minus key. `pytest -s` prints what each table takes.
"""

import pytest
from playwright.sync_api import expect

from tablee import BarbuRules, read_rules
from tests.web.forms import Finger

CLUB_TOTALS = {
    "No tricks": -26,
    "No hearts": -30,
    "No queens": -24,
    "Barbu": -20,
    "No last two": -30,
    "Trumps": 65,
    "Domino": 65,
}


@pytest.fixture
def finger(device, request):
    finger = Finger(device())
    yield finger
    print(f"\n{request.node.name}: {finger.taps} taps, {finger.typed} typed fields")


@pytest.mark.on_site_too
def test_the_club_is_a_preset(finger):
    finger.preset("Club")
    finger.unfold("Change the rules")
    finger.expect_totals(CLUB_TOTALS)
    assert BarbuRules.from_options(finger.rules()) == read_rules("club", "barbu")
    assert (finger.taps, finger.typed) == (2, 0)


@pytest.mark.on_site_too
def test_the_club_can_be_built_from_the_classic_rules(finger, audit):
    finger.unfold("Change the rules")
    for label in "Everyone chooses every contract", "In a row", "Chooser leads", "The highest":
        finger.tick(label)
    finger.remove("Salad")
    for title in "No last two", "Trumps", "Domino":
        finger.add(title)
    finger.price("No tricks", "Each trick", 2)
    finger.price("No hearts", "Each heart", 2)
    finger.press("Something else scores", finger.open("No hearts"))
    audit(finger.page)
    finger.press("ace of hearts")
    finger.price("No hearts", "The ace of hearts", 4)
    finger.price("No queens", "Each queen", 6)
    finger.price("Barbu", "The king of hearts", 20)
    finger.price("No last two", "The second-last trick", 10)
    finger.price("No last two", "The last trick", 20)
    for place, digits in ("1st", 45), ("3rd", 5), ("4th", 5):
        finger.price("Domino", place, digits)
    finger.flip("Domino", "3rd")
    finger.choose("Domino opens on", "A rank that the declarer names")
    finger.tick("Like any other card")
    finger.unfold("Doubling")
    finger.tick("Anyone, as in clubs")
    for _double in range(2):
        finger.press("More", finger.page.get_by_role("group", name="Owed doubles"))
    finger.unfold("Playing a trick")
    finger.tick("Only with nothing else")

    finger.expect_totals(CLUB_TOTALS)
    audit(finger.page)
    assert BarbuRules.from_options(finger.rules()) == read_rules("club", "barbu")
    assert finger.taps <= 23
    assert finger.typed <= 10


@pytest.mark.on_site_too
def test_a_table_with_32_cards_and_sweeps(finger):
    finger.preset("Family, 32 cards")
    finger.unfold("Change the rules")
    finger.price("No queens", "Each queen", 10)
    finger.price("Barbu", "The king of hearts", 40)
    finger.price("No last trick", "The last trick", 25)
    finger.press("No last trick", finger.contract("Salad"))
    for title in "No tricks", "No hearts", "No queens", "Salad":
        finger.tick("Sweep", finger.contract(title))
    for place, digits in ("2nd", 25), ("3rd", 0), ("4th", 25):
        finger.price("Domino", place, digits)
    finger.choose("Domino opens on", "Jacks")
    finger.tick("Like any other card")

    penalties = dict.fromkeys(["No tricks", "No hearts", "No queens", "Barbu"], -40)
    finger.expect_totals(penalties | {"No last trick": -25, "Salad": -185, "Domino": 50})
    assert finger.rules() == {
        "contracts": ["tricks", "hearts", "queens", "barbu", "last", "salad", "domino"],
        "order": "chosen-by-all",
        "chooser_leads": True,
        "winner": "highest",
        "deck": 32,
        "domino_start": "J",
        "domino_ace": "plain",
        "sweep": ["tricks", "hearts", "queens", "salad"],
        "points": {"queen": -10, "king": -40, "last": -25, "domino": [50, 25, 0, -25]},
        "own": {"salad": {"points": {"trick": -5, "hearts": -5, "Q": -10, "KH": -40, "last": -25}}},
    }
    assert finger.taps <= 14
    assert finger.typed <= 6


@pytest.mark.on_site_too
def test_a_table_with_a_salad_at_half_price_and_doubles_of_the_chooser(finger):
    finger.preset("Family, short")
    finger.unfold("Change the rules")
    for label in "Everyone chooses every contract", "Chooser leads", "The lowest total":
        finger.tick(label)
    finger.price("No tricks", "Each trick", 10)
    finger.price("No hearts", "Each heart", 10)
    finger.price("No last two", "The last trick", 60)
    finger.press("No last two", finger.contract("Salad"))
    finger.tick("Half price")
    for place, digits in ("1st", 120), ("2nd", 60), ("4th", 0):
        finger.price("Domino", place, digits)
    finger.flip("Domino", "3rd")
    finger.choose("Domino opens on", "A rank that the declarer names")
    finger.unfold("Doubling")
    finger.tick("Only the declarer can be doubled")
    finger.tick("Redoubles")
    finger.unfold("Playing a trick")
    finger.tick("Only with nothing else")

    totals = {"No tricks": 130, "No hearts": 130, "No queens": 80, "Barbu": 80, "No last two": 80}
    finger.expect_totals(totals | {"Salad": 250, "Domino": -200})
    salad = {"trick": 5, "hearts": 5, "Q": 10, "KH": 40, "second-last": 10, "last": 30}
    assert finger.rules() == {
        "contracts": ["tricks", "hearts", "queens", "barbu", "last-two", "salad", "domino"],
        "order": "chosen-by-all",
        "chooser_leads": True,
        "heart_lead": "last-resort",
        "domino_start": "named",
        "doubling": "declarer",
        "redoubles": False,
        "points": {"trick": 10, "heart": 10, "last": 60, "domino": [-120, -60, -20, 0]},
        "own": {"salad": {"points": salad}},
    }
    assert finger.taps <= 16
    assert finger.typed <= 6


@pytest.mark.on_site_too
def test_a_table_with_its_own_order_and_a_contract_of_its_own(finger):
    finger.unfold("Change the rules")
    finger.add("Most tricks")
    finger.add("No last trick")
    finger.press("Invent a contract")
    finger.type("Title", "No kings")
    finger.press("Kings")
    for title, place in [
        ("Barbu", 1),
        ("No kings", 2),
        ("No queens", 3),
        ("No hearts", 4),
        ("Salad", 8),
    ]:
        finger.choose("Place in the list", str(place), finger.contract(title))
    expect(finger.page.locator(".contract-head bdi").last).to_have_text("Salad")  # none still moves
    finger.price("Barbu", "The king of hearts", 30)
    finger.price("No kings", "Each king", 20)
    finger.price("No queens", "Each queen", 10)
    finger.price("No tricks", "Each trick", 10)
    finger.price("Most tricks", "Each trick", 10)
    finger.price("No last trick", "The last trick", 30)

    totals = {"Barbu": 30, "No kings": 80, "No queens": 40, "No hearts": 65, "No tricks": 130}
    finger.expect_totals(totals | {"Most tricks": -130, "No last trick": 30, "Salad": 265})
    order = "barbu no-kings queens hearts tricks most-tricks last salad"
    assert finger.rules() == {
        "contracts": order.split(),
        "points": {"trick": 10, "queen": 10, "king": 30, "most_tricks": -10, "last": 30},
        "own": {"no-kings": {"points": {"K": 20}, "title": "No kings"}},
    }
    assert finger.taps <= 15
    assert finger.typed <= 7
