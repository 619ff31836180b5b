import csv

from playwright.sync_api import expect

from tablee import read_record
from tests.web.devices import button


def test_a_lesson_compares_two_variants_takes_the_csv_and_watches_the_longest_game(device, audit):
    phone = device()
    phone.goto("/")
    phone.get_by_role("link", name="The lab").tap()
    button(phone, "Compare with other rules").tap()
    phone.get_by_label("1,000", exact=True).tap()
    audit(phone)
    button(phone, "Play them all").tap()
    longest = phone.get_by_role("row", name="Cards turned, at most").locator("td")
    expect(longest).to_have_count(2, timeout=180_000)
    expect(phone.locator(".chart").first.locator("polygon")).to_have_count(2)
    flips = int(longest.first.inner_text().replace(",", ""))
    audit(phone)

    with phone.expect_download() as download:
        button(phone, "CSV").first.tap()
    rows = list(csv.DictReader(download.value.path().read_text().splitlines()))
    assert len(rows) == 1000
    assert max(int(row["flips"]) for row in rows if row["winners"]) == flips

    button(phone, "Watch the longest game").first.tap()
    expect(phone.locator(".battle-pile .card").first).to_be_visible()
    button(phone, "Pause").tap()
    audit(phone)
    with phone.expect_download() as download:
        button(phone, "Download the record").tap()
    assert read_record(download.value.path()).game.summary()["flips"] == flips
