"""Players' names, as they are taken in from a form or a request."""

import unicodedata
from collections.abc import Iterable

from tablee.errors import TableeError
from tablee.language.names import printable

MAX_NAME = 40


def clean_name(text: str, taken: Iterable[str | None] = ()) -> str:
    """Any script will do. Spaces are tidied; an invisible or already taken name is refused."""
    name = unicodedata.normalize("NFC", " ".join(text[: MAX_NAME * 10].split()))
    visible = any(unicodedata.category(c)[0] in "LNPS" for c in name)
    if not visible or len(name) > MAX_NAME or len(text) > MAX_NAME * 10 or printable(name) != name:
        raise TableeError("bad_name", limit=MAX_NAME)
    if name.casefold() in (other.casefold() for other in taken if other):
        raise TableeError("name_taken", given=name)
    return name


def clean_names(texts: Iterable[str]) -> list[str]:
    """A whole table's names, no two alike."""
    names: list[str] = []
    for text in texts:
        names.append(clean_name(text, names))
    return names
