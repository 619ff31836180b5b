"""From a view to the kernels: imagine the other hands, and play moves out in them."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import history, setup_of, unseen
from tablee.bots.searcher import Method
from tablee.cards import shuffled
from tablee.games.barbu.contracts import CONTRACTS
from tablee.games.barbu.rules import BarbuRules, Setup
from tablee.games.barbu.tricks import TrickContract
from tablee.games.barbu.view import BarbuView
from tablee.kernels.barbu.cards import CODE, PASS
from tablee.kernels.barbu.deal import DEAL
from tablee.kernels.barbu.learned import RANKING, load_network
from tablee.kernels.barbu.search import play_out, prepare
from tablee.kernels.barbu.terms import terms_of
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
        for setting in ("skilled", "slips", "noise", "stirs"):
            world[setting] = getattr(method, setting)
        world["as_skilled"] = method.skilled
        world["as_skilled"][view.seat] = method.skilled > 0
        world["seat"], world["hidden"] = view.seat, len(hidden)
        world["cards"][: len(hidden)] = [CODE[card] for card in hidden]
        world["owners"][: len(hidden)] = np.repeat(range(players), sizes)

        deals, ranking = np.zeros(2, DEAL), np.zeros(1, RANKING)[0]
        terms, past = terms_of(players, view.rules, contract), np.zeros((players, TURNS), DEAL)
        self._state = terms, world, deals, past, ranking, new_stream(rng)
        self._network = load_network(_network_for(setup_of(view), contract))
        self.deal = deals[0]  # the latest sample
        # Once a contract is chosen, the player before the dealer leads.
        to_act = view.seat if view.contract else (view.dealer - 1) % players
        if not prepare(
            *self._state,
            _numbers([*(seat for seat, _ in turns), to_act]),
            _numbers([CODE[card] if card else PASS for _, card in turns]),
            _numbers([CODE[card] for card in view.hand]),
        ):
            raise ValueError("no deal fits this view")
        self.distinct: list[int] = ranking["moves"][: ranking["total"]].tolist()
        self._is_fresh = True

    def points(self, moves: Sequence[int], samples: int) -> NDArray[np.float64]:
        """The seat's points in the deal: a row for each move, and a column for each new sample."""
        if self._is_fresh:
            self._is_fresh = False
            self.points([], BURN_IN)
        points = np.zeros((len(moves), samples))
        play_out(*self._state, self._network, _numbers(moves), points)
        return points


def _numbers(values: Sequence[int]) -> NDArray[np.int64]:
    return np.array(values, np.int64)


def _network_for(setup: Setup, name: str) -> str:
    """A contract's own network, unless house points reward what it has learned to avoid."""
    contract, usual = CONTRACTS[name], Setup(setup.players, BarbuRules()).prices
    charges = contract.charges if isinstance(contract, TrickContract) else ()
    return name if all(setup.prices[key] * usual[key] > 0 for key in charges) else "house"
