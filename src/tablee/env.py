"""Barbu as a PettingZoo environment. It needs the extra `rl`."""

from collections.abc import Mapping, Sequence
from numbers import Integral
from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from tablee.bots.knowledge import history
from tablee.cards import ORDER
from tablee.errors import IllegalMove
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.view import BarbuView
from tablee.games.events import DealScored
from tablee.games.moves import Choose, Play, PlayerMove
from tablee.records.record import Record

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError("tablee.env needs an extra: pip install '.[rl]', in its clone") from error

# Those of `barbu_v0`, which never change. Other contracts come after them.
_CONTRACTS = ("tricks", "hearts", "queens", "barbu", "salad", "most-tricks", "first-last", "domino")
ACTIONS = (*ORDER, "pass", *_CONTRACTS)  # what each action plays or chooses
_CARDS = len(ORDER)


def barbu_env(players: int = 4, rules: BarbuRules | Mapping[str, object] | None = None) -> Any:
    """An episode is a match, actions are masked, and the reward is minus the points taken."""
    if not isinstance(rules, BarbuRules):
        rules = BarbuRules.from_options(rules or {})
    return OrderEnforcingWrapper(BarbuEnv(players, rules))


def _contracts(rules: BarbuRules) -> list[str]:
    return list(dict.fromkeys([*_CONTRACTS, *rules.contracts]))


def action_of(move: PlayerMove, contracts: Sequence[str] = _CONTRACTS) -> int:
    if isinstance(move, Play):
        return ORDER[move.card]
    return _CARDS + 1 + contracts.index(move.contract) if isinstance(move, Choose) else _CARDS


class BarbuEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "barbu_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    render_mode = "ansi"

    def __init__(self, players: int, rules: BarbuRules) -> None:
        super().__init__()
        self.game, self._rng = Barbu(players, rules), Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self._contracts = _contracts(rules)
        self.actions = (*ORDER, "pass", *self._contracts)
        size = len(_encode(self.game.view(0)))
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(self.actions))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, 2, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.game = self.game.rewound(0)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict(self.rewards)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict(self.terminations)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_turn()

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        view = self.game.view(self.possible_agents.index(agent))
        mask = np.zeros(len(self.actions), np.int8)
        mask[[action_of(move, self._contracts) for move in view.legal]] = 1
        return {"observation": _encode(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.game.is_over or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        moves = {action_of(move, self._contracts): move for move in self.game.legal_moves()}
        action = np.asarray(action).tolist()
        if not isinstance(action, Integral) or action not in moves:
            raise IllegalMove("illegal_action", given=action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._clear_rewards()
        for event in self.game.apply(moves[int(action)]):
            if isinstance(event, DealScored):
                self.rewards = {a: 0.0 - s for a, s in zip(self.agents, event.scores, strict=True)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, self.game.is_over)
        self._next_turn()

    def _next_turn(self) -> None:
        if deal := self.game.draw_chance(self._rng):
            self.game.apply(deal)
        self.agent_selection = self.possible_agents[self.game.to_act or 0]

    def render(self) -> str:
        """The match so far as a record, with every hand in it."""
        return Record(self.game, self.possible_agents).to_json()

    def close(self) -> None:
        """PettingZoo asks for this beside `render`, though nothing is held open."""


def _encode(view: BarbuView) -> NDArray[np.int8]:
    """The view as counts, with seats numbered from the observer's. `docs/bots.md` lists them."""
    players, own = len(view.hand_sizes), view.seat or 0
    hand = np.zeros(_CARDS)
    played, on_table, taken = np.zeros((3, players, _CARDS))
    for card in view.hand:
        hand[ORDER[card]] += 1
    turns = [((seat - own) % players, ORDER[card]) for seat, card in history(view) if card]
    for turn in turns:
        played[turn] += 1
    if view.tricks:
        for turn in turns[len(turns) - len(view.tricks.current) :]:
            on_table[turn] = 1
        for trick in view.tricks.taken:
            for card in trick.cards:
                taken[(trick.seat - own) % players, ORDER[card]] += 1
    elif turns:
        on_table[turns[0]] = 1  # the card that opened the domino
    seats = [(own + step) % players for step in range(players)]
    flags = [
        *(name == view.contract for name in _contracts(view.rules)),
        *(name in view.remaining for name in _contracts(view.rules)),
        *(seat == view.dealer for seat in seats),
        *(seat == view.to_act for seat in seats),
    ]
    return np.concatenate([hand, played.flat, on_table.flat, taken.flat, flags]).astype(np.int8)
