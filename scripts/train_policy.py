"""Learn the policy of `expert` by self-play, and write `kernels/barbu/policy.npz`.

    python -m scripts.train_policy [--steps N]

At each decision of a deal, the moves are played out to the end by the policy as it stands.
The gradient moves the odds towards the moves that cost less, with a bonus for entropy.
"""

import argparse
from random import Random

import numpy as np
from numba import njit

from scripts.training_tables import random_terms
from tablee.games.barbu.scoring import seat_score
from tablee.kernels.barbu import learned
from tablee.kernels.barbu.deal import DEAL, begin, deal_hands, legal, name, play
from tablee.kernels.barbu.features import DECISIONS, OWN, SHARED
from tablee.kernels.barbu.features.tricks import DANGERS, HOLDINGS, trick_stake
from tablee.kernels.barbu.learned import HIDDEN, NETWORK, RANKING, UNIT, WEIGHTS
from tablee.kernels.barbu.simple_bots import baseline_naming
from tablee.kernels.barbu.terms import TERMS
from tablee.kernels.chance import below, fraction, new_stream
from tablee.kernels.vectors import add_rows

STEPS, DEALS_A_STEP, TABLES = 40_000, 100, 4000
RATE = 0.01
ENTROPY = 0.025  # in average tricks, at the end of the training
GRADIENT = np.dtype([(field, "f4", NETWORK[field].shape) for field in NETWORK.names])
compiled = njit(_nrt=False, error_model="numpy", fastmath=True)


@compiled
def cost_of_move(terms, deals, network, rankings, place):
    """The cost of one of the moves of `deals[0]`, in average tricks."""
    deals[1] = deals[0]
    deal, ranking = deals[1], rankings[1]
    play(terms, deal, rankings[0].moves[place])
    while not deal.is_over:
        play(terms, deal, learned.learned_move(terms, deal, legal(terms, deal), network, ranking))
    return seat_score(terms, deal, deals[0].seat) * terms.scale / (1 + terms.doubling)


@compiled
def measure(terms, deals, network, rankings, stream, best, chances, costs):
    """What each move costs beside the `best`. An unlikely one is seldom tried, and counts more."""
    usual, is_known = 0.0, False
    for place in range(len(chances)):
        costs[place], tried = 0, min(1, 6 * chances[place] + 0.02)
        if place != best and fraction(stream) < tried:
            if not is_known:
                usual, is_known = cost_of_move(terms, deals, network, rankings, best), True
            costs[place] = (cost_of_move(terms, deals, network, rankings, place) - usual) / tried


@compiled
def add_to(row, change):
    for unit in range(len(row)):
        row[unit] += change[unit]


@compiled
def add_gradient(weights, ranking, pushes, gradient, own, shared):
    """`pushes` is how much each move's score should rise. `own` and `shared` are room to work."""
    shared[:] = 0
    for place in range(len(pushes)):
        add_rows(ranking.levels, ranking.common, weights.own, ranking.own[place])
        push = np.float32(pushes[place] / UNIT)
        for unit in range(len(own)):
            gradient.outputs[unit] += push * max(ranking.levels[unit], 0)
            own[unit] = push * weights.outputs[unit] * (ranking.levels[unit] > 0)
        add_to(shared, own)
        for feature in range(OWN):
            add_to(gradient.own[feature, ranking.own[place, feature]], own)
    add_to(gradient.biases, shared)
    for feature in range(SHARED):
        add_to(gradient.shared[feature, ranking.shared[feature]], shared)


@compiled
def start_deal(terms, deal, pack, stream):
    """Any seat names what there is to name, and a third of the possible doubles are made."""
    deal_hands(terms, deal, pack, stream)
    deal.declarer = below(stream, terms.players)
    begin(terms, deal, np.int64(0))
    if terms.is_named:
        name(terms, deal, baseline_naming(terms, deal))
    for seat in range(terms.players):
        for other in range(terms.players):
            deal.doubles[seat, other] = seat != other and below(stream, terms.players) == 0


