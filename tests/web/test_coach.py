import pytest
from playwright.sync_api import expect

from tests.web.devices import button, downloaded_record, play_barbu, sit

BOTS = {"1": "strong", "2": "strong", "3": "strong"}


@pytest.mark.on_site_too(always=True)
@pytest.mark.journey
def test_a_hint_a_review_and_a_second_try(device, client, audit):
    table = client.open("barbu", 4, "Ana", bots=BOTS, rules={"contracts": ["salad"], "deck": 32})
    phone = sit(device(), table)
    hand = phone.locator(".hand button").evaluate_all("all => all.map((b) => b.dataset.card)")
    play_barbu([phone])
    record = downloaded_record(phone)

    phone.get_by_text("Review the deals with the coach").tap()
    expect(phone.locator(".on-screen .ranks span")).to_have_count(32, timeout=180_000)
    expect(phone.locator(".moves button")).to_have_count(8)
    audit(phone)
    button(phone, "Next move").tap()
    expect(phone.locator(".on-screen .ranks span")).to_have_count(31)
    button(phone, "Previous move").tap()
    button(phone, "Try again from here").tap()
    expect(phone.locator(".hand .playable")).to_have_count(8)
    assert (
        phone.locator(".hand button").evaluate_all("all => all.map((b) => b.dataset.card)") == hand
    )

    button(phone, "Hint").tap()
    expect(phone.locator(".advice")).to_contain_text("Best:")
    expect(phone.locator(".hand small")).to_have_count(8)
    expect(phone.locator(".hand .suggested")).to_have_count(1)
    audit(phone)

    phone.goto("/review")
    phone.locator("input[type=file]").set_input_files(record)
    expect(phone.locator(".on-screen .ranks span")).to_have_count(32)


@pytest.mark.on_site_too
def test_with_other_people_the_host_decides_on_hints(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    phone = sit(device(), table, 0)
    expect(phone.locator(".my-turn")).to_be_visible()
    expect(button(phone, "Hint")).to_have_count(0)
    table.host("PATCH", "/settings", {"hints": True})
    expect(button(phone, "Hint")).to_be_enabled()


@pytest.mark.on_site_too
def test_a_hint_does_not_cover_the_contract_that_it_names(device, client):
    table = client.open("barbu", 4, "Ana", bots=BOTS, rules={"order": "chosen"})
    phone = sit(device((360, 640)), table)
    button(phone, "Hint").tap()
    expect(phone.locator(".picker .gold")).to_be_in_viewport(ratio=0.9, timeout=180_000)
    picker, advice = (phone.locator(part).bounding_box() for part in (".picker", ".advice"))
    assert picker["y"] + picker["height"] <= advice["y"] + 1
