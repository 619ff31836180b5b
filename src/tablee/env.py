"""Barbu as a PettingZoo environment. It needs the extra `rl`."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from numbers import Integral
from random import Random
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from tablee.arguments import seed_of
from tablee.bots.knowledge import history
from tablee.cards import ORDER, RANKS, SUITS, rank_of
from tablee.errors import IllegalMove, TableeError, unknown_name
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.events import DealScored
from tablee.games.moves import Choose, Double, Open, Play, PlayerMove, Trump
from tablee.records.record import Record

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv  # type: ignore[import-untyped]
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as error:
    raise ImportError("tablee.env needs an extra: pip install '.[rl]', in its clone") from error

# What `barbu_v0` plays. For these rules, its actions and observations never change.
_CONTRACTS = ("tricks", "hearts", "queens", "barbu", "salad", "most-tricks", "first-last", "domino")
_V0_CHOICES = {
    "order": ("chosen", "chosen-by-all"),
    "deck": (32,),
    "heart_lead": ("last-resort",),
    "decks": (1, 2),
    "chooser_doubles": (True,),
    "tarot_king": (True,),
    "stop_early": (False,),
}
ACTIONS = (*ORDER, "pass", *_CONTRACTS)  # what each action of `barbu_v0` plays or chooses

_CARDS = len(ORDER)
_STEPS = ("choosing", "naming", "doubling", "playing")
_MOST_OWED = 20


def barbu_env(
    players: int = 4,
    rules: BarbuRules | Mapping[str, object] | None = None,
    render_mode: str | None = None,
) -> Any:
    """An episode is a match, actions are masked, and the reward is the seat's gain."""
    if render_mode not in (None, BarbuEnv.render_mode):
        modes = [BarbuEnv.render_mode]
        raise TableeError("bad_value", option="render_mode", **unknown_name(render_mode, modes))
    if not isinstance(rules, BarbuRules):
        rules = BarbuRules.from_options(rules or {})
    return OrderEnforcingWrapper(_new_env(players, rules))


def observation_of(view: BarbuView) -> dict[str, NDArray[np.int8]]:
    """What the environment for this view's table would observe, with its mask of actions."""
    return _env_of(view).observation_of(view)


def move_of(view: BarbuView, action: Any) -> PlayerMove:
    """The legal move that an action stands for, in that same environment."""
    return _env_of(view).move_of(view.legal, action)


def _new_env(players: int, rules: BarbuRules) -> "BarbuEnv":
    return (BarbuEnv if _fits_v0(rules) else HouseEnv)(players, rules)


_shared_env = lru_cache(32)(_new_env)  # only to encode: it is never stepped


def _env_of(view: BarbuView) -> "BarbuEnv":
    view = of_barbu(view)
    return _shared_env(len(view.hand_sizes), view.rules)


def _fits_v0(rules: BarbuRules) -> bool:
    options = rules.to_options()
    contracts, points = options.pop("contracts", ()), options.pop("points", {})
    return (
        set(contracts) <= set(_CONTRACTS)
        and "second_last" not in points
        and all(value in _V0_CHOICES.get(name, ()) for name, value in options.items())
    )


def action_of(move: PlayerMove) -> int:
    """The move's action number in `barbu_v0`."""
    if isinstance(move, Play):
        return ORDER[move.card]
    return ACTIONS.index(move.contract if isinstance(move, Choose) else "pass")


class BarbuEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"name": "barbu_v0", "render_modes": ["ansi"], "is_parallelizable": False}
    render_mode = "ansi"
    actions: tuple[str, ...] = ACTIONS
    contracts: tuple[str, ...] = _CONTRACTS
    largest_count = 2

    def __init__(self, players: int, rules: BarbuRules) -> None:
        super().__init__()
        self.game, self._rng = Barbu(players, rules), Random()
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        size = len(self.encode(self.game.view(0)))
        self.action_spaces: dict[str, spaces.Space[Any]] = {}
        self.observation_spaces: dict[str, spaces.Space[Any]] = {}
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(len(self.actions))
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, self.largest_count, (size,), np.int8),
                action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
            )

    def action_of(self, move: PlayerMove) -> int:
        return action_of(move)

    def encode(self, view: BarbuView) -> NDArray[np.int8]:
        return _encode(view, self.contracts)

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

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        return self.observation_of(self.game.view(self.possible_agents.index(agent)))

    def observation_of(self, view: BarbuView) -> dict[str, NDArray[np.int8]]:
        mask = np.zeros(len(self.actions), np.int8)
        mask[[self.action_of(move) for move in view.legal]] = 1
        return {"observation": self.encode(view), "action_mask": mask}

    def move_of(self, legal: Sequence[PlayerMove], action: Any) -> PlayerMove:
        moves = {self.action_of(move): move for move in legal}
        action = np.asarray(action).tolist()
        if not isinstance(action, Integral) or action not in moves:
            raise IllegalMove("illegal_action", given=action)
        return moves[int(action)]

    def step(self, action: Any) -> None:
        if self.game.is_over or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        move = self.move_of(self.game.legal_moves(), action)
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
        """The match so far as a record, with every hand in it."""
        return Record(self.game, self.possible_agents).to_json()

    def close(self) -> None:
        """PettingZoo asks for this beside `render`, though nothing is held open."""


class HouseEnv(BarbuEnv):
    """For all other rules: the table's own contracts, with naming and doubling."""

    metadata: ClassVar = BarbuEnv.metadata | {"name": "barbu_house_v0"}
    largest_count = _MOST_OWED

    def __init__(self, players: int, rules: BarbuRules) -> None:
        self.contracts = rules.contracts
        self.actions = (
            *ORDER,
            "pass",
            *(f"choose {contract}" for contract in rules.contracts),
            *(f"trump {suit}" for suit in SUITS),
            *(f"open {rank}" for rank in RANKS),
            *(f"double {step}" for step in range(1, Barbu(players, rules).players)),
        )
        self._numbers = {action: number for number, action in enumerate(self.actions)}
        super().__init__(players, rules)

    def action_of(self, move: PlayerMove) -> int:
        match move:
            case Play(card=card):
                return self._numbers[card]
            case Choose(_, what) | Trump(_, what) | Open(_, what):
                return self._numbers[f"{move.type} {what}"]
            case Double(seat, other):  # by how many seats further on he is
                return self._numbers[f"double {(other - seat) % self.game.players}"]
        return self._numbers["pass"]

    def encode(self, view: BarbuView) -> NDArray[np.int8]:
        seats = _from_own_seat(view)
        pairs = [(seat, other) for seat in seats for other in seats]
        more = [
            *(step == view.step for step in _STEPS),
            *(suit == view.trumps for suit in SUITS),
            *(rank_of(rank) == view.opening for rank in RANKS),
            *(pair in view.doubles for pair in pairs),
            *(view.owed[seat][other] if view.owed else 0 for seat, other in pairs),
        ]
        return np.concatenate([super().encode(view), more]).astype(np.int8)


def _from_own_seat(view: BarbuView) -> list[int]:
    players = len(view.hand_sizes)
    return [((view.seat or 0) + step) % players for step in range(players)]


def _encode(view: BarbuView, contracts: Sequence[str]) -> NDArray[np.int8]:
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
    seats = _from_own_seat(view)
    flags = [
        *(name == view.contract for name in contracts),
        *(name in view.remaining for name in contracts),
        *(seat == view.dealer for seat in seats),
        *(seat == view.to_act for seat in seats),
    ]
    return np.concatenate([hand, played.flat, on_table.flat, taken.flat, flags]).astype(np.int8)
