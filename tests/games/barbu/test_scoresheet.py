import pytest

from tablee import BarbuRules
from tablee.games.barbu.rules import Setup
from tablee.games.barbu.scoresheet import Scoresheet


def sheet_for_three(**options):
    return Scoresheet(Setup(3, BarbuRules(**options)))


def roles(sheet, deals):
    """The dealer, the chooser and the leader of each deal."""
    found = []
    for _ in range(deals):
        found.append((sheet.dealer, sheet.chooser, sheet.leader))
        sheet.enter(sheet.remaining()[0], [0, 0, 0])
    return found


def test_last_seat_deals_first_and_the_player_after_the_dealer_leads():
    assert roles(sheet_for_three(), 4) == [(2, None, 0), (0, None, 1), (1, None, 2), (2, None, 0)]


@pytest.mark.parametrize("order", ["chosen", "chosen-by-all"])
def test_player_after_the_dealer_chooses_and_the_player_before_leads(order):
    assert roles(sheet_for_three(order=order), 4) == [(2, 0, 1), (0, 1, 2), (1, 2, 0), (2, 0, 1)]


def test_chosen_contract_is_played_once_even_if_turns_to_choose_are_unequal():
    sheet = sheet_for_three(order="chosen", contracts=["hearts", "salad"])
    sheet.enter("salad", [0, 0, 0])
    assert (sheet.remaining(), sheet.is_full) == (["hearts"], False)
    sheet.enter("hearts", [0, 0, 0])
    assert sheet.is_full


def test_chosen_by_all_has_each_player_choose_each_contract_once():
    sheet = sheet_for_three(order="chosen-by-all", contracts=["hearts", "salad"])
    for contract in ("salad", "salad", "hearts"):
        assert sheet.remaining() == ["hearts", "salad"]
        sheet.enter(contract, [0, 0, 0])
    for contract in ("hearts", "hearts", "salad"):
        assert (sheet.remaining(), sheet.is_full) == ([contract], False)
        sheet.enter(contract, [0, 0, 0])
    assert sheet.is_full


@pytest.mark.parametrize(("own", "scored"), [(15, "30"), (0, "0"), (-10, "-5"), (-5, "-2.5")])
def test_choosers_points_are_doubled_if_positive_and_halved_if_negative(own, scored):
    sheet = sheet_for_three(order="chosen", chooser_doubles=True)
    assert str(sheet.enter("tricks", [own, 5, -5]).scores) == f"({scored}, 5, -5)"


def test_chooser_scores_like_the_others_by_default():
    assert sheet_for_three(order="chosen").enter("tricks", [15, 5, 0]).scores == (15, 5, 0)


def test_lowest_total_wins_and_a_tie_is_shared():
    sheet = sheet_for_three()
    sheet.enter("tricks", [10, 5, 0])
    assert sheet.lowest() == [2]
    sheet.enter("hearts", [0, 20, 10])
    assert (sheet.totals(), sheet.lowest()) == ((10, 25, 10), [0, 2])
