import pytest

from tablee import BarbuRules
from tablee.games.barbu.rotation import Rotation


def for_three(**options):
    return Rotation(3, BarbuRules(**options))


def roles(rotation):
    return [(turn.dealer, turn.chooser, turn.leader) for turn in rotation.to_come()[:4]]


def test_last_seat_deals_first_and_the_player_after_the_dealer_leads():
    assert roles(for_three()) == [(2, None, 0), (0, None, 1), (1, None, 2), (2, None, 0)]


@pytest.mark.parametrize("order", ["chosen", "chosen-by-all"])
def test_player_after_the_dealer_chooses_and_the_player_before_leads(order):
    assert roles(for_three(order=order)) == [(2, 0, 1), (0, 1, 2), (1, 2, 0), (2, 0, 1)]


def test_chosen_contract_is_played_once_even_if_turns_to_choose_are_unequal():
    rotation = for_three(order="chosen", contracts=["hearts", "salad"])
    rotation.advance(rotation.turn, "salad")
    assert rotation.remaining() == ("hearts",)
    rotation.advance(rotation.turn, "hearts")
    assert (rotation.remaining(), rotation.to_come()) == ((), [])


def test_chosen_by_all_has_each_player_choose_each_contract_once():
    rotation = for_three(order="chosen-by-all", contracts=["hearts", "salad"])
    assert len(rotation.to_come()) == rotation.deals_in_all == 6
    for contract in ("salad", "salad", "hearts"):
        assert rotation.remaining() == ("hearts", "salad")
        rotation.advance(rotation.turn, contract)
    for contract in ("hearts", "hearts", "salad"):
        assert rotation.remaining() == (contract,)
        rotation.advance(rotation.turn, contract)
    assert not rotation.remaining()


def test_the_chooser_may_lead():
    assert roles(for_three(order="chosen", chooser_leads=True))[:2] == [(2, 0, 0), (0, 1, 1)]


@pytest.mark.parametrize(
    ("in_a_row", "declarers", "contracts"),
    [(False, [0, 1, 2, 0, 1, 2], "hhhsss"), (True, [0, 0, 1, 1, 2, 2], "hshshs")],
)
def test_fixed_by_all_gives_each_declarer_the_list_in_order(in_a_row, declarers, contracts):
    rotation = for_three(order="fixed-by-all", in_a_row=in_a_row, contracts=["hearts", "salad"])
    for declarer, initial in zip(declarers, contracts, strict=True):
        turn, contract = rotation.turn, rotation.remaining()[0]
        assert (turn.declarer, turn.leader, turn.chooser) == (declarer, declarer, None)
        assert (turn.dealer, contract[0]) == ((declarer - 1) % 3, initial)
        rotation.advance(turn, contract)


def test_in_a_row_has_no_effect_outside_the_by_all_orders():
    assert roles(for_three(order="chosen", in_a_row=True)) == roles(for_three(order="chosen"))
