"""The two kernels of a search: take in what a seat knows, then play moves out."""

from typing import Any

import numpy as np

from tablee.games.barbu.scoring import NOBODY, is_unplayed, may_double, seat_score
from tablee.kernels.barbu.deal import Deal, legal, name, next_seat, play
from tablee.kernels.barbu.learned import Network, Ranking, draw_whims, learned_move, list_moves
from tablee.kernels.barbu.ratings import Rater
from tablee.kernels.barbu.simple_bots import baseline_move, baseline_naming, random_move
from tablee.kernels.barbu.terms import NOT_NAMED, Terms
from tablee.kernels.barbu.worlds import World, dealt_rating, give, next_sample, recall, settle
from tablee.kernels.chance import Stream, far_from, fraction
from tablee.kernels.compiler import inner, kernel

NO_MOVE = -1
SHY_PLAYERS = 0.5  # the share who double only when they must...
HOPELESS = -100.0  # ...as if their hands had this rating


@kernel
def prepare(
    terms: Terms,
    world: World,
    deals: Any,
    past: Any,
    ranking: Ranking,
    stream: Stream,
    seats: Any,
    moves: Any,
    hand: Any,
) -> bool:
    """Put in `deals[0]` a deal that fits the play, if there is one, and list its distinct moves."""
    recall(terms, world, deals, past, seats, moves)
    deal = deals[0]
    for seat in range(terms.players):
        deal.held[seat] = deal.held_twice[seat] = 0
    for card in hand:
        give(deal, world.seat, card)
    for place in range(world.hidden):
        give(deal, world.owners[place], world.cards[place])
    list_moves(terms, deal, legal(terms, deal), ranking)
    return settle(terms, world, deal, stream)


@kernel
def try_moves(
    terms: Terms,
    world: World,
    deals: Any,
    past: Any,
    ranking: Ranking,
    stream: Stream,
    network: Network,
    rater: Rater,
    moves: Any,
    losses: Any,
) -> None:
    """Fill `losses[place, sample]` with the seat's loss in a deal, after `moves[place]`."""
    deal = deals[1]
    for sample in range(losses.shape[1]):
        ranking.whims.fill(0)
        next_sample(terms, world, deals[0], past, network, rater, ranking, stream)
        skilled = 0
        for seat in range(terms.players):
            skilled |= (fraction(stream) < world.as_skilled[seat]) << seat
        if skilled:
            draw_whims(ranking, stream)
        luck = stream[0]
        for place in range(len(moves)):
            # Every move meets the same cards and the same luck, which sharpens the comparison.
            deals[1], stream[0] = deals[0], luck
            if terms.is_named and world.naming == NOT_NAMED:
                name(terms, deal, baseline_naming(terms, deal))
            if world.has_bids:
                _finish_doubling(terms, world, deal, rater, stream)
            move, world.choices = moves[place], 0
            while not deal.is_over:
                if move == NO_MOVE:
                    open_ = legal(terms, deal)
                    # Both are drawn at every turn, so that each turn has the same luck too.
                    slips, move = fraction(stream) < world.slips, random_move(open_, stream)
                    if open_ & open_ - 1:
                        if not slips and skilled >> deal.seat & 1:
                            move = learned_move(terms, deal, open_, network, ranking)
                        elif not slips:
                            move = baseline_move(terms, deal, open_)
                        world.chosen[world.choices] = move
                        world.choices += 1
                play(terms, deal, move)
                move = NO_MOVE
            losses[place, sample] = _loss(terms, world, deal)
        # However long the playouts were, two searches with one seed go on to the same sample.
        stream[0] = far_from(luck)


@inner
def _finish_doubling(terms: Terms, world: World, deal: Deal, rater: Rater, stream: Stream) -> None:
    """Those who have yet to speak double if their hands are good enough, or if they must."""
    seat = deal.declarer
    for _ in range(terms.players):
        seat = next_seat(terms, seat)
        is_shy = fraction(stream) < SHY_PLAYERS
        hand = HOPELESS if is_shy else dealt_rating(world, deal, rater, seat)
        for other in range(terms.players):
            if hand > world.bars[seat, other] and may_double(terms, deal, seat, other):
                deal.doubles[seat, other] = 1


@inner
def _loss(terms: Terms, world: World, deal: Deal) -> float:
    """The seat's score, and what the others' scores do to its place among them."""
    score = seat_score(terms, deal, world.seat)
    if world.prize:
        score -= world.prize * _chance_to_win(terms, world, deal, score)
    elif deal.sole_taker not in (NOBODY, world.seat) and not is_unplayed(terms, deal):
        # Another's sweep lowers the table's mean score by this much, and leaves the seat behind.
        score += (terms.total - terms.sweep_score) / terms.players
    return score


@inner
def _chance_to_win(terms: Terms, world: World, deal: Deal, score: float) -> float:
    odds = 0.0
    for seat in range(terms.players):
        behind = world.totals[world.seat] + score - world.totals[seat]
        odds += np.exp((behind - seat_score(terms, deal, seat)) / world.spread)
    return 1 / odds
