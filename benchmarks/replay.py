"""The time that a move takes to referee, in records of 1,000 to 100,000 moves.

    python benchmarks/replay.py

If replay is linear, that time does not grow with the record. Bare JSON parsing of the same
text is the yardstick. Barbu is absent because its rules bound the length of a match.
"""

import json
from collections.abc import Callable
from functools import partial
from random import Random

from timing import best_rates

from tablee import Bataille, BatailleRules, Deal, Egyptienne, Game, Record

SIZES = (1_000, 10_000, 100_000)
REPEATS = 5


class NoShuffle(Random):
    def shuffle(self, cards: list[str]) -> None:
        """Leave the cards as they are."""


def long_bataille() -> Game:
    """Winnings that are shuffled into the same order: the first deal that loops will do."""
    rules = BatailleRules(battle="one-down", winnings="under-shuffled", pickup="seat-order")
    rng = Random(1)
    while True:
        game = Bataille(2, rules)
        game.apply(game.draw_chance(rng))
        if not played_on(game).is_over:
            return game


def long_egyptienne() -> Game:
    """Casella's endless deal. With slaps allowed, and never made, the loop does not end it."""
    game = Egyptienne()
    cards = {rank: [card for card in game.cards if card[0] == rank] for rank in "JQKA"}
    cards["-"] = [card for card in game.cards if card[0] not in "JQKA"]
    packs = ("---K---Q-KQAJ-----AAJ--J--", "----------Q----KQ-J-----KA")
    game.apply(Deal(tuple(tuple(cards[rank].pop() for rank in pack) for pack in packs)))
    return played_on(game)


def played_on(game: Game) -> Game:
    rng = NoShuffle()
    while len(game.moves) < max(SIZES) and not game.is_over:
        game.apply(game.draw_chance(rng) or game.legal_moves()[0])
    return game


def repeated(read: Callable[[str], object], text: str, moves: int) -> int:
    """Every size is read for the same number of moves in all."""
    for _ in range(max(SIZES) // moves):
        read(text)
    return max(SIZES)


def main() -> None:
    runs = {}
    for game in (long_bataille(), long_egyptienne()):
        assert len(game.moves) == max(SIZES)
        for size in SIZES:
            text = Record(game.rewound(size), ["Ana", "Bo"]).to_json()
            runs[game.name, size, "replay"] = partial(repeated, Record.from_json, text, size)
            runs[game.name, size, "parse"] = partial(repeated, json.loads, text, size)
    rates = best_rates(runs, REPEATS)
    print(f"{'':12}{'moves':>8}{'replay, µs a move':>20}{'json.loads':>12}{'ratio':>8}")
    for name, size in dict.fromkeys(key[:2] for key in rates):
        replay, parse = (1e6 / rates[name, size, task] for task in ("replay", "parse"))
        print(f"{name:12}{size:8,}{replay:20.2f}{parse:12.2f}{replay / parse:8.1f}")


if __name__ == "__main__":
    main()
