"""The compiled copies of the bots `random` and `baseline`."""

from tablee.kernels.barbu.cards import BEATS, KING_OF_SPADES, PASS, TAROT, TWOS, suit_of
from tablee.kernels.barbu.deal import Deal
from tablee.kernels.barbu.terms import Terms
from tablee.kernels.bits import count, highest, lowest, skip
from tablee.kernels.chance import Stream, below
from tablee.kernels.compiler import inlined, inner


@inlined
def random_move(moves: int, stream: Stream) -> int:
    return lowest(skip(moves, below(stream, count(moves))))


@inner
def baseline_move(terms: Terms, deal: Deal, moves: int) -> int:
    if terms.is_domino:
        return PASS if moves == 1 << PASS else _lowest_card(moves & ~(1 << PASS))
    if not deal.played:
        return _highest_card(moves) if terms.wants_tricks else _lowest_card(moves)
    winning = moves & BEATS[deal.best]
    if terms.wants_tricks:
        return highest(winning) if winning else _lowest_card(moves)
    if not moves & suit_of(deal.best):
        tier = 0
        while not moves & terms.dearest[tier]:
            tier += 1
        return _highest_card(moves & terms.dearest[tier])
    if moves != winning:
        return highest(moves & ~winning)
    return highest(moves) if deal.played == terms.players - 1 else lowest(moves)


@inlined
def _ranks(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & 0xFFFF


@inlined
def _lowest_card(cards: int) -> int:
    """By rank, then by suit, which puts the tarot king before the king of spades."""
    card = lowest(cards & TWOS << lowest(_ranks(cards)))
    return TAROT if card == KING_OF_SPADES and cards >> TAROT & 1 else card


@inlined
def _highest_card(cards: int) -> int:
    card = highest(cards & TWOS << highest(_ranks(cards)))
    return KING_OF_SPADES if card == TAROT and cards >> KING_OF_SPADES & 1 else card
