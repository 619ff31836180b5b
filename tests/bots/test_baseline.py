import pytest

from tablee import Choose, Collect, Flip, Pass, Slap, make_bot
from tests.helpers import barbu, bataille, cards, egyptienne, flip, play


def choice(game, seat=None):
    return make_bot("baseline").choose(game.view(game.to_act if seat is None else seat))


def card_played(contract, trick, hand, players=4, **options):
    """What `baseline` plays from this hand, after these cards of the first trick."""
    size = len(cards(hand))
    hands = [" ".join([card] * size) for card in cards(trick)] + [hand]
    hands += [" ".join(["2S"] * size)] * (players - len(hands))
    game = barbu(contract, *hands, **options)
    play(game, trick)
    return choice(game).card


def test_leads_its_lowest_by_rank_then_suit():
    assert card_played("tricks", "", "9C 3S 3D 3H") == "3D"


def test_leads_its_lowest_legal_card():
    assert card_played("hearts", "", "2H 9C", heart_lead="last-resort") == "9C"


def test_follows_with_its_highest_card_that_would_not_be_winning():
    assert card_played("tricks", "5C TC", "3C 9C KC AS") == "9C"


def test_ducks_even_when_last_to_play():
    assert card_played("tricks", "5C TC 4C", "3C 9C KC") == "9C"


def test_discard_already_in_the_trick_is_no_card_to_duck_under():
    assert card_played("tricks", "5C AD", "3C 9C") == "3C"


def test_card_equal_to_the_best_would_be_winning():
    assert card_played("tricks", "9C", "3C 9C", players=6) == "3C"


def test_unable_to_duck_it_plays_its_lowest():
    assert card_played("tricks", "3C 4C", "9C KC") == "9C"


def test_unable_to_duck_and_last_to_play_it_plays_its_highest():
    assert card_played("tricks", "3C 4C 5C", "9C KC") == "KC"


@pytest.mark.parametrize(
    ("contract", "card"),
    [
        ("tricks", "AS"),
        ("first-last", "AS"),
        ("hearts", "AH"),
        ("queens", "QS"),
        ("barbu", "KH"),
        ("salad", "KH"),
    ],
)
def test_unable_to_follow_it_sheds_the_card_that_scores_most_then_the_highest(contract, card):
    assert card_played(contract, "3C", "2H QD QS KH AH AS") == card


def test_queen_of_hearts_scores_more_than_another_in_salad():
    assert card_played("salad", "3C", "QH QS") == "QH"


def test_house_points_decide_which_card_scores_most():
    assert card_played("salad", "3C", "QD KH", points={"queen": 100}) == "QD"


@pytest.mark.parametrize(("hand", "card"), [("XH KH", "XH"), ("XH KS", "KS")])
def test_tarot_king_comes_just_after_the_king_of_hearts(hand, card):
    assert card_played("tricks", "3C", hand, players=6, tarot_king=True) == card


def test_in_most_tricks_it_leads_its_highest():
    assert card_played("most-tricks", "", "3C AD AS") == "AS"


def test_in_most_tricks_it_follows_with_its_highest_if_that_would_be_winning():
    assert card_played("most-tricks", "5C", "3C 9C KC") == "KC"


@pytest.mark.parametrize("hand", ["3C 9C KC", "3D 9D AS"])
def test_in_most_tricks_it_otherwise_plays_its_lowest(hand):
    assert card_played("most-tricks", "AC", hand) == cards(hand)[0]


def test_in_domino_it_lays_its_lowest_card_that_fits():
    assert card_played("domino", "8H", "3C 9H 8C 7H") == "7H"


def test_in_domino_it_takes_the_second_turn_that_an_ace_gives():
    game = barbu("domino", "AH KH", "3C 4C", "5C 6C")
    play(game, "AH")
    assert choice(game).card == "KH"


def test_in_domino_it_passes_when_nothing_fits():
    game = barbu("domino", "8H 9C", "3C 4C", "5C 6C")
    play(game, "8H")
    assert choice(game) == Pass(1)


def test_chooses_the_first_contract_on_offer():
    game = barbu(None, "3C", "4C", "5C", contracts=["salad", "barbu"], order="chosen")
    assert choice(game) == Choose(0, "salad")


def test_in_bataille_it_flips():
    assert choice(bataille("2C", "3C"), seat=1) == Flip(1)


def test_in_egyptienne_it_slaps_a_good_pile_rather_than_flip():
    game = egyptienne("5C 2C", "5D 3C")
    flip(game, 2)
    assert choice(game) == Slap(0)


def test_in_egyptienne_it_takes_its_turn_rather_than_slap_falsely():
    game = egyptienne("JC 2C", "5D 3C")
    flip(game)
    assert choice(game) == Flip(1)
    flip(game)
    assert choice(game) == Collect(0)
