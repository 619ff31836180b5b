"""Bring the French catalogs in line with the source: `python scripts/catalogs.py [AREA…]`.

New messages arrive with an empty translation, and the tests fail until it is filled in.
"""

import json
import re
import sys
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from tablee.service.pages import PAGES_FRENCH

PACKAGE = Path(__file__).parents[1] / "src" / "tablee"
CATALOGS = PACKAGE / "language" / "fr"

# A file's messages go to the first area that names it, in `language/fr/AREA.po`.
AREAS = {
    "bots": [
        *("bots/**.py", "language/bots.py", "language/coach/*.py", "env/*.py"),
        *(
            "cli/arena.py",
            "cli/hint.py",
            "cli/review.py",
            "cli/kernels.py",
            "cli/terminal/coach.py",
        ),
    ],
    "lessons": ["language/lessons.py"],
    "simulation": ["simulation/**.py", "cli/simulate/*.py", "language/simulation.py"],
    "scorepad": ["scorepad/**.py", "cli/score.py", "language/scorepad.py"],
    "commands": ["cli/**.py"],
    "tables": [
        "tables/**.py",
        "service/**.py",
        "server/**.py",
        "storage/**.py",
        "site/**.py",
        "language/tables.py",
        "groups/**.py",
        "language/groups.py",
    ],
    "groups": ["web/group/**.js"],
    "lab": ["web/lab/**.js", "language/lab.py"],
    "afar": ["web/afar/**.js"],
    "review": ["web/review/**.js"],
    "pages": ["web/**.js"],
    "games": ["**.py"],
}
HEADER = 'msgid ""\nmsgstr ""\n"Language: fr\\n"\n"Content-Type: text/plain; charset=utf-8\\n"\n'
HEADER += '"Plural-Forms: nplurals=2; plural=(n > 1);\\n"\n\n'


def _from_script(file, *_keywords, **_options):
    """Babel's own reader of JavaScript loses its way in nested templates."""
    text = r'\s*("(?:[^"\\]|\\.)*")'
    for call in re.finditer(rf"\b_\({text}|\bngettext\({text},{text}", file.read().decode()):
        forms = [json.loads(form) for form in call.groups() if form]
        yield 0, "_" if call[1] else "ngettext", forms[0] if call[1] else (*forms, None), []


def messages(area: str) -> list[str | tuple[str, ...]]:
    methods = [("web/vendor/**", "ignore")]
    for name, patterns in AREAS.items():
        reader = _from_script if name in PAGES_FRENCH else "python"
        method = reader if name == area else "ignore"
        methods += [(pattern, method) for pattern in patterns]
    found = extract_from_dir(PACKAGE, methods)
    return list(dict.fromkeys(message for _file, _line, message, *_rest in found if message))


def translations() -> dict:
    """From every area, so that a message keeps its French when its file moves."""
    known = {}
    for path in CATALOGS.glob("*.po"):
        with path.open("rb") as file:
            known |= {m.id: m.string for m in read_po(file) if m.id and any(m.string)}
    return known


def updated(area: str, known: dict) -> Catalog:
    catalog = Catalog()
    for message in messages(area):
        empty = "" if isinstance(message, str) else ("", "")
        catalog.add(message, known.get(message, empty)).flags.clear()
    return catalog


def save(area: str, catalog: Catalog) -> None:
    with (CATALOGS / f"{area}.po").open("wb") as file:
        file.write(HEADER.encode())
        write_po(file, catalog, width=100, no_location=True, omit_header=True)


if __name__ == "__main__":
    french = translations()
    for name in sys.argv[1:] or AREAS:
        save(name, updated(name, french))
