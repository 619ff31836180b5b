"""Sheets that a device's file brings to a server."""

import json

from tablee.tables.tokens import digest, id_after, new_id
from tests.web.sheets import BARBU, HEARTS, QUEENS, Sheet


def content_of(sheet):
    return sheet.client.call("GET", f"/api/sheets/{sheet.id}/copy")[1]


def restore(client, sheet_id, content, token):
    return client.request(
        "POST", f"/api/sheets/{sheet_id}/copy", {"content": content}, token
    ).json()


def test_a_sheet_from_elsewhere_is_stored_once_and_moves_on(client):
    sheet, site_id = Sheet(client, HEARTS), new_id()
    early = content_of(sheet)
    first = restore(client, site_id, early, sheet.token)
    sheet.edit(action="enter", tally=BARBU)
    later = [restore(client, site_id, one, sheet.token) for one in (content_of(sheet), early)]
    assert [(one["id"], one["is_new"]) for one in later] == [
        (first["id"], True),
        (first["id"], False),
    ]
    state = client.call("GET", f"/api/sheets/{first['id']}", token=sheet.token)
    assert (state["scores"], state["writable"]) == (sheet.state()["scores"], True)


def test_a_sheet_that_went_another_way_replaces_nothing(client):
    sheet = Sheet(client, HEARTS, BARBU)
    other = json.loads(content_of(sheet))
    other["edit_ids"][-1] = "elsewhere"
    sheet.edit(action="enter", tally=QUEENS)
    first, again = [restore(client, sheet.id, json.dumps(other), sheet.token) for _ in range(2)]
    assert (first["is_copy"], again["id"], again["is_new"]) == (True, first["id"], False)
    assert len(sheet.deals()) == 3


def test_a_follower_can_neither_write_by_a_file_nor_take_the_rematchs_id(client):
    sheet = Sheet(client, HEARTS)
    before = content_of(sheet)
    assert restore(client, sheet.id, before, None)["id"] == sheet.id
    forged = json.loads(before) | {"lines": [], "edit_ids": ["edit-0", "more"]}
    assert restore(client, sheet.id, json.dumps(forged), "mine")["error"] == "no_such_sheet"
    own = json.dumps(forged | {"writer": digest("mine")})
    for wanted in sheet.id, id_after(sheet.id):
        assert restore(client, wanted, own, "mine")["id"] != wanted
    assert content_of(sheet) == before
