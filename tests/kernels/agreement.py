"""Play a Barbu match through `games/` and the kernel side by side."""

from random import Random

import numpy as np
from numba import njit

from tablee import Double, Open, Play, Trump, make_bot
from tablee.cards import rank_of
from tablee.games.barbu.scoring import seat_score
from tablee.games.events import DealScored
from tablee.kernels.barbu import deal as rules
from tablee.kernels.barbu import simple_bots
from tablee.kernels.barbu.cards import CODE, PASS, sets_of
from tablee.kernels.barbu.terms import naming_code, terms_of
from tests.bots.positions import hands_of

begin, deal_hands, legal, play = map(njit, (rules.begin, rules.deal_hands, rules.legal, rules.play))
baseline_move, random_move = njit(simple_bots.baseline_move), njit(simple_bots.random_move)


namings, baseline_naming = njit(simple_bots.namings), njit(simple_bots.baseline_naming)
name, compiled_score = njit(rules.name), njit(seat_score)


def code(move):
    if isinstance(move, Trump):
        return naming_code(move.suit, None)
    if isinstance(move, Open):
        return naming_code(None, rank_of(move.rank))
    if isinstance(move, Double):
        return move.other
    return CODE[move.card] if isinstance(move, Play) else PASS


def members(cards):
    return [card for card, bit in CODE.items() if int(cards) >> bit & 1]


def hands_in(deal, players):
    return tuple(
        (*members(deal["held"][s]), *members(deal["held_twice"][s])) for s in range(players)
    )


def check_kernel_agrees(game, seed, deals=8):
    rng, baseline, deal = Random(seed), make_bot("baseline"), np.zeros(1, rules.DEAL)[0]
    for _ in range(min(deals, game.view(None).deals_in_all)):
        game.apply(game.draw_chance(rng))
        while game.view(None).step == "choosing":
            game.apply(rng.choice(game.legal_moves()))
        start = game.view(None)
        terms = terms_of(game.players, game.rules, start.contract)
        for seat, hand in enumerate(hands_of(game)):
            deal["held"][seat], deal["held_twice"][seat] = sets_of(hand)
        deal["declarer"], deal["doubles"] = start.declarer, False
        begin(terms, deal, start.leader)

        assert terms["is_named"] == (start.step == "naming")
        if terms["is_named"]:
            assert namings(terms) == sum(1 << code(move) for move in game.legal_moves())
            assert baseline_naming(terms, deal) == code(baseline.choose(game.view(game.to_act)))
            game.apply(move := rng.choice(game.legal_moves()))
            name(terms, deal, code(move))
        while game.view(None).step == "doubling":
            moves = game.legal_moves()
            events = game.apply(move := moves[-1] if rng.random() < 0.6 else rng.choice(moves))
            if isinstance(move, Double):
                deal["doubles"][move.seat, move.other] = True
        deal["is_over"] = game.to_act is None  # it is not played

        while game.to_act is not None:
            view, move = game.view(game.to_act), rng.choice(game.legal_moves())
            if not deal["is_over"]:  # a kernel stops early even where the table plays on
                moves = legal(terms, deal)
                assert deal["seat"] == view.seat
                assert moves == sum(1 << code(move) for move in view.legal)
                assert baseline_move(terms, deal, moves) == code(baseline.choose(view))
                assert not (deal["held"] & deal["lacks"]).any()
                play(terms, deal, code(move))
            else:
                assert not game.rules.stop_early
            events = game.apply(move)
        scored = next(event for event in events if isinstance(event, DealScored))
        assert deal["is_over"]
        seats = range(game.players)
        scores = [game.setup.loss * compiled_score(terms, deal, seat) for seat in seats]
        assert tuple(scores) == scored.scores
