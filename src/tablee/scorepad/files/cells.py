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
_ANY_RULES = BarbuRules()  # all know every built-in contract by its names
_BROKEN = r"#[A-Z/0]{3,12}[!?]?|Err ?:\d+"  # what a spreadsheet shows for a formula that fails


@lru_cache(maxsize=2048)
def hint_of(text: str) -> str:
    """What a row or a column may be for, if it is neither a player's nor a deal's."""
    if text.startswith("'") or text.casefold() in ("n", "no"):  # unlike "N°", these could be names
        return ""
    words = folded(text).split() or ["n" if text == "#" else ""]
    starts = [" ".join(words[:2])] + ([] if words[0] in ("n", "no") else words[:1])
    return next((_HINT_OF[start] for start in starts if start in _HINT_OF), "")


@lru_cache(maxsize=2048)
def read_contract(text: str, rules: BarbuRules) -> str | None:
    """A row may be numbered: `3. Les dames`."""
    text = from_text(text)
    return rules.contract_called(text) or rules.contract_called(re.sub(r"^\d+\W+", "", text))


def may_count(text: str) -> bool:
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
    typed = unicodedata.normalize("NFKC", text.replace("½", ".5")).casefold().lstrip("'")
    typed = re.sub(
        r"[\u2010-\u2015\u2212]", "-", re.sub(r"(?<=\d)\s*(pts?|points?)$", "", typed)
    ).strip()
    if typed in ("", "-"):
        return 0
    if re.fullmatch(r"[-+]?[0-9]([.,][0-9]+)?e[-+][0-9]{2}", typed):  # a cell in scientific format
        typed = f"{float(typed.replace(',', '.')):.4f}"
    if bracketed := re.fullmatch(r"\((.*)\)|([^-+].*)-", typed):  # as accountants write it
        typed = "-" + (bracketed[1] or bracketed[2] or "")
    if re.fullmatch(r"[-+]? *[1-9][0-9]{0,2}[.,][0-9]{3}", typed):
        raise TableeError("ambiguous_points", given=text)
    whole = (
        r"[0-9]{0,10}|[0-9]{1,3}(?: [0-9]{3}){1,2}|[0-9]{1,3}(?:\.[0-9]{3}(?=,)|,[0-9]{3}(?=\.))"
    )
    found = re.fullmatch(rf"([-+]?) *({whole})(?:[.,]([05])0*)?", typed)
    if not found or not (found[2] or found[3]):
        raise TableeError("bad_points", given=text)
    return tidy(float(f"{found[1]}0{re.sub('[ .,]', '', found[2])}.{found[3] or 0}"))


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
    """As `as_text`; nor is "Barbu" then taken for the heading of a contract."""
    return "'" + name if read_contract(name, _ANY_RULES) else as_text(name)


def from_text(cell: str) -> str:
    is_guarded = cell.startswith("'") and (
        _needs_guard(cell[1:]) or _ANY_RULES.contract_called(cell[1:])
    )
    return cell[1:] if is_guarded else cell


def _needs_guard(name: str) -> bool:
    reserved = folded(name) in ("n", "no", "true", "false", "vrai", "faux") or hint_of(name)
    return bool(name) and (bool(reserved) or not name[0].isalpha())
