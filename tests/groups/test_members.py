"""Who is in a group, and what each token opens."""

import pytest

from tablee.groups import group as stored
from tablee.groups.seasons import Calendar
from tests.groups.club import Club, Sheet
from tests.server.talk import listening, play_to_the_end, refusal
from tests.serving import OWNER, Table, until

THREE = ["Ana", "Bo", "Cy"]
KEY = "k" * 16


@pytest.fixture
def club(client):
    return Club(client)


def news(club):
    return [
        (one["kind"], one["name"]) for one in club.call("GET")["news"] if one["kind"] != "joined"
    ]


def claim(table, token):
    """Once the server has seen any socket close."""
    return until(lambda: table.request("POST", "/seats", {"name": ""}, token).is_success)


def test_a_retry_makes_no_second_group_or_member(client):
    wanted = {"name": "Club", "key": "a group's own key", "founder": {"name": "Ana"}}
    first, again = (client.call("POST", "/api/groups", wanted) for _ in range(2))
    path = f"/api/groups/{first['id']}"
    for body in {"name": "Bo", "key": KEY}, {"name": "Mamie", "key": KEY * 2, "no_phone": True}:
        one, other = (
            client.call("POST", f"{path}/members", body, first["token"]) for _ in range(2)
        )
        assert one == other
    state = client.call("GET", path, token=again["token"])
    assert [(m["name"], m["devices"]) for m in state["members"]] == [
        ("Ana", 1),
        ("Bo", 1),
        ("Mamie", 0),
    ]
    assert state["is_organiser"]


def test_the_link_takes_nobodys_name_and_shows_nothing(club, client):
    taken = client.request("POST", f"{club.path}/members", {"name": " BO "})
    assert refusal(taken) == (409, "member_name_taken")
    assert refusal(client.request("GET", club.path)) == (401, "no_token")
    assert refusal(club.request("GET", by="wrong")) == (401, "not_a_member")
    table = club.table(["Ana", None, None])
    assert refusal(table.request("POST", "/seats", {"name": "bo"}))[1] == "member_name_taken"
    table.call("POST", "/seats", {"name": "Bo"}, club.tokens["Cy"])
    assert table.state()["players"] == ["Ana", "Cy", None]


def test_a_name_that_differs_only_by_its_accents_is_the_same_member(club, client):
    club.join("Émile")
    taken = client.request("POST", f"{club.path}/members", {"name": "emile"})
    assert refusal(taken) == (409, "member_name_taken")
    assert "Émile" in taken.json()["message"]
    club.call("PATCH", club.member("Émile"), {"name": "Emile"})
    club.join("Émilie")
    assert [one["name"] for one in club.call("GET")["members"]][-2:] == ["Emile", "Émilie"]


def test_a_replaced_link_lets_nobody_in_and_members_keep_their_place(club, client):
    assert refusal(club.request("POST", "/link", by="Bo")) == (403, "organiser_only")
    club.call("POST", "/link")
    old_key = club.call("GET", by="Bo")["link_key"]
    club.call("POST", "/link")
    for token in None, old_key:
        late = client.request("POST", f"{club.path}/members", {"name": "Eve"}, token)
        assert refusal(late) == (403, "link_replaced")
    club.call("POST", "/members", {"name": "Eve"}, by=club.call("GET", by="Bo")["link_key"])


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "", {"name": "Mine"}),
        ("POST", "/members", {"name": "Mamie", "no_phone": True}),
        ("PATCH", "{other}", {"name": "Bête"}),
        ("PATCH", "{own}", {"is_organiser": True}),
        ("DELETE", "{other}", None),
        ("POST", "{other}/link", None),
        ("POST", "{other}/merge", {"into": "x"}),
        ("POST", "/seasons", None),
        ("POST", "/evenings", {"present": []}),
    ],
)
def test_only_an_organiser_manages_the_others(club, method, path, body):
    path = path.format(own=club.member("Bo"), other=club.member("Ana"))
    assert refusal(club.request(method, path, body, by="Bo")) == (403, "organiser_only")


def test_a_members_own_link_adds_a_device_once_and_the_group_is_told(club):
    link = club.call("POST", f"{club.member('Bo')}/link", by="Bo")["token"]
    assert refusal(club.request("GET", by=link))[1] == "not_a_member"
    tablet, again = (club.call("POST", "/devices", {"key": KEY}, by=link) for _ in range(2))
    assert tablet == again
    assert refusal(club.request("POST", "/devices", by=link)) == (403, "link_spent")
    assert {club.call("GET", by=one)["member"] for one in ("Bo", tablet["token"])} == {
        club.ids["Bo"]
    }
    assert news(club) == [("new_device", "Bo")]
    table = club.table(THREE)
    assert table.call("GET", token=tablet["token"])["view"] == table.state(1)["view"]


def test_a_link_that_is_a_week_old_is_refused():
    group = stored.Group("Club", Calendar(0))
    group.add("bo", "Bo").offer = stored.Offer(stored.digest("link"), 0, is_own=True)
    assert group.offered_to("link", 6 * 86_400_000) == "bo"
    with pytest.raises(ValueError, match="too old"):
        group.offered_to("link", 7 * 86_400_000)


