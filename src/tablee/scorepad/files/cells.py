"""What one cell of a score sheet means, however it was typed."""

import re
import unicodedata
from functools import lru_cache

from tablee.errors import TableeError
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy

# What a heading or a title hints at, by its first words as `folded` gives them. An export sets a
# player of such a name apart with an apostrophe, so a word that is here must stay.
_HINTS = {
    "contract": "contract, contracts, contrat, contrats, manche, manches, deal, donne, round, "
    "tour, jeu",
    "player": "player, players, joueur, joueurs, nom, name",
    "chooser": "chooser, chosen by, choisi par, choisie par, choix, choisisseur, annonceur, "
    "declarer, declarant, declarante, caller, called by, preneur",
    "dealer": "dealer, donneur",
    "evening": "date, evening, soiree, game, partie, match",
    "total": "total, totals, totaux, tot, σ, sum, somme, subtotal, sub total, sous total, "
    "grand total, cumul, running, resultat, resultats, result, bilan, score final, final score",
    "details": "tablee",
    "aside": "n, no, num, numero, number, index, unnamed 0, note, notes, remark, remarks, "
    "remarque, remarques, comment, comments, commentaire, commentaires, observation, observations, "
    "obs, memo, info, infos, check, checks, checksum, checked, verif, verification, verifie, "
    "controle, ok, preuve, balance, diff, difference, ecart, gap, attendu, expected, doubles, "
    "contres, time, heure, rank, ranks, ranking, place, places, position, rang, classement, "
    "winner, gagnant, vainqueur, average, mean, moyenne",
    "price": "points, pts, score, prix, price, valeur, value",
}
_HINT_OF = {word: hint for hint, words in _HINTS.items() for word in words.split(", ")}
_ANY_RULES = BarbuRules()  # Any rules know every built-in contract by its names.
_BROKEN = r"#[A-Z/0]{3,12}[!?]?|Err ?:\d+"  # what a spreadsheet shows for a formula that fails


# The whole part of a number. A dot or a comma marks thousands only if the other marks decimals.
_WHOLE_PART = (
    r"[0-9]{0,10}|[0-9]{1,3}(?: [0-9]{3}){1,2}|[0-9]{1,3}(?:\.[0-9]{3}(?=,)|,[0-9]{3}(?=\.))"
)


@lru_cache(maxsize=2048)
def hint_of(text: str) -> str:
    """The key of `_HINTS` that this heading or title suggests, or an empty string."""
    if text.startswith("'") or text.casefold() in ("n", "no"):  # Unlike "N°", these may be names.
        return ""
    words = ["n"] if text == "#" else folded(text).split()
    if hint := _HINT_OF.get(" ".join(words[:2])):
        return hint
    if not words or words[0] in ("n", "no"):  # "No hearts" is a title, and not a number.
        return ""
    return _HINT_OF.get(words[0], "")


@lru_cache(maxsize=2048)
def read_contract(text: str, rules: BarbuRules) -> str | None:
    """The contract that a title names, even after a number, as in `3. Les dames`."""
    text = from_text(text)
    return rules.contract_called(text) or rules.contract_called(re.sub(r"^\d+\W+", "", text))


def may_be_name_or_title(text: str) -> bool:
    """Whether nothing hints that this is other than a player's name or a deal's title."""
    return hint_of(text) in ("", "player", "contract")


def is_title(text: str, rules: BarbuRules) -> bool:
    return text[0] != "'" and bool(read_contract(text, rules) or is_penalty_title(text))


def is_penalty_title(text: str) -> bool:
    return folded(text).startswith(("pas d", "sans ", "no ", "ni "))


def read_points(text: str) -> float:
    """Whole or half points. An empty cell, or a dash alone, is zero."""
    if text.startswith("="):
        raise TableeError("formula_without_value")
    if re.fullmatch(_BROKEN, text):
        raise TableeError("broken_formula", given=text)
    if len(text) > 50:
        raise TableeError("bad_points", given=text)
    typed = _normalized_number(text)
    if re.fullmatch(r"[-+]? *[1-9][0-9]{0,2}[.,][0-9]{3}", typed):  # 1,500 may be 1.5 or 1500.
        raise TableeError("ambiguous_points", given=text)
    found = re.fullmatch(rf"([-+]?) *({_WHOLE_PART})(?:[.,]([05])0*)?", typed)
    if not found or not (found[2] or found[3]):
        raise TableeError("bad_points", given=text)
    sign, whole, tenths = found.groups(default="0")
    digits = re.sub("[ .,]", "", whole)
    return tidy(float(f"{sign}0{digits}.{tenths}"))


def _normalized_number(text: str) -> str:
    """The text with no unit and no exponent, and with a plain minus sign in front if it has one."""
    typed = unicodedata.normalize("NFKC", text.replace("½", ".5")).casefold().lstrip("'")
    typed = re.sub(r"(?<=\d)\s*(pts?|points?)$", "", typed)
    typed = re.sub(r"[\u2010-\u2015\u2212]", "-", typed).strip()
    if typed in ("", "-"):
        return "0"
    if re.fullmatch(r"[-+]?[0-9]([.,][0-9]+)?e[-+][0-9]{2}", typed):
        return f"{float(typed.replace(',', '.')):.4f}"
    if negative := re.fullmatch(r"\((.*)\)|([^-+].*)-", typed):  # Accountants write (10) or 10-.
        return "-" + (negative[1] or negative[2] or "")
    return typed


@lru_cache(maxsize=2048)
def points_in(text: str) -> float | None:
    try:
        return read_points(text)
    except TableeError:
        return None


@lru_cache(maxsize=2048)
def is_figure(text: str) -> bool:
    """Whether it stands for a number, even one that must be refused: `12.3`, `1O`, `#REF!`."""
    is_meant = re.fullmatch(rf"[-+(]? ?\d[\d .,Oo]*[%€)]?|=.*|{_BROKEN}", text)
    return bool(is_meant) or (text != "" and points_in(text) is not None)


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    return "'" + name if _needs_guard(name) else name


def as_player(name: str) -> str:
    """As `as_text`. A player called "Barbu" gets an apostrophe too, or he would be a contract."""
    return "'" + name if read_contract(name, _ANY_RULES) else as_text(name)


def from_text(cell: str) -> str:
    is_guarded = cell.startswith("'") and (
        _needs_guard(cell[1:]) or _ANY_RULES.contract_called(cell[1:])
    )
    return cell[1:] if is_guarded else cell


def _needs_guard(name: str) -> bool:
    reserved = folded(name) in ("n", "no", "true", "false", "vrai", "faux") or hint_of(name)
    return bool(name) and (bool(reserved) or not name[0].isalpha())
