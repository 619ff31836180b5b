"""What users stored with any release opens whole, and can be taken further."""

import json
import shutil

import pytest

from tablee import Record, read_rules
from tests.compatibility.releases import RELEASES, cut_to, name_of
from tests.serving import Client, Server

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=name_of, scope="module")


@pytest.fixture(scope="module")
def stored(release):
    return json.loads((release / "stored.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def client(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    copy = shutil.copy(release / "stored.sqlite", folder)
    with Server(folder, database=copy) as server, Client(server.url) as client:
        yield client


def test_a_record_replays_and_is_written_back_the_same(release):
    lines = (release / "records.jsonl").read_text("utf-8").splitlines()
    records = list(map(Record.from_json, lines))
    assert {record.game.name for record in records} >= {"barbu", "bataille", "egyptienne"}
    for line, record in zip(lines, records, strict=True):
        assert record.game.summary().items() >= record.extra["summary"].items()
        assert json.loads(record.to_json()) == json.loads(line)


def test_a_rules_file_gives_the_rules_that_were_written(release):
    for line in (release / "records.jsonl").read_text("utf-8").splitlines():
        game = Record.from_json(line).game
        assert read_rules(release / "stored.toml", game.name) == game.rules


def test_a_table_opens_as_it_was_and_goes_on(stored, client):
    for table in stored["tables"]:
        path, before = f"/api/tables/{table['state']['id']}", table["state"]
        assert cut_to(before, client.call("GET", path, token=table["token"])) == before
        move = {"version": before["version"], "move": before["legal"][0]}
        after = client.call("POST", f"{path}/moves", move, table["token"])
        assert after["version"] > before["version"]


def test_a_group_or_a_table_with_no_move_due_opens_as_it_was(stored, client):
    """The tables are ended, closed, paused, waiting for the host, or left by taking a move back."""
    for group in stored.get("groups", []):
        for path, before in group["answers"].items():
            assert cut_to(before, client.call("GET", path, token=group["token"])) == before
    for table in stored.get("still_tables", []):
        path, before = f"/api/tables/{table['state']['id']}", table["state"]
        assert cut_to(before, client.call("GET", path, token=table["token"])) == before
        assert client.call("GET", path, token=table["host"])["host"]


def test_a_sheet_is_never_checked_again_and_takes_further_edits(stored, client):
    """In 0.1, its first deal is a salad in which a player has four queens and no heart."""
    before, token = stored["sheet"]["state"], stored["sheet"]["token"]
    path = f"/api/sheets/{before['id']}"

    def edit(action, **fields):
        revision = client.call("GET", path)["revision"]
        body = {"id": f"later {revision}", "revision": revision, "action": action} | fields
        return client.call("POST", f"{path}/edits", body, token)["scores"]

    def seen(index):
        deal = client.call("GET", path)["entered"][index]
        return {"deal": deal["id"], "stamp": deal["stamp"]}

    assert cut_to(before, client.call("GET", path, token=token)) == before
    assert client.request("GET", f"{path}/csv").text.count("\n") > len(before["deals"])

    last, tally = len(before["deals"]) - 1, before["entered"][-1]["tally"]
    assert edit("remove", **seen(last)) != before["scores"]
    assert edit("enter", tally=tally) == before["scores"]
    for index in range(1, last):
        corrected = before["entered"][index]["tally"]
        assert edit("enter", tally=corrected, **seen(index)) == before["scores"]
    assert edit("remove", **seen(0)) != before["scores"]
    assert edit("undo") == before["scores"]
