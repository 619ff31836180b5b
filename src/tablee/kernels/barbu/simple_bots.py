"""The compiled copies of the bots `random` and `baseline`."""

from tablee.kernels.barbu.cards import KING_OF_SPADES, PASS, SAME_RANK, TAROT, TWOS, suit_of
from tablee.kernels.barbu.deal import Deal, beaters
from tablee.kernels.barbu.terms import NOT_NAMED, Terms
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
    winning = moves & beaters(deal)
    losing = moves & ~winning
    if terms.wants_tricks:
        return _highest_card(winning) if winning else _lowest_card(moves)
    if not losing:
        return highest(moves) if deal.played == terms.players - 1 else lowest(moves)
    if moves & deal.led:
        return highest(losing)
    tier = 0
    while not losing & terms.dearest[tier]:
        tier += 1
    return _highest_card(losing & terms.dearest[tier])


@inlined
def namings(terms: Terms) -> int:
    """The set of what a declarer may name: the four twos, or a club for each rank of the deck."""
    return _ranks(terms.cards[0] & ~(1 << TAROT)) if terms.is_domino else TWOS


@inner
def baseline_naming(terms: Terms, deal: Deal) -> int:
    """The middle rank of the hand; or its longest suit, and its shortest if tricks are bad."""
    once, twice = deal.held[deal.declarer], deal.held_twice[deal.declarer]
    options, best, best_length, cards_so_far = namings(terms), NOT_NAMED, 0, 0
    while options:
        option = lowest(options)
        options &= options - 1
        cards = SAME_RANK[option] if terms.is_domino else suit_of(option)
        length = count(once & cards) + count(twice & cards)
        cards_so_far += length
        if terms.is_domino and cards_so_far > terms.hand_size // 2:
            return option
        is_better = length > best_length if terms.wants_tricks else length < best_length
        if best == NOT_NAMED or is_better:
            best, best_length = option, length
    return best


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
