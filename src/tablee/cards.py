"""Cards, decks and dealing. A card is a two-letter string: its rank, then its suit."""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import TypeAlias

from tablee.arguments import check_generator
from tablee.errors import TableeError

Card: TypeAlias = str

RANKS = "23456789TJQKA"
SUITS = "CDHS"
TEN, JACK, QUEEN, KING, ACE = range(10, 15)
HEARTS = "H"
TAROT_KING = "XH"

RANK: dict[Card, int] = {
    letter + suit: rank for rank, letter in enumerate(RANKS, 2) for suit in SUITS
} | {TAROT_KING: KING}
SUIT: dict[Card, str] = {card: card[1] for card in RANK}

# By rank, then by suit, with the tarot king just after the king of hearts.
ORDER: dict[Card, int] = {
    card: place for place, card in enumerate(sorted(RANK, key=lambda c: (RANK[c], SUIT[c], c)))
}


def card_of(rank: int, suit: str) -> Card:
    return letter_of(rank) + suit


def rank_of(letter: str) -> int:
    return RANKS.index(letter) + 2


def letter_of(rank: int) -> str:
    return RANKS[rank - 2]


def deck(size: int = 52) -> list[Card]:
    """The highest `size` cards of the 52, lowest first."""
    return [letter + suit for letter in RANKS for suit in SUITS][-size:]


def read_card(text: object) -> Card:
    """A card as people write it: `KH`, `kh`, `10H` or `K♥`."""
    if isinstance(text, str):
        card = text if text in RANK else in_letters(text)
        if card in RANK:
            return card
    raise TableeError("unknown_card", given=text)


def in_letters(text: str) -> str:
    """A card, a rank or a suit as a record has it, if `text` is one."""
    return "".join(text.upper().split()).replace("10", "T").translate(_SUIT_SYMBOLS)


_SUIT_SYMBOLS = str.maketrans("♣♦♥♠", SUITS, "\N{VARIATION SELECTOR-16}")


def shuffled(cards: Iterable[Card], rng: Random) -> tuple[Card, ...]:
    check_generator(rng)
    pack = list(cards)
    rng.shuffle(pack)
    return tuple(pack)


def deal_out(pack: Sequence[Card], players: int, first: int = 0) -> tuple[tuple[Card, ...], ...]:
    """One hand a seat, given a card at a time, clockwise from seat `first`."""
    return tuple(tuple(pack[(seat - first) % players :: players]) for seat in range(players))


def sorted_hand(hand: Iterable[Card]) -> list[Card]:
    """Sort by suit, then rank. Red and black alternate as far as the suits held allow."""
    cards = list(hand)
    return sorted(cards, key=_places(frozenset(map(SUIT.__getitem__, cards))).__getitem__)


@cache
def _places(held: frozenset[str]) -> dict[Card, int]:
    black, red = ([suit for suit in pair if suit in held] for pair in ("SC", "HD"))
    longer, shorter = (red, black) if len(red) > len(black) else (black, red)
    suits = [*longer[:1], *shorter[:1], *longer[1:], *shorter[1:]]
    cards = [card for suit in suits for card in ORDER if SUIT[card] == suit]
    return {card: place for place, card in enumerate(cards)}
