from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.serving import Client, Server

pytestmark = pytest.mark.on_each_database

KING = {"contract": "barbu", "counts": {"king": [1, 0, 0]}}


class Sheet:
    def __init__(self, client):
        opened = client.call("POST", "/api/sheets", {"players": ["Ana", "Bo", "Cy"]})
        self.client, self.path, self.token = client, f"/api/sheets/{opened['id']}", opened["token"]

    def enter(self, edit_id="a", token=None, tally=KING):
        edit = {"id": edit_id, "revision": 0, "action": "enter", "tally": tally}
        token = self.token if token is None else token
        return self.client.request("POST", self.path + "/edits", edit, token)

    def state(self):
        return self.client.call("GET", self.path)


def test_an_edit_that_is_sent_again_counts_once_even_after_a_kill(tmp_path, database):
    with Server(tmp_path, database=database) as server, Client(server.url) as client:
        sheet = Sheet(client)
        assert sheet.enter().status_code == 200
        server.kill()
        server.start()
        assert sheet.enter().json()["scores"] == [80, 0, 0]
        assert sheet.state()["revision"] == 1


def test_of_edits_made_at_once_on_one_revision_one_counts_and_the_others_are_told(client):
    sheet = Sheet(client)
    with ThreadPoolExecutor(6) as threads:
        statuses = sorted(answer.status_code for answer in threads.map(sheet.enter, "abcdef"))
    assert statuses == [200, *[409] * 5]
    assert len(sheet.state()["deals"]) == 1


@pytest.mark.parametrize(("token", "status"), [("", 401), ("guess", 403)])
def test_the_link_alone_only_reads(client, token, status):
    sheet = Sheet(client)
    assert sheet.enter(token=token).status_code == status
    assert (sheet.state()["deals"], sheet.state()["writable"]) == ([], False)


def test_a_refused_entry_changes_nothing(client):
    sheet = Sheet(client)
    answer = sheet.enter(tally={"contract": "hearts", "counts": {"heart": [14, 0, 0]}})
    assert (answer.status_code, answer.json()["error"]) == (400, "too_many")
    assert sheet.state()["revision"] == 0


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (b"contract,A,B\nbarbu,80,0\n", 400, "player_count"),
        (b"x" * 5_000_000, 413, "body_too_large"),
    ],
    ids=["two players", "too large"],
)
def test_a_file_that_makes_no_sheet_is_refused(client, content, status, code):
    answer = client.http.post("/api/sheets/import", content=content)
    assert (answer.status_code, answer.json()["error"]) == (status, code)
