import datetime
import json
import re
from random import Random

import msgspec
import pytest

from tablee import Double, Play, Record, new_game
from tablee.bots import make_bot
from tablee.bots.knowledge import seeded_by
from tablee.cards import deal_out, deck, shuffled
from tablee.training.daily import deal_of
from tablee.training.lone_deal import LoneDeal
from tablee.training.sending import Sent, code_for, read_code
from tests.serving import Table, until
from tests.training.pins import A_CODE, A_DAY

SOLO = {"bots": dict.fromkeys("123", "casual"), "rules": {"contracts": ["tricks", "last"]}}


def sit_at(client, route, **wanted):
    opened = client.call("POST", f"/api/training/{route}", {"name": "Zoé"} | wanted)
    seat = client.call("GET", f"/api/tables/{opened['id']}", token=opened["token"])["seat"]
    table = Table(client, opened["id"], opened["host_token"], {seat: opened["token"]})
    table.host("PATCH", "/settings", {"pace_ms": 0})
    return table, seat


def turn(table, seat):
    """The state, once the seat has a move or the game is over."""
    return until(lambda: (s := table.state(seat))["legal"] or s["ending"]) and table.state(seat)


def send(table, seat, state, move):
    body = {"version": state["version"], "move": move}
    table.client.call("POST", f"{table.path}/moves", body, table.tokens[seat])


def cards_in(answer):
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(answer)))


def test_whoever_plays_a_set_deal_as_a_bot_would_gets_that_bots_score(client):
    hands = deal_out(shuffled(deck(24), Random(1)), 4)
    deal = LoneDeal({"contracts": ["salad"], "deck": 24}, hands, 2, "strong")
    table, seat = sit_at(client, "deals", code=code_for(Sent(deal, "Max", 0)))
    mirror, state = deal.begin(), turn(table, seat)
    while not mirror.is_over:
        view = mirror.view(mirror.to_act)
        move = make_bot("casual" if view.seat == seat else "strong", seeded_by(view)).choose(view)
        if view.seat == seat:
            send(table, seat, turn(table, seat), msgspec.to_builtins(move))
        mirror.apply(move)

    ended = turn(table, seat)
    assert ended["standings"] == list(mirror.scores)
    asked = {"record": table.record(), "deal": 0, "seat": seat, "rivals": "strong", "bot": "casual"}
    assert client.call("POST", "/api/training/scores", asked) == {"score": mirror.scores[seat]}
    rematch = Table(client, table.host("POST", "/rematch", {})["id"], tokens=table.tokens)
    assert rematch.state(seat)["origin"] is None
    assert rematch.state(seat)["view"]["hand"] != state["view"]["hand"]


@pytest.mark.parametrize("wanted", [{"date": A_DAY["date"]}, {"code": A_CODE}], ids=["day", "link"])
def test_a_set_deal_shows_no_other_hand_and_seats_no_other_person(client, wanted):
    assert not cards_in(client.call("POST", "/api/training/offers", wanted))
    table, seat = sit_at(client, "deals", **wanted)
    state = turn(table, seat)
    assert [state["view"]["contract"], seat, " ".join(state["view"]["hand"])] == A_DAY["deal"]
    assert [one["bot"] for one in state["seats"]].count("expert") == 3
    assert cards_in(state) == {*state["view"]["hand"], *state["view"]["tricks"]["current"]}
    assert not cards_in(table.record())

    def refusal(method, path, body=None):
        return client.request(method, table.path + path, body, table.host_token).json()["error"]

    bot = (seat + 1) % 4
    assert refusal("POST", f"/seats/{bot}/token") == "set_cards"
    assert refusal("POST", "/seats", {"name": "Max"}) == "table_full"
    assert refusal("DELETE", f"/seats/{bot}/bot") == "already_started"
    assert refusal("PATCH", "/settings", {"order": [1, 2, 3, 0]}) == "already_started"


def test_a_live_table_gives_a_link_only_to_its_finished_deal(client):
    table = client.open("barbu", 4, "Zoé", **SOLO)
    first_hand = turn(table, 0)["view"]["hand"]
    while not (state := turn(table, 0))["view"]["deals"]:
        send(table, 0, state, state["legal"][0])
    asked = {"record": table.record(), "seat": 0, "rivals": "casual"}
    for route, more in ("codes", {}), ("scores", {"bot": "casual"}):
        answer = client.request("POST", f"/api/training/{route}", asked | more | {"deal": 1})
        assert answer.json()["error"] == "deal_not_finished"

    code = client.call("POST", "/api/training/codes", asked | {"deal": 0})["code"]
    assert table.id not in repr(read_code(code))
    friends, seat = sit_at(client, "deals", code=code, name="Max")
    theirs = turn(friends, seat)
    assert theirs["view"]["hand"] == first_hand
    assert (theirs["origin"]["sender"], theirs["origin"]["score"]) == ("Zoé", state["standings"][0])


