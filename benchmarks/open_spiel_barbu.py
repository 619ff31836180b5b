"""Barbu as a Python game of OpenSpiel's, whose own checks and bots can then be run on it.

It deals a card at a time, as OpenSpiel's card games do. An action is that of `tablee.env`.
"""

from collections import Counter
from random import Random

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from tablee import Barbu, BarbuView, Deal, sample_game
from tablee.bots.knowledge import at_stake, history
from tablee.cards import ORDER, deal_out
from tablee.env import ACTIONS, observation_of
from tablee.env.encoding import action_of

Kind = pyspiel.GameType
GAME_TYPE = Kind(
    short_name="python_barbu",
    long_name="Barbu",
    dynamics=Kind.Dynamics.SEQUENTIAL,
    chance_mode=Kind.ChanceMode.EXPLICIT_STOCHASTIC,
    information=Kind.Information.IMPERFECT_INFORMATION,
    utility=Kind.Utility.GENERAL_SUM,
    reward_model=Kind.RewardModel.TERMINAL,
    max_num_players=10,
    min_num_players=3,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={"players": 4, "preset": "classic"},
)
_MOST = 1e6  # points, either way
_LONGEST_DEAL = 1200  # moves


class BarbuGame(pyspiel.Game):
    def __init__(self, params=None):
        params = GAME_TYPE.parameter_specification | (params or {})
        self.start = Barbu(params["players"], params["preset"])
        info = pyspiel.GameInfo(
            num_distinct_actions=len(ACTIONS),
            max_chance_outcomes=len(ORDER),
            num_players=params["players"],
            min_utility=-_MOST,
            max_utility=_MOST,
            max_game_length=_LONGEST_DEAL * self.start.view(None).deals_in_all,
        )
        super().__init__(GAME_TYPE, info, params)

    def new_initial_state(self):
        return BarbuState(self, self.start.copy())

    def max_chance_nodes_in_history(self):
        return len(self.start.cards) * self.start.view(None).deals_in_all

    def make_py_observer(self, _kind=None, _params=None):
        return Observer(self)


class Match:
    """OpenSpiel clones a state by a deep copy of what it holds, so this makes that quick."""

    def __init__(self, barbu: Barbu, dealt=()):
        self.barbu, self.dealt = barbu, list(dealt)

    def __deepcopy__(self, _memo):
        return Match(self.barbu.copy(), self.dealt)


class BarbuState(pyspiel.State):
    """With a `scale`, it ends with its first deal, and its returns are divided by that."""

    def __init__(self, game: BarbuGame, barbu: Barbu, scale: float | None = None):
        super().__init__(game)
        self.match, self.scale = Match(barbu), scale

    def is_terminal(self):
        barbu = self.match.barbu
        return barbu.is_over or bool(self.scale and barbu.reports)

    def current_player(self):
        if self.is_terminal():
            return pyspiel.PlayerId.TERMINAL
        barbu = self.match.barbu
        return pyspiel.PlayerId.CHANCE if barbu.chance else barbu.to_act

    def chance_outcomes(self):
        left = Counter(self.match.barbu.cards) - Counter(self.match.dealt)
        return sorted((ORDER[card], count / left.total()) for card, count in left.items())

    def moves(self):
        barbu = self.match.barbu
        return {action_of(move, barbu.players, barbu.rules): move for move in barbu.legal_moves()}

    def _legal_actions(self, _player):
        return sorted(self.moves())

    def _apply_action(self, action):
        barbu, dealt = self.match.barbu, self.match.dealt
        if not barbu.chance:
            barbu.apply(self.moves()[action])
            return
        dealt.append(ACTIONS[action])
        if len(dealt) == len(barbu.cards):
            barbu.apply(Deal(deal_out(dealt, barbu.players)))
            dealt.clear()

    def _action_to_string(self, _player, action):
        return ACTIONS[action]

    def returns(self):
        barbu = self.match.barbu
        if not self.is_terminal():
            return [0.0] * barbu.players
        scores = barbu.view(None).deals[-1].scores if self.scale else barbu.scores
        return [-barbu.setup.loss * score / (self.scale or 1) for score in scores]

    def __str__(self):
        return f"{self.match.barbu}\n{self.match.dealt}"


class Observer:
    def __init__(self, game: BarbuGame):
        self.tensor = observation_of(game.start.view(0))["observation"]
        self.dict = {"observation": self.tensor}

    def set_from(self, state: BarbuState, player: int):
        self.tensor[:] = observation_of(state.match.barbu.view(player))["observation"]

    def string_from(self, state: BarbuState, player: int):
        view = state.match.barbu.view(player)
        calls = view.step, view.to_act, view.contract, view.trumps, view.opening, view.doubles
        return repr((player, view.deals, view.hand, calls, history(view)))


pyspiel.register_game(GAME_TYPE, BarbuGame)


class Ismcts:
    """OpenSpiel's information-set MCTS with random rollouts, on the deal in progress."""

    name = "ISMCTS"
    EXPLORATION = 0.5  # for returns that are shares of the deal's stake

    def __init__(self, simulations: int, seed: int = 0):
        self._game, self._rng = pyspiel.load_game("python_barbu"), Random(seed)
        draws = np.random.RandomState(seed)
        rollouts = mcts.RandomRolloutEvaluator(1, draws)
        self._bot = ismcts.ISMCTSBot(
            self._game, rollouts, self.EXPLORATION, simulations, random_state=draws
        )

    def choose(self, view: BarbuView):
        def state(*_ignored):
            sampled = sample_game(view, self._rng)
            contract = sampled.setup.contracts[view.contract or view.remaining[0]]
            return BarbuState(self._game, sampled, at_stake(contract))

        if len(view.legal) == 1:
            return view.legal[0]
        self._bot.set_resampler(state)
        root = state()
        return root.moves()[self._bot.step(root)]
