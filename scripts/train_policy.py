"""Learn the policy of `expert` by self-play, and write `kernels/barbu/policy.npz`.

    python scripts/train_policy.py [--skip N]

At each decision of a deal, the moves are played out to the end by the policy as it stands.
The gradient moves the odds towards the moves that cost less, with a bonus for entropy.
There is a network for each contract, and `house` for prices of unusual signs.
"""

import argparse
import time
from random import Random

import numpy as np
from numba import njit

from tablee import BarbuRules, Points
from tablee.kernels.barbu import learned
from tablee.kernels.barbu.deal import DEAL, begin, deal_hands, legal, play
from tablee.kernels.barbu.features import OWN, SHARED
from tablee.kernels.barbu.learned import HIDDEN, NETWORK, RANKING, UNIT, WEIGHTS
from tablee.kernels.barbu.terms import terms_of
from tablee.kernels.chance import fraction, new_stream

# The network to train, the one that it starts from, and for how many steps.
LESSONS = [
    ("salad", None, 6000),
    ("hearts", "salad", 3500),
    ("tricks", "salad", 2000),
    ("queens", "salad", 2500),
    ("barbu", "salad", 3000),
    ("first-last", "salad", 2000),
    ("most-tricks", None, 2000),
    ("domino", None, 4000),
    ("house", "salad", 2500),
]
TABLES_A_STEP, CARDS_A_TABLE = 8, 300
RATE = 0.02
ENTROPY = 0.025  # in average tricks, at the end of the training


@njit(_nrt=False)
def cost_of_move(terms, deals, network, rankings, place):
    """The cost of one of the moves of `deals[0]`, in average tricks."""
    deals[1] = deals[0]
    deal, ranking = deals[1], rankings[1]
    play(terms, deal, rankings[0].moves[place])
    while not deal.is_over:
        play(terms, deal, learned.learned_move(terms, deal, legal(terms, deal), network, ranking))
    return deal.points[deals[0].seat] * terms.scale


@njit(fastmath=True, _nrt=False)
def add_gradient(network, ranking, place, push, inputs, outputs, levels):
    for unit in range(HIDDEN):
        level = learned.activation(network, ranking, place, unit) / UNIT
        outputs[unit] += push * max(level, 0)
        levels[unit] = push * network.outputs[unit] / UNIT * (level > 0)
    for feature in range(SHARED + OWN):
        own = feature - SHARED
        row = inputs[feature, ranking.shared[feature] if own < 0 else ranking.own[place, own]]
        for unit in range(HIDDEN):
            row[unit] += levels[unit]


@njit(_nrt=False)
def measure(terms, deals, network, rankings, stream, best, chances, costs):
    """What each move costs beside the `best`. An unlikely one is seldom tried, and counts more."""
    usual = np.nan
    for place in range(len(chances)):
        costs[place], tried = 0, min(1, 6 * chances[place] + 0.02)
        if place != best and fraction(stream) < tried:
            if np.isnan(usual):
                usual = cost_of_move(terms, deals, network, rankings, best)
            costs[place] = (cost_of_move(terms, deals, network, rankings, place) - usual) / tried


