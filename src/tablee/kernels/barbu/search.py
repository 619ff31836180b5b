"""The two kernels of a search: take in what a seat knows, then play moves out."""

from typing import Any

from tablee.games.barbu.scoring import seat_score
from tablee.kernels.barbu.deal import legal, name, play
from tablee.kernels.barbu.learned import Network, Ranking, learned_move, list_moves
from tablee.kernels.barbu.simple_bots import baseline_move, baseline_naming, random_move
from tablee.kernels.barbu.terms import NOT_NAMED, Terms
from tablee.kernels.barbu.worlds import World, give, next_sample, recall, settle
from tablee.kernels.chance import Stream, fraction
from tablee.kernels.compiler import kernel

NO_MOVE = -1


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
    moves: Any,
    scores: Any,
) -> None:
    """Fill `scores[place, sample]` with the seat's score for a deal, after `moves[place]`."""
    deal = deals[1]
    for sample in range(scores.shape[1]):
        next_sample(terms, world, deals[0], past, network, ranking, stream)
        skilled = 0
        for seat in range(terms.players):
            skilled |= (fraction(stream) < world.as_skilled[seat]) << seat
        luck = stream[0]
        for place in range(len(moves)):
            # Every move meets the same cards and the same luck, which sharpens the comparison.
            deals[1], stream[0] = deals[0], luck
            if terms.is_named and world.naming == NOT_NAMED:
                name(terms, deal, baseline_naming(terms, deal))
            move = moves[place]
            while not deal.is_over:
                if move == NO_MOVE:
                    open_ = legal(terms, deal)
                    if not open_ & open_ - 1 or fraction(stream) < world.slips:
                        move = random_move(open_, stream)
                    elif skilled >> deal.seat & 1:
                        move = learned_move(terms, deal, open_, network, ranking)
                    else:
                        move = baseline_move(terms, deal, open_)
                play(terms, deal, move)
                move = NO_MOVE
            scores[place, sample] = seat_score(terms, deal, world.seat)
