"""What else people call the contracts, in files and flags."""

import re
import unicodedata
from collections.abc import Mapping

from tablee.games.barbu.contracts import BUILT_IN

# As `folded` gives them. A test holds each title here, in both languages.
_OTHER_NAMES = {
    "tricks": "no tricks, fewest tricks, misere, nullo, pli, plis, levee, levees, pas de pli, "
    "pas de plis, pas de levee, pas de levees, sans pli, sans plis, sans levee, sans levees, "
    "moins de plis, moins de levees",
    "hearts": "no hearts, no heart, heart, coeur, coeurs, pas de coeur, pas de coeurs, "
    "sans coeur, sans coeurs",
    "queens": "no queens, no queen, queen, dame, dames, pas de dame, pas de dames, sans dame, "
    "sans dames",
    "barbu": "king, no king, king of hearts, no king of hearts, roi de coeur, sans barbu, "
    "pas de barbu",
    "salad": "salade, salade russe, generale, rata, ratatouille",
    "most-tricks": "plus de plis, plus de levees, maximum de plis, maximum de levees",
    "first-last": "neither first nor last, first and last, premiere derniere, "
    "premiere et derniere, ni premiere ni derniere, ni premier ni dernier",
    "domino": "dominos, dominoes, fan tan, fantan, reussite, montante",
    "last": "last trick, no last trick, der, dernier, dernier pli, derniere, derniere levee",
    "last-two": "last two tricks, no last two, 2 der, 2 derniers, 2 derniers plis, deux der, "
    "deux derniers, deux derniers plis, deux dernieres, deux dernieres levees",
    "trumps": "trump, atout, atouts",
}


def folded(text: str) -> str:
    """Lower case, with no accents or punctuation."""
    text = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe"))
    letters = "".join(c for c in text if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W_]+", letters))


SPELLINGS = {folded(name): name for name in BUILT_IN} | {
    other: name for name, others in _OTHER_NAMES.items() for other in others.split(", ")
}


def contract_called(text: str, own_titles: Mapping[str, str | None]) -> str | None:
    """The contract that is meant. A table's own, by its name or its title, beats another name."""
    if text in own_titles or text in BUILT_IN:
        return text
    spellings = dict(SPELLINGS)
    spellings |= {_key(title): name for name, title in own_titles.items() if title}
    spellings |= {_key(name): name for name in own_titles}
    key = _key(text)
    return spellings.get(key) or spellings.get(re.sub("^(le|la|les|l|the) ", "", key))


def _key(text: str) -> str:
    return folded(text) or text.strip()  # a title may have no letter at all
