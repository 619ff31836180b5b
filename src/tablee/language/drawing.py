"""A picture of a game, as rows of cards: in text for a terminal, and in SVG for a notebook."""

from collections.abc import Sequence
from html import escape
from math import ceil
from typing import NamedTuple

from tablee.cards import SUIT, Card
from tablee.language.names import SUIT_SYMBOLS, card_label, printable

_WIDTH, _HEIGHT, _GAP, _LINE, _MARGIN = 26, 38, 2, 18, 10  # in pixels
_LETTER = 7.5  # the room for a letter of text, on average
_IN_A_ROW = 18  # cards


class Row(NamedTuple):
    label: str
    cards: Sequence[Card | None] = ()  # None is face down


class Picture(NamedTuple):
    title: str
    rows: list[Row]

    def as_text(self) -> str:
        width = max(len(row.label) for row in self.rows if row.cards or row is self.rows[0])
        lines = [
            f"{label:{width}}  {' '.join(card_label(card) if card else '▒' for card in cards)}"
            for label, cards in self.rows
        ]
        return "\n".join(printable(line.rstrip()) for line in [self.title, *lines])

    def as_svg(self) -> str:
        parts, y = [_text(self.title, _MARGIN + 12, 'font-weight="bold"')], _MARGIN + _LINE
        for label, cards in self.rows:
            parts.append(_text(label, y + 14))
            y += _LINE
            for place, card in enumerate(cards):
                line, column = divmod(place, _IN_A_ROW)
                x = _MARGIN + column * (_WIDTH + _GAP)
                parts.append(_card(card, x, y + line * (_HEIGHT + _GAP)))
            y += ceil(len(cards) / _IN_A_ROW) * (_HEIGHT + _GAP)
        letters = max(len(self.title), *(len(row.label) for row in self.rows))
        columns = min(_IN_A_ROW, max(len(row.cards) for row in self.rows))
        width = round(max(letters * _LETTER, columns * (_WIDTH + _GAP))) + 2 * _MARGIN
        size = f'width="{width}" height="{y + _MARGIN}"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif"'
            f' font-size="13"><rect {size} rx="8" fill="#17573f"/>{"".join(parts)}</svg>'
        )


def _text(text: str, y: int, style: str = "") -> str:
    return f'<text x="{_MARGIN}" y="{y}" fill="#fffdf7" {style}>{escape(printable(text))}</text>'


def _card(card: Card | None, x: int, y: int) -> str:
    shape = f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="3" stroke="#fffdf7"'
    if not card:
        return f'{shape} fill="#8c1220"/>'
    symbol, colour = SUIT_SYMBOLS[SUIT[card]], "#c62335" if SUIT[card] in "HD" else "#22252e"
    text = f'<text x="{x + _WIDTH // 2}" text-anchor="middle" font-size="15" fill="{colour}"'
    return (
        f'{shape} fill="#fffdf7"/>'
        f'{text} y="{y + 16}" font-weight="bold">{card_label(card).replace(symbol, "")}</text>'
        f'{text} y="{y + 33}">{symbol}\N{VARIATION SELECTOR-15}</text>'
    )
