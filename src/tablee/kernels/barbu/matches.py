"""Whole matches between `random` and `baseline` bots. `games/` gives the turns and the scores."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.rotation import Rotation
from tablee.games.barbu.rules import BarbuRules, loss_sign
from tablee.games.barbu.scoring import is_unplayed, seat_score
from tablee.kernels.barbu.deal import (
    DEAL,
    Deal,
    begin,
    deal_hands,
    legal,
    legal_in_tricks,
    name,
    play_in_domino,
    play_in_tricks,
)
from tablee.kernels.barbu.doubling import play_doubling
from tablee.kernels.barbu.random_tricks import LISTS, Lists, play_random_tricks
from tablee.kernels.barbu.simple_bots import baseline_move, baseline_naming, namings, random_move
from tablee.kernels.barbu.terms import TERMS, Terms, terms_of
from tablee.kernels.bits import lowest, under
from tablee.kernels.chance import Stream
from tablee.kernels.compiler import inner, kernel

BOTS = ("baseline", "random")
TURN = np.dtype(
    [
        ("declarer", "i8"),
        ("chooses", "?"),
        ("leader", "i8"),
        ("list_number", "i8"),
        ("deals_left", "i8"),
    ]
)


def play_matches(
    rules: BarbuRules, bots: Sequence[str], matches: int, stream: Stream
) -> NDArray[np.float64]:
    """The final scores of these matches: a row a match, and a column for each seat's bot."""
    for bot in bots:
        if bot not in BOTS:
            raise TableeError("unknown_bot", **unknown_name(bot, BOTS))
    contracts = contracts_of(len(bots), rules)
    scores = np.zeros((matches, len(bots)))
    _play_matches(
        contracts,
        turns_of(len(bots), rules),
        rules.owed_doubles,
        np.zeros((len(bots), len(bots)), np.int64),
        sum(1 << seat for seat, bot in enumerate(bots) if bot == "random"),
        np.zeros(1, DEAL)[0],
        np.zeros(1, LISTS)[0],
        contracts[0]["pack"].copy(),
        np.zeros(len(bots), np.int64),
        stream,
        scores,
    )
    return scores if loss_sign(rules) > 0 else 0 - scores


@lru_cache(maxsize=16)
def contracts_of(players: int, rules: BarbuRules) -> Any:
    """The terms of each contract. They are shared, and must not be changed."""
    return np.array([terms_of(players, rules, name) for name in rules.contracts], TERMS)


@lru_cache(maxsize=16)
def turns_of(players: int, rules: BarbuRules) -> Any:
    rotation = Rotation(players, rules)
    rows, deals_left = [], rotation.deals_left()
    for turn in rotation.to_come():
        chooses, left = turn.chooser is not None, deals_left[turn.declarer]
        rows.append((turn.declarer, chooses, turn.leader, turn.list_number, left))
        deals_left[turn.declarer] -= 1
    return np.array(rows, TURN)


@kernel
def _play_matches(
    contracts: Any,
    turns: Any,
    owed_doubles: int,
    owed: Any,
    at_random: int,
    deal: Deal,
    lists: Lists,
    pack: Any,
    on_offer: Any,
    stream: Stream,
    scores: Any,
) -> None:
    """`at_random` is the set of seats that `random` plays.

    `on_offer` has each list's contracts, and `owed[declarer, seat]` the doubles still to be made.
    """
    for match in range(len(scores)):
        for number in range(len(on_offer)):
            on_offer[number] = under(len(contracts))
        if contracts[0].doubling:
            owed.fill(owed_doubles)
        for turn in turns:
            deal_hands(contracts[0], deal, pack, stream)
            offered = on_offer[turn.list_number]
            picks_any = turn.chooses and at_random >> turn.declarer & 1
            choice = random_move(offered, stream) if picks_any else lowest(offered)
            on_offer[turn.list_number] &= ~(1 << choice)
            terms = contracts[choice]
            begin(terms, deal, turn.leader)
            deal.declarer = turn.declarer
            if terms.is_named:
                _name(terms, deal, at_random, stream)
            if terms.doubling:
                play_doubling(terms, deal, owed[turn.declarer], turn.deals_left, at_random, stream)
            if not is_unplayed(terms, deal):
                _play_deal(terms, deal, lists, at_random, stream)
            for seat in range(terms.players):
                scores[match, seat] += seat_score(terms, deal, seat)


@inner
def _name(terms: Terms, deal: Deal, at_random: int, stream: Stream) -> None:
    if at_random >> deal.declarer & 1:
        name(terms, deal, random_move(namings(terms), stream))
    else:
        name(terms, deal, baseline_naming(terms, deal))


@inner
def _play_deal(terms: Terms, deal: Deal, lists: Lists, at_random: int, stream: Stream) -> None:
    if at_random == under(terms.players) and not terms.is_domino:  # the same, with less to ask
        if not (deal.trumps or deal.live_twice or terms.to_shed):
            play_random_tricks(terms, deal, lists, stream)
        while not deal.is_over:
            play_in_tricks(terms, deal, random_move(legal_in_tricks(terms, deal), stream))
    while not deal.is_over:
        moves = legal(terms, deal)
        is_random = at_random >> deal.seat & 1
        move = random_move(moves, stream) if is_random else baseline_move(terms, deal, moves)
        if terms.is_domino:
            play_in_domino(terms, deal, move)
        else:  # these bots do not mind what a card shows of a hand
            play_in_tricks(terms, deal, move)
