"""What one cell of a score sheet means, however it was typed."""

import re
import unicodedata
from functools import lru_cache

from tablee.errors import TableeError
from tablee.games.barbu.rules import BarbuRules
from tablee.games.barbu.scoring import tidy
from tablee.language import LANGUAGES, speaking
from tablee.language.barbu.contracts import TITLES, contract_title

# What a heading that is not a player's name can be, as `plain` gives it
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

_OTHER_NAMES = {
    "tricks": "levees, plis, pas de levees, pas de plis, moins de plis, fewest tricks",
    "hearts": "coeur, coeurs, pas de coeur",
    "queens": "dame, dames, pas de dame",
    "barbu": "roi de coeur, king of hearts",
    "most-tricks": "plus de plis",
    "first-last": "first and last, premiere derniere, premiere et derniere, ni premier ni dernier",
    "domino": "dominos, dominoes, reussite",
}


def plain(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    letters = "".join(c for c in text if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", letters))


def role_of(heading: str) -> str | None:
    """What a column is for, unless it is a player's."""
    if heading.startswith("'"):  # a name that `as_text` has set apart
        return None
    if heading.casefold() in ("n", "no"):  # unlike "N°" or "No.", these could be someone's
        return None
    return "aside" if heading == "#" else HEADINGS.get(plain(heading))


@lru_cache(maxsize=32)
def contract_spellings(rules: BarbuRules) -> dict[str, str]:
    """Of two contracts that are called alike, the table's own is meant."""
    spellings = {one: name for name, all in _OTHER_NAMES.items() for one in all.split(", ")}
    for name in (*TITLES, *rules.own):
        for language in LANGUAGES:
            with speaking(language):
                title = contract_title(name, rules)
            spellings[plain(name) or name] = spellings[plain(title) or title] = name
    return spellings


def read_contract(text: str, rules: BarbuRules) -> str | None:
    spellings, typed = contract_spellings(rules), plain(text) or from_text(text)
    return spellings.get(typed) or spellings.get(re.sub(r"^(\d+ )?(le |la |les )?", "", typed))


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
    reserved = plain(name) in (*HEADINGS, "true", "false", "vrai", "faux")
    return bool(name) and (reserved or not name[0].isalpha())
