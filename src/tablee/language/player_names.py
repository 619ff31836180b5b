"""Players' names, as they are taken in from a form or a request."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from tablee.errors import TableeError
from tablee.language.names import is_recent, printable

MAX_NAME = 40

# Letters and symbols that draw nothing: Hangul's fillers, Braille's blank, the stand-in for an
# object, the blanks among hieroglyphs, and the note with no head
_BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159]")
_ACCENT = re.compile("[\u0300-\u036f]")


def clean_name(text: str, taken: Iterable[str | None] = ()) -> str:
    """Any script will do. Spaces are tidied; an invisible or already taken name is refused."""
    name = unicodedata.normalize("NFC", " ".join(_BLANK.sub(" ", text[: MAX_NAME * 10]).split()))
    is_too_long = len(name) > MAX_NAME or len(text) > MAX_NAME * 10
    if is_too_long or not is_visible(name) or printable(name) != name:
        raise TableeError("bad_name", limit=MAX_NAME)
    return _if_free(name, taken)


def clean_names(texts: Iterable[str], kept: Collection[str] = ()) -> list[str]:
    """A whole table's names, no two alike. Those that are `kept` are not judged again."""
    names: list[str] = []
    for text in texts:
        names.append(_if_free(text, names) if text in kept else clean_name(text, names))
    return names


def bare_name(name: str) -> str:
    """In lower case and without accents, since Émile may type Emile on another phone."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", name.casefold()))


def is_visible(name: str) -> bool:
    return any(unicodedata.category(c)[0] in "LNPS" or is_recent(c) for c in _BLANK.sub("", name))


def with_blanks_shown(name: str) -> str:
    """For a name in a file or a link, which must open even so."""
    return _BLANK.sub("\ufffd", name)


def _if_free(name: str, taken: Iterable[str | None]) -> str:
    if name.casefold() in (other.casefold() for other in taken if other):
        raise TableeError("name_taken", given=name)
    return name
