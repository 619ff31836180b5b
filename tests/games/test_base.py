from random import Random

import pytest

from tablee import Barbu, Bataille, BatailleRules, Deal, Egyptienne, Flip, RulesError, new_game
from tablee.cards import deck
from tablee.games.events import Dealt
from tests.helpers import assert_illegal, bataille, flip, play_out, refused, state

KINDS = [Barbu, Bataille, Egyptienne]
DECK = tuple(deck())


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_legal_until_the_deal(kind):
    game = kind()
    assert (game.chance, game.legal_moves(), game.to_act) == ("deal", [], None)
    assert_illegal(game, Flip(0), "deal_due", "must be dealt first")


@pytest.mark.parametrize("kind", KINDS)
def test_drawing_chance_plays_nothing_and_follows_its_seed(kind):
    game = kind()
    assert game.draw_chance(Random(1)) == game.draw_chance(Random(1))
    assert game.draw_chance(Random(1)) != game.draw_chance(Random(2))
    assert state(game) == state(kind())


@pytest.mark.parametrize("kind", KINDS)
def test_cards_are_dealt_only_when_a_deal_is_due(kind):
    game = play_out(kind(), moves=1)
    assert game.draw_chance(Random(1)) is None
    assert_illegal(game, game.moves[0], "no_deal_due", "already dealt")


@pytest.mark.parametrize("kind", [Bataille, Egyptienne])
def test_any_split_that_gives_every_seat_a_card_is_a_deal(kind):
    assert kind().apply(Deal((DECK[:1], DECK[1:]))) == [Dealt((1, 51))]


@pytest.mark.parametrize("hands", [(DECK,), (DECK, ()), (DECK[:1], DECK[1:2], DECK[2:])])
def test_deal_gives_cards_to_every_seat_and_no_other(hands):
    assert_illegal(Bataille(), Deal(hands), "bad_hands", "each of the 2 players")


@pytest.mark.parametrize("first", [("2C",), ("2C", "2C"), ("2C", "2D", "XH")])
def test_deal_uses_exactly_the_cards_of_the_game(first):
    assert_illegal(Bataille(), Deal((first, DECK[2:])), "wrong_cards", "not the right cards")


@pytest.mark.parametrize("seat", [-1, 2])
def test_seats_run_from_zero(seat):
    game = bataille("2C", "3C")
    assert_illegal(game, Flip(seat), "no_such_seat", "from 0 to 1")
    with refused("no_such_seat"):
        game.view(seat)


def test_no_move_follows_the_end():
    game = bataille("2C", "3C")
    flip(game, 2)
    assert (game.legal_moves(), game.to_act, game.chance) == ([], None, None)
    assert_illegal(game, Flip(1), "game_over", "over")


def test_view_offers_a_seat_its_own_moves_and_an_onlooker_none():
    game = bataille("2C", "3C")
    assert [game.view(seat).legal for seat in (0, 1, None)] == [(Flip(0),), (Flip(1),), ()]


@pytest.mark.parametrize("kind", KINDS)
def test_later_moves_do_not_change_a_view(kind):
    game = play_out(kind(), moves=10)
    view = game.view(0)
    play_out(game, moves=30)
    assert view == game.rewound(10).view(0) != game.view(0)


@pytest.mark.parametrize("kind", KINDS)
def test_rewinding_gives_the_earlier_game_and_leaves_this_one(kind):
    game = play_out(kind(), moves=30)
    assert state(game.rewound(10)) == state(play_out(kind(), moves=10))
    assert len(game.moves) == 30


def test_default_table_is_four_at_barbu_and_two_otherwise():
    assert [kind().players for kind in KINDS] == [4, 2, 2]


def test_rules_of_another_game_are_refused():
    with pytest.raises(TypeError, match="BarbuRules"):
        Barbu(4, BatailleRules())


def test_game_is_found_by_its_name_in_any_case():
    game = new_game("Égyptienne", 3, {"deck": 32})
    assert (type(game), game.players, len(game.cards)) == (Egyptienne, 3, 32)


def test_misspelt_game_is_refused_with_the_nearest_name():
    with refused("unknown_game", "Did you mean “bataille”?", RulesError):
        new_game("bataile")
