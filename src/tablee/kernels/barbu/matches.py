"""Whole matches between `random` and `baseline` bots: the compiled copy of the score sheet."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.rules import BarbuRules
from tablee.kernels.barbu.deal import (
    DEAL,
    Deal,
    begin,
    deal_hands,
    legal,
    legal_in_tricks,
    play,
    play_in_tricks,
)
from tablee.kernels.barbu.plain import baseline_move, random_move
from tablee.kernels.barbu.terms import TERMS, Terms, doubled, terms_of
from tablee.kernels.bits import lowest, under
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inner, kernel

BOTS = ("baseline", "random")


def play_matches(
    rules: BarbuRules, bots: Sequence[str], matches: int, stream: Stream
) -> NDArray[np.float64]:
    """The final scores of these matches: a row a match, and a column for each seat's bot."""
    for bot in bots:
        if bot not in BOTS:
            raise TableeError("unknown_bot", **unknown_name(bot, BOTS))
    contracts = np.array([terms_of(len(bots), rules, name) for name in rules.contracts], TERMS)
    scores = np.zeros((matches, len(bots)))
    _play_matches(
        contracts,
        rules.order != "fixed",
        len(bots) if rules.order == "chosen-by-all" else 1,
        rules.chooser_doubles,
        sum(1 << seat for seat, bot in enumerate(bots) if bot == "random"),
        np.zeros(1, DEAL)[0],
        contracts[0]["pack"].copy(),
        np.zeros(len(bots), np.int64),
        stream,
        scores,
    )
    return scores


@kernel
def _play_matches(
    contracts: Any,
    is_chosen: bool,
    lists: int,
    doubles: bool,
    at_random: int,
    deal: Deal,
    pack: Any,
    on_offer: Any,
    stream: Stream,
    scores: Any,
) -> None:
    """`on_offer` has the contracts left in each of `lists`: one for all, or one for each seat."""
    players = contracts[0].players
    for match in range(len(scores)):
        for own in range(lists):
            on_offer[own] = under(len(contracts))
        for number in range(lists * len(contracts)):
            first, own = number % players, number % lists  # the seat after the dealer
            deal_hands(contracts[0], deal, pack, stream)
            picks_any = is_chosen and at_random >> first & 1
            choice = random_move(on_offer[own], stream) if picks_any else lowest(on_offer[own])
            on_offer[own] &= ~(1 << choice)
            begin(contracts[choice], deal, (first - 2) % players if is_chosen else first)
            _play_deal(contracts[choice], deal, at_random, stream)
            for seat in range(players):
                points = deal.points[seat]
                scores[match, seat] += doubled(points) if doubles and seat == first else points


@inner
def _play_deal(terms: Terms, deal: Deal, at_random: int, stream: Stream) -> None:
    if at_random == under(terms.players) and not terms.is_domino:  # the same, with less to ask
        while not deal.is_over:
            play_in_tricks(terms, deal, random_move(legal_in_tricks(terms, deal), stream))
    while not deal.is_over:
        moves = legal(terms, deal)
        if at_random >> deal.seat & 1:
            play(terms, deal, random_move(moves, stream))
        else:
            play(terms, deal, baseline_move(terms, deal, moves))
