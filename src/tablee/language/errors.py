"""The words for every error code."""

import errno
import json
from collections.abc import Callable, Sequence
from typing import Any

from tablee.cards import RANK
from tablee.errors import RecordError, TableeError
from tablee.language import N_, _, bots, scorepad, simulation, tables
from tablee.language.names import card_label, game_name, player_name, printable, suit_name

_COMMON = {
    # Setting up
    "unknown_game": N_("There is no game called {given}."),
    "player_count": N_("{game} takes {low} to {high} players, not {given}."),
    "two_players_only": N_("Bataille takes two players, not {given}."),
    "unknown_option": N_("There is no option called {given}."),
    "bad_value": N_("{option} cannot be {given}."),
    "bad_number": N_("{option} takes a whole number from {low} to {high}, not {given}."),
    "bad_list": N_("{option} takes a list, not {given}."),
    "bad_group": N_("{option} takes keys and values, as in points.king=50."),
    "repeated_value": N_("{option} has the same value twice."),
    "needs_two_decks": N_("More than five players need two decks: set decks=2."),
    "two_decks_need_six": N_("Two decks need six players or more."),
    "tarot_king_needs_two_decks": N_("The tarot king needs two decks, and so six players or more."),
    "doubling_needs_chooser": N_("chooser_doubles needs a chooser: set order=chosen."),
    "no_contracts": N_("A match needs at least one contract."),
    "domino_points": N_("points.domino takes {count} figures, one for each player."),
    "unknown_preset": N_("{given} is neither a file nor a preset of {game}."),
    # Moves
    "game_over": N_("The game is over."),
    "no_such_seat": N_("There is no seat {given}: they run from 0 to {last}."),
    "wrong_move": N_("{given} is not a move that can be made here."),
    "not_your_turn": N_("It is not your turn: {seat} is to play."),
    "deal_due": N_("The cards must be dealt first."),
    "shuffle_due": N_("The winnings must be shuffled first."),
    "no_deal_due": N_("The cards are already dealt."),
    "no_shuffle_due": N_("That player has no shuffle to make now."),
    "bad_hands": N_("A deal gives cards to each of the {count} players."),
    "unequal_hands": N_("Every hand must have {count} cards."),
    "wrong_cards": N_("These are not the right cards. Missing: {missing}. Extra: {extra}."),
    "must_collect": N_("Flipping has stopped: collect the pile."),
    "nothing_to_collect": N_("The pile cannot be collected yet: flip a card."),
    "no_slaps": N_("This game is played without slaps."),
    "player_out": N_("You are out, and may not slap."),
    "empty_pile": N_("There is no card to slap."),
    "slap_barred": N_("After a false slap, you must wait before you slap again."),
    "must_choose": N_("A contract must be chosen first."),
    "not_on_offer": N_("The contract {given} is not on offer."),
    "not_in_hand": N_("You do not hold {card}."),
    "must_follow": N_("You must follow {suit}."),
    "heart_lead": N_("You may not lead a heart while you hold another suit."),
    "must_lay": N_("You may not pass: one of your cards fits."),
    "does_not_fit": N_("{card} neither opens a series nor extends one."),
    # Files
    "cannot_read": N_("Cannot read {path}: {reason}."),
    "cannot_write": N_("Cannot write {path}: {reason}."),
    "empty_file": N_("The file is empty."),
    "binary_file": N_("This is not a text file."),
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
    "other_game": N_("This record is a game of {game}."),
}

MESSAGES = _COMMON | bots.ERRORS | scorepad.ERRORS | simulation.ERRORS | tables.ERRORS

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
    values = {key: _FORMATS.get(key, str)(value) for key, value in details.items()}
    if "seat" in details:
        values["seat"] = player_name(details["seat"], names)
    if details.get("errno") in _REASONS:
        values["reason"] = _(_REASONS[details["errno"]])
    text = _(MESSAGES[error.code], **values)
    if details.get("nearest"):
        text += " " + _("Did you mean {name}?", name=_quoted(details["nearest"]))
    elif details.get("choices"):
        text += " " + _("Choose from: {choices}.", choices=", ".join(details["choices"]))
    if "cell" in details:
        text = scorepad.in_cell(text, *details["cell"])
    if isinstance(error, RecordError) and error.move is not None:
        text = _("Move {index}: {reason}", index=error.move, reason=text)
    return printable(text)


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
    return " ".join(map(_card, cards[:8])) + " …" * (len(cards) > 8) or _("none")


_FORMATS: dict[str, Callable[[Any], str]] = {
    "given": _quoted,
    "field": _quoted,
    "card": _card,
    "missing": _cards,
    "extra": _cards,
    "suit": suit_name,
    "game": game_name,
    "thing": scorepad.thing_name,
    "limit": lambda limit: f"{limit:,}".replace(",", _(",")),
}
