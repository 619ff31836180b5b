"""The files of the pages, for a server to serve or a static site to hold."""

import hashlib
import re
from pathlib import Path

import msgspec

from tablee.language import french
from tablee.service.route import Route
from tablee.service.routes import ROUTES

WEB = Path(__file__).parents[1] / "web"
MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain",
}
# By catalog. A part that most visits never open has its own.
PAGES_FRENCH = {
    "pages": "fr.json",
    "groups": "group/fr.json",
    "lab": "lab/fr.json",
    "afar": "afar/fr.json",
    "review": "review/fr.json",
}
_IMPORT = re.compile(rb'@import "(.+)";')
# Leading comments, JSDoc types and indents are a quarter of the pages' weight. Line breaks stay.
_COMMENT = re.compile(
    rb"^ *(//[^\n]*|/\*.*?\*/|<!--.*?-->)|/\*\* @[^\n]*?\*/|^ +", re.MULTILINE | re.DOTALL
)
_NOT_SERVED = ("offline/", "styles/")


def page_files() -> dict[str, bytes]:
    """The files to serve. The styles are joined into one, and the service workers left out."""
    paths = sorted(path for path in WEB.rglob("*") if path.suffix in MEDIA_TYPES)
    files = {path.relative_to(WEB).as_posix(): path.read_bytes() for path in paths}
    for name in files:
        if name.endswith((".js", ".css", "cards.svg")) and "vendor/" not in name:
            files[name] = _COMMENT.sub(lambda found: b"\n" * found[0].count(b"\n"), files[name])
    files |= {name: msgspec.json.encode(french(area)) for area, name in PAGES_FRENCH.items()}
    files["lib/queues.js"] = _queues_module()
    files["styles.css"] = _IMPORT.sub(lambda line: files[line[1].decode()], files["styles.css"])
    # The cards' pictures go in the page. Chromium would parse a separate file again for each card.
    files["index.html"] = files["index.html"].replace(
        b"<!-- art/cards.svg -->", files.pop("art/cards.svg")
    )
    return {name: data for name, data in files.items() if not name.startswith(_NOT_SERVED)}


def _queues_module() -> bytes:
    """The paths of the routes that may be long in coming, and of those that no game waits for."""

    def pattern(routes: list[Route]) -> str:
        paths = (re.sub("{.*?}", "[^/]+", one.path) for one in routes)
        return f'new RegExp("^({"|".join(paths)})$")'

    long = pattern([one for one in ROUTES if one.is_long or one.queue not in (None, "work")])
    background = pattern([one for one in ROUTES if one.queue in ("background", "lab")])
    return f"export const LONG = {long};\nexport const BACKGROUND = {background};\n".encode()


def service_worker(name: str, build: object) -> bytes:
    """A browser sees an update by a change in these bytes, so they list what is to be kept."""
    return b"const BUILD = %s;\n%s" % (
        msgspec.json.encode(build),
        (WEB / "offline" / name).read_bytes(),
    )


def version_of(files: dict[str, bytes]) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(files)).hexdigest()[:12]
