"""One match at a time, on the Python rules, for PettingZoo."""

from random import Random
from typing import Any, ClassVar

from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from tablee.arguments import seed_of
from tablee.env.encoding import move_of, observation_of
from tablee.env.layout import ACTIONS, observation_space
from tablee.errors import TableeError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.base import GivenRules
from tablee.games.events import DealScored


def barbu_env(
    players: int = 4, rules: BarbuRules | GivenRules = None, render_mode: str | None = None
) -> Any:
    """An episode is a match, actions are masked, and the reward is the seat's gain."""
    if render_mode not in (None, BarbuEnv.render_mode):
        modes = [BarbuEnv.render_mode]
        raise TableeError("bad_value", option="render_mode", **unknown_name(render_mode, modes))
    return OrderEnforcingWrapper(BarbuEnv(Barbu(players, rules)))


class BarbuEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "barbu_v1", "render_modes": ["ansi"], "is_parallelizable": False}
    render_mode = "ansi"
    actions = ACTIONS

    def __init__(self, game: Barbu) -> None:
        super().__init__()
        self.game, self._rng = game, Random()
        agents = self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(len(ACTIONS)) for agent in agents
        }
        self.observation_spaces = {agent: observation_space(game.players) for agent in agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng = Random(seed_of(seed))
        self.game = self.game.rewound(0)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_turn()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return observation_of(self.game.view(self.possible_agents.index(agent)))

    def step(self, action: Any) -> None:
        if self.game.is_over or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = move_of(self.game.view(self.game.to_act), action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._clear_rewards()
        for event in self.game.apply(move):
            if isinstance(event, DealScored):
                gains = (0.0 - score * self.game.setup.loss for score in event.scores)
                self.rewards = dict(zip(self.agents, gains, strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self._next_turn()

    def _next_turn(self) -> None:
        if deal := self.game.draw_chance(self._rng):
            self.game.apply(deal)
        self.agent_selection = self.possible_agents[self.game.to_act or 0]

    def render(self) -> str:
        """A picture in text, with every hand open."""
        return str(self.game)

    def close(self) -> None:
        """PettingZoo asks for this beside `render`, though nothing is held open."""
