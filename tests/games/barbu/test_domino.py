import pytest

from tablee import Choose, Pass, Play
from tablee.games.events import CardPlayed, HandEmptied, Passed
from tests.helpers import assert_illegal, barbu, cards, play, playable


def domino(*hands, **options):
    return barbu("domino", *hands, **options)


def two_decks(*hands):
    """Eight players; those whose hands are not given hold nothing that will fit."""
    idle = " ".join(["4S"] * len(cards(hands[0])))
    return domino(*hands, *[idle] * (8 - len(hands)), tarot_king=True)


def test_leader_lays_any_card_and_may_not_pass():
    game = domino("3C AH", "4C 5C", "6C 7C")
    assert game.legal_moves() == [Play(0, "3C"), Play(0, "AH")]
    assert_illegal(game, Pass(0), "must_lay", "may not pass")


@pytest.mark.parametrize(("first", "then"), [("8H", "7H"), ("TS", "JS")])
def test_seven_goes_left_of_an_eight_and_jack_right_of_a_ten(first, then):
    """The source's example."""
    game = domino(f"{first} 3C", "7H JS", "4C 5C")
    play(game, first)
    assert playable(game) == {then}
    assert play(game, then) == [CardPlayed(1, then)]


def test_card_of_the_opening_rank_starts_a_new_series():
    game = domino("8H 3C", "8S 7C", "7H 5C")
    play(game, "8H 8S 7H")
    view = game.view(None).domino
    assert (view.opening, view.series) == (8, (("7H", "8H"), ("8S",)))


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Play(1, "6H"), "does_not_fit"),
        (Play(1, "7S"), "does_not_fit"),
        (Play(1, "7H"), "not_in_hand"),
        (Pass(1), "must_lay"),
        (Choose(1, "domino"), "wrong_move"),
    ],
)
def test_player_must_lay_a_card_that_extends_its_own_suit_by_one_rank(move, code):
    game = domino("8H 3C 4C", "6H 7S 9H", "7H 5C 6C")
    play(game, "8H")
    assert_illegal(game, move, code)


def test_player_who_can_lay_nothing_passes():
    game = domino("8H 3C", "6H 7S", "7H 5C")
    play(game, "8H")
    assert game.legal_moves() == [Pass(1)]
    assert game.apply(Pass(1)) == [Passed(1, forced=True)]
    assert game.to_act == 2


def test_series_does_not_turn_the_corner_from_two_to_ace():
    game = domino("2H 5C", "AH 3H", "6C 7C")
    play(game, "2H")
    assert playable(game) == {"3H"}


def test_after_an_ace_a_player_may_lay_one_more_card():
    game = domino("AH KH QH", "3C 4C 5C", "6C 7C 8C")
    play(game, "AH")
    assert game.legal_moves() == [Play(0, "KH"), Pass(0)]
    play(game, "KH")
    assert game.to_act == 1


def test_after_an_ace_a_player_may_decline_his_second_turn():
    game = domino("AH KH", "3C 4C", "6C 7C")
    play(game, "AH")
    assert game.apply(Pass(0)) == [Passed(0, forced=False)]
    assert (game.to_act, game.view(None).domino.after_ace) == (1, False)


def test_each_ace_gives_another_turn():
    game = domino("AH AS KS", "3C 4C 5C", "6C 7C 8C")
    play(game, "AH AS")
    assert game.to_act == 0


def test_ace_gives_no_second_turn_to_a_player_who_cannot_lay():
    game = domino("AH 9C", "3C 4C", "6C 7C")
    play(game, "AH")
    assert game.to_act == 1


def test_others_play_on_without_the_winner_and_score_by_finishing_place():
    game = domino("8H 5H", "7H 9H", "6H 4H")
    play(game, "8H 7H 6H")
    assert play(game, "5H")[-1] == HandEmptied(0, place=1, points=-40)
    assert not game.is_over
    play(game, "9H 4H")
    assert game.scores == (-40, 0, 40)


def test_turn_skips_a_player_who_has_finished():
    game = domino("8H", "6H", "7H")
    play(game, "8H")
    game.apply(Pass(1))
    play(game, "7H")
    assert (game.to_act, game.view(None).domino.finished) == (1, (0, 2))
    play(game, "6H")
    assert game.scores == (-40, 40, 0)


def test_house_points_replace_the_places():
    game = domino("8H", "7H", "6H", points={"domino": [1, 2, 3]})
    play(game, "8H 7H 6H")
    assert game.scores == (1, 2, 3)


def test_card_left_out_counts_as_laid_so_a_two_does_not_block_the_clubs():
    game = domino("2H 9C", "3C 3S", "6C 7C")
    play(game, "2H")
    assert playable(game) == {"3C"}


def test_second_copy_of_a_card_waits_for_the_second_copy_of_its_neighbour():
    game = two_decks("8H 5C", "9H 5C", "9H 8H", "9H 5C")
    play(game, "8H 9H")
    assert playable(game) == {"8H"}
    play(game, "8H 9H")
    assert game.view(None).domino.series == (("8H", "9H"), ("8H", "9H"))


@pytest.mark.parametrize(
    ("opening", "fits"), [("KS", True), ("QH", True), ("AH", True), ("QS", False), ("JH", False)]
)
def test_tarot_king_fits_when_kings_open_or_beside_its_neighbour(opening, fits):
    game = two_decks(f"{opening} 5C", "XH 5C")
    play(game, opening)
    assert ("XH" in playable(game)) == fits


def test_nothing_builds_on_the_tarot_king_and_it_takes_no_kings_place():
    game = two_decks("QH 5C", "XH 5C", "AH KH")
    play(game, "QH XH")
    assert playable(game) == {"KH"}
    assert game.view(None).domino.series == (("QH",), ("XH",))
