import pytest

from tablee import Barbu, BarbuRules, RulesError
from tests.helpers import cards, refused


def table(players, **options):
    return Barbu(players, BarbuRules(**options)).setup


@pytest.mark.parametrize(
    ("players", "options", "code"),
    [
        (2, {}, "player_count"),
        (11, {}, "player_count"),
        (5, {"decks": 2}, "two_decks_need_six"),
        (5, {"tarot_king": True}, "tarot_king_needs_two_decks"),
        (6, {"tarot_king": True, "decks": 1}, "tarot_king_needs_two_decks"),
        (4, {"chooser_doubles": True}, "doubling_needs_chooser"),
        (4, {"contracts": []}, "no_contracts"),
        (4, {"points": {"domino": [-40, 0, 40]}}, "domino_points"),
        (4, {"points": {"domino": []}}, "domino_points"),
    ],
)
def test_options_that_do_not_suit_the_table_are_refused(players, options, code):
    with refused(code, kind=RulesError):
        table(players, **options)


@pytest.mark.parametrize(("players", "left_out"), [(3, "2C"), (4, ""), (5, "2C 2S")])
def test_two_of_clubs_is_left_out_at_three_and_both_black_twos_at_five(players, left_out):
    setup = table(players)
    assert tuple(setup.left_out) == cards(left_out)
    assert len(set(setup.cards) - set(setup.left_out)) == players * setup.hand_size


@pytest.mark.parametrize(
    ("players", "options", "left_out"),
    [
        (3, {"deck": 32}, "7C 7S"),
        (9, {"decks": 1}, "2C 2S 2D 3C 3S 3D 4C"),
        (6, {}, "2C 2S"),
        (7, {}, "2C 2S 2D 2C 2S 2D"),
        (7, {"tarot_king": True}, ""),
        (10, {"tarot_king": True}, "2C 2S 2D 2C 2S"),
    ],
)
def test_other_tables_leave_out_the_lowest_cards_but_never_a_heart(players, options, left_out):
    assert tuple(table(players, **options).left_out) == cards(left_out)


def test_two_decks_are_the_default_from_six_players():
    assert [table(players).cards.count("KH") for players in (5, 6)] == [1, 2]


def test_there_is_one_tarot_king():
    assert table(6, tarot_king=True).cards.count("XH") == 1


@pytest.mark.parametrize(
    "places",
    [
        (-40, 0, 40),
        (-50, -20, 20, 40),
        (-50, -25, 0, 25, 50),
        (-100, -60, -20, 20, 60, 100),
        (-100, -70, -30, 0, 30, 70, 100),
        (-100, -70, -40, -10, 10, 40, 70, 100),
        (-100, -80, -50, -20, 0, 20, 50, 80, 100),
        (-100, -80, -60, -30, -10, 10, 30, 60, 80, 100),
    ],
)
def test_domino_has_a_row_of_points_for_each_table(places):
    assert table(len(places)).places == places


def test_big_table_with_one_deck_scores_half_the_domino_points():
    assert table(7, decks=1).places == (-50, -35, -15, 0, 15, 35, 50)


@pytest.mark.parametrize("decks", [1, 2])
def test_house_points_are_neither_doubled_nor_halved(decks):
    setup = table(6, decks=decks, points={"first": 7, "domino": [1, 2, 3, 4, 5, 6]})
    assert (setup.prices["first"], setup.places) == (7, (1, 2, 3, 4, 5, 6))
