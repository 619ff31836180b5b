from random import Random

from tablee import Barbu, BarbuRules, Choose, Deal, Play
from tablee.cards import shuffled
from tablee.games.events import ContractBegan, DealScored, Dealt, GameEnded
from tests.helpers import assert_illegal, barbu, cards, deal, play, play_out

HANDS = ("3C", "4C", "5C")


def choosing(**options):
    return barbu(None, *HANDS, contracts=["tricks", "salad"], order="chosen", **options)


def test_five_contracts_are_played_in_the_order_of_the_source():
    played = [entry["contract"] for entry in play_out(Barbu()).summary()["deals"]]
    assert played == ["tricks", "hearts", "queens", "barbu", "salad"]


def test_listed_contracts_are_played_in_the_listed_order():
    game = play_out(Barbu(3, BarbuRules(contracts=("domino", "hearts"))))
    assert [entry.contract for entry in game.view(None).deals] == ["domino", "hearts"]


def test_hands_are_of_equal_size():
    game = Barbu()
    pack = tuple(game.cards)
    uneven = Deal((pack[:12], pack[12:26], pack[26:39], pack[39:]))
    assert_illegal(game, uneven, "unequal_hands", "13 cards")


def test_fixed_contract_begins_with_the_deal():
    game = Barbu()
    assert game.apply(game.draw_chance(Random(1))) == [
        Dealt((13, 13, 13, 13)),
        ContractBegan("tricks", chooser=None, leader=0),
    ]


def test_first_card_is_dealt_to_the_player_after_the_dealer():
    game = play_out(Barbu(), moves=53)
    assert game.view(None).dealer == 0
    assert game.draw_chance(Random(1)).hands[1] == shuffled(game.cards, Random(1))[::4]


def test_chooser_sees_his_hand_then_chooses_before_any_card_is_played():
    game = choosing()
    assert (game.view(0).hand, game.view(0).contract) == (("3C",), None)
    assert game.legal_moves() == [Choose(0, "tricks"), Choose(0, "salad")]
    assert_illegal(game, Play(0, "3C"), "must_choose", "chosen first")
    assert_illegal(game, Choose(1, "salad"), "not_your_turn")
    assert game.apply(Choose(0, "salad")) == [ContractBegan("salad", chooser=0, leader=1)]


def test_contract_that_was_played_is_no_longer_on_offer():
    game = choosing()
    game.apply(Choose(0, "salad"))
    play(game, "4C 5C 3C")
    game.apply(deal(*HANDS))
    assert_illegal(game, Choose(1, "salad"), "not_on_offer", "Choose from: tricks.")


def test_finished_deal_is_scored_and_the_next_is_due():
    game = barbu(None, *HANDS, contracts=["tricks", "salad"])
    assert play(game, "3C 4C 5C")[-1] == DealScored("tricks", None, (0, 0, 5))
    assert game.summary() == {
        "ending": None,
        "winners": [],
        "chance": "deal",
        "legal": [],
        "deals": [{"contract": "tricks", "scores": [0, 0, 5]}],
        "scores": [0, 0, 5],
    }


def test_choosers_half_points_reach_the_totals():
    game = barbu("most-tricks", "AC", "4C", "5C", order="chosen", chooser_doubles=True)
    game.apply(Choose(0, "most-tricks"))
    play(game, "4C 5C AC")
    assert game.summary()["scores"] == [-2.5, 0, 0]


def test_lowest_totals_share_the_win_after_the_last_deal():
    game = barbu("tricks", *HANDS)
    assert play(game, "3C 4C 5C")[-1] == GameEnded("won", (0, 1))
    assert game.chance is None


def test_each_player_sees_only_his_own_hand_and_an_onlooker_none():
    game = barbu("tricks", "3C AS", "4C 2H", "5C 6C")
    hands = [game.view(seat).hand for seat in (0, 1, None)]
    assert hands == [cards("AS 3C"), cards("4C 2H"), ()]
    assert game.view(None).hand_sizes == (2, 2, 2)


def test_view_tells_the_contract_and_those_to_come():
    view = barbu(None, *HANDS, contracts=["queens", "domino"]).view(0)
    assert (view.contract, view.remaining, view.deals_in_all) == ("queens", ("domino",), 2)
