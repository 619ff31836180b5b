"""What counts in a group, and who is ahead."""

from datetime import date

import pytest

from tablee.groups.seasons import Calendar
from tests.groups.club import ONE_DEAL, Club, Sheet, by_hand, totals_at
from tests.junk import CLUB_RECORD
from tests.server.talk import SHORT_RULES, due, play_to_the_end, refusal
from tests.serving import Table, until

THREE = ["Ana", "Bo", "Cy"]


@pytest.fixture
def club(client):
    return Club(client)


def test_the_fixed_names_open_a_group_a_table_and_a_sheet(client):
    group = client.call("POST", "/api/groups", {"name": "Les Martin"})
    path = f"/api/groups/{group['id']}"
    joined = [client.call("POST", f"{path}/members", {"name": name}) for name in THREE]
    wanted = {"game": "barbu", "seats": 3, "rules": ONE_DEAL, "pace_ms": 0, "group": group["id"]}
    table = Table(client, client.call("POST", "/api/tables", wanted, joined[0]["token"])["id"])
    for name, member in zip(THREE, joined, strict=True):
        assert table.call("GET", token=member["token"])["seat"] is None
        seated = table.call("POST", "/seats", {"name": name}, member["token"])
        table.tokens[seated["seat"]] = seated["token"]
        assert table.call("GET", token=member["token"])["seat"] == seated["seat"]
    totals = play_to_the_end(table)["standings"]

    for token in group["token"], joined[1]["token"]:
        state = client.call("GET", path, token=token)
        assert [one["name"] for one in state["members"]] == THREE
        lines = {
            s["member"]: (s["played"], s["won"], s["score"]) for s in state["standings"]["barbu"]
        }
        assert lines == by_hand([{m["member"]: t for m, t in zip(joined, totals, strict=True)}])
    assert client.request("GET", f"/g/{group['id']}").status_code == 200


def test_a_tie_counts_half_a_shared_first_is_a_win_and_a_guest_is_a_player(club):
    club.sheet({"Ana": 10, "Bo": 10, "Zoé": 20, "Cy": 30})
    assert club.standings() == {
        "Ana": (1, 1, pytest.approx(250 / 3)),
        "Bo": (1, 1, pytest.approx(250 / 3)),
        "Cy": (1, 0, 0),
    }
    assert [one["place"] for one in club.call("GET")["standings"]["barbu"]] == [1, 1, 3]


def test_the_highest_total_wins_where_the_rules_say_so(club):
    club.call("PATCH", "", {"setups": {"barbu": {"seats": 3, "rules": {"winner": "highest"}}}})
    club.sheet({"Ana": -30, "Bo": 5, "Cy": -10})
    assert list(club.standings()) == ["Bo", "Cy", "Ana"]


def test_one_lucky_game_does_not_top_a_years_play(club):
    for _ in range(4):
        club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    club.sheet({"Dan": 0, "Ana": 1, "Bo": 2})
    lines = club.call("GET")["standings"]["barbu"]
    assert list(club.standings()) == ["Ana", "Bo", "Cy", "Dan"]
    assert (lines[-1]["score"], lines[-1]["place"]) == (100, None)


@pytest.mark.parametrize(("game", "seats"), [("barbu", 3), ("bataille", 3), ("egyptienne", 2)])
@pytest.mark.parametrize("one_device", [False, True])
def test_each_game_counts_on_phones_and_on_one_device(club, game, seats, one_device):
    table = club.table(THREE[:seats], game, rules=SHORT_RULES[game], one_device=one_device)
    (line,) = club.call("GET", by="Bo")["under_way"]
    assert (line["id"], line["seat"], line["one_device"]) == (table.id, 1, one_device)
    assert club.standings(game) == {}
    play_to_the_end(table)
    assert club.standings(game) == by_hand([totals_at(table)])
    assert club.call("GET")["under_way"] == []


