import pytest

from tablee import Choose, Pass, Play
from tablee.games.barbu.tricks import winning_place
from tablee.games.barbu.view import TricksView
from tablee.games.events import CardPlayed, TrickTaken
from tests.helpers import assert_illegal, barbu, cards, play, playable


def test_player_must_follow_suit_if_he_can():
    game = barbu("tricks", "5H 6C 7C", "2H AH 3C", "4S 5S 6S")
    play(game, "5H")
    assert playable(game) == {"2H", "AH"}
    assert_illegal(game, Play(1, "3C"), "must_follow", "You must follow hearts.")


def test_player_who_cannot_follow_plays_any_card():
    game = barbu("tricks", "5H 6C", "2S 3C", "4S 5S")
    play(game, "5H")
    assert playable(game) == {"2S", "3C"}


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Play(0, "4C"), "not_in_hand"),
        (Play(0, "joker"), "not_in_hand"),
        (Play(1, "4C"), "not_your_turn"),
        (Pass(0), "wrong_move"),
        (Choose(0, "tricks"), "wrong_move"),
    ],
)
def test_player_plays_a_card_of_his_own_in_his_turn(move, code):
    assert_illegal(barbu("tricks", "3C", "4C", "5C"), move, code)


def test_highest_card_of_the_suit_led_takes_the_trick_and_leads_next():
    game = barbu("tricks", "5C 2D", "9C 3D", "7C 4D")
    taken = TrickTaken(seat=1, leader=0, cards=cards("5C 9C 7C"), points=5)
    assert play(game, "5C 9C 7C")[-2:] == [CardPlayed(2, "7C"), taken]
    assert play(game, "3D") == [CardPlayed(1, "3D")]
    assert game.view(None).tricks == TricksView(leader=1, current=("3D",), taken=(taken,))
    assert game.view(None).points == (0, 5, 0)


def test_there_are_no_trumps():
    assert winning_place(cards("2C AH AS AD")) == 0


def test_last_of_two_equal_cards_wins_the_trick():
    assert winning_place(cards("AC 3C AC 4C")) == 2


@pytest.mark.parametrize(("trick", "place"), [("KH XH", 1), ("XH KH", 1), ("AH XH", 0)])
def test_tarot_king_ranks_as_a_king_of_hearts(trick, place):
    assert winning_place(cards(trick)) == place


def test_tarot_king_must_follow_hearts():
    game = barbu("barbu", "2H 3C", "XH 4C", *["5S 6S"] * 4, tarot_king=True)
    play(game, "2H")
    assert playable(game) == {"XH"}


def test_two_copies_of_a_card_are_one_move_and_are_played_one_at_a_time():
    game = barbu("tricks", "3C 3C", *["5S 6S"] * 5)
    assert game.legal_moves() == [Play(0, "3C")]
    play(game, "3C")
    assert game.view(0).hand == ("3C",)


def test_hearts_may_be_led_freely_by_default():
    assert playable(barbu("hearts", "2H 3C", "4C 5C", "6C 7C")) == {"2H", "3C"}


@pytest.mark.parametrize("contract", ["hearts", "barbu", "salad"])
def test_last_resort_forbids_a_heart_lead_from_a_mixed_hand(contract):
    game = barbu(contract, "2H 3C", "4C 5C", "6C 7C", heart_lead="last-resort")
    assert playable(game) == {"3C"}
    assert_illegal(game, Play(0, "2H"), "heart_lead", "may not lead a heart")


@pytest.mark.parametrize("contract", ["tricks", "queens", "most-tricks", "first-last", "domino"])
def test_last_resort_leaves_the_other_contracts_alone(contract):
    assert "2H" in playable(barbu(contract, "2H 3C", "4C 5C", "6C 7C", heart_lead="last-resort"))


def test_last_resort_allows_a_heart_lead_from_nothing_but_hearts():
    game = barbu("hearts", "2H 3H", "4C 5C", "6C 7C", heart_lead="last-resort")
    assert playable(game) == {"2H", "3H"}


def test_last_resort_allows_a_heart_to_be_discarded():
    game = barbu("hearts", "3C 4C", "2H 5S", "6C 7C", heart_lead="last-resort")
    play(game, "3C")
    assert playable(game) == {"2H", "5S"}


@pytest.mark.parametrize(
    ("contract", "options", "stops"),
    [
        ("hearts", {}, True),
        ("queens", {}, True),
        ("barbu", {}, True),
        ("barbu", {"points": {"king": 0}}, True),
        ("barbu", {"stop_early": False}, False),
        ("salad", {}, False),
        ("tricks", {}, False),
    ],
)
def test_deal_stops_with_the_trick_that_takes_the_last_card_to_avoid(contract, options, stops):
    game = barbu(contract, "AC KH 3D", "5C QH 4D", "6C 2H 5D", **options)
    play(game, "AC 5C 6C  KH QH")
    assert not game.is_over
    play(game, "2H")
    assert game.is_over == stops


def test_barbu_goes_on_until_the_tarot_king_is_taken_too():
    game = barbu("barbu", "KH 2D 3D", "KH 4D 5D", "XH 2H 6D", *["5S 6S 7S"] * 3, tarot_king=True)
    play(game, "KH KH 2H 5S 5S 5S")
    assert (game.is_over, game.view(None).points[1]) == (False, 160)