@njit(error_model="numpy")
def self_play(tables, network, stream, entropy, gradient):
    """Play a few deals, and add to the `gradient`."""
    deals, rankings = np.zeros(2, DEAL), np.zeros(2, RANKING)
    deal, ranking = deals[0], rankings[0]
    room, own, shared = np.zeros((2, 32)), np.zeros(HIDDEN, "f4"), np.zeros(HIDDEN, "f4")
    for _ in range(DEALS_A_STEP):
        terms = tables[below(stream, len(tables))]
        start_deal(terms, deal, terms.pack.copy(), stream)
        while not deal.is_over:
            learned.list_moves(terms, deal, legal(terms, deal), ranking)
            chosen, places = 0, ranking.total
            if places > 1:
                best = learned.score_moves(terms, deal, network, ranking)
                chances, costs = room[0, :places], room[1, :places]
                for place in range(places):
                    chances[place] = learned.odds(ranking, place, best, 1.0) + 1e-9
                chances /= chances.sum()
                measure(terms, deals, network, rankings, stream, best, chances, costs)
                stake = 1 if terms.is_domino else trick_stake(terms, deal) * terms.scale
                costs += entropy * stake * np.log(chances)
                pushes = chances * ((chances * costs).sum() - costs)
                kind = ranking.decision
                add_gradient(network[kind], ranking, pushes, gradient[kind], own, shared)
                luck = fraction(stream)
                for place in range(places):
                    chosen = place if luck > 0 else chosen
                    luck -= 0.9 * chances[place] + 0.1 / places  # see the results of slips too
            play(terms, deal, ranking.moves[chosen])


@compiled
def adam(weights, rounded, gradient, mean, square, rate, memory):
    """One step. Play uses the weights `rounded`, as they will be when they are shipped."""
    for n in range(len(weights)):
        mean[n] += np.float32(0.1) * (gradient[n] - mean[n]) + np.float32(1e-20)  # never subnormal
        square[n] += memory * (gradient[n] * gradient[n] - square[n]) + np.float32(1e-20)
        moved = weights[n] + rate * mean[n] / (np.sqrt(square[n]) + np.float32(0.02))
        weights[n] = min(max(moved, np.float32(-127)), np.float32(127))
        rounded[n], gradient[n] = np.rint(weights[n]), 0


def first_weights(rng):
    """Tables of features start at zero, so that what is never used takes no room in the file."""
    weights = np.zeros(DECISIONS, GRADIENT)
    draw = np.random.default_rng(rng.getrandbits(64)).normal
    weights["own"][:, :5] = draw(0, 0.12 * UNIT, weights["own"][:, :5].shape)
    weights["outputs"] = np.resize([0.25 * UNIT, -0.25 * UNIT], HIDDEN)
    return weights.view(np.float32)


def train(steps, path):
    rng = Random("policy")
    tables, stream = np.array([random_terms(rng) for _ in range(TABLES)], TERMS), new_stream(rng)
    weights = first_weights(rng)
    rounded = np.rint(weights).astype(np.int16)
    gradient, mean, square = (np.zeros_like(weights) for _ in range(3))
    by_field = gradient.view(GRADIENT)
    for step in range(1, steps + 1):
        to_go = 1 - step / steps
        self_play(tables, rounded.view(NETWORK), stream, ENTROPY * (1 + 3 * to_go), by_field)
        for first in (HOLDINGS, DANGERS):  # the four suits learn as one
            suits = by_field["shared"][:, first : first + 4]
            suits[:] = suits.sum(axis=1, keepdims=True)
        rate, memory = np.float32(RATE * UNIT * (0.02 + to_go)), np.float32(max(0.002, 1 / step))
        adam(weights, rounded, gradient, mean, square, rate, memory)
        if step % 1000 == 0 or step == steps:
            np.savez_compressed(path, weights=(rounded * (square > 1e-12)).astype(np.int8))
            print(f"{step} of {steps}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=STEPS)
    train(parser.parse_args().steps, WEIGHTS)
