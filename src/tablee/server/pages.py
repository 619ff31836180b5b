"""The pages: one HTML shell and its files, compressed once and served from memory."""

import gzip
import hashlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from litestar import Controller, Response, get, head

from tablee.errors import TableeError
from tablee.server.requests import HttpRequest
from tablee.service.pages import MEDIA_TYPES, page_files, service_worker, version_of

_PAGES = ["/", "/new/{game:str}", "/rules/{game:str}", "/s/{sheet:str}"]
_PAGES += ["/pad", "/lab", "/review", "/board", "/device", "/owner"]
_PAGES += ["/training", "/daily", "/deal", "/progress", "/practice"]
_PAGES += ["/groups", "/g/{group:str}", "/g/{group:str}/{part:str}", "/e/{evening:str}"]
_PAGES += ["/learn", "/learn/{lesson:str}"]


class Asset(NamedTuple):
    plain: bytes
    gzipped: bytes
    tag: str


@cache
def _assets() -> dict[str, Asset]:
    """Only what is listed here can be served, so no path leads anywhere else."""
    contents = page_files()
    build = {"version": version_of(contents), "files": [f"/static/{name}" for name in contents]}
    contents["sw.js"] = service_worker("served.js", build)
    return {
        name: Asset(plain, gzip.compress(plain), f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"')
        for name, plain in contents.items()
    }


def _serve(request: HttpRequest, name: str, status: int = 200) -> Response[bytes]:
    if not (asset := _assets().get(name)):
        raise TableeError("not_found")
    headers = {"ETag": asset.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if status == 200 and request.headers.get("if-none-match") == asset.tag:
        return Response(b"", status_code=304, headers=headers)
    content = asset.plain
    if "gzip" in request.headers.get("accept-encoding", ""):
        content, headers["Content-Encoding"] = asset.gzipped, "gzip"
    media_type = MEDIA_TYPES[Path(name).suffix]
    return Response(content, status_code=status, headers=headers, media_type=media_type)


class Pages(Controller):
    @get(_PAGES)
    async def page(self, request: HttpRequest) -> Response[bytes]:
        return _serve(request, "index.html")

    @head("/")
    async def probe(self) -> None:
        """Monitors and link previews ask this way."""

    @get("/t/{table_id:str}")
    async def table_page(self, request: HttpRequest, table_id: str) -> Response[bytes]:
        try:
            await request.app.state.service.tables.find(table_id)
        except TableeError as error:  # the page says what is wrong, in the reader's language
            return _serve(request, "index.html", 404 if error.code == "no_such_table" else 200)
        return _serve(request, "index.html")

    @get("/static/{name:path}")
    async def static(self, request: HttpRequest, name: str) -> Response[bytes]:
        return _serve(request, name.lstrip("/"))

    @get("/sw.js")
    async def worker(self, request: HttpRequest) -> Response[bytes]:
        """A service worker looks after only what lies beneath its own address."""
        return _serve(request, "sw.js")

    @get("/favicon.ico")
    async def icon(self, request: HttpRequest) -> Response[bytes]:
        return _serve(request, "art/icon.svg")
