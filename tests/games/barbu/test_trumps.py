import pytest

from tablee import Pass, Play, Trump, events
from tests.helpers import assert_illegal, barbu, cards, play, playable


def spades(*hands, **options):
    game = barbu("trumps", *hands, **options)
    assert game.apply(Trump(0, "S")) == [events.TrumpsNamed(0, "S")]
    return game


def test_the_declarer_names_the_trumps_before_any_card():
    game = barbu("trumps", "AC", "2C", "3C")
    assert (game.view(1).step, game.view(1).trumps) == ("naming", None)
    assert game.legal_moves() == [Trump(0, suit) for suit in "CDHS"]
    assert_illegal(game, Play(0, "AC"), "must_name_trumps")
    assert_illegal(game, Pass(0), "must_name_trumps")
    assert_illegal(game, Trump(0, "Z"), "unknown_suit")
    assert_illegal(game, Trump(1, "S"), "not_your_turn")
    game.apply(Trump(0, "D"))
    assert (game.view(None).step, game.view(None).trumps) == ("playing", "D")


def test_a_contract_with_a_fixed_suit_has_no_naming():
    game = barbu("a", "AC", "2D", "3C", own={"a": {"points": {"trick": 1}, "trumps": "diamonds"}})
    play(game, "AC 2D 3C")
    assert game.scores == (0, 1, 0)


def test_the_highest_trump_wins_and_the_suit_led_must_still_be_followed():
    game = spades("AC 2D", "2S 3D", "KC 3S")
    play(game, "AC 2S")
    assert_illegal(game, Play(2, "3S"), "must_follow", "clubs")
    assert play(game, "KC")[-1] == events.TrickTaken(1, 0, cards("AC 2S KC"), -5)


@pytest.mark.parametrize(
    ("hands", "played", "allowed", "refusal"),
    [
        (("AC 2H", "2S 3D", "3H 4H"), "AC", "2S", "must_trump"),
        (("AC 2H 3H", "9S 3D 4D", "2S JS 5D"), "AC 9S", "JS", "must_overtrump"),
        (("9S 2H", "2S JS", "3H 4H"), "9S", "JS", "must_overtrump"),
        (("AC 2H", "9S 3D", "2S 5D"), "AC 9S", "2S 5D", None),
        (("9C 2H", "2C JC", "3H 4H"), "9C", "2C JC", None),
    ],
)
def test_a_trump_that_would_win_must_be_played(hands, played, allowed, refusal):
    game = spades(*hands)
    play(game, played)
    assert playable(game) == set(cards(allowed))
    for card in set(cards(hands[game.to_act])) - playable(game):
        assert_illegal(game, Play(game.to_act, card), refusal, "must")

    free = spades(*hands, trumping="free")
    play(free, played)
    assert playable(free) == set(cards(hands[game.to_act]))


def test_of_two_equal_trumps_the_later_wins_and_so_must_be_played():
    game = spades("9S 2H", "9S 2S", "3H 4H", "5H 6H", "7H 8H", "9H TH")
    play(game, "9S")
    assert playable(game) == {"9S"}
