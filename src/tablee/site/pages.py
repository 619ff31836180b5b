"""Every file of the site.

All but a few lie in two folders that are named after their contents. So a page, which names its
folders, can never load a file of another version.
"""

import base64
import hashlib
import html
import json
from importlib import metadata

import msgspec

from tablee.games import GAMES
from tablee.language import LANGUAGES, speaking
from tablee.service.catalogue import describe_game
from tablee.service.form import FormQuestion, fill_form
from tablee.service.pages import page_files, service_worker, version_of
from tablee.site.downloads import PYODIDE, PYTHON_VERSION
from tablee.site.engine import EngineFiles, Files

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


def site_files(engine: EngineFiles, source: str | None = None) -> Files:
    """`source` is where a reader can get Tablée, to run a server."""
    pages = page_files() | _answers_ahead() | {"tablee.bin": engine.own}
    pages_folder, engine_folder = f"v-{version_of(pages)}/", f"engine-{version_of(engine.files)}/"
    page, manifest = pages.pop("index.html").decode(), pages.pop("app.webmanifest").decode()
    kept = {pages_folder + name: data for name, data in pages.items()}
    kept |= {engine_folder + name: data for name, data in engine.files.items()}

    size = sum(len(data) for name, data in kept.items() if name.endswith(".bin"))
    page = _page(page, pages_folder, {"engine": engine_folder, "bytes": size, "source": source})
    manifest = manifest.replace('"/static/', f'"{pages_folder}').replace('"/"', '"./"')
    digests = {name: _integrity(data) for name, data in kept.items()}
    # In the order in which a host should get them: a page comes after all that it names.
    return kept | {
        ".nojekyll": b"",
        "LICENSES.txt": _licences(engine).encode(),
        "app.webmanifest": manifest.encode(),
        "index.html": page.encode(),
        "sw.js": service_worker("site.js", {"page": page, "manifest": manifest, "files": digests}),
    }


def _page(served: str, folder: str, site: dict[str, object]) -> str:
    charset = '<meta charset="utf-8" />'
    added = [
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}" />',
        f'<script src="{folder}device/too-old.js"></script>',
    ]
    page = served.replace("/static/app.webmanifest", "app.webmanifest").replace("/static/", folder)
    page = page.replace(charset, "\n    ".join([charset, *added]))
    return page.replace("<html", f'<html data-site="{html.escape(json.dumps(site))}"')


def _answers_ahead() -> Files:
    """What the home page and the presets' rule pages ask: `web/device/ahead.js` finds these."""
    answers: dict[str, object] = {}
    for language in LANGUAGES:
        with speaking(language):
            answers[f"{language}/games"] = games = [describe_game(name) for name in GAMES]
            for game in games:
                for index, preset in enumerate(game.presets):
                    draft = {"seats": preset.players, "rules": preset.rules}
                    question = msgspec.convert({"game": game.name, "draft": draft}, FormQuestion)
                    answers[f"{language}/{game.name}-{index}"] = fill_form(question)
    return {f"ahead/{name}.json": msgspec.json.encode(one) for name, one in answers.items()}


def _integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _licences(engine: EngineFiles) -> str:
    own = metadata.distribution("tablee").read_text("licenses/LICENSE") or "MIT License"
    texts = {
        "Tablée": own,
        "Preact and htm": "See vendor/LICENSE.txt, in the folder of the pages.",
        f"Pyodide {PYODIDE.version}": "Mozilla Public License 2.0. It is used unchanged, and its "
        f"source is at https://github.com/pyodide/pyodide.\nIt holds Python {PYTHON_VERSION}, "
        "copyright Python Software Foundation, under the PSF License Version 2.\nUnused modules "
        "are left out of Python's library and of the packages below, and the rest is compiled.",
    } | engine.licences
    return "\ufeff" + "\n\n".join(f"==== {name}\n\n{text.strip()}" for name, text in texts.items())
