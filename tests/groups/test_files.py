"""A group is its members' own: in a workbook, in a file, in a backup, and through a pruning."""

import base64
import gzip
import io
import json
import shutil
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from tablee.storage.engine import open_engine, open_source
from tablee.storage.upkeep import back_up, prune
from tests.compatibility.releases import RELEASES, name_of
from tests.groups.club import FIRST_FORMAT, Club, Night
from tests.server.talk import play_to_the_end, refusal
from tests.serving import Client, Server


def downloaded(club, what, language="en"):
    headers = {"Accept-Language": language}
    answer = club.client.request(
        "GET", f"{club.path}/{what}", token=club.tokens[None], headers=headers
    )
    return base64.b64decode(answer.raise_for_status().json()["content"])


def opened(client, file, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return client.http.post("/api/groups/import", content=file, headers=headers)


def test_the_workbook_has_the_standings_and_every_result_and_names_stay_text(client):
    club = Club(client, ["Ana", "=1+1", "007"])
    club.sheet({"Ana": 12.5, "=1+1": 2, "007": 30, "Zoé": 40})
    book = openpyxl.load_workbook(io.BytesIO(downloaded(club, "workbook", "fr")))
    standings, results = ([*sheet.values] for sheet in book)
    assert book.sheetnames == ["Classement", "Résultats"]
    assert standings[-3] == ("Depuis le début", "Barbu", 1, "=1+1", 1, 1, 100)
    assert [row[3:] for row in results[1:]] == [
        (1, "=1+1", 2, None),
        (2, "Ana", 12.5, None),
        (3, "007", 30, None),
        (4, "Zoé", 40, "invité"),
    ]
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_the_file_opens_on_another_server_with_its_whole_past_and_no_secret(client, tmp_path):
    night = Night(client, 6, members=7)
    club = night.club
    for sheet_id in night.tables():
        night.sheet(sheet_id).write([1, 2, 3])
        night.sheet(sheet_id).edit(action="finish")
    club.call("POST", f"{club.member('P0')}/merge", {"into": club.ids["P6"]})
    club.call("POST", "/seasons")
    club.call("POST", "/link")
    file, before = downloaded(club, "file"), club.call("GET")
    text = gzip.decompress(file).decode()
    assert not any(secret in text for secret in (club.id, before["link_key"], "digests"))
    figures, ranking = club.call("GET", "/figures?game=barbu"), night.state()["ranking"]

    with Server(tmp_path) as other, Client(other.url) as club.client:
        first, again = (opened(club.client, file, "a-retry").json() for _ in range(2))
        assert first == again
        club.path, club.tokens[None] = f"/api/groups/{first['id']}", first["token"]
        after = club.call("GET")
        night.path = f"/evenings/{after['latest']['evening']}"
        assert night.id not in night.path
        assert (club.call("GET", "/figures?game=barbu"), night.state()["ranking"]) == (
            figures,
            ranking,
        )
    assert all(after[key] == before[key] for key in ("name", "seasons", "setups"))
    assert [(m["name"], m["devices"]) for m in after["members"]] == [
        (m["name"], 0) for m in before["members"]
    ]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda file, _content: file[:-20], "damaged_group_file"),
        (lambda _file, _content: b"", "not_a_group_file"),
        (lambda _file, _content: gzip.compress(b"[]"), "not_a_group_file"),
        (lambda _file, content: content | {"format": 2}, "later_format"),
        (
            lambda _file, content: content | {"entries": [content["entries"][0] | {"at": 10**18}]},
            "damaged_group_file",
        ),
        (
            lambda _file, content: (
                content | {"group": content["group"] | {"setups": {"barbu": {"seats": 1}}}}
            ),
            "damaged_group_file",
        ),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(client, damage, code):
    club = Club(client)
    club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    file = downloaded(club, "file")
    damaged = damage(file, json.loads(gzip.decompress(file)))
    damaged = damaged if isinstance(damaged, bytes) else gzip.compress(json.dumps(damaged).encode())
    assert refusal(opened(client, damaged))[1] == code


def test_prune_takes_no_result_and_no_game_that_has_none_yet_and_a_backup_has_it_all(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        club = Club(client)
        play_to_the_end(club.table(["Ana", "Bo", "Cy"]))
        club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
        club.table(["Ana", "Bo", "Cy"])
        club.sheet({"Ana": 1, "Bo": 2, "Cy": 3}, finish=False)
        before = club.call("GET")
    engine = open_engine(server.database)
    assert prune(engine, 2**40, with_sheets=True, really=True) == {"tables": 1, "sheets": 1}
    counts = back_up(engine, copy := str(tmp_path / "copy.sqlite"))
    assert (counts["groups"], counts["entries"]) == (1, 2)
    with Server(tmp_path, database=copy) as server, Client(server.url) as club.client:
        assert club.call("GET") == before


@pytest.mark.parametrize("release", RELEASES, ids=name_of)
def test_a_releases_database_is_backed_up_as_it_is_then_migrates_and_takes_a_group(
    release, database, tmp_path
):
    old = shutil.copy(release / "stored.sqlite", tmp_path / "old.sqlite")
    assert back_up(open_source(str(old)), database)["groups"] == 0
    sheet = json.loads((release / "stored.json").read_bytes())["sheet"]
    for url in database, str(old):
        with Server(tmp_path / "server", database=url) as server, Client(server.url) as client:
            club, players = Club(client, []), sheet["state"]["players"]
            added = {"kind": "sheet", "id": sheet["state"]["id"], "token": sheet["token"]}
            club.call("POST", "/games", added | {"members": ["new"] * len(players)})
            totals = dict(zip(players, sheet["state"]["scores"], strict=True))
            assert {
                one["name"]: one["total"] for one in club.call("GET")["latest"]["players"]
            } == totals
    with closing(sqlite3.connect(old)) as connection:
        assert connection.execute("SELECT count(*) FROM groups").fetchone() == (1,)


def test_a_file_of_the_first_format_opens_whole(client):
    file = gzip.compress(FIRST_FORMAT.read_bytes())
    group = opened(client, file).json()
    path = f"/api/groups/{group['id']}/figures"
    standings = client.call("GET", path, token=group["token"])["standings"]
    assert [one["score"] for one in standings] == [100, 100, 50, 50, 0, 0]
