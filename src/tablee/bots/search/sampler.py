"""From a view to the kernels: imagine the other hands, and play moves out in them."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import history, setup_of, unseen
from tablee.bots.search.bids import Bids, has_bids
from tablee.bots.search.methods import Method
from tablee.bots.search.winning import prize_and_spread
from tablee.cards import Card, shuffled
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.view import BarbuView
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.deal import DEAL
from tablee.kernels.barbu.learned import RANKING, load_network
from tablee.kernels.barbu.ratings import RATER, Rater, fit
from tablee.kernels.barbu.search import prepare, try_moves
from tablee.kernels.barbu.terms import naming_code, terms_of
from tablee.kernels.barbu.worlds import TURNS, WORLD, World
from tablee.kernels.chance import new_stream

BURN_IN = 60  # samples that the chain makes to forget where it started
_CARDS = {code: card for card, code in CODE.items()}


class Playout(NamedTuple):
    hands: list[list[Card]]  # as they were imagined
    choices: list[Card | None]  # at each later turn that had a choice: a card, or None for a pass


class Sampler:
    """The deals that the seat to act may be in. It is for one thread."""

    def __init__(self, view: BarbuView, method: Method, rng: Random) -> None:
        assert view.contract
        players, turns = len(view.hand_sizes), history(view)
        world = _new_world(view, method, rng)
        self._rater: Rater = np.zeros(1, RATER)[0]
        if method.reads_bids and has_bids(view):
            bids, world["has_bids"] = Bids(view), True
            world["odds"][:players], world["bars"][:players, :players] = bids.odds, bids.bars
            self._rater = rater_for(players, view.rules, view.contract, int(world["naming"]))

        deals, ranking = np.zeros(2, DEAL), np.zeros(1, RANKING)[0]
        deals[0]["declarer"] = view.declarer
        for pair in view.doubles:
            deals[0]["doubles"][pair] = 1
        terms = terms_of(players, view.rules, view.contract)
        past = np.zeros((players, TURNS), DEAL)
        self._state = terms, world, deals, past, ranking, new_stream(rng)
        self.deal = deals[0]  # the latest sample
        to_act = view.to_act if view.step == "playing" else view.leader
        if not prepare(
            *self._state,
            _numbers([*(seat for seat, _ in turns), to_act or 0]),
            _numbers([CODE[card] if card else PASS for _, card in turns]),
            _numbers([CODE[card] for card in view.hand]),
        ):
            raise ValueError("no deal fits this view")
        self.distinct: list[int] = ranking["moves"][: ranking["total"]].tolist()
        self._view, self._world, self._is_fresh = view, world, True

    def losses(self, moves: Sequence[int], samples: int) -> NDArray[np.float64]:
        """The seat's loss in the deal: a row for each move, and a column for each new sample."""
        if self._is_fresh:
            self._is_fresh = False
            self.losses([], BURN_IN)
        losses = np.zeros((len(moves), samples))
        try_moves(*self._state, load_network(), self._rater, _numbers(moves), losses)
        return losses

    def latest_playout(self) -> Playout:
        world, view = self._world, self._view
        hands = _own_hand_alone(view)
        for place in range(world["hidden"]):
            hands[world["owners"][place]].append(_CARDS[world["cards"][place]])
        return Playout(hands, list(map(_CARDS.get, world["chosen"][: world["choices"]].tolist())))


def _new_world(view: BarbuView, method: Method, rng: Random) -> World:
    """The kernels' record of a search, with the hidden cards dealt out for a start."""
    players = len(view.hand_sizes)
    others = (hand for seat, hand in enumerate(method.open_hands) if seat != view.seat)
    hidden = [card for hand in others for card in hand] or shuffled(unseen(view), rng)
    own, sizes = view.seat or 0, list(view.hand_sizes)
    sizes[own] -= len(view.hand)  # If the view has no hand, that one is imagined too.
    world = np.zeros(1, WORLD)[0]
    for setting in ("skilled", "slips", "noise", "chain_steps"):
        world[setting] = getattr(method, setting)
    if method.open_hands:
        world["chain_steps"] = 0
    world["as_skilled"] = method.skilled
    world["as_skilled"][own] = method.skilled > 0
    world["seat"], world["hidden"] = own, len(hidden)
    world["naming"] = naming_code(view.trumps, view.opening)
    world["cards"][: len(hidden)] = [CODE[card] for card in hidden]
    world["owners"][: len(hidden)] = np.repeat(range(players), sizes)
    if method.plays_to_win:
        world["prize"], world["spread"] = prize_and_spread(view)
        world["totals"][:players] = [total * setup_of(view).loss for total in view.scores]
    return world


def even_sample(view: BarbuView, rng: Random) -> list[list[Card]]:
    """Hands that fit what the play has proved. Nothing is read into what the others chose."""
    if not unseen(view):
        return _own_hand_alone(view)
    method = Method(playouts=0, chain_steps=sum(view.hand_sizes) + 20, reads_bids=False)
    sampler = Sampler(view, method, rng)
    sampler.losses([], 0)  # which only burns in
    return sampler.latest_playout().hands


def _own_hand_alone(view: BarbuView) -> list[list[Card]]:
    """A hand for each seat, which is empty but for the view's own."""
    return [list(view.hand) if seat == view.seat else [] for seat in range(len(view.hand_sizes))]


def _numbers(values: Sequence[int]) -> NDArray[np.int64]:
    return np.array(values, np.int64)


@lru_cache(maxsize=256)
def rater_for(players: int, rules: BarbuRules, contract: str, naming: int) -> Rater:
    terms, rater = terms_of(players, rules, contract), np.zeros(1, RATER)[0]
    deals, ranking, stream = np.zeros(2, DEAL), np.zeros(1, RANKING)[0], new_stream(Random(0))
    fit(terms, naming, rater, deals, terms["pack"].copy(), load_network(), ranking, stream)
    return rater
