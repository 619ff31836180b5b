"""Faces, reactions, and the wins over rematches."""

from random import Random

from tablee import events
from tablee.tables.reactions import bots_reaction
from tests.server.talk import listening, play_to_the_end, refusal, short_table
from tests.serving import Table


def faces(table):
    return [seat["face"] for seat in table.state()["seats"]]


def test_a_bot_wears_its_namesake_and_leaves_a_person_the_face_that_he_picked(client):
    table = client.open("barbu", 4, wait_for_host=True)
    table.call("POST", "/seats", {"name": "Zoé", "face": "Hector"})
    table.call("POST", "/seats", {"name": "Max"})
    table.host("POST", "/start", {"bot": "baseline"})
    assert table.state()["players"] == ["Zoé", "Max", "Judith", "Lancelot"]
    assert faces(table) == ["Hector", "Rachel", "Judith", "Lancelot"]


def test_a_player_changes_only_his_own_face(client):
    table = short_table(client, "barbu")
    table.call("PUT", "/seats/1/face", {"face": "David"}, table.tokens[1])
    headers = {"Authorization": f"Bearer {table.tokens[1]}"}
    other = client.http.put(f"{table.path}/seats/0/face", json={"face": "David"}, headers=headers)
    assert (refusal(other)[0], faces(table)[:2]) == (403, ["Rachel", "David"])


def test_a_reaction_reaches_everyone_at_a_limited_rate_and_changes_nothing(client):
    table = short_table(client, "barbu")
    before = table.state()
    with listening(table, 1) as player, listening(table) as onlooker:
        onlooker.next("state")
        for number in range(4):
            player.send(type="react", id=number, reaction="ouch")
        assert player.next("error") | {"message": ""} == {
            "type": "error", "id": 3, "error": "too_fast", "message": ""
        }  # fmt: skip
        assert [onlooker.next("reaction")["seat"] for _ in range(3)] == [1, 1, 1]
        onlooker.send(type="react", reaction="ouch")
        assert onlooker.next("error")["error"] == "no_token"
        player.send(type="react", reaction="Any words at all")
        assert player.next("error")["error"] == "bad_field"
    assert table.state() == before


def test_a_bot_reacts_now_and_then_and_only_to_a_public_event():
    rng, costly = Random(0), events.TrickTaken(2, 0, ("2H", "3H", "KH"), 80)
    said = [bots_reaction([costly], [1, 2], 1, rng) for _ in range(400)]
    assert set(said) == {None, (1, "phew"), (2, "ouch"), (2, "revenge")}
    assert 250 < said.count(None) < 350
    assert not any(bots_reaction([costly], [1, 2], -1, rng) for _ in range(50))  # it is a gain
    assert not any(bots_reaction([events.CardPlayed(1, "KH")], [1], 1, rng) for _ in range(50))


def test_wins_are_counted_over_rematches(client):
    table, wins = short_table(client, "bataille"), [0, 0]
    for games_before in range(3):
        state = play_to_the_end(table)
        wins = [won + (seat in state["winners"]) for seat, won in enumerate(wins)]
        assert (state["games_before"], [one["wins"] for one in state["seats"]]) == (
            games_before,
            wins,
        )
        next_id = table.host("POST", "/rematch")["id"]
        table = Table(client, next_id, table.host_token, table.tokens)
