"""What things are called: games, contracts, cards and seats."""

from collections.abc import Iterable, Sequence

from tablee.cards import ACE, JACK, KING, QUEEN, RANK, SUIT, TAROT_KING, Card
from tablee.language import N_, _

GAME_NAMES = {
    "barbu": N_("Barbu"),
    "bataille": N_("Bataille"),
    "egyptienne": N_("Bataille égyptienne"),
}
CONTRACT_NAMES = {
    "tricks": N_("No tricks"),
    "hearts": N_("No hearts"),
    "queens": N_("No queens"),
    "barbu": N_("Barbu"),
    "salad": N_("Salad"),
    "most-tricks": N_("Most tricks"),
    "first-last": N_("Neither first nor last"),
    "domino": N_("Domino"),
}
COMBINATION_NAMES = {
    "pair": N_("a pair"),
    "sandwich": N_("a sandwich"),
    "ten": N_("a ten"),
    "marriage": N_("a marriage"),
}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
_SUIT_NAMES = {"C": N_("clubs"), "D": N_("diamonds"), "H": N_("hearts"), "S": N_("spades")}
_FIGURES = {JACK: N_("jack"), QUEEN: N_("queen"), KING: N_("king"), ACE: N_("ace")}
_FIGURES_PLURAL = {JACK: N_("jacks"), QUEEN: N_("queens"), KING: N_("kings"), ACE: N_("aces")}


def game_name(game: str) -> str:
    return _(GAME_NAMES[game])


def contract_name(contract: str) -> str:
    return _(CONTRACT_NAMES[contract])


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


def card_name(card: Card) -> str:
    if card == TAROT_KING:
        return _("tarot king")
    return _("{rank} of {suit}", rank=rank_name(RANK[card]), suit=suit_name(SUIT[card]))


def player_name(seat: int, names: Sequence[str] | None) -> str:
    return names[seat] if names else _("seat {seat}", seat=seat)


def listed(items: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = list(items) or [""]
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def printable(text: str) -> str:
    """Users' text without the control characters that would steer a terminal or turn a line."""
    return "".join(
        c if c.isprintable() or c in "\xa0\u202f\u200c\u200d" else "\ufffd" for c in text
    )
