import copy
import pickle

import pytest
from msgspec import json

from tablee import Barbu, BarbuRules, Play, RulesError
from tests.helpers import assert_illegal, barbu, play, play_out, refused


def mine(points, *hands, **options):
    return barbu("mine", *hands, own={"mine": {"points": points}}, **options)


def total(points, players=4, **options):
    rules = BarbuRules(contracts=["mine"], own={"mine": {"points": points}}, **options)
    return sum(play_out(Barbu(players, rules)).scores)


def test_prices_add_up():
    game = mine({"hearts": 2, "AH": 4, "A": 10, "trick": 100, "last": 1000}, "AH", "2H", "3C")
    play(game, "AH 2H 3C")
    assert game.scores == (1118, 0, 0)


@pytest.mark.parametrize(("thing", "count"), [("K", 9), ("hearts", 27), ("KH", 2), ("XH", 1)])
def test_the_tarot_king_is_a_king_and_a_heart_but_not_the_king_of_hearts(thing, count):
    assert total({thing: 1}, 6, tarot_king=True) == count


def test_the_last_tricks_are_counted_from_the_end():
    game = mine(
        {"third-last": 1, "second-last": 10, "last": 100}, "AC 2D 2S", "2C AD 3S", "3C 3D AS"
    )
    play(game, "AC 2C 3C  2D AD 3D  3S AS 2S")
    assert game.scores == (1, 10, 100)


def test_what_the_deal_does_not_have_scores_nothing_but_is_still_named():
    hands = "AC 2H", "2C 3D", "3C 4D"
    game = mine({"XH": 50}, *hands, heart_lead="last-resort")
    assert_illegal(game, Play(0, "2H"), "heart_lead")
    play(game, "AC 2C 3C")
    assert (game.is_over, game.scores) == (True, (0, 0, 0))

    game = mine({"AC": 5, "third-last": 50}, *hands)
    play(game, "AC 2C 3C")
    assert not game.is_over


def test_a_card_at_no_price_still_keeps_the_deal_going():
    game = mine({"AC": 5, "4D": 0}, "AC 2H", "2C 3D", "3C 4D")
    play(game, "AC 2C 3C")
    assert not game.is_over


def test_a_built_in_name_replaces_that_contract_and_leaves_the_salad():
    rules = BarbuRules(contracts=["hearts", "salad"], own={"hearts": {"points": {"hearts": 1}}})
    assert [sum(deal.scores) for deal in play_out(Barbu(4, rules)).view(None).deals] == [13, 290]


@pytest.mark.parametrize(
    ("own", "code", "saying"),
    [
        (5, "bad_own", "own.jacks.points.J=10"),
        ({"a": 5}, "bad_own", ""),
        ({"Mamie": {"points": {"J": 1}}}, "bad_contract_name", "small letters"),
        ({"a" * 31: {"points": {"J": 1}}}, "bad_contract_name", "30"),
        ({"domino": {"points": {"J": 1}}}, "not_of_tricks", "domino"),
        ({"a": {}}, "no_prices", "Contract “a”"),
        ({"a": {"points": {}, "title": "Mamie"}}, "no_prices", "Contract “Mamie”"),
        ({"a": {"points": {"harts": 1}}}, "unknown_thing", "Did you mean “hearts”?"),
        ({"a": {"points": {"T": 1, "10": 2}}}, "repeated_value", "twice"),
        ({"a": {"points": {"J": 2.5}}}, "bad_number", "whole number"),
        ({"a": {"points": {"J": 100_001}}}, "bad_number", "100000"),
        ({"a": {"points": {"J": None}}}, "bad_number", "whole number"),
        ({"a": {"points": {"J": 1}, "title": "x" * 41}}, "bad_title", "40"),
        ({"a": {"points": {"J": 1}, "titel": "x"}}, "unknown_option", "title"),
        ({f"c{n}": {"points": {"J": 1}} for n in range(21)}, "too_many_contracts", "20"),
    ],
)
def test_a_contract_outside_the_rules_is_refused(own, code, saying):
    with refused(code, saying, RulesError):
        BarbuRules(own=own)


def test_a_contract_that_is_played_must_be_known():
    with refused("bad_value", "Did you mean “jacks”?"):
        BarbuRules(contracts=["jack"], own={"jacks": {"points": {"J": 1}}})


def test_things_are_read_as_people_write_them():
    given = {"k♥": "5", "10": 1, "Second_Last": 2, "j": 3, "10s": 4}
    meant = {"KH": 5, "T": 1, "second-last": 2, "J": 3, "TS": 4}
    assert BarbuRules(own={"a": {"points": given}}).own["a"].points == meant


def test_changes_reach_inside_and_are_checked_together():
    rules = BarbuRules().changed(
        {"contracts": "jacks"},
        {"own": {"jacks": {"title": "Valets"}}},
        {"own": {"jacks": {"points": {"J": 10, "last": 1}}}},
    )
    rules = rules.changed({"own": {"jacks": {"points": {"j": 20}}}})
    assert rules.to_options()["own"] == {
        "jacks": {"points": {"J": 20, "last": 1}, "title": "Valets"}
    }


def test_rules_with_own_contracts_stay_a_frozen_value():
    rules = BarbuRules(own={"a": {"points": {"J": 1}}})
    from_a_view = BarbuRules.from_options(json.decode(json.encode(rules)))
    assert {copy.deepcopy(rules), pickle.loads(pickle.dumps(rules)), from_a_view} == {rules}
    with pytest.raises(TypeError):
        rules.own["a"].points["J"] = 2
