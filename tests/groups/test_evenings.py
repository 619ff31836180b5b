"""A club evening: the draw, late arrivals, and the ranking of the room."""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from tablee.groups.draw import draw_tables, table_sizes
from tablee.groups.evening import meeting_costs
from tests.groups.club import ONE_DEAL, Club, Night, by_hand, totals_at
from tests.server.talk import play_to_the_end, refusal
from tests.serving import Table


def test_fours_come_first_and_everyone_has_a_seat():
    assert [table_sizes(n) for n in (6, 7, 9, 14)] == [[3, 3], [4, 3], [4, 5], [4, 4, 3, 3]]
    for people in range(3, 41):
        sizes = table_sizes(people)
        assert (sum(sizes), sizes.count(4) >= len(sizes) - 2) == (people, True)


@pytest.mark.parametrize(("people", "rounds"), [(14, 3), (16, 3), (24, 4), (40, 5)])
def test_nobody_meets_twice_where_that_can_be_avoided(people, rounds):
    names, rng, drawn = [f"P{n}" for n in range(people)], Random(people), []
    for _ in range(rounds):
        drawn += draw_tables(names, meeting_costs([], drawn, []), rng)
    assert set(Counter(name for table in drawn for name in table).values()) == {rounds}
    assert max(Counter(pair for table in drawn for pair in permutations(table, 2)).values()) == 1


@pytest.mark.parametrize("seed", range(10))
def test_the_draw_of_eight_is_the_best_of_all(seed):
    names, rng = [*"ABCDEFGH"], Random(seed)
    cost_of = meeting_costs([rng.sample(names, 4) for _ in range(12)], [], [])

    def cost(tables):
        return sum(cost_of(*pair) for table in tables for pair in combinations(table, 2))

    best = min(cost([one, {*names} - {*one}]) for one in combinations(names, 4))
    assert cost(draw_tables(names, cost_of, rng)) == best


@pytest.mark.parametrize("people", range(6, 40))
def test_one_arrival_changes_one_table_or_splits_the_five(people):
    names, rng = [f"P{n}" for n in range(people)], Random(people)
    before = draw_tables(names, meeting_costs([], [], []), rng)
    after = draw_tables([*names, "Late"], meeting_costs([], [], before), rng, before)
    changed = {*map(frozenset, after)} - {*map(frozenset, before)}
    assert len(changed) == (2 if people % 4 == 1 else 1)


def test_an_evening_is_for_six_to_forty(client):
    club = Club(client)
    assert (
        refusal(club.request("POST", "/evenings", {"present": [*club.ids.values()]}))[1]
        == "evening_size"
    )
    assert (
        refusal(club.request("POST", "/evenings", {"present": [club.ids["Bo"]] * 6}))[1]
        == "member_twice"
    )


def test_a_table_of_three_scores_the_usual_domino_and_says_so(client):
    night = Night(client, 14)
    (tables,) = night.state()["rounds"]
    assert [len(table["players"]) for table in tables] == [4, 4, 3, 3]
    assert len(night.club.call("GET")["under_way"]) == 4
    said = ["With 3 players, the domino scores the usual figures: -40, 0, 40."]
    for table, notes, places in (tables[0], [], [-45, -20, -5, 5]), (tables[3], said, [-40, 0, 40]):
        sheet = night.sheet(table["id"])
        sheet.edit(action="enter", tally={"contract": "barbu", "points": [0] * len(places)})
        state = sheet.edit(
            action="enter", tally={"contract": "domino", "order": [*range(len(places))]}
        )
        assert (
            night.state()["notes"][str(len(places))],
            state["group"]["notes"],
            state["scores"],
        ) == (notes, notes, places)


def test_the_room_is_ranked_live_and_the_margin_parts_equals(client):
    night = Night(client, 6)
    (one, first), (other, second) = night.tables().items()
    assert night.state()["ranking"] == []
    night.sheet(one).write([0, 10, 20])
    night.sheet(other).write([0, 30, 60])
    state = night.state()
    ranked = [(state["names"][one["member"]], one["margin"]) for one in state["ranking"]]
    assert ranked[:2] == [(second[0], 30), (first[0], 10)]
    assert [one["place"] for one in state["ranking"]] == [1, 2, 3, 3, 5, 6]
    assert night.club.standings() == {}


def test_a_late_arrival_changes_one_table_and_never_one_that_has_begun(client):
    night = Night(client, 14)
    before = night.tables()
    begun, unbegun = list(before)[2:]
    night.sheet(begun).write([1, 2, 3])
    assert refusal(night.draw(new_round=False))[1] == "too_few_to_seat"
    night.attend("P14")
    assert night.state()["waiting"] == [night.club.ids["P14"]]
    night.draw(new_round=False).raise_for_status()
    assert refusal(night.draw(new_round=True, draws=1)) == (409, "evening_changed")
    after = night.tables()
    assert list(after.items())[:3] == list(before.items())[:3]
    assert {*list(after.values())[3]} == {*before[unbegun], "P14"}
    assert {one["id"] for one in night.club.call("GET")["under_way"]} == after.keys()
    assert "drawn again" in night.sheet(unbegun).state()["group"]["notes"][0]


def test_someone_who_leaves_frees_his_seat_and_is_not_in_the_next_round(client):
    night = Night(client, 16)
    before = night.tables()
    leaver = list(before.values())[1][0]
    night.attend(leaver, is_present=False)
    night.draw(new_round=False).raise_for_status()
    assert [len(names) for names in night.tables().values()] == [4, 3, 4, 4]
    assert len(night.tables().keys() & before.keys()) == 3
    first = night.tables()
    night.draw(new_round=True).raise_for_status()
    met = Counter(
        p for t in (*first.values(), *night.tables().values()) for p in permutations(t, 2)
    )
    assert (max(met.values()), len({name for name, _other in met} - {leaver})) == (1, 15)


def test_an_evening_on_phones_opens_a_table_for_each(client):
    night, played = Night(client, 7, "table", ONE_DEAL, members=7), []
    for table_id, names in night.tables().items():
        tokens = {seat: night.club.tokens[name] for seat, name in enumerate(names)}
        table = Table(client, table_id, night.club.tokens[None], tokens)
        table.host("PATCH", "/settings", {"pace_ms": 0})
        play_to_the_end(table)
        played.append(totals_at(table))
    assert night.club.standings() == by_hand(played)
    assert [table["status"] for table in night.state()["rounds"][0]] == ["ended"] * 2
