"""Many matches at once, on the kernels, for Gymnasium."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tablee import kernels
from tablee.arguments import require, seed_of, whole
from tablee.env.encoding import contract_observation
from tablee.env.layout import (
    ACTIONS,
    CONTRACTS,
    POINTS,
    contract_slots,
    observation_space,
    observation_type,
)
from tablee.errors import IllegalMove, TableeError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.setup import Setup
from tablee.games.base import GivenRules

Observations = dict[str, NDArray[Any]]


def barbu_vector_env(
    num_envs: int,
    players: int = 4,
    rules: BarbuRules | GivenRules = None,
    opponents: str | None = "baseline",
) -> "BarbuVectorEnv":
    """The agent has one seat among these bots, drawn for each match. With None, it has them all."""
    num_envs = whole("num_envs", num_envs)
    require(num_envs > 0, "num_envs", num_envs, "count")
    setup = Barbu(players, rules).setup
    if not kernels.can_compile():
        raise TableeError("vector_needs_kernels")
    from tablee.kernels.barbu.matches import BOTS  # which needs Numba

    if opponents is not None and opponents not in BOTS:
        raise TableeError("bad_value", option="opponents", **unknown_name(opponents, BOTS))
    return BarbuVectorEnv(num_envs, setup, opponents)


class BarbuVectorEnv(VectorEnv[Any, Any, Any]):
    """A match that has ended starts again at the next step, whose action is ignored."""

    def __init__(self, num_envs: int, setup: Setup, opponents: str | None) -> None:
        from tablee.kernels.barbu.episodes import Episodes  # which needs Numba

        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs, self._players = num_envs, setup.players
        self.single_observation_space = observation_space(setup.players)
        self.single_action_space = spaces.Discrete(len(ACTIONS))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

        names = setup.rules.contracts
        self._episodes = Episodes(
            num_envs,
            setup,
            opponents,
            templates=np.concatenate(
                [contract_observation(setup, name) for name in (None, *names)]
            ),
            slots=list(contract_slots(setup.rules).values()),
            first_calls=[
                ACTIONS.index(one) for one in (CONTRACTS[0], "trump C", "open 2", "double 1")
            ],
            unit=POINTS,
        )
        self._allowed: NDArray[np.int8] | None = None  # a copy of the latest masks

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        super().reset(seed=None if seed is None else seed_of(seed) % 2**64)
        self._episodes.restart(self.np_random.integers(2**64, dtype=np.uint64))
        seen, _rewards, _ended, _cut, info = self._advance(np.zeros(self.num_envs, np.int64))
        return seen, info

    def step(self, actions: Any) -> tuple[Observations, Any, Any, Any, dict[str, Any]]:
        """An action outside its mask raises `IllegalMove`, and then no match has moved."""
        if self._allowed is None:
            raise TableeError("reset_first")
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise TableeError("action_count", count=self.num_envs)
        actions = np.array(actions, np.int64)
        if (number := self._episodes.first_illegal(actions, self._allowed)) is not None:
            raise IllegalMove("illegal_action_in", number=number, given=int(actions[number]))
        return self._advance(actions)

    def _advance(self, actions: Any) -> tuple[Observations, Any, Any, Any, dict[str, Any]]:
        count = self.num_envs
        seen = np.empty(count, observation_type(self._players))
        masks = np.zeros((count, len(ACTIONS)), np.int8)
        outcomes, gains = self._episodes.step(actions, seen, masks)
        self._allowed = masks.copy()
        everywhere = np.ones(count, bool)  # In Gymnasium, `_key` tells which matches have `key`.
        info = {"seat": outcomes["seat"].copy(), "_seat": everywhere}
        info |= {"rewards": gains, "_rewards": everywhere}
        observations: Observations = {
            "observation": seen.view(np.float32).reshape(count, -1),
            "action_mask": masks,
        }
        truncated = np.zeros(count, bool)
        return observations, outcomes["reward"].copy(), outcomes["ended"].copy(), truncated, info
