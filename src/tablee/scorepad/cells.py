"""What one cell of a score sheet means, however it was typed."""

import re
import unicodedata

from tablee.errors import TableeError
from tablee.games.barbu.other_names import folded
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy

# What a heading that is not a player's name can be, as `folded` gives it
HEADINGS = {
    heading: role
    for role, headings in {
        "contract": "contract, contracts, contrat, contrats, manche, manches",
        "chooser": "chooser, chosen by, choisi par, choisie par, choix, choisisseur, annonceur",
        "total": "total, totals, totaux, sum, somme, subtotal, sub total, sous total, "
        "grand total, total general, cumul",
        "aside": "n, no, num, numero, number, index, unnamed 0, deal, donne, round, tour, dealer, "
        "donneur, date, note, notes, remark, remarks, remarque, remarques, comment, comments, "
        "commentaire, commentaires",
    }.items()
    for heading in headings.split(", ")
}


def role_of(heading: str) -> str | None:
    """What a column is for, unless it is a player's."""
    if heading.startswith("'"):  # a name that `as_text` has set apart
        return None
    if heading.casefold() in ("n", "no"):  # unlike "N°" or "No.", these could be someone's
        return None
    return "aside" if heading == "#" else HEADINGS.get(folded(heading))


def read_contract(text: str, rules: BarbuRules) -> str | None:
    """A row may be numbered: `3. Les dames`."""
    text = from_text(text)
    return rules.contract_called(text) or rules.contract_called(re.sub(r"^\d+\W+", "", text))


def read_points(text: str) -> float:
    """Whole or half points. An empty cell, or a dash alone, is zero."""
    typed = unicodedata.normalize("NFKC", text.replace("½", ".5")).casefold().lstrip("'")
    typed = re.sub(r"[\u2010-\u2015\u2212]", "-", re.sub(r"\s*(pts?|points?)$", "", typed)).strip()
    if typed in ("", "-"):
        return 0
    if bracketed := re.fullmatch(r"\((.*)\)|([^-+].*)-", typed):  # as accountants write it
        typed = "-" + (bracketed[1] or bracketed[2] or "")
    if re.fullmatch(r"[-+]? *[1-9][0-9]{0,2}[.,][0-9]{3}", typed):
        raise TableeError("ambiguous_points", given=text)
    whole = r"[0-9]{0,9}|[0-9]{1,3}(?: [0-9]{3}){1,2}|[0-9]{1,3}(?:\.[0-9]{3}(?=,)|,[0-9]{3}(?=\.))"
    found = re.fullmatch(rf"([-+]?) *({whole})(?:[.,]([05])0*)?", typed)
    if not found or not (found[2] or found[3]):
        raise TableeError("bad_points", given=text)
    return tidy(float(f"{found[1]}0{re.sub('[ .,]', '', found[2])}.{found[3] or 0}"))


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    return "'" + name if _needs_guard(name) else name


def from_text(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _needs_guard(cell[1:]) else cell


def _needs_guard(name: str) -> bool:
    reserved = folded(name) in (*HEADINGS, "true", "false", "vrai", "faux")
    return bool(name) and (reserved or not name[0].isalpha())
