"""A deal of which only some hands are known."""

from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings

from tablee import (
    Barbu,
    BarbuRules,
    Choose,
    Deal,
    Double,
    IllegalMove,
    Pass,
    Play,
    RulesError,
    new_game,
)
from tablee.bots.imagined import game_with, later_deal_of
from tablee.games.barbu.deduction import deduce
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.moves import deal_starts
from tests.bots.positions import hands_of, positions, some_position
from tests.helpers import cards, random_move
from tests.strategies import SEEDED, barbu_tables, seeds

HAND = cards("AS KS 7S 6S TH 9H 2H QD 4D JC 8C 5C 3C")


def from_one_hand(game, seat):
    start = deal_starts(game.moves)[-1]
    hands = [hand * (one == seat) for one, hand in enumerate(game.moves[start].hands)]
    goes_on = game.to_act == getattr(game.moves[-1], "seat", None)
    return deduce(game.rewound(start), hands, game.moves[start + 1 :], goes_on)


@settings(SEEDED, max_examples=120)
@given(barbu_tables(), seeds)
def test_one_hand_and_the_moves_give_that_seats_view(table, seed):
    game = some_position(table, seed)
    seat = Random(seed).randrange(game.players)
    found = from_one_hand(game, seat)
    assert (found.refusal, found.game.view(seat)) == (None, game.view(seat))
    for known, dealt in zip(found.known, game.moves[0].hands, strict=True):
        assert all(known.count(card) <= dealt.count(card) for card in known)


@pytest.mark.parametrize("ace", ["again", "chain"])
@pytest.mark.parametrize("players", [3, 6])
def test_every_turn_of_a_domino_is_followed_whoever_keeps_the_turn(ace, players):
    table = "barbu", players, {"contracts": ["domino"], "deck": 24, "domino_ace": ace}
    for seed in range(3):
        for game in positions(table, seed):
            found = from_one_hand(game, 0)
            assert (found.refusal, found.game.view(0)) == (None, game.view(0))


SMALL = [
    {"contracts": ["hearts"], "heart_lead": "last-resort", "must_shed": ["hearts"]},
    {"contracts": ["x"], "own": {"x": {"points": {"A": 9}, "trumps": "S"}}, "must_shed": ["x"]},
    {"contracts": ["domino"]},
]


@pytest.mark.parametrize("options", SMALL)
def test_a_move_is_refused_just_when_no_deal_allows_it(options):
    """With nine cards, every deal can be tried."""
    pack, rng, refused = cards("AS KS QS AH KH QH AD KD QD"), Random(0), 0
    before = Barbu(3, BarbuRules.from_options(options), cards=pack)

    def allows(hands, moves):
        game = before.rewound(0)
        try:
            return all(game.apply(move) for move in [Deal(hands), *moves])
        except IllegalMove:
            return False

    for _ in range(4):
        game = before.rewound(0)
        game.apply(game.draw_chance(rng))
        own, rest = game.moves[0].hands[0], sum(game.moves[0].hands[1:], ())
        deals = {
            (own, *(tuple(sorted(one[n : n + 3])) for n in (0, 3))) for one in permutations(rest)
        }
        while not game.is_over:
            for seat in (1, 2):
                for move in [Pass(seat), *(Play(seat, card) for card in pack)]:
                    moves = [*game.moves[1:], move]
                    refusal = deduce(before, [own, [], []], moves).refusal
                    assert (refusal is None) == any(allows(hands, moves) for hands in deals)
                    refused += bool(refusal and refusal.code.startswith(("contradicts", "no_deal")))
            game.apply(random_move(game, rng))
    assert refused


@pytest.mark.parametrize(
    ("played", "code", "details"),
    [
        ("AS AS", "card_played", {"card": "AS"}),
        ("AS KS", "card_elsewhere", {"card": "KS", "seat": 0}),
        ("AH", "card_not_his", {"card": "AH", "seat": 0}),
        ("AS XH", "card_not_dealt", {"card": "XH"}),
        ("AS 2D 2S 3S KS 4S", "contradicts_card", {"card": "4S", "seat": 1, "other_card": "2D"}),
        ("AS 2D 3D 5D", "no_deal_fits", {"seat": 3}),
    ],
)
def test_a_contradiction_is_refused_where_it_happens(played, code, details):
    moves = [Play(place % 4, card) for place, card in enumerate(cards(played))]
    found = deduce(Barbu(), [HAND, [], [], []], [*moves, Play(0, "3C")])
    assert (found.refusal.code, found.refusal.details) == (code, details)
    assert found.game.moves[1:] == moves[:-1]


@pytest.mark.parametrize(
    ("hands", "code"),
    [
        ([HAND, ["AS"], [], []], "card_twice"),
        ([[*HAND, "2C"], [], [], []], "hand_too_long"),
        ([HAND, [], []], "bad_hands"),
    ],
)
def test_hands_that_cannot_be_dealt_are_refused(hands, code):
    with pytest.raises(IllegalMove) as refusal:
        deduce(Barbu(), hands, [])
    assert refusal.value.code == code


def test_three_hands_give_the_fourth():
    hands = Barbu().draw_chance(Random(0)).hands
    found = deduce(Barbu(), [*hands[:3], []], [])
    assert (found.is_known(3), sorted(found.known[3])) == (True, sorted(hands[3]))
    assert not deduce(Barbu(), [*hands[:2], [], []], []).is_known(3)


@settings(SEEDED, max_examples=40)
@given(barbu_tables(), seeds)
def test_a_later_deal_played_alone_has_the_same_moves_and_scores(table, seed):
    game, rng = new_game(*table), Random(seed)
    skipped = rng.randrange(min(5, game.view(0).deals_in_all))
    while len(game.reports) < skipped or game.chance:
        game.apply(random_move(game, rng))
    alone = game_with(game.view(0), hands_of(game))
    assert later_deal_of(alone.view(0)) == later_deal_of(game.view(0))
    while game.to_act is not None:
        assert alone.legal_moves() == game.legal_moves()
        if not game.card_play:
            assert game_with(game.view(0), hands_of(game)).moves == alone.moves
        move = random_move(game, rng)
        assert alone.apply(move)[:1] == game.apply(move)[:1]
    assert alone.scores == game.scores


def test_a_debt_of_a_later_deal_must_be_paid_in_the_declarers_last():
    rules = BarbuRules(order="chosen-by-all", doubling="declarer", owed_doubles=2)
    before = Barbu.from_later_deal(4, rules, LaterDeal(2, ("Les Dames",), (0, 0, 0, 1)))
    game = deduce(before, [HAND, [], [], []], [Choose(2, "queens")]).game
    assert game.legal_moves() == [Double(3, 2)]


@pytest.mark.parametrize(
    ("later", "code"),
    [
        (LaterDeal(4), "no_such_seat"),
        (LaterDeal(0, ("domino",)), "not_on_offer"),
        (LaterDeal(0, (), (1, 0, 0, 0)), "bad_debts"),
    ],
)
def test_a_later_deal_that_the_match_cannot_have_is_refused(later, code):
    with pytest.raises(RulesError) as refusal:
        Barbu.from_later_deal(4, BarbuRules(), later)
    assert refusal.value.code == code
