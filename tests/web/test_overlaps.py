"""What arrives by itself neither covers a control nor moves one from under a finger."""

import pytest
from playwright.sync_api import expect

from tests.web.devices import button, drawn, sit

NO_ROOM = """IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
}"""


@pytest.mark.parametrize("is_at_table", [False, True])
def test_the_storage_warning_covers_nothing(device, client, audit, is_at_table):
    phone = device()
    phone.add_init_script(NO_ROOM)
    if is_at_table:
        sit(phone, client.open("barbu", 4, "Ana", "Bo", "Cy", "Dan"))
    else:
        phone.goto("/")
    warning = phone.locator(".shortage").bounding_box()
    below = phone.locator(".table" if is_at_table else ".masthead").bounding_box()
    assert 0 < warning["y"] + warning["height"] <= below["y"]
    assert below["y"] + below["height"] <= phone.viewport_size["height"]
    audit(phone)


def test_an_imports_answer_does_not_move_the_switch_that_is_being_pressed(device):
    phone, held = device(), []
    phone.goto("/pad")
    sheet = b"contrat;Ana;Bo;Cy;Dan\nbarbu;-80;0;0;0\n"
    file = {"name": "sheet.csv", "mimeType": "text/csv", "buffer": sheet}
    phone.get_by_label("Import a sheet").set_input_files(file)
    switch = phone.get_by_label("Use the rules of the form")
    expect(switch).to_be_visible()
    phone.get_by_text("Read it another way").tap()
    phone.route("**/api/rules", lambda route: held.append(route))
    with phone.expect_request("**/api/rules"):
        phone.locator("dialog").get_by_label("The lowest").tap()  # which changes the notes
    switch.hover()
    phone.mouse.down()
    with phone.expect_request_finished(lambda request: request.url.endswith("/api/rules")):
        phone.unroute("**/api/rules")  # which lets the answer through
    drawn(phone)
    phone.mouse.up()
    assert switch.is_checked()
    expect(button(phone, "1 question to answer")).to_be_visible()