def test_a_rematch_counts_once_however_many_ask(club):
    first = club.table(THREE)
    play_to_the_end(first)
    (next_id,) = {first.call("POST", "/rematch", token=one)["id"] for one in first.tokens.values()}
    play_to_the_end(second := Table(club.client, next_id, None, first.tokens))
    sheet = club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    again = club.client.call("POST", f"{sheet.path}/rematch", token=club.tokens["Bo"])["id"]
    again = Sheet(club.client, again, club.tokens["Cy"])
    again.write([3, 2, 1])
    again.edit(action="finish")
    sheets = [{"Ana": 1, "Bo": 2, "Cy": 3}, {"Ana": 3, "Bo": 2, "Cy": 1}]
    assert club.standings() == by_hand([totals_at(first), totals_at(second), *sheets])


def test_a_corrected_sheet_corrects_the_standings_and_keeps_its_day(club):
    sheet = club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    at = club.call("GET")["latest"]["at"]
    sheet.correct([3, 2, 1])
    assert club.standings() == by_hand([{"Ana": 3, "Bo": 2, "Cy": 1}])
    sheet.edit(action="resume")
    assert (club.standings(), len(club.call("GET")["under_way"])) == ({}, 1)
    sheet.edit(action="undo")
    assert (list(club.standings()), club.call("GET")["latest"]["at"]) == (["Cy", "Bo", "Ana"], at)


def test_a_sheets_points_follow_its_names(club):
    sheet = club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    sheet.edit(action="change", players=["Cy", "Bobby", "Dan"])
    assert list(club.standings()) == ["Cy", "Bo", "Dan"]
    sheet.edit(action="undo")
    assert list(club.standings()) == THREE


def test_an_abandoned_game_does_not_count_unless_it_is_finished_after_all(club):
    table, sheet = club.table(THREE), club.sheet({"Ana": 1, "Bo": 2, "Cy": 3}, finish=False)
    assert refusal(club.request("DELETE", f"/games/{table.id}", by="Bo")) == (403, "organiser_only")
    for game in table, sheet, table:
        club.call("DELETE", f"/games/{game.id}", by="Ana")
    assert (club.standings(), club.call("GET")["under_way"]) == ({}, [])
    table.host("POST", "/reopen")
    assert len(club.call("GET")["under_way"]) == 1
    play_to_the_end(table)
    sheet.edit(action="finish")
    assert club.standings() == by_hand([totals_at(table), {"Ana": 1, "Bo": 2, "Cy": 3}])


def test_a_second_try_does_not_count_and_no_move_is_taken_back(club, client):
    alone = club.table(["Ana", None, None], bots=dict.fromkeys("12", "casual"), rules={"deck": 24})
    state = alone.move(until(lambda: alone.state(0)["legal"])[0])
    assert not state["may_take_back"]
    taken = alone.request("POST", "/takeback", token=club.tokens["Ana"])
    assert refusal(taken) == (403, "counts_in_group")

    last = len(CLUB_RECORD["moves"]) - 1
    wanted = {"record": CLUB_RECORD, "moves": last, "seat": CLUB_RECORD["moves"][last]["seat"]}
    opened = client.call("POST", "/api/retries", wanted | {"bot": "casual"})
    retry = Table(client, opened["id"], None, {wanted["seat"]: opened["token"]})
    added = {"kind": "table", "id": retry.id, "token": opened["token"], "members": [None] * 4}
    assert refusal(club.request("POST", "/games", added)) == (400, "not_a_real_game")


def test_a_game_that_a_bot_finished_counts_and_says_so(club):
    table = club.table(THREE)
    own, move = due(table, table.state())
    table.move(move, own["version"])
    for seat in range(3):
        table.host("PUT", f"/seats/{seat}/bot", {"bot": "casual"})
    until(lambda: table.state()["status"] == "ended")
    table.host("DELETE", "/seats/0/bot")
    assert club.standings() == by_hand([totals_at(table)])
    assert [one.get("had_stand_in") for one in club.call("GET")["latest"]["players"]] == [True] * 3


def test_a_game_that_is_struck_out_stays_so_through_a_correction(club):
    sheet = club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    path = f"/results/{sheet.id}"
    assert refusal(club.request("PATCH", path, {"is_struck": True}, "Cy"))[1] == "organiser_only"
    club.call("PATCH", path, {"is_struck": True})
    sheet.correct([3, 2, 1])
    assert club.standings() == {}
    assert [one["is_struck"] for one in club.call("GET", "/results")["results"]] == [True]
    club.call("PATCH", path, {"is_struck": False})
    assert list(club.standings()) == ["Cy", "Bo", "Ana"]


