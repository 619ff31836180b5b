"""What one cell of a score sheet means, however it was typed."""

import re
import unicodedata
from functools import lru_cache

from tablee.errors import TableeError
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy


def _by_role(**roles: str) -> dict[str, str]:
    return {text: role for role, texts in roles.items() for text in texts.split(", ")}


# What a heading or a row's label can be, if it is neither a player nor a contract, as `folded`
# gives it. An export sets a player of such a name apart with an apostrophe.
HEADINGS = _by_role(
    contract="contract, contracts, contrat, contrats, manche, manches",
    chooser="chooser, chosen by, choisi par, choisie par, choix, choisisseur, annonceur",
    total="total, totals, totaux, sum, somme, subtotal, sub total, sous total, grand total, "
    "total general, cumul",
    aside="n, no, num, numero, number, index, unnamed 0, deal, donne, round, tour, dealer, "
    "donneur, date, note, notes, remark, remarks, remarque, remarques, comment, comments, "
    "commentaire, commentaires",
)
# The first release did not set these apart, so a column of points under one may be a player's.
LIKELY_HEADINGS = _by_role(
    chooser="declarer, declarant, declarante, caller, called by, preneur",
    details="tablee",
    aside="observation, observations, obs, memo, info, infos, check, checks, checksum, checked, "
    "verif, verification, verifie, controle, ok, preuve, balance, diff, difference, ecart, "
    "attendu, expected, doubles, contres, time, heure, player, players, joueur, joueurs, nom, name",
    ranks="rank, ranks, ranking, place, places, position, rang, classement, winner, gagnant, "
    "vainqueur, average, mean, moyenne",
)
_ANY_RULES = BarbuRules()  # all know every built-in contract by its names


def role_of(heading: str) -> str | None:
    """What a column or a row is for, unless it is a player's or a deal's."""
    if heading.startswith("'"):  # a name that `as_text` has set apart
        return None
    if heading.casefold() in ("n", "no"):  # unlike "N°" or "No.", these could be someone's
        return None
    return "aside" if heading == "#" else HEADINGS.get(folded(heading))


def likely_role_of(heading: str) -> str | None:
    """As `role_of`, but also by the first words alone: `Sous-total 2`, `Vérif. somme`."""
    if (role := role_of(heading)) or heading.startswith("'"):
        return role
    words = folded(heading).split()
    for start in (" ".join(words), " ".join(words[:2]), "".join(words[:1])):
        role = LIKELY_HEADINGS.get(start) or HEADINGS.get(start)
        if role and start not in ("n", "no"):
            return role
    return None


@lru_cache(maxsize=2048)
def read_contract(text: str, rules: BarbuRules) -> str | None:
    """A row may be numbered: `3. Les dames`."""
    text = from_text(text)
    return rules.contract_called(text) or rules.contract_called(re.sub(r"^\d+\W+", "", text))


def read_points(text: str) -> float:
    """Whole or half points. An empty cell, or a dash alone, is zero."""
    if text.startswith("="):
        raise TableeError("formula_without_value")
    if len(text) > 50:
        raise TableeError("bad_points", given=text)
    typed = unicodedata.normalize("NFKC", text.replace("½", ".5")).casefold().lstrip("'")
    typed = re.sub(r"[\u2010-\u2015\u2212]", "-", re.sub(r"\s*(pts?|points?)$", "", typed)).strip()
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


def is_points(text: str) -> bool:
    try:
        read_points(text)
    except TableeError:
        return False
    return True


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
    reserved = folded(name) in ("n", "no", "true", "false", "vrai", "faux") or likely_role_of(name)
    return bool(name) and (bool(reserved) or not name[0].isalpha())