@pytest.mark.parametrize("way", ["own link", "organiser's link", "owner's link", "merge"])
def test_a_new_token_opens_a_seat_only_as_a_host_can(club, client, way):
    table = club.table(THREE)
    hand = table.state(1)["view"]["hand"]
    with listening(table, 1) as socket:
        socket.next("state", seat=1)
        if way == "merge":
            club.join("Bobby")
            club.call("POST", f"{club.member('Bobby')}/merge", {"into": club.ids["Bo"]})
            token = club.tokens["Bobby"]
        elif way == "owner's link":
            path = f"/api/owner/groups/{club.id}{club.member('Bo')}/link"
            token = club.call(
                "POST", "/devices", by=client.call("POST", path, token=OWNER)["token"]
            )["token"]
        else:
            token = club.new_phone("Bo", by="Bo" if way == "own link" else None)
        assert table.call("GET", token=token)["seat"] is None
        assert table.call("POST", "/check", {"tokens": [token]})["tokens"][0]["claims"] == 1
        assert refusal(table.request("POST", "/seats", {"name": ""}, token))[1] == "seat_connected"
    assert len(news(club)) == 1
    for _again in range(2):
        claim(table, token)
    state = table.call("GET", token=token)
    assert (state["view"]["hand"], state["seats"][1]["given_back"]) == (hand, 1)
    is_kept = way == "own link"
    assert table.request("GET", token=club.tokens["Bo"]).is_success == is_kept
    assert club.request("GET", by="Bo").is_success == is_kept


def test_a_seat_on_a_shared_device_is_claimed_too_and_that_device_loses_it(club):
    table = club.table(THREE, one_device=True)
    assert table.call("GET", token=club.tokens["Bo"])["seat"] is None
    claim(table, club.tokens["Bo"])
    assert table.state()["seats"][1]["given_back"] == 1
    assert refusal(table.request("GET", token=table.tokens[1]))[1] == "bad_token"


def test_a_lost_phone_has_no_seat_at_the_rematch(club):
    table = club.table(["Ana", None, "Cy"])
    table.tokens[1] = table.call("POST", "/seats", {"name": ""}, club.tokens["Bo"])["token"]
    play_to_the_end(table)
    token = club.new_phone("Bo")
    rematch = Table(club.client, table.call("POST", "/rematch", token=table.tokens[0])["id"])
    for lost in club.tokens["Bo"], table.tokens[1]:
        assert refusal(rematch.request("GET", token=lost))[1] == "bad_token"
    claim(rematch, token)
    assert rematch.call("GET", token=token)["seat"] == 1


def test_a_merge_joins_two_histories_unless_they_played_together(club):
    club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    under_way = club.sheet({"Ana": 3, "Dan": 1, "Cy": 2}, finish=False)
    together = club.request("POST", f"{club.member('Bo')}/merge", {"into": club.ids["Cy"]})
    assert refusal(together) == (409, "played_together")
    for _again in range(2):
        club.call("POST", f"{club.member('Dan')}/merge", {"into": club.ids["Bo"]})
    under_way.edit(action="finish")
    assert club.standings()["Bo"] == (2, 1, 75)
    assert [one["name"] for one in club.call("GET")["latest"]["players"]] == THREE


def test_a_member_who_leaves_keeps_his_results_and_a_stranger_leaves_no_trace(club):
    sheet = club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    club.call("DELETE", club.member("Bo"), by="Bo")
    club.call("DELETE", club.member("Dan"))
    state = club.call("GET")
    assert [one["name"] for one in state["former_members"]] == ["Bo"]
    assert club.standings()["Bo"] == (1, 0, 50)
    assert refusal(sheet.send(club.tokens["Bo"], action="resume"))[1] == "read_only"
    club.join("Dan")
    club.call("PATCH", club.member("Bo"), {"is_back": True, "name": "Boris"})
    assert "Boris" in club.standings()


def test_a_group_keeps_an_organiser(club):
    club.call("PATCH", club.member("Ana"), {"is_organiser": True})
    club.join("Eve", no_phone=True)
    club.call("PATCH", club.member("Eve"), {"is_me": True})
    assert club.call("GET")["member"] == club.ids["Eve"]
    club.call("DELETE", club.member("Eve"), by="Ana")
    for method, body in ("DELETE", None), ("PATCH", {"is_organiser": False}):
        alone = club.request(method, club.member("Ana"), body, by="Ana")
        assert refusal(alone) == (409, "last_organiser")


def test_a_sheet_is_written_by_its_players_and_lent_without_a_members_token(club, client):
    sheet = club.sheet({"Bo": 1, "Cy": 2, "Zoé": 3}, by="Ana")
    writes = {name: sheet.state(token)["writable"] for name, token in club.tokens.items()}
    assert writes == {None: True, "Ana": True, "Bo": True, "Cy": True, "Dan": False}
    lent = client.call("POST", f"{sheet.path}/token", token=club.tokens[None])["token"]
    assert refusal(club.request("GET", by=lent))[1] == "not_a_member"
    Sheet(client, sheet.id, lent).correct([2, 1, 3])
    assert list(club.standings()) == ["Cy", "Bo"]


def test_a_sheet_from_a_devices_file_cannot_put_itself_in_a_group(club, client):
    own = client.call("POST", "/api/sheets", {"players": THREE})
    sheet = Sheet(client, own["id"], own["token"])
    sheet.write([1, 2, 3])
    link = f'"group":{{"id":"{club.id}","opened_by":"","members":{{"Ana":"{club.ids["Ana"]}"}}}}'
    content = client.call("GET", f"{sheet.path}/copy")[1].replace('"group":null', link)
    assert club.id in content
    forged = {"content": content.replace('"edit-', '"other-')}
    copy = client.call("POST", f"{sheet.path}/copy", forged, sheet.token)
    Sheet(client, copy["id"], sheet.token).edit(action="finish")
    assert (copy["is_new"], club.standings()) == (True, {})
