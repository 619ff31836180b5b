"""The words for every error code."""

import errno
import json
from collections.abc import Callable, Sequence
from typing import Any

from tablee.cards import RANK
from tablee.errors import RecordError, TableeError
from tablee.language import N_, _, arguments, bots, groups, scorepad, simulation, tables
from tablee.language.barbu.things import thing_title
from tablee.language.games import WORDS, game_name
from tablee.language.names import card_label, player_name, printable, ranks_name, suit_name

_COMMON = {
    # Setting up
    "unknown_game": N_("There is no game called {given}."),
    "player_count": N_("{game} takes {low} to {high} players, not {given}."),
    "unknown_option": N_("There is no option called {given}."),
    "bad_value": N_("{option} cannot be {given}."),
    "bad_number": N_("{option} takes a whole number from {low} to {high}, not {given}."),
    "bad_list": N_("{option} takes a list, not {given}."),
    "bad_group": N_("{option} takes keys and values, as in points.king=50."),
    "repeated_value": N_("{option} has the same value twice."),
    "set_twice": N_("{given} is set twice, to different values. Keep one of them."),
    "unknown_preset": N_("{given} is neither a file nor a preset of {game}."),
    "no_handicap": N_("{game} has no handicap: everyone is dealt as many cards."),
    "handicap_for_seats": N_("A handicap gives a number of cards for each of the {count} players."),
    "bad_handicap": N_("A handicap shares out exactly {count} cards, at least one to each player."),
    # Moves
    "game_over": N_("The game is over."),
    "no_such_seat": N_("There is no seat {given}: they run from 0 to {last}."),
    "wrong_move": N_("{given} is not a move that can be made here."),
    "not_your_turn": N_("It is not your turn: {seat} is to play."),
    "deal_due": N_("The cards must be dealt first."),
    "no_deal_due": N_("The cards are already dealt."),
    "bad_hands": N_("A deal gives cards to each of the {count} players."),
    "wrong_cards": N_("These are not the right cards. Missing: {missing}. Extra: {extra}."),
    # Files
    "cannot_read": N_("Cannot read {path}: {reason}."),
    "cannot_write": N_("Cannot write {path}: {reason}."),
    "output_failed": N_("Cannot write to standard output: {reason}."),
    "empty_file": N_("The file is empty."),
    "binary_file": N_("This is not a text file. Tablée cannot read a photo or a PDF."),
    "too_large": N_("This is too large: the limit is {limit} characters."),
    "too_deep": N_("This is nested too deep: the limit is {limit} levels."),
    "cut_short": N_("The JSON is cut short: it stops before its end."),
    "bad_json": N_("This is not valid JSON, at line {line}, column {column}."),
    "text_after_json": N_(
        "More text follows the JSON, at line {line}. "
        "A file with one record a line needs a name that ends in .jsonl."
    ),
    "bad_toml": N_(
        'Line {line} is not valid TOML: {given}. Set each option once, as in order = "chosen".'
    ),
    "later_format": N_(
        "This is in format {given}, and this Tablée reads up to format {known}: update Tablée."
    ),
    "not_an_object": N_("A JSON object, in braces, was expected."),
    "missing_field": N_("The field {field} is missing."),
    "unknown_field": N_("There is no field called {given}."),
    "bad_field": N_("The field {field} has a value of the wrong kind."),
    "unknown_move": N_("There is no move called {given}."),
    "unknown_card": N_("{given} is not a card. Write its rank, then its suit: KH, 10S, 7C."),
    "name_count": N_("The game needs {count} names, one for each player."),
    "outside_table": N_("{given} must come under the name of its game, such as [barbu]."),
    "no_table_for_game": N_("This rules file has no [{table}] table."),
    "position_only": N_(
        "This is a position, not a whole game. The coach opens it, in its page or in tablee hint."
    ),
    "hidden_too_soon": N_("Only the last deal may leave out hands, or write them as at bridge."),
    "bad_hand": N_(
        "{given} is not a hand. Write the spades, hearts, diamonds and clubs with a full stop"
        " between them, as in AK76.T92.Q4.J853."
    ),
    "bad_rank": N_("{given} is not a rank. Write each card as A, K, Q, J, T or 10, or 9 to 2."),
    "bad_pbn": N_(
        "A PBN deal names the first seat, then has four hands, with a hyphen for one that is"
        " unknown: N:AK76.T92.Q4.J853 - - -."
    ),
    "several_deals": N_("This text has {count} deals. Give one at a time."),
    "other_game": N_("This record is a game of {game}."),
}

