"""Barbu positions that the tests of the bots and the kernels share."""

from random import Random

from tablee import Barbu, BarbuRules, Deal, new_game
from tablee.cards import deck, shuffled
from tests.helpers import cards, play, random_move

LOW = "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
HIGH = "AC KC QC AD KD QD AH KH QH AS KS QS JS"
NO_CLUBS = "KH 2H 3H 9H 2D 5D 9D AD 3S 6S 8S JS AS"


def positions(table, seed, deals=2):
    """One game at each turn of its first deals, as it is played at random."""
    game, rng = new_game(*table), Random(seed)
    while not game.is_over and len(game.view(None).deals) < deals:
        if game.to_act is not None:
            yield game
        game.apply(random_move(game, rng))


def some_position(table, seed):
    """A game that has stopped at a turn of its first deal."""
    game, rng = new_game(*table), Random(seed)
    while not game.view(None).deals:
        game.apply(random_move(game, rng))
    return game.rewound(rng.randrange(1, len(game.moves)))


def position(contract, hands, played="", **options):
    """Four players. `hands` has some cards of some seats, and the rest fall anywhere."""
    given = [list(cards(hands.get(seat, ""))) for seat in range(4)]
    rest = [card for card in shuffled(deck(), Random(0)) if not any(card in h for h in given)]
    game = Barbu(4, BarbuRules(**{"contracts": (contract,)} | options))
    game.apply(Deal(tuple((*hand, *(rest.pop() for _ in range(13 - len(hand)))) for hand in given)))
    play(game, played)
    return game


def hands_of(game):
    return [game.view(seat).hand for seat in range(game.players)]


def redealt(game, hands):
    """The same moves from a deal that leaves these hands. Raises if the play forbids them."""
    start = max(index for index, move in enumerate(game.moves) if isinstance(move, Deal))
    dealt, since = [list(hand) for hand in hands], game.moves[start + 1 :]
    for move in since:
        if move.type == "play":
            dealt[move.seat].append(move.card)
    other = game.rewound(start)
    for move in [Deal(tuple(map(tuple, dealt))), *since]:
        other.apply(move)
    return other
