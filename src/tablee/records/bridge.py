"""Hands as bridge players write them, and a whole deal as the `Deal` tag of PBN."""

import re
from collections.abc import Sequence

from tablee.cards import ORDER, RANKS, SUIT, TAROT_KING, Card
from tablee.errors import TableeError

MAX_TEXT = 10_000  # characters: a board of a PBN file, with all its other tags

_SUITS = "SHDC"
_SYMBOLS = dict(zip("♠♥♦♣♤♡♢♧", _SUITS * 2, strict=True))
_RANKS = {rank: rank for rank in RANKS} | {"10": "T", "R": "K", "D": "Q", "V": "J"}
_SEATS = {"N": 0, "E": 1, "S": 2, "W": 3, "O": 3}
_VOID = "-–—"
_TAG = re.compile(r'\[\s*Deal\s+["“«]([^"”»]*)["”»]\s*\]', re.IGNORECASE)
_DEAL = re.compile(r'"?\s*([NESWO])\s*:([^"]*)"?', re.IGNORECASE)


def read_hand(text: str) -> list[Card]:
    """`AK76.T92.Q4.J853`, `AR76 1092 D4 V853` or `♠AK76 ♥T92 ♦Q4 ♣J853`."""
    text = text.replace("\N{VARIATION SELECTOR-16}", "").strip()
    before, *marked = re.split(f"([{''.join(_SYMBOLS)}])", text)
    if marked and not before:
        suits = [_SYMBOLS[symbol] for symbol in marked[::2]]
        holdings = [holding.strip().strip(".,;/") for holding in marked[1::2]]
    else:
        suits = list(_SUITS)
        holdings = text.split(".") if "." in text else text.split()
        if marked or len(holdings) != len(suits):
            raise TableeError("bad_hand", given=text)
    return [card for pair in zip(holdings, suits, strict=True) for card in _holding(*pair)]


def _holding(text: str, suit: str) -> list[Card]:
    cards = []
    for rank in re.findall(r"10|[KR]\*|\S", text.strip().strip(_VOID), re.IGNORECASE):
        if rank.upper() in _RANKS:
            cards.append(_RANKS[rank.upper()] + suit)
        elif rank[1:] == "*" and suit == SUIT[TAROT_KING]:
            cards.append(TAROT_KING)
        else:  # such as an x, which is a ten to some and any low card to others
            raise TableeError("bad_rank", given=rank)
    return cards


def is_deal(text: str) -> bool:
    return bool(_TAG.search(text) or _DEAL.fullmatch(text.strip()))


def read_deal(text: str) -> list[list[Card]]:
    """The four hands, North's first. The text is a `Deal` tag, its value, or a whole board."""
    tags = _TAG.findall(text)
    if len(tags) > 1:
        raise TableeError("several_deals", count=len(tags))
    found = _DEAL.fullmatch((tags[0] if tags else text).strip())
    if not found or len(written := found[2].split()) != 4:
        raise TableeError("bad_pbn")
    hands = [[] if hand in _VOID else read_hand(hand) for hand in written]
    first = _SEATS[found[1].upper()]
    return [hands[(seat - first) % 4] for seat in range(4)]


def write_deal(hands: Sequence[Sequence[Card]], hand_size: int) -> str:
    """Four hands as a tag, with seat 0 as North. PBN has no place for a part of a hand."""
    written = (_write_hand(hand) if len(hand) == hand_size else "-" for hand in hands)
    return f'[Deal "N:{" ".join(written)}"]'


def _write_hand(hand: Sequence[Card]) -> str:
    cards = sorted(hand, key=ORDER.__getitem__, reverse=True)
    return ".".join("".join(card[0] for card in cards if SUIT[card] == suit) for suit in _SUITS)
