"""French and English. The source holds the English, and `fr/*.po` the French."""

import json
import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from tablee.errors import TableeError, unknown_name

LANGUAGES = ("en", "fr")
WRITTEN_OUT = Path(__file__).with_name("fr.json")  # only in the static site, which has no Babel

_current = ContextVar("language", default="en")


def current_language() -> str:
    return _current.get()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word errors and everything else in `en` or `fr`, within this block."""
    if language not in LANGUAGES:
        raise TableeError("bad_value", option="language", **unknown_name(language, LANGUAGES))
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def system_language() -> str:
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, variables), "")
    if not name and sys.platform == "win32":
        name = locale.getlocale()[0] or ""  # such as "French_France"
    return "fr" if name.lower().startswith("fr") else "en"


def _(message: str, /, **values: object) -> str:
    """A message in the current language, with its `{fields}` filled in."""
    if _current.get() == "fr":
        message = french().get(message, (message,))[0]
    return message.format(**values) if values else message


def ngettext(singular: str, plural: str, n: float, /, **values: object) -> str:
    """A message that agrees with `{n}`. French keeps the singular below two, even for zero."""
    if _current.get() == "fr":
        message = french().get(singular, (singular, plural))[abs(n) >= 2]
    else:
        message = singular if abs(n) == 1 else plural
    return message.format(n=number(n), **values)


def N_(message: str) -> str:
    """Mark a message for the catalogs; `_` translates it when it is used."""
    return message


def number(value: float) -> str:
    text = f"{value:.1f}".removesuffix(".0")
    return text.replace(".", ",") if _current.get() == "fr" else text


@cache
def french(area: str = "*") -> dict[str, tuple[str, ...]]:
    """Each English message with its French forms. Catalogs are read as they are: no build step."""
    if WRITTEN_OUT.exists():
        return {key: tuple(forms) for key, forms in json.loads(WRITTEN_OUT.read_bytes()).items()}
    from babel.messages.pofile import read_po

    forms: dict[str, tuple[str, ...]] = {}
    for path in sorted(Path(__file__).parent.glob(f"fr/{area}.po")):
        with path.open("rb") as file:
            for message in read_po(file):
                key = message.id if isinstance(message.id, str) else message.id[0]
                text = message.string or ""
                if key and any(text):
                    forms[key] = (text,) if isinstance(text, str) else tuple(text)
    return forms