MESSAGES = _COMMON | {code: text for game in WORDS.values() for code, text in game.errors.items()}
MESSAGES |= arguments.ERRORS | bots.ERRORS | scorepad.ERRORS | simulation.ERRORS | tables.ERRORS
MESSAGES |= groups.ERRORS

_REASONS = {
    errno.ENOENT: N_("there is no such file or folder"),
    errno.ENOTDIR: N_("there is no such file or folder"),
    errno.EISDIR: N_("it is a folder"),
    errno.EACCES: N_("permission is denied"),
    errno.EROFS: N_("permission is denied"),
    errno.ENOSPC: N_("the disk is full"),
}


def describe_error(error: TableeError, names: Sequence[str] | None = None) -> str:
    """Why something was refused, with the nearest right name or the choices if there are any."""
    details = error.details
    values = worded_details(error)
    if "seat" in details:
        values["seat"] = player_name(details["seat"], names)
    if reason := _REASONS.get(details.get("errno", 0)):
        values["reason"] = _(reason)
    text = _(MESSAGES[error.code], **values)
    if details.get("nearest"):
        text += " " + _("Did you mean {name}?", name=_quoted(details["nearest"]))
    elif details.get("choices"):
        text += " " + _("Choose from: {choices}.", choices=", ".join(details["choices"]))
    if "in_contract" in details:
        contract = _quoted(details["in_contract"])
        text = _("Contract {contract}: {reason}", contract=contract, reason=text)
    if "on_line" in details:
        text = _("Line {line}: {reason}", line=details["on_line"], reason=text)
    if "cell" in details:
        text = scorepad.in_cells(text, *details["cell"])
    if isinstance(error, RecordError) and error.move is not None:
        text = _("Move {index}: {reason}", index=error.move, reason=text)
    return printable(text)


def worded_details(error: TableeError) -> dict[str, str]:
    return {key: _FORMATS.get(key, str)(value) for key, value in error.details.items()}


def error_json(error: TableeError, names: Sequence[str] | None = None) -> dict[str, Any]:
    found: dict[str, Any] = {"error": error.code, "message": describe_error(error, names)}
    return found | {"move": error.move} if isinstance(error, RecordError) else found


def _quoted(value: object) -> str:
    text = value if isinstance(value, str) else json.dumps(value, default=str, ensure_ascii=False)
    text = text if len(text) <= 60 else text[:60] + "…"
    return _("“{text}”", text=text) if isinstance(value, str) else text


def _card(card: str) -> str:
    return card_label(card) if card in RANK else _quoted(card)


def _cards(cards: Sequence[str]) -> str:
    if not cards:
        return _("none")
    first = " ".join(map(_card, cards[:8]))
    return f"{first} …" if len(cards) > 8 else first


_FORMATS: dict[str, Callable[[Any], str]] = {
    "given": _quoted,
    "field": _quoted,
    "expected": arguments.kind_in_words,
    "value": arguments.as_python,
    "card": _card,
    "other_card": _card,
    "missing": _cards,
    "extra": _cards,
    "suit": suit_name,
    "rank": ranks_name,
    "game": game_name,
    "thing": thing_title,
    "other_thing": thing_title,
    "place": scorepad.place_name,
    "lines": scorepad.lines_in_words,
    "titles": scorepad.a_few,
    "limit": lambda limit: f"{limit:,}".replace(",", _(",")),
}