def test_a_game_that_has_just_ended_starts_a_group_which_its_players_join_by_their_seats(client):
    table = client.open("barbu", 3, *THREE, rules=ONE_DEAL)
    club = Club(client, ["Ana"])
    added = {"kind": "table", "id": table.id, "members": [club.ids["Ana"], "new", "new"]}
    assert refusal(club.request("POST", "/games", added))[1] == "not_over"
    play_to_the_end(table)
    assert refusal(club.request("POST", "/games", added))[1] == "no_token"
    for _again in range(2):
        club.call("POST", "/games", added | {"token": table.tokens[0]})
    assert club.standings() == by_hand([totals_at(table)])
    assert club.call("GET")["setups"]["barbu"]["rules"] == ONE_DEAL
    other = Club(client).request("POST", "/games", added | {"token": table.tokens[0]})
    assert refusal(other) == (409, "in_another_group")

    assert table.state(1)["group"]["id"] == club.id
    joined = club.call("POST", "/devices", by=table.tokens[1])
    state = club.call("GET", by=joined["token"])
    assert {one["id"]: one["name"] for one in state["members"]}[state["member"]] == "Bo"


def old_sheet(club, day):
    file = b"contrat;Ana;Bo;Cy\nBarbu;0;80;0\nSalade;30;65;195\n"
    answers = '{"over": "yes", "running": "no"}'
    opened = club.client.http.post("/api/sheets/import", params={"answers": answers}, content=file)
    sheet = opened.raise_for_status().json()
    members = [club.ids[name] for name in THREE]
    added = {"kind": "sheet", "id": sheet["id"], "token": sheet["token"], "members": members}
    return club.request("POST", "/games", added | {"day": day}, by="Bo")


def test_an_old_sheet_goes_into_the_season_of_its_day(club):
    old_sheet(club, "2019-03-08").raise_for_status()
    assert refusal(old_sheet(club, "2019-03-08")) == (409, "already_counted")
    assert refusal(old_sheet(club, "2999-01-01"))[1] == "bad_game_day"
    state = club.call("GET")
    assert (state["standings"], state["seasons"][0]["year"], len(state["seasons"])) == ({}, 2019, 2)
    for season in state["seasons"][0]["start"], "all":
        figures = club.call("GET", f"/figures?game=barbu&season={season}")
        assert [one["score"] for one in figures["standings"]] == [100, 50, 0]
    feats = {one["kind"]: (one["members"], one["figure"]) for one in figures["feats"]}
    assert feats == {"barbus": ([club.ids["Bo"]], 1), "salad": ([club.ids["Cy"]], 195)}


def test_head_to_head_the_chart_and_a_winning_run(club):
    for points in [1, 2, 3], [1, 1, 3], [3, 2, 1]:
        club.sheet(dict(zip(THREE, points, strict=True)))
    ana, bo, cy = (club.ids[name] for name in THREE)
    figures = club.call("GET", f"/figures?game=barbu&member={ana}")
    assert figures["duels"] == [
        {"other": bo, "ahead": 1, "level": 1, "behind": 1},
        {"other": cy, "ahead": 2, "level": 0, "behind": 1},
    ]
    assert figures["chart"][ana] == [[1, 100], [2, 87.5], [3, 58.3]]
    assert [(f["kind"], f["members"], f["figure"]) for f in figures["feats"]] == [
        ("streak", [ana], 2)
    ]


