"""Games that are drawn to fit a view, and copies of a game."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablee import Barbu, IllegalMove, new_game, sample_game
from tests.bots.positions import hands_of, positions, redealt
from tests.helpers import play_out, random_move, refused
from tests.length import examples
from tests.strategies import SEEDED, TABLES, barbu_tables, seeds


@settings(SEEDED, max_examples=examples(150))
@given(barbu_tables(), seeds)
def test_a_sampled_game_gives_the_same_view_and_goes_on_as_the_real_one_could(table, seed):
    rng = Random(seed)
    game = play_out(new_game(*table), moves=rng.randrange(300), seed=seed)
    for seat in game.to_act, rng.randrange(game.players), None:
        sampled = sample_game(game.view(seat), rng)
        assert sampled.view(seat) == game.view(seat)
    if game.to_act is None:
        return
    real = redealt(game, hands_of(sampled))
    for _ in range(150):
        if real.is_over:
            break
        move = random_move(real, rng)
        assert sampled.apply(move) == real.apply(move)
        assert sampled.view(0) == real.view(0)


def test_a_hidden_hand_that_has_kept_the_turn_in_domino_is_given_a_card_that_fits():
    table, rng = ("barbu", 4, {"contracts": ["domino"], "deck": 24}), Random(0)
    games = (game for seed in range(10) for game in positions(table, seed))
    views = [game.view((game.to_act + 1) % 4) for game in games if game.view(0).domino.after_ace]
    assert len(views) > 5
    assert all(sample_game(view, rng).view(view.seat) == view for view in views * 10)


def test_a_match_that_is_over_is_sampled_as_it_ended():
    game = play_out(new_game("barbu", 3, {"deck": 24}))
    sampled = sample_game(game.view(1), Random(0))
    assert (sampled.view(1), sampled.winners) == (game.view(1), game.winners)


def possible_deals(game, seat):
    """Each with how many ways the cards can fall so, since two decks have like cards."""
    hands, found = hands_of(game), Counter()
    for cards in permutations(card for s, hand in enumerate(hands) if s != seat for card in hand):
        rest = iter(cards)
        found[
            tuple(
                tuple(sorted(hand if s == seat else (next(rest) for _ in hand)))
                for s, hand in enumerate(hands)
            )
        ] += 1
    for deal in list(found):
        try:
            if redealt(game, deal).view(seat) != game.view(seat):
                del found[deal]
        except IllegalMove:
            del found[deal]
    return found


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"contracts": ["tricks"]}),
        (4, {"contracts": ["trumps"], "deck": 24}),
        (3, {"contracts": ["domino"], "deck": 24, "domino_ace": "chain"}),
        (6, {"contracts": ["tricks"], "deck": 24}),
    ],
)
def test_on_a_small_ending_each_possible_deal_comes_up_equally_often(players, options):
    def ending(seed):
        games = positions(("barbu", players, options), seed)
        return next(g for g in games if sum(g.view(0).hand_sizes) - len(g.view(g.to_act).hand) <= 6)

    # The first in which the play rules some deals out, and leaves several
    for game in map(ending, range(50)):
        ways = possible_deals(game, game.to_act)
        if 5 < len(ways) < 40:
            break
    view, rng, draws = game.view(game.to_act), Random(0), 60 * len(ways)
    samples = (hands_of(sample_game(view, rng)) for _ in range(draws))
    counts = Counter(tuple(tuple(sorted(hand)) for hand in hands) for hands in samples)
    assert counts.keys() == ways.keys()
    expected = {deal: draws * count / ways.total() for deal, count in ways.items()}
    chi_squared = sum((counts[deal] - mean) ** 2 / mean for deal, mean in expected.items())
    assert 5 < len(ways) < 40
    assert chi_squared < len(ways) + 4 * (2 * len(ways)) ** 0.5


def seats_open_to(game):
    """For each hidden card, the seats whose play has not ruled it out."""
    hidden = [card for s, hand in enumerate(hands_of(game)) if s != game.to_act for card in hand]
    seats = {card: set(range(game.players)) - {game.to_act} for card in hidden}
    replayed = game.rewound(1)
    for move in game.moves[1:]:
        for card in replayed.card_play.ruled_out_by(move, hidden) if replayed.card_play else ():
            seats[card].discard(move.seat)
        replayed.apply(move)
    return seats


def count_deals(seats_by_card, room):
    ways = Counter([room])
    for seats in seats_by_card:
        before, ways = ways, Counter()
        for left, count in before.items():
            for seat in seats:
                if left[seat]:
                    ways[(*left[:seat], left[seat] - 1, *left[seat + 1 :])] += count
    return ways.total()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "options"),
    [
        (4, {"contracts": ["tricks"]}),
        (5, {"contracts": ["trumps"], "trumping": "overtrump"}),
        (4, {"contracts": ["domino"], "domino_ace": "plain"}),
    ],
)
def test_in_mid_deal_each_card_lies_with_each_seat_as_often_as_a_count_of_deals_says(
    players, options
):
    def how_much_is_proved(game):
        return len(set(map(frozenset, seats_open_to(game).values())))

    middles = (play_out(new_game("barbu", players, options), moves=24, seed=n) for n in range(40))
    game = max(middles, key=how_much_is_proved)
    view, rng, draws = game.view(game.to_act), Random(0), 6000
    seats = seats_open_to(game)
    assert len(seats) > 20
    assert how_much_is_proved(game) > 2

    samples = (hands_of(sample_game(view, rng)) for _ in range(draws))
    counts = Counter(
        (s, card) for hands in samples for s, hand in enumerate(hands) for card in hand
    )
    total = count_deals(seats.values(), view.hand_sizes)
    for card in seats:
        for seat in seats[card]:
            chance = count_deals((seats | {card: {seat}}).values(), view.hand_sizes) / total
            margin = 4 * (draws * chance * (1 - chance)) ** 0.5
            assert abs(counts[seat, card] - draws * chance) <= margin


def test_only_a_view_of_barbu_is_sampled():
    with refused("barbu_only"):
        sample_game(new_game("bataille").view(0), Random())
    with refused("wrong_kind"):
        sample_game(Barbu().view(0), 7)


@settings(SEEDED, max_examples=examples(90))
@given(st.one_of(*TABLES.values()), seeds)
def test_a_copy_plays_on_alike_and_leaves_its_original_alone(table, seed):
    rng = Random(seed)
    game = play_out(new_game(*table), moves=rng.randrange(120), seed=seed)
    copy, replayed = game.copy(), game.rewound(len(game.moves))

    def state(one):
        return one.moves, one.summary(), [one.view(seat) for seat in range(one.players)]

    for one in copy, game:  # each goes its own way, beside a game that was played afresh
        alike = replayed.rewound(len(replayed.moves))
        for _ in range(120):
            if alike.is_over:
                break
            move = random_move(alike, rng)
            assert one.apply(move) == alike.apply(move)
        assert state(one) == state(alike)
