"""The host sees no other hand behind the table's back."""

from tests.server.talk import due, listening, play_to_the_end, refusal
from tests.serving import Table, until

RULES = {"contracts": ["tricks", "queens"], "deck": 24}
BOTS = {"1": "baseline", "2": "baseline"}
KEY = "a secret of his own"


def accept(table, offer, name="Bo", key=KEY):
    return table.call("POST", "/seats", {"name": name, "key": key}, offer)["token"]


def turn(table):
    return until(lambda: (state := table.state(0))["legal"] and state)


def play_until_deal(table, number):
    while len((state := turn(table))["view"]["deals"]) < number:
        table.move(state["legal"][0])


def test_a_connected_players_seat_cannot_be_taken(client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    with listening(table, 1) as bo:
        bo.next("presence", seats=[1])
        taken = table.request("POST", "/seats/1/token", token=table.host_token)
        assert refusal(taken) == (409, "seat_connected")
        table.tokens[1] = table.call("POST", "/seats/1/token", token=table.tokens[1])["token"]
    assert (table.state(1)["seat"], table.state()["seats"][1]["given_back"]) == (1, 0)


def test_a_seat_that_is_given_back_is_marked_for_all_and_the_hosts_copy_stops_working(client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", rules=RULES)
    hand = table.state(1)["view"]["hand"]
    with listening(table, 2) as cy:
        cy.next("state")
        offer = table.host("POST", "/seats/1/token")["token"]
        assert [seat["given_back"] for seat in cy.next("state")["seats"]] == [0, 1, 0]
    table.tokens[1] = accept(table, offer)
    assert accept(table, offer) == table.tokens[1]
    assert table.state(1)["view"]["hand"] == hand
    assert refusal(table.request("GET", token=offer)) == (401, "bad_token")
    assert play_to_the_end(table)["seats"][1]["given_back"] == 1


def test_the_mark_follows_to_the_rematch_only_while_the_hosts_copy_works(client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy", rules=RULES)
    table.tokens[1] = accept(table, table.host("POST", "/seats/1/token")["token"])
    table.tokens[2] = table.host("POST", "/seats/2/token")["token"]
    play_to_the_end(table)
    rematch = Table(client, table.host("POST", "/rematch")["id"])
    assert [seat["given_back"] for seat in rematch.state()["seats"]] == [0, 0, 1]


def test_an_offer_that_is_never_taken_changes_nothing(client):
    table = client.open("barbu", 3, "Ana", bots=BOTS, rules=RULES)
    table.move(turn(table)["legal"][0])
    before = turn(table)
    offer = table.host("POST", "/seats/1/token")["token"]
    assert table.state(0) | {"revision": before["revision"]} == before
    assert (before["hints"], before["may_take_back"]) == (True, True)
    assert refusal(table.request("GET", token=offer)) == (401, "bad_token")


def test_a_latecomer_takes_a_bots_seat_from_the_next_deal_under_his_own_name(client):
    table = client.open("barbu", 3, "Ana", bots=BOTS, rules=RULES)
    offer = table.host("POST", "/seats/1/token")["token"]
    named_alike = table.request("POST", "/seats", {"name": "ana"}, offer)
    assert refusal(named_alike) == (409, "name_taken")
    table.tokens[1] = accept(table, offer)
    waiting = table.state(1)
    assert (waiting["seat"], waiting["awaited_seat"], waiting["view"]["hand"]) == (None, 1, [])
    assert (waiting["seats"][1]["latecomer"], waiting["seats"][1]["bot"]) == ("Bo", "baseline")
    assert refusal(table.request("POST", "/seats", {"name": "Cy"}, offer)) == (401, "bad_token")

    while not (state := table.state(0))["view"]["deals"]:
        if state["legal"]:
            table.move(state["legal"][0])
    seated = table.state(1)
    assert (seated["seat"], seated["players"][1], len(seated["view"]["hand"])) == (1, "Bo", 8)
    assert (seated["seats"][1]["bot"], seated["seats"][1]["since_deal"]) == (None, 1)
    assert due(table, seated)[0]["seat"] == 1  # he leads, and no bot has done so for him


def test_no_record_shows_the_hand_that_a_latecomer_plays(client):
    first = client.open("barbu", 3, "Ana", bots=BOTS, rules=RULES)
    play_until_deal(first, 1)
    shown = first.record()["moves"][0]["hands"][1]
    next_id = first.call("POST", "/takeback", token=first.tokens[0])["id"]
    table = Table(client, next_id, first.host_token, first.tokens)
    table.tokens[1] = accept(table, table.host("POST", "/seats/1/token")["token"])
    assert (table.state(1)["view"]["deals"], table.state(1)["view"]["hand"]) == ([], [])
    assert first.record()["moves"] == []
    while (state := table.state(1))["seat"] is None:
        if legal := table.state(0)["legal"]:
            table.move(legal[0])
    assert sorted(state["view"]["hand"]) != sorted(shown)


def test_a_latecomer_of_the_last_deal_has_the_seat_at_the_rematch(client):
    table = client.open("barbu", 3, "Ana", bots=BOTS, rules=RULES | {"contracts": ["tricks"]})
    token = accept(table, table.host("POST", "/seats/2/token")["token"])
    while (state := table.state(0))["status"] == "playing":
        if state["legal"]:
            table.move(state["legal"][0])
    rematch = Table(client, table.call("POST", "/rematch", token=token)["id"], tokens={2: token})
    assert (rematch.state(2)["seat"], rematch.state()["players"][2]) == (2, "Bo")


def test_where_no_hand_is_secret_a_bots_seat_is_taken_at_once(client):
    lobby = client.open("barbu", 3, "Ana", bots=BOTS, wait_for_host=True)
    for table in lobby, client.open("bataille", 2, "Ana", bots={"1": "baseline"}, pace_ms=9000):
        table.tokens[1] = accept(table, table.host("POST", "/seats/1/token")["token"])
        state = table.state(1)
        assert (state["seat"], state["players"][1], state["seats"][1]["bot"]) == (1, "Bo", None)