def test_the_barbus_are_counted_at_a_table_and_the_quickest_slap_too(club):
    barbu = club.table(THREE)
    totals = play_to_the_end(barbu)["standings"]
    (feat,) = club.call("GET", "/figures?game=barbu")["feats"]
    assert (feat["members"], feat["figure"]) == ([club.ids[THREE[totals.index(80)]]], 1)

    table = club.table(THREE[:2], "egyptienne", rules={"slaps": ["pair"], "deck": 32})
    state = table.state()
    while state["status"] == "playing":
        ranks = [card[0] for card in state["view"]["pile"][-2:]]
        if len(ranks) == 2 and ranks[0] == ranks[1]:
            state = table.move({"type": "slap", "seat": 1, "reaction_ms": 321})
        else:
            own, move = due(table, state)
            state = table.move(move, own["version"])
    feats = {one["kind"]: one for one in club.call("GET", "/figures?game=egyptienne")["feats"]}
    assert feats["slap"]["members"] == [club.ids["Bo"]]
    assert feats["slap"]["figure"] == state["seats"][1]["slaps"]["best_ms"]
    assert feats["longest"]["figure"] == state["view"]["flips"]


def test_a_season_is_closed_once_and_can_be_reopened(club):
    club.sheet({"Ana": 1, "Bo": 2, "Cy": 3})
    club.call("POST", "/seasons")
    assert refusal(club.request("POST", "/seasons")) == (409, "empty_season")
    club.sheet({"Ana": 3, "Bo": 2, "Cy": 1})
    state = club.call("GET")
    assert (len(state["seasons"]), state["is_yearly"]) == (2, False)
    assert club.standings()["Ana"] == (1, 0, 0)
    club.call("DELETE", f"/seasons/{state['seasons'][-1]['start']}")
    assert (club.standings()["Ana"], club.call("GET")["is_yearly"]) == ((2, 1, 50), True)


def test_a_year_starts_at_the_groups_own_midnight_until_it_closes_a_season():
    def at(*day):
        return calendar.time_of(date(*day), 2**42)

    calendar = Calendar(1_700_000_000_000, utc_offset=60)  # in November 2023
    half_past_midnight = at(2025, 1, 1) - 23 * 1_800_000
    assert [one.year for one in calendar.seasons(at(2024, 5, 1), half_past_midnight)] == [
        2023,
        2024,
        2025,
    ]
    assert calendar.seasons(at(2024, 5, 1), half_past_midnight - 1_800_001)[-1].year == 2024
    calendar.close(at(2025, 6, 30))
    *years, spring, current = calendar.seasons(at(2024, 5, 1), at(2026, 3, 1))
    assert [one.year for one in years] == [2023, 2024]
    assert (spring.first_day, spring.last_day) == (date(2025, 1, 1), date(2025, 6, 30))
    assert (current.first_day, current.end, current.year) == (date(2025, 6, 30), None, None)


def test_closing_a_season_keeps_the_years_since_the_calendar_was_turned_on_again():
    def at(*day):
        return calendar.time_of(date(*day), 2**42)

    def first_days():
        return [str(one.first_day) for one in calendar.seasons(at(2024, 5, 1), at(2027, 7, 1))]

    calendar = Calendar(1_714_000_000_000)  # in April 2024
    calendar.close(at(2024, 6, 30))
    calendar.set_yearly(True, at(2024, 9, 1))
    before = ["2024-01-01", "2024-06-30", "2025-01-01", "2026-01-01", "2027-01-01"]
    assert first_days() == before
    calendar.close(at(2027, 6, 30))
    assert first_days() == [*before, "2027-06-30"]
    calendar.reopen(at(2027, 6, 30))
    assert (first_days(), calendar.is_yearly) == (before, True)


def test_turning_the_calendar_on_or_off_changes_no_season_so_far():
    def at(*day):
        return calendar.time_of(date(*day), 2**42)

    def seasons(*day):
        return [
            (str(one.first_day), one.year) for one in calendar.seasons(at(2024, 5, 1), at(*day))
        ]

    calendar = Calendar(1_714_000_000_000)  # in April 2024
    calendar.set_yearly(False, at(2024, 6, 1))
    calendar.set_yearly(True, at(2025, 3, 1))
    assert seasons(2025, 3, 2) == [("2024-01-01", None)]
    years = [("2024-01-01", None), ("2026-01-01", 2026), ("2027-01-01", 2027)]
    assert seasons(2027, 2, 1) == years
    calendar.set_yearly(False, at(2027, 2, 1))
    assert seasons(2028, 2, 1) == [*years[:2], ("2027-01-01", None)]
