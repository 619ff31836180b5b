"""What a Barbu player is asked at each step, and which moves the typed answer means."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from tablee.cards import rank_of, read_card
from tablee.errors import TableeError
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Open, Pass, Play, PlayerMove, Trump
from tablee.language import _
from tablee.language.barbu.contracts import contract_title
from tablee.language.names import SUIT_SYMBOLS, card_label, rank_index, rank_name, suit_name

T = TypeVar("T")

PASS = ("p", "pass", "passe")
NOBODY = (*PASS, "0", "none", "nobody", "aucun", "personne")
EVERYONE = ("all", "tous")
_SUITS_AS_LETTERS = str.maketrans("♣♦♥♠", "cdhs")


def prompt(view: BarbuView, name: str, count: int) -> str:
    facts = {"name": name, "range": f"1-{count}" if count > 1 else "1"}
    if view.step == "choosing":
        return _("{name}, your contract ({range}, ? for help):", **facts)
    if isinstance(view.legal[0], Trump):
        return _("{name}, the trumps ({range}, ? for help):", **facts)
    if isinstance(view.legal[0], Open):
        return _("{name}, the opening rank (? for help):", **facts)
    if view.step == "doubling":
        return _("{name}, whom do you double ({range}, all, none, ? for help):", **facts)
    if not count:
        return _("{name}, nothing fits. Press Enter to pass:", **facts)
    if isinstance(view.legal[-1], Pass):
        return _("{name}, another card ({range}), or p to pass:", **facts)
    return _("{name}, your card ({range}, ? for help):", **facts)


def how_to_answer(view: BarbuView) -> str:
    if view.step == "choosing":
        return _("Type a contract's number, or its name.")
    if isinstance(view.legal[0], Trump):
        return _("Type a suit's number, its name, or its letter as a capital: C, D, H or S.")
    if isinstance(view.legal[0], Open):
        return _("Type a rank: a number such as 8, or a capital: J, Q, K or A.")
    if view.step == "doubling":
        return _("Type all whom you double on one line, by number or by name; or all, or none.")
    return _("Type the number under your choice, or a card such as KH or 10S; p to pass.")


def understand(
    answer: str, view: BarbuView, offered: Sequence[PlayerMove], names: Sequence[str]
) -> list[PlayerMove]:
    """No move if the answer means nothing. In the doubling, all that the player says."""
    numbered = {str(number): move for number, move in enumerate(offered, 1)}
    if view.step == "doubling":
        return _doubles(_plain(answer), view, numbered, names)
    if view.step == "naming":
        move = _named(_plain(answer), view, numbered)
    else:
        move = _card_or_contract(answer.lower(), view, numbered)
    return [move] if move else []


def _card_or_contract(
    answer: str, view: BarbuView, numbered: dict[str, PlayerMove]
) -> PlayerMove | None:
    seat = view.legal[0].seat
    meanings: dict[str, PlayerMove] = {word: Pass(seat) for word in PASS}
    if len(view.legal) == 1:
        meanings |= {"": view.legal[0], "1": view.legal[0]}
    for card in view.hand:
        label = card_label(card).lower()  # as it is shown, r♥ in French, or with a letter: rh
        meanings[label] = meanings[label.translate(_SUITS_AS_LETTERS)] = Play(seat, card)
    for contract in view.rules.contracts:
        meanings[contract] = Choose(seat, contract)
        meanings[contract_title(contract, view.rules).lower()] = Choose(seat, contract)
    meanings |= numbered
    if view.step == "playing":
        with suppress(TableeError):
            return Play(seat, read_card(answer))
    return meanings.get(answer)


def _named(answer: str, view: BarbuView, numbered: dict[str, PlayerMove]) -> PlayerMove | None:
    """A suit's letter is that of its name: to a French player, C is never clubs."""
    signs, words = dict(numbered), dict[str, PlayerMove]()
    for move in view.legal:
        if isinstance(move, Trump):
            signs[SUIT_SYMBOLS[move.suit]] = words[_plain(suit_name(move.suit))] = move
        elif isinstance(move, Open):
            rank = rank_of(move.rank)
            signs[move.rank.lower()] = signs[rank_index(rank).lower()] = move
            words[_plain(rank_name(rank))] = move
            if move.rank == "A":
                signs["1"] = move  # as a French deck marks it
    return signs.get(answer) or _begun_by(answer, words)


def _doubles(
    answer: str, view: BarbuView, numbered: dict[str, PlayerMove], names: Sequence[str]
) -> list[PlayerMove]:
    seat = view.legal[0].seat
    if answer in NOBODY:
        return [Pass(seat)]
    if answer in EVERYONE or (not answer and len(view.legal) == 1):
        return list(numbered.values())
    by_name = {_plain(name): Double(seat, other) for other, name in enumerate(names)}
    words, doubles = answer.split(), list[PlayerMove]()
    while words:
        # A name may be several words, so the longest run that means someone is taken.
        for length in range(len(words), 0, -1):
            typed = " ".join(words[:length])
            if double := numbered.get(typed) or _begun_by(typed, by_name):
                break
        else:
            return []
        doubles.append(double)
        del words[:length]
    return list(dict.fromkeys(doubles))


def _begun_by(typed: str, meanings: Mapping[str, T]) -> T | None:
    """The meaning of this very word, or else of the only one that begins so."""
    begun = [meaning for word, meaning in meanings.items() if typed and word.startswith(typed)]
    return meanings.get(typed) or (begun[0] if len(begun) == 1 else None)


def _plain(text: str) -> str:
    """The text without capitals, accents or commas."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.split(r"[\s,;]+", bare)).strip()
