"""What the coach says in positions where a player knows what matters."""

from pathlib import Path

import pytest

from tablee import Choose, Double, Open, Pass, Play, Trump, read_record, speaking
from tablee.advice import Estimate, Reason
from tablee.bots.reasons import fault_of, reason_for
from tablee.language.coach import describe_reason
from tests.bots.positions import HIGH, LOW, NO_CLUBS, position

NO_SPADES = "KH 2H 3H 4H 5H 2D 3D 4D 5D 2C 3C 4C 5C"


def words(game, best, played, cost=10):
    """The reason for one card and the fault of another, where all other moves are as good."""
    view = game.view(game.to_act)
    costs = {move: cost * (move.card == played) for move in view.legal}
    estimates = {move.card: Estimate(move, cost, cost) for move, cost in costs.items()}
    reason = reason_for(view, estimates[best].move, list(estimates.values()))
    fault = fault_of(view, estimates[played], estimates[best].move)
    return describe_reason(reason), describe_reason(fault)


def king_thrown(**options):
    hands = {0: "TS", 1: NO_SPADES, 2: "2S", 3: "3S 4S 5S 9S AS"}
    return position("salad", hands, "TS KH 2S", **options)


@pytest.mark.parametrize("winner", ["lowest", "highest"])
def test_the_king_that_lies_on_the_trick_is_named_with_what_taking_it_costs(winner):
    assert words(king_thrown(winner=winner), "9S", "AS", 90) == (
        "9♠ keeps you from taking K♥: this trick would cost you 90 points.",
        "With A♠ you take K♥: this trick costs you 90 points.",
    )


def test_the_king_is_named_without_estimates_too():
    reason = reason_for(king_thrown().view(3), Play(3, "9S"))
    with speaking("fr"):
        assert describe_reason(reason) == (
            "Avec le 9♠, vous évitez de ramasser le R♥\xa0: cette levée vous coûterait 90 points."
        )


def test_a_queen_that_is_kept_is_said_to_be_safe_and_why():
    game = read_record(Path(__file__).with_name("near-tie.json")).game
    reason, _ = words(game, "4C", "3D")
    assert "Q♦ is safe unless you lead it: the others have only 1 diamond left" in reason


@pytest.mark.parametrize(
    ("contract", "advised", "other"), [("tricks", "AS", "2S"), ("most-tricks", "2S", "AS")]
)
def test_a_lead_is_not_praised_for_what_the_contract_punishes(contract, advised, other):
    game = position(contract, {0: "AS 2S"})
    view = game.view(0)
    estimates = [Estimate(Play(0, advised), 0, 0), Estimate(Play(0, other), 3, 3)]
    kind = reason_for(view, estimates[0].move, estimates).kind
    assert kind == {"tricks": "takes_now", "most-tricks": "does_better"}[contract]


def test_a_card_that_waits_on_another_hand_is_not_said_to_be_freed():
    hands = {0: "TD", 1: "JD KD TS 2C 3C 4C 5C 2H 3H 4H 5H 6H 7H", 2: "QD"}
    reason, _ = words(position("domino", hands, "TD"), "JD", "TS")
    assert (
        reason == "J♦ moves the series towards your K♦, which still needs 1 card from the others."
    )


def test_a_contract_is_backed_by_the_hand_and_quotes_its_two_figures():
    view = position("", {0: LOW}, contracts=("barbu", "most-tricks"), order="chosen").view(0)
    barbu, most = (
        Estimate(Choose(0, "barbu"), 1, 0, 20),
        Estimate(Choose(0, "most-tricks"), -2, 33, -16),
    )
    assert reason_for(view, barbu.move, [barbu, most]) == Reason(
        "suits_hand", points=1, later=20, also=Reason("no_catcher", other="KH")
    )
    assert describe_reason(fault_of(view, most, barbu.move)) == (
        "This contract scores about -2 with this hand, against -16 if left for later: another has"
        " a better gap. You hold no card from the jack up."
    )


def test_a_pass_names_the_flaw_of_the_hand_and_a_fault_names_the_player():
    view = position("tricks", {1: HIGH}, doubling="club").view(1)
    assert reason_for(view, Pass(1)).also == Reason("too_high", count=13, rank=11)
    fault = fault_of(view, Estimate(Double(1, 2), 60, 30), Pass(1))
    with speaking("fr"):
        assert "contrer Jean de le Roy vous" in describe_reason(fault, ["A", "B", "Jean de le Roy"])


def test_a_move_that_costs_nothing_has_no_fault():
    view = position("barbu", {0: "5C", 1: NO_CLUBS}, "5C").view(1)
    assert fault_of(view, Estimate(Play(1, "2H"), 0, 0), Play(1, "KH")) is None


def test_an_opening_under_four_fives_is_advised_for_the_fives():
    hand = "5S 7S 9S 5H 6H TH JH AH 3C 5C 5D 7D QD"
    view = position("domino", {0: hand}, domino_start="named").view(0)
    estimates = [Estimate(move, 0, 5 * (move.rank != "4")) for move in view.legal]
    assert describe_reason(reason_for(view, Open(0, "4"), estimates)) == (
        "Opening on 4s, you have the 5s that come next in 4 suits, and so hold up 28 of the"
        " others’ cards."
    )


def test_a_double_with_the_king_and_two_guards_names_the_king():
    view = position("barbu", {1: "4H 9H KH 2S 3S 7S 8S 2D 4D 6D 3C 5C 9C"}, doubling="club").view(1)
    assert describe_reason(reason_for(view, Double(1, 0))).endswith(
        "The risk is K♥, with only 2 hearts below it."
    )


def test_of_two_suits_as_long_the_trumps_are_advised_for_their_height():
    view = position("trumps", {0: "6S 4S JH 9H 7H 6H 4H QD AC KC QC 9C 4C"}).view(0)
    estimates = [Estimate(move, 0, {"C": 0, "H": 1}.get(move.suit, 9)) for move in view.legal]
    assert reason_for(view, view.legal[0], estimates).kind == "names_high_trumps"


def test_of_two_suits_under_an_ace_the_trumps_are_advised_for_the_cards_that_differ():
    view = position("trumps", {0: "KS 5S AH QH 8H 3H 2H AD QD JD 8D 2D 5C"}).view(0)
    estimates = [Estimate(move, 0, {"D": 0, "H": 1}.get(move.suit, 9)) for move in view.legal]
    assert describe_reason(reason_for(view, Trump(0, "D"), estimates)) == (
        "Your diamonds have the most height: 3 cards from the jack up."
    )


def test_a_double_on_a_middling_hand_is_backed_by_the_others_pass():
    game = position("queens", {2: "KS 9S 3S KH JH 6H 7D 4D 3D 2D JC 9C 8C"}, doubling="club")
    game.apply(Pass(1))
    assert describe_reason(reason_for(game.view(2), Double(2, 1)), "NESW") == (
        "Doubling bets that you will do better than E. By passing, E has hinted at a poor hand."
        " The risk is K♥, which may catch Q♥."
    )
