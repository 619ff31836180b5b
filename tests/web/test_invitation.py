import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from tablee.server import links
from tablee.server.config import Config
from tablee.service.links import LinkWanted
from tablee.service.route import Request
from tests.web.devices import sit

ADDRESSES = ["http://192.168.1.20:8032", "http://192.168.64.1:8032"]
FROM_THE_COMPUTER = Request({}, {}, b"", None, "::1", "http://localhost")


@pytest.mark.journey
def test_the_lobby_offers_the_computers_other_addresses(device, client, audit, monkeypatch):
    def answer_from_two_networks(route):
        wanted = LinkWanted(**route.request.post_data_json)
        link = links.reachable_link(Config("0.0.0.0", 8032), wanted, FROM_THE_COMPUTER)
        route.fulfill(json=to_builtins(link))

    monkeypatch.setattr(links, "network_urls", lambda *_: ADDRESSES)
    table, page = client.open("barbu", 4, "Ana"), device()
    page.route("**/api/links", answer_from_two_networks)
    sit(page, table, host=True)
    field, code = page.get_by_label("Link", exact=True), page.locator("img.qr")
    expect(field).to_have_value(f"{ADDRESSES[0]}/t/{table.id}")
    first_code = code.get_attribute("src")
    page.get_by_text("A phone cannot open the link?").click()
    page.get_by_label("This computer’s address").select_option(label="192.168.64.1")
    expect(field).to_have_value(f"{ADDRESSES[1]}/t/{table.id}")
    assert code.get_attribute("src") != first_code
    audit(page)
