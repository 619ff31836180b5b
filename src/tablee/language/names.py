"""What things are called: cards, points and seats."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from tablee.cards import ACE, JACK, KING, QUEEN, RANK, SUIT, TAROT_KING, Card
from tablee.language import N_, _, current_language, ngettext

SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SUIT_NAMES = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
_FIGURES = {JACK: N_("jack"), QUEEN: N_("queen"), KING: N_("king"), ACE: N_("ace")}
_FIGURES_PLURAL = {JACK: N_("jacks"), QUEEN: N_("queens"), KING: N_("kings"), ACE: N_("aces")}
_THE_FIGURES = {
    JACK: N_("the jack of {suit}"),
    QUEEN: N_("the queen of {suit}"),
    KING: N_("the king of {suit}"),
    ACE: N_("the ace of {suit}"),
}
# A region's flag is a black flag, then its code in tag characters. Elsewhere, tags hide text.
_FLAG_OR_CHARACTER = re.compile(
    "\U0001f3f4[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f|.", re.DOTALL
)
# What Unicode keeps for future controls, its non-characters, and the planes that have no script
_NEVER_DRAWN = re.compile(
    "[\u2065\ufdd0-\ufdef\ufff0-\uffff\U0001fffe\U0001ffff\U0002fffe\U0002ffff\U0003fffe-\U0010ffff]"
)


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def rank_index(rank: int) -> str:
    """What the corner of a card shows."""
    return _("JQKA")[rank - JACK] if rank >= JACK else str(rank)


def rank_name(rank: int) -> str:
    return _(_FIGURES[rank]) if rank in _FIGURES else str(rank)


def ranks_name(rank: int) -> str:
    """The plural: kings, or 8s."""
    return _(_FIGURES_PLURAL[rank]) if rank in _FIGURES else _("{rank}s", rank=rank)


def card_label(card: Card) -> str:
    """`K♥`, or `R♥` in French. A star marks the tarot king."""
    return rank_index(RANK[card]) + SUIT_SYMBOLS[SUIT[card]] + "*" * (card == TAROT_KING)


def the_label(card: Card) -> str:
    """`K♥` within a sentence, where French gives it an article: `le R♥`, `la D♠`, `l’A♣`."""
    article = {QUEEN: "la ", ACE: "l’"}.get(RANK[card], "le ")
    return article + card_label(card) if current_language() == "fr" else card_label(card)


def card_name(card: Card) -> str:
    if card == TAROT_KING:
        return _("tarot king")
    return _("{rank} of {suit}", rank=rank_name(RANK[card]), suit=suit_name(SUIT[card]))


def the_card(card: Card) -> str:
    """A card's name with its article, which in French depends on the rank."""
    if card == TAROT_KING:
        return _("the tarot king")
    message = _THE_FIGURES.get(RANK[card], N_("the {rank} of {suit}"))
    return _(message, rank=RANK[card], suit=suit_name(SUIT[card]))


def points(count: float) -> str:
    return ngettext("{n} point", "{n} points", count)


def ordinal(place: int) -> str:
    """From 1, for a place at a table of ten at most."""
    if current_language() == "fr":
        return "1ᵉʳ" if place == 1 else f"{place}ᵉ"
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def player_name(seat: int, names: Sequence[str] | None) -> str:
    return names[seat] if names else _("seat {seat}", seat=seat)


def listed(items: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = list(items) or [""]
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def printable(text: str) -> str:
    """Users' text without the control characters that would steer a terminal or turn a line."""
    if text.isprintable():
        return text
    return "".join(
        piece if len(piece) > 1 or _is_harmless(piece) else "\ufffd"
        for piece in _FLAG_OR_CHARACTER.findall(text)
    )


def _is_harmless(character: str) -> bool:
    return character.isprintable() or character in "\xa0\u202f\u200c\u200d" or is_recent(character)


def is_recent(character: str) -> bool:
    """Whether it may be a letter or an emoji that is newer than this Python's tables."""
    return unicodedata.category(character) == "Cn" and not _NEVER_DRAWN.match(character)
