"""From a view to the kernels: imagine the other hands, and play moves out in them."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import history, unseen
from tablee.bots.search.methods import Method
from tablee.cards import shuffled
from tablee.games.barbu.contracts import BUILT_IN, Contract
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import setup_for
from tablee.games.barbu.view import BarbuView
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.deal import DEAL
from tablee.kernels.barbu.learned import RANKING, lessons, load_network
from tablee.kernels.barbu.search import prepare, try_moves
from tablee.kernels.barbu.terms import naming_code, terms_of
from tablee.kernels.barbu.worlds import TURNS, WORLD
from tablee.kernels.chance import new_stream

BURN_IN = 60  # samples that the chain makes to forget where it started


class Sampler:
    """The deals that the seat to act may be in, under a contract. It is for one thread."""

    def __init__(self, view: BarbuView, contract: str, method: Method, rng: Random) -> None:
        assert view.seat is not None
        players, hidden, turns = len(view.hand_sizes), shuffled(unseen(view), rng), history(view)
        sizes = list(view.hand_sizes)
        sizes[view.seat] -= len(view.hand)  # in a view without its hand, that is imagined too
        world = np.zeros(1, WORLD)[0]
        for setting in ("skilled", "slips", "noise", "chain_steps"):
            world[setting] = getattr(method, setting)
        world["as_skilled"] = method.skilled
        world["as_skilled"][view.seat] = method.skilled > 0
        world["seat"], world["hidden"] = view.seat, len(hidden)
        world["naming"] = naming_code(view.trumps, view.opening)
        world["cards"][: len(hidden)] = [CODE[card] for card in hidden]
        world["owners"][: len(hidden)] = np.repeat(range(players), sizes)

        deals, ranking = np.zeros(2, DEAL), np.zeros(1, RANKING)[0]
        deals[0]["declarer"] = view.declarer
        for pair in view.doubles:
            deals[0]["doubles"][pair] = 1
        terms, past = terms_of(players, view.rules, contract), np.zeros((players, TURNS), DEAL)
        self._state = terms, world, deals, past, ranking, new_stream(rng)
        self._network = load_network(_lesson_for(players, view.rules, contract))
        self.deal = deals[0]  # the latest sample
        to_act = view.seat if view.step == "playing" else view.leader
        if not prepare(
            *self._state,
            _numbers([*(seat for seat, _ in turns), to_act]),
            _numbers([CODE[card] if card else PASS for _, card in turns]),
            _numbers([CODE[card] for card in view.hand]),
        ):
            raise ValueError("no deal fits this view")
        self.distinct: list[int] = ranking["moves"][: ranking["total"]].tolist()
        self._is_fresh = True

    def scores(self, moves: Sequence[int], samples: int) -> NDArray[np.float64]:
        """The seat's loss in the deal: a row for each move, and a column for each new sample."""
        if self._is_fresh:
            self._is_fresh = False
            self.scores([], BURN_IN)
        scores = np.zeros((len(moves), samples))
        try_moves(*self._state, self._network, _numbers(moves), scores)
        return scores


def _numbers(values: Sequence[int]) -> NDArray[np.int64]:
    return np.array(values, np.int64)


@lru_cache(maxsize=256)
def _lesson_for(players: int, rules: BarbuRules, name: str) -> str:
    """The network that has learned to avoid and to seek the same things, or else `house`."""
    habits = _habits(setup_for(players, rules).contract(name))
    cards = BarbuRules(deck=rules.deck, decks=rules.decks, tarot_king=rules.tarot_king)
    usual = setup_for(players, cards)
    known = (lesson for lesson in lessons() if lesson in BUILT_IN)
    return next((one for one in known if _habits(usual.contract(one)) == habits), "house")


def _habits(contract: Contract) -> object:
    if contract.played_as == "domino":
        return contract.played_as
    return {item: price > 0 for item, price in contract.costs.items() if price}
