"""OpenSpiel's Hearts, without the passing of cards: the peer that is nearest to Barbu."""

from random import Random

import pyspiel

HEARTS = pyspiel.load_game("hearts", {"pass_cards": False})


def dealt_hearts(rng: Random) -> pyspiel.State:
    state = HEARTS.new_initial_state()
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    return state