def test_the_guide_says_truly_what_may_be_played(client):
    table, seat = sit_at(client, "guided")
    turns = 0
    while (state := turn(table, seat))["legal"]:
        hint = client.call("POST", f"{table.path}/hint", token=table.tokens[seat])
        trick, hand = state["view"]["tricks"]["current"], state["view"]["hand"]
        follows = bool(trick) and any(card[1] == trick[0][1] for card in hand)
        said = ["You lead" in hint["guide"], "you must play" in hint["guide"]]
        assert (said, hint["estimates"]) == ([not trick, follows], [])
        send(table, seat, state, hint["move"])
        turns += 1
    assert turns > 8


def test_lessons_come_in_the_readers_language_with_an_answer_to_every_card(client):
    def lessons(language):
        headers = {"Accept-Language": language}
        return client.request("GET", "/api/training/lessons", headers=headers).json()

    for english, french in zip(lessons("en"), lessons("fr"), strict=True):
        assert english["idea"] != french["idea"]
        for puzzle in french["puzzles"]:
            view, answers = puzzle["view"], puzzle["answers"]
            assert puzzle["players"][view["seat"]] == "Vous"
            assert (answers[0]["is_right"], answers[-1]["is_right"]) == (True, False)
            cards = [one["move"]["card"] for one in answers if "card" in one["move"]]
            if view["step"] == "playing":
                assert sorted([*cards, *puzzle["refusals"]]) == sorted(view["hand"])


def doubled_record(contract, bots="casual"):
    """One deal, in which everyone doubles all that he can. Seat 0 declares."""
    rules = {"contracts": [contract], "order": "chosen", "doubling": "club", "deck": 24}
    game, rng = new_game("barbu", 4, rules), Random(3)
    while not game.is_over:
        doubles = [move for move in game.legal_moves() if isinstance(move, Double)]
        game.apply(game.draw_chance(rng) or rng.choice(doubles or game.legal_moves()))
    named = dict(zip("023", bots.split() * 3, strict=False))
    return game, json.loads(Record(game, [*"ABCD"], {"bots": named}).to_json())


@pytest.mark.parametrize("contract", ["tricks", "trumps"])
def test_a_sent_score_is_what_the_same_play_makes_at_the_friends_table(client, contract):
    game, record = doubled_record(contract)
    asked = {"record": record, "deal": 0, "seat": 1, "rivals": "casual"}
    sent = read_code(client.call("POST", "/api/training/codes", asked)["code"])
    friends = sent.deal.begin()
    for move in game.moves:
        if isinstance(move, Play):
            friends.apply(move)
    assert (sent.uneven, friends.scores[1]) == (None, sent.score)
    assert sent.score != game.scores[1] or contract == "trumps"  # where his doubles are level


@pytest.mark.parametrize(
    ("bots", "known_cards", "why"),
    [("casual", True, "known_cards"), ("casual random", False, "other_rivals")],
)
def test_a_score_made_on_other_terms_is_no_contest(client, bots, known_cards, why):
    asked = {"record": doubled_record("tricks", bots)[1], "deal": 0, "seat": 1, "rivals": "casual"}
    sent = client.call("POST", "/api/training/codes", asked | {"known_cards": known_cards})
    offer = client.call("POST", "/api/training/offers", {"code": sent["code"]})
    assert (offer["origin"], sent["origin"]["uneven"]) == (sent["origin"], why)


def test_an_older_link_with_doubles_is_no_contest():
    hands = deal_out(deck(24), 4)
    deal = LoneDeal({"contracts": ["tricks"], "deck": 24, "doubling": "club"}, hands, 1, "casual")
    assert read_code(code_for(Sent(deal, "Max", 40))).uneven == "doubles"


def test_a_days_deal_that_comes_as_a_link_has_that_days_key(client):
    code = code_for(Sent(deal_of(datetime.date(2026, 12, 25)), "Max", 40))
    assert (
        client.call("POST", "/api/training/offers", {"code": code})["origin"]["key"] == "2026-12-25"
    )


def test_a_second_try_keeps_each_bots_level(client):
    record = doubled_record("tricks", "random expert")[1]
    opened = client.http.post("/api/records", json=record).json()["record"]
    for seat, more, bots in [
        (1, {}, ["random", None, "expert", "random"]),
        (0, {}, [None, "expert", "expert", "random"]),
        (1, {"bot": "casual"}, ["casual", None, "casual", "casual"]),
    ]:
        retry = client.call(
            "POST", "/api/retries", {"record": opened, "moves": 1, "seat": seat} | more
        )
        state = Table(client, retry["id"]).call("POST", "/check", {"tokens": []})["state"]
        assert [one["bot"] for one in state["seats"]] == bots
