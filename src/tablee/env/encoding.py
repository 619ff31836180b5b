"""From a view to an observation, and from an action to a move."""

from functools import lru_cache
from itertools import compress
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import contract_of, history, lacks, prices, setup_of
from tablee.cards import ORDER, SUIT, SUITS
from tablee.env.layout import (
    ACTIONS,
    CONTRACTS,
    FLAGS,
    POINTS,
    STEPS,
    contract_slots,
    observation_type,
)
from tablee.errors import IllegalMove
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import stakes_of, takers_in
from tablee.games.barbu.setup import Setup
from tablee.games.barbu.tricks import counts_in, winning_place
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.moves import Choose, Double, Open, Play, PlayerMove, Trump

_NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
_OF_SUIT = {suit: {card for card in ORDER if SUIT[card] == suit} for suit in SUITS}


def observation_of(view: BarbuView) -> dict[str, NDArray[Any]]:
    """What the environments would observe, with the mask of actions."""
    view = of_barbu(view)
    mask = np.zeros(len(ACTIONS), np.int8)
    mask[list(_moves_by_action(view))] = 1
    return {"observation": _encode(view), "action_mask": mask}


def move_of(view: BarbuView, action: Any) -> PlayerMove:
    """The legal move that an action stands for."""
    view, action = of_barbu(view), np.asarray(action).tolist()
    moves = _moves_by_action(view)
    if not isinstance(action, Integral) or action not in moves:
        raise IllegalMove("illegal_action", given=action)
    return moves[int(action)]


def _moves_by_action(view: BarbuView) -> dict[int, PlayerMove]:
    return {action_of(move, len(view.hand_sizes), view.rules): move for move in view.legal}


def action_of(move: PlayerMove, players: int, rules: BarbuRules) -> int:
    match move:
        case Play(card=card):
            return _NUMBERS[card]
        case Choose(contract=name):
            return _NUMBERS[CONTRACTS[contract_slots(rules)[name]]]
        case Trump(_, what) | Open(_, what):
            return _NUMBERS[f"{move.type} {what}"]
        case Double(seat, other):  # by how many seats further on he is
            return _NUMBERS[f"double {(other - seat) % players}"]
    return _NUMBERS["pass"]


@lru_cache(maxsize=256)
def contract_observation(setup: Setup, name: str | None) -> NDArray[Any]:
    """An observation that has only what a contract fixes. It is shared, and must not be changed."""
    whole = np.zeros(1, observation_type(setup.players))
    if name is None:
        return whole
    seen, rules, contract = whole[0], setup.rules, setup.contracts[name]
    stakes, is_domino = stakes_of(setup, contract), contract.played_as == "domino"
    seen["contract"][contract_slots(rules)[name]] = 1
    for item, price in contract.prices.items():
        if isinstance(item, str):
            seen["card_prices"][ORDER[item]] = _gain(price, setup)
        else:
            seen["place_prices" if is_domino else "trick_prices"][item] = _gain(price, setup)
    if contract.can_be_swept:
        seen["sweep"] = 1, _gain(contract.sweep_score, setup)
    flags = {
        "domino": is_domino,
        "hearts_guarded": contract.hearts_guarded,
        "hearts_break": contract.hearts_break,
        "overtrump": contract.overtrump,
        "must_shed": contract.must_shed,
        "ace_again": contract.ace_again,
        "ace_chains": contract.ace_chains,
        "chooser_doubles": stakes.chooser_doubles,
        "doubling": stakes.doubling,
        "redoubles": stakes.doubling and stakes.redoubles,
        "doubles_anyone": stakes.doubles_anyone,
        "shared": stakes.shares_undoubled,
    }
    seen["flags"] = [flags[flag] for flag in FLAGS]
    return whole


def _gain(points: float, setup: Setup) -> float:
    return -setup.loss * points / POINTS


def _encode(view: BarbuView) -> NDArray[np.float32]:
    setup, own = setup_of(view), view.seat or 0
    flat: NDArray[np.float32] = contract_observation(setup, view.contract).view(np.float32).copy()
    seen = flat.view(observation_type(setup.players))[0]
    seats = [(own + step) % setup.players for step in range(setup.players)]
    seen["totals"] = [_gain(view.scores[seat], setup) for seat in seats]
    if view.to_act is not None:
        _encode_deal(seen, view, seats)
        _encode_cards(seen, view, seats)
    if view.tricks:
        _encode_tricks(seen, view, seats)
    return flat


def _encode_deal(seen: Any, view: BarbuView, seats: list[int]) -> None:
    setup, slots = setup_of(view), contract_slots(view.rules)
    seen["step"][STEPS.index(view.step)] = 1
    seen["to_act"][seats.index(view.to_act or 0)] = 1
    seen["declarer"][seats.index(view.declarer)] = 1
    seen["hand_sizes"] = [view.hand_sizes[seat] / setup.hand_size for seat in seats]
    seen["points"] = [_gain(view.points[seat], setup) for seat in seats]
    seen["deals_left"] = (view.deals_in_all - len(view.deals)) / view.deals_in_all
    seen["remaining"][[slots[name] for name in view.remaining]] = 1
    if view.trumps:
        seen["trumps"][SUITS.index(view.trumps)] = 1
    opening = view.domino.opening if view.domino else view.opening
    if opening:
        seen["opening"][opening - 2] = 1
    for seat, other in view.doubles:
        seen["doubles"][seats.index(seat), seats.index(other)] = 1
    if view.owed:
        seen["owed"] = [view.owed[seat][view.declarer] for seat in seats]


def _encode_cards(seen: Any, view: BarbuView, seats: list[int]) -> None:
    pack, size = setup_of(view).cards, len(ORDER)
    turns = [(seats.index(seat), ORDER[card]) for seat, card in history(view) if card]
    hand = np.bincount([ORDER[card] for card in view.hand], minlength=size)
    played = np.bincount(
        [size * place + card for place, card in turns], minlength=size * len(seats)
    )
    seen["hand"], seen["played"] = hand, played.reshape(len(seats), size)
    seen["unseen"] = _counts(setup_of(view)) - hand - seen["played"].sum(axis=0)
    latest = {card: number / len(pack) for number, (_place, card) in enumerate(turns, 1)}
    seen["order"][list(latest)] = list(latest.values())


@lru_cache(maxsize=256)
def _counts(setup: Setup) -> NDArray[np.intp]:
    return np.bincount([ORDER[card] for card in setup.cards], minlength=len(ORDER))


def _encode_tricks(seen: Any, view: BarbuView, seats: list[int]) -> None:
    assert view.tricks
    contract, trick = contract_of(view), view.tricks.current
    for card in trick:
        seen["trick"][ORDER[card]] += 1
    seen["pot"] = -prices(view)[1] / POINTS
    if trick:
        winner = (view.tricks.leader + winning_place(trick, view.trumps)) % len(seats)
        seen["winning"][seats.index(winner)] = 1
    counts = (seen["hand"] + seen["unseen"]).tolist()
    live, lacked = set(compress(ORDER, counts)), lacks(view)
    by_suit = [live & _OF_SUIT[suit] for suit in SUITS]
    seen["voids"] = [[cards <= lacked[seat] for cards in by_suit] for seat in seats]
    if contract.can_be_swept:
        takers = takers_in(counts_in(view.tricks.taken, contract, len(seats)))
        seen["sweeping"] = [takers <= {seat} for seat in seats]
