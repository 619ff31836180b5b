"""A release's exported sheets, and its links to deals, open as they were made."""

import json
import shutil

import pytest

from tests.compatibility.releases import WITH_EXPORTS, cut_to, name_of
from tests.serving import Client, Server

pytestmark = pytest.mark.parametrize("release", WITH_EXPORTS, ids=name_of)


def club_sheet(release):
    return json.loads((release / "stored.json").read_bytes())["club_sheet"]


def imported(client, file):
    opened = client.http.post("/api/sheets/import", content=file.read_bytes()).json()
    return client.call("GET", f"/api/sheets/{opened['id']}")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_whole_export_opens_as_the_same_evening(release, client, language):
    before, found = (
        club_sheet(release)["state"],
        imported(client, release / f"whole-{language}.csv"),
    )
    for key in ("players", "rules", "scores", "deals", "stopped"):
        assert cut_to(before[key], found[key]) == before[key]
    assert [one["tally"] for one in found["entered"]] == [one["tally"] for one in before["entered"]]


@pytest.mark.parametrize("language", ["en", "fr"])
def test_a_plain_export_gives_the_same_totals(release, client, language):
    before, found = (
        club_sheet(release)["state"],
        imported(client, release / f"plain-{language}.csv"),
    )
    assert (found["players"], found["scores"]) == (before["players"], before["scores"])


def test_a_stored_sheet_keeps_its_gap_and_what_it_can_undo_and_redo(release, tmp_path):
    before, token = club_sheet(release)["state"], club_sheet(release)["token"]
    path, copy = f"/api/sheets/{before['id']}", shutil.copy(release / "stored.sqlite", tmp_path)
    with Server(tmp_path, database=copy) as server, Client(server.url) as client:
        assert cut_to(before, client.call("GET", path, token=token)) == before
        redo = {"id": "later", "revision": before["revision"], "action": "redo"}
        assert client.call("POST", f"{path}/edits", redo, token)["players"][1] == "=1+1"


def test_a_link_and_a_date_give_the_same_deal(release, client):
    for link in json.loads((release / "links.json").read_bytes()):
        offer = client.call("POST", "/api/training/offers", link["wanted"])
        assert cut_to(link["offer"], offer) == link["offer"]
        opened = client.call("POST", "/api/training/deals", link["wanted"] | {"name": "Eva"})
        state = client.call("GET", f"/api/tables/{opened['id']}", token=opened["token"])
        assert state["view"]["hand"] == link["hand"]
