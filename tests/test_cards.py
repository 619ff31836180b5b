from random import Random

import pytest

from tablee.cards import ORDER, RANK, SUIT, deal_out, deck, read_card, shuffled, sorted_hand
from tests.helpers import cards, refused


def test_deck_has_52_distinct_cards():
    assert len(deck()) == len(set(deck())) == 52


def test_short_deck_runs_from_seven_to_ace():
    assert sorted(deck(32)) == sorted(rank + suit for rank in "789TJQKA" for suit in "CDHS")


def test_ranks_rise_from_two_to_ace():
    assert [RANK[rank + "S"] for rank in "23456789TJQKA"] == list(range(2, 15))


def test_tarot_king_is_a_heart_that_ranks_as_a_king():
    assert (RANK["XH"], SUIT["XH"]) == (RANK["KH"], "H")


def test_cards_are_ordered_by_rank_then_suit_with_the_tarot_king_after_the_barbu():
    mixed = cards("AC KS XH KH KD KC QS")
    assert tuple(sorted(mixed, key=ORDER.get)) == cards("QS KC KD KH XH KS AC")


@pytest.mark.parametrize("text", ["TH", "th", "10H", "10h", " 10 h ", "10♥", "T♥\ufe0f"])
def test_card_is_read_as_people_write_it(text):
    assert read_card(text) == "TH"


@pytest.mark.parametrize("text", ["", "1H", "HK", "XS", "KHH", 10, None])
def test_anything_else_is_not_a_card(text):
    with refused("unknown_card", "is not a card"):
        read_card(text)


def test_shuffle_keeps_the_cards_and_follows_its_seed():
    pack = shuffled(deck(), Random(1))
    assert sorted(pack) == sorted(deck())
    assert pack == shuffled(deck(), Random(1)) != shuffled(deck(), Random(2))


def test_cards_are_dealt_one_at_a_time_from_seat_zero():
    assert deal_out(cards("2C 3C 4C 5C"), 3) == (("2C", "5C"), ("3C",), ("4C",))


def test_deal_may_start_at_another_seat():
    assert deal_out(cards("2C 3C 4C 5C"), 3, first=2) == (("3C",), ("4C",), ("2C", "5C"))


@pytest.mark.parametrize("hand", ["2S AS 3H KH XH 4C 5D", "3H 4C 5D", "2S 5D 4C"])
def test_hand_is_held_by_suit_and_rank_in_alternating_colours(hand):
    assert tuple(sorted_hand(reversed(cards(hand)))) == cards(hand)
