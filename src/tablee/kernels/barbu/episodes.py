"""Many matches that each wait for an agent's move, for the vector environment."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tablee.games.barbu.setup import Setup
from tablee.kernels.barbu.cards import PASS, set_of
from tablee.kernels.barbu.deal import DEAL, Deal
from tablee.kernels.barbu.matches import BOTS, contracts_of, turns_of
from tablee.kernels.barbu.observing import (
    NUMBERING,
    Numbering,
    action_of,
    move_of,
    observe_deal,
    observe_totals,
)
from tablee.kernels.barbu.stepping import (
    MATCH,
    OVER,
    TABLE,
    Match,
    Table,
    bots_move,
    make_move,
    open_moves,
    start_deal,
    start_match,
)
from tablee.kernels.bits import lowest
from tablee.kernels.chance import Stream, below
from tablee.kernels.compiler import inner, kernel

# The opponents are given to the kernel by their place in `BOTS`.
_SELF_PLAY, _RANDOM = -1, BOTS.index("random")
OUTCOME = np.dtype([("reward", "f8"), ("seat", "i8"), ("ended", "?")], align=True)


class Episodes:
    """`templates` are the observations before a contract is chosen, and then for each contract."""

    def __init__(
        self,
        count: int,
        setup: Setup,
        opponents: str | None,
        templates: NDArray[Any],
        slots: Sequence[int],
        first_calls: Sequence[int],
        unit: float,
    ) -> None:
        players, rules = setup.players, setup.rules
        contracts = contracts_of(players, rules).copy()
        if not rules.stop_early:  # no score depends on it, but an agent sees every turn
            contracts["awaited"] = set_of(setup.cards)
        self._table, numbering = np.zeros(1, TABLE)[0], np.zeros(1, NUMBERING)[0]
        self._table["owed_doubles"], self._table["contracts"] = rules.owed_doubles, len(slots)
        numbering["slots"][: len(slots)] = slots
        numbering["contracts"][list(slots)] = range(len(slots))
        for kind, action in zip(("choose", "trump", "open", "double"), first_calls, strict=True):
            numbering[kind] = action
        numbering["unit"] = unit
        self._terms = contracts, turns_of(players, rules), numbering, templates
        self._players = players
        self._opponents = _SELF_PLAY if opponents is None else BOTS.index(opponents)
        self.matches, self.deals = np.zeros(count, MATCH), np.zeros(count, DEAL)
        self._stream = np.zeros(1, np.uint64)

    def restart(self, state: np.uint64) -> None:
        """The next step starts every match afresh."""
        self.matches["step"], self._stream[0] = OVER, state
        self._table["pack"] = self._terms[0][0]["pack"]

    def first_illegal(self, actions: NDArray[np.int64], masks: NDArray[np.int8]) -> int | None:
        number = _first_illegal(self.matches, actions, masks)
        return number if number >= 0 else None

    def step(
        self, actions: NDArray[np.int64], seen: NDArray[Any], masks: NDArray[np.int8]
    ) -> tuple[NDArray[Any], NDArray[np.float64]]:
        """Fill in `seen` and the blank `masks`. Returns the outcomes, and each seat's gain."""
        outcomes, gains = np.zeros(len(seen), OUTCOME), np.zeros((len(seen), self._players))
        state = self._opponents, self.matches, self.deals, self._stream
        _step(self._table, *self._terms, *state, actions, seen, masks, outcomes, gains)
        return outcomes, gains


@kernel
def _first_illegal(matches: Any, actions: Any, masks: Any) -> int:
    for number in range(len(actions)):
        action = actions[number]
        is_allowed = 0 <= action < masks.shape[1] and masks[number, action]
        if not is_allowed and matches[number].step != OVER:
            return number
    return -1


@kernel
def _step(
    table: Table,
    contracts: Any,
    turns: Any,
    numbering: Numbering,
    templates: Any,
    opponents: int,
    matches: Any,
    deals: Any,
    stream: Stream,
    actions: Any,
    seen: Any,
    masks: Any,
    outcomes: Any,
    gains: Any,
) -> None:
    for number in range(len(matches)):
        match, deal, outcome = matches[number], deals[number], outcomes[number]
        seat = match.to_act
        if match.step == OVER:
            while match.step == OVER:  # a match may end before the agent has had a turn
                start_match(table, match)
                match.agent = below(stream, contracts[0].players)
                start_deal(table, contracts, turns[0], match, deal, stream)
                _run_to_agent(table, contracts, turns, opponents, match, deal, stream)
        else:
            move = move_of(numbering, contracts[max(match.contract, 0)], match, actions[number])
            make_move(contracts, turns[match.number], match, deal, move)
            _run_to_agent(table, contracts, turns, opponents, match, deal, stream)
            for one in range(gains.shape[1]):
                gains[number, one] = 0 - match.unpaid[one]  # A negation would give -0.0.
                match.unpaid[one] = 0
            outcome.reward = gains[number, seat]

        terms = contracts[max(match.contract, 0)]
        outcome.ended = match.step == OVER
        outcome.seat = seat if outcome.ended else match.to_act
        seen[number] = templates[0 if outcome.ended else match.contract + 1]
        observe_totals(numbering, terms, match, outcome.seat, seen[number])
        moves = 1 << PASS  # so that an action can be drawn from any mask
        if not outcome.ended:
            turn = turns[match.number]
            observe_deal(numbering, terms, turn, match, deal, seen[number])
            seen[number].deals_left[0] = (len(turns) - match.number) / len(turns)
            moves = open_moves(terms, turn, match, deal)
        while moves:
            masks[number, action_of(numbering, terms, match, lowest(moves))] = 1
            moves &= moves - 1


@inner
def _run_to_agent(
    table: Table,
    contracts: Any,
    turns: Any,
    opponents: int,
    match: Match,
    deal: Deal,
    stream: Stream,
) -> None:
    """Deal, and play the bots' moves, until the agent is to act or the match is over."""
    while True:
        if match.step == OVER:
            if match.number + 1 == len(turns):
                return
            match.number += 1
            start_deal(table, contracts, turns[match.number], match, deal, stream)
        if opponents == _SELF_PLAY or match.to_act == match.agent:
            return
        terms, turn = contracts[max(match.contract, 0)], turns[match.number]
        move = bots_move(terms, turn, match, deal, opponents == _RANDOM, stream)
        make_move(contracts, turn, match, deal, move)
