"""The tables at which the policy learns: every size, and built-in and made-up contracts."""

from random import Random

from tablee import BarbuRules
from tablee.cards import RANKS, deck
from tablee.games.barbu.charges import SUIT_LETTERS
from tablee.kernels.barbu.terms import terms_of

# Out of a hundred tables.
SHARES = {
    "salad": 24,
    "tricks": 5,
    "hearts": 8,
    "queens": 8,
    "barbu": 8,
    "most-tricks": 3,
    "first-last": 3,
    "last": 1,
    "last-two": 3,
    "trumps": 6,
    "domino": 10,
    "made-up": 21,
}
PLAYERS = [4] * 20 + [3, 3, 3, 5, 5, 5, 6, 7, 8, 9, 10]
USUAL = {"trick": 5, "heart": 5, "queen": 20, "king": 80, "first": 40, "last": 40}


def random_terms(rng: Random):
    (name,) = rng.choices(list(SHARES), list(SHARES.values()))
    players = rng.choice(PLAYERS)
    decks = 2 if players > 5 and rng.random() < 0.8 else 1
    options = {
        "contracts": [name],
        "own": {"made-up": made_up_contract(rng)},
        "decks": decks,
        "tarot_king": decks == 2 and rng.random() < 0.3,
        "deck": 32 if rng.random() < 0.1 else 52,
        "heart_lead": rng.choices(["free", "last-resort", "broken"], [16, 3, 1])[0],
        "trumping": rng.choice(["overtrump", "overtrump", "free"]),
        "domino_start": rng.choice(["first-card", "named"]),
        "domino_ace": rng.choice(["again", "plain"]),
        "doubling": "club" if rng.random() < 0.15 else "none",
        "sweep": [name] if name != "domino" and rng.random() < 0.12 else [],
    }
    if rng.random() < 0.1:
        options["points"] = {key: rng.randint(1, 2 * price) for key, price in USUAL.items()}
    return terms_of(players, BarbuRules.from_options(options), name)


def made_up_contract(rng: Random) -> dict:
    """One to four charges. Most contracts only cost, some only pay, and some do both."""
    things = [  # and the highest price of each
        (["trick"], 10),
        (list(SUIT_LETTERS), 10),
        (list(RANKS), 30),
        ([card for card in deck() if card[0] in "TJQKA"], 100),
        (deck(), 100),
        (["first", "third-last", "second-last", "last", "last"], 60),
    ]
    signs = rng.choice([[1], [1], [-1], [1, 1, -1], [1, -1]])
    points = {
        rng.choice(names): rng.choice(signs) * rng.randint(1, most)
        for names, most in rng.choices(things, k=rng.randint(1, 4))
    }
    return {"points": points} | ({"trumps": "named"} if rng.random() < 0.3 else {})