@njit
def self_play(terms, network, stream, entropy, inputs, outputs):
    """Play a few deals, and add their gradient to `inputs` and `outputs`."""
    deals, rankings = np.zeros(2, DEAL), np.zeros(2, RANKING)
    deal, ranking, pack = deals[0], rankings[0], terms.pack.copy()
    room, levels = np.zeros((2, 32)), np.zeros(HIDDEN, np.float32)
    for _ in range(CARDS_A_TABLE // (terms.players * terms.hand_size)):
        deal_hands(terms, deal, pack, stream)
        begin(terms, deal, np.int64(0))
        while not deal.is_over:
            learned.list_moves(terms, deal, legal(terms, deal), ranking)
            chosen, places = 0, ranking.total
            if places > 1:
                best = learned.score_moves(terms, deal, network, ranking)
                chances, costs = room[0, :places], room[1, :places]
                for place in range(places):
                    chances[place] = learned.odds(ranking, place, best) + 1e-9
                chances /= chances.sum()
                measure(terms, deals, network, rankings, stream, best, chances, costs)
                mean = 0.0
                for place in range(places):
                    costs[place] += entropy * np.log(chances[place])
                    mean += chances[place] * costs[place]
                luck = fraction(stream)
                for place in range(places):
                    push = chances[place] * (mean - costs[place])
                    if abs(push) > 1e-4:
                        add_gradient(network, ranking, place, push, inputs, outputs, levels)
                    chosen = place if luck > 0 else chosen
                    luck -= 0.9 * chances[place] + 0.1 / places  # see the results of slips too
            play(terms, deal, ranking.moves[chosen])


def random_terms(name, rng):
    """Four players half of the time, and otherwise any table."""
    players = rng.choice([4] * 10 + [3, 3, 5, 5, 5, 6, 7, 8, 9, 10])
    decks = 2 if players > 5 and rng.random() < 0.8 else 1
    prices = {}
    if name == "house" or rng.random() < 0.1:
        signs = (-1, -1, 0, 1, 1) if name == "house" else (1,)
        usual = {"trick": 5, "heart": 5, "queen": 20, "king": 80, "first": 40, "last": 40}
        prices = {key: rng.choice(signs) * rng.randint(1, 2 * p) for key, p in usual.items()}
    if name == "house":
        name = rng.choice(["tricks", "hearts", "queens", "barbu", "first-last", *["salad"] * 4])
    rules = BarbuRules(
        decks=decks,
        tarot_king=decks == 2 and rng.random() < 0.3,
        deck=32 if rng.random() < 0.1 else 52,
        heart_lead="last-resort" if rng.random() < 0.15 else "free",
        points=Points(**prices),
    )
    return terms_of(players, rules, name)


def rounded(weights):
    return np.rint(weights * UNIT).astype(np.int8)


def train(name, start, steps):
    """Adam, on weights that are rounded for play as they will be when shipped."""
    rng = Random(f"policy {name}")
    stream, size = new_stream(rng), NETWORK.itemsize // 2
    tables = [random_terms(name, rng) for _ in range(2000)]
    weights = np.random.default_rng(rng.getrandbits(64)).normal(0, 0.08, size).astype(np.float32)
    weights[-HIDDEN:] = np.resize([0.3, -0.3], HIDDEN)
    if start is not None:
        weights = start.astype(np.float32) / UNIT
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, steps + 1):
        network, gradient = rounded(weights).astype(np.int16).view(NETWORK)[0], np.zeros_like(mean)
        inputs, outputs = gradient[:-HIDDEN].reshape(network["inputs"].shape), gradient[-HIDDEN:]
        to_go = 1 - step / steps
        for terms in rng.choices(tables, k=TABLES_A_STEP):
            self_play(terms, network, stream, ENTROPY * (1 + 3 * to_go), inputs, outputs)
        mean += 0.1 * (gradient - mean)
        square += max(0.002, 1 / step) * (gradient**2 - square)
        weights += RATE * (0.02 + to_go) * mean / (np.sqrt(square) + 0.01)
        np.clip(weights, -127 / UNIT, 127 / UNIT, out=weights)
    return rounded(weights * (square > 0))  # what was never used is zero, and takes no room


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--skip", type=int, default=0, help="lessons that the file already holds")
    skip = parser.parse_args().skip
    networks = dict(np.load(WEIGHTS)) if skip else {}
    for name, start, steps in LESSONS[skip:]:
        began = time.process_time()
        networks[name] = train(name, networks.get(start), steps)
        np.savez_compressed(WEIGHTS, **networks)
        print(f"{name}: {time.process_time() - began:.0f} s", flush=True)


if __name__ == "__main__":
    main()
