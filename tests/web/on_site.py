"""The static site behind a plain file server, and the served pages' tests turned towards it."""

import base64
import json
import re
import sqlite3
import threading
from contextlib import closing
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import httpx

from tablee.site.folder import write_site
from tests.serving import Client

SUB_PATH = "jeux/tablee"

_ASK = """async (request) => {
  const main = document.querySelector("script[type=module]").src;
  const { engine } = await import(new URL("device/engine.js", main));
  const body = Uint8Array.from(atob(request.body), (letter) => letter.charCodeAt(0));
  return engine.answer({ language: "en", plainly: false, ...request, body });
}"""


class _Files(SimpleHTTPRequestHandler):
    def log_request(self, code="-", _size="-"):
        self.server.requests.append((self.path, int(code)))

    def log_error(self, *_):
        """`requests` has the status."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, *_):
        """A page that closes cuts its downloads short."""


class FileHost:
    """It sets no header of its own, compresses nothing, and starts again on the same port."""

    def __init__(self, root, files=None):
        self.root, self.folder, self.port, self.requests = root, root / SUB_PATH, 0, []
        self._server = None
        if files:
            self.publish(files)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/{SUB_PATH}/"

    def publish(self, files):
        write_site(self.folder, files)

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), partial(_Files, directory=self.root))
        self._server.requests, self.port = self.requests, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
        self._server = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class ToEngine(httpx.BaseTransport):
    """Gives a client's requests to the engine of a page."""

    def __init__(self, page):
        self._page = page

    def handle_request(self, request):
        asked = {
            "method": request.method,
            "path": request.url.raw_path.decode().removeprefix("/api"),
            "body": base64.b64encode(request.read()).decode(),
            "token": request.headers.get("Authorization", "").removeprefix("Bearer "),
        }
        answer = self._page.evaluate(_ASK, asked)
        return httpx.Response(answer["status"], text=answer["text"])


def client_of(page):
    return Client("http://device.invalid", ToEngine(page))


class Bridge(httpx.BaseTransport):
    """Lets a test that was written for a server run on the site.

    The test sets its game up on the server, as ever. When a page opens that game, it moves to the
    page's device, as a saved file would take it. From then on the server is never asked about it.
    """

    def __init__(self, host, server):
        self._host, self._to_server = host, httpx.HTTPTransport()
        self._database = server.database.removeprefix("sqlite:///")
        self._page, self._moved = None, set()

    def adopt(self, page):
        self._page = page
        context, new_page = page.context, page.context.new_page
        context.new_page = lambda: self._turned(new_page())
        return self._turned(page)

    def handle_request(self, request):
        found = re.match(r"/api/(?:tables|sheets)/([\w-]{16})", request.url.path)
        if found and not self._on_server(found[1]):
            return ToEngine(self._page).handle_request(request)
        return self._to_server.handle_request(request)

    def _turned(self, page):
        goto, site = page.goto, self._host.url

        def goto_on_site(path):
            if path.startswith("/static/"):
                return goto(f"{site}LICENSES.txt")
            found = re.search(r"(?:/[ts]/|table=)([\w-]{16})", path)
            if found and (games := self._on_server(found[1])):
                goto(f"{site}#/device")
                client_of(page).call("POST", "/api/device/games", games)
                self._moved.add(found[1])
            return goto(f"{site}#{path}" if path.startswith("/") else path)

        page.goto = goto_on_site
        return page

    def _on_server(self, kept_id):
        """As part of a device's file."""
        if kept_id in self._moved:
            return None
        with closing(sqlite3.connect(self._database)) as database:

            def rows(query):
                return database.execute(query, [kept_id]).fetchall()

            moves = rows("SELECT version, move, sent, reaction_ms FROM moves WHERE table_id = ?")
            for table in rows("SELECT revision, settings FROM tables WHERE id = ?"):
                return {"tables": {kept_id: [*table, sorted(moves)]}}
            for sheet in rows("SELECT revision, content FROM sheets WHERE id = ?"):
                return {"sheets": {kept_id: sheet}}
        return None


_PYTHON = """async ([pages, engine, source]) => {
  const { loadPython } = await import(new URL(`${pages}/device/python.js`, location.href));
  window.python ??= await loadPython(new URL(`${engine}/`, location.href).href, () => {});
  return python.runPython(source);
}"""


def in_sites_python(page, host, source, expression):
    """The value of `expression`, through JSON, once `source` has run in the site's Python."""
    if not page.url.endswith(".txt"):
        page.goto(f"{host.url}LICENSES.txt")  # it has no policy against WebAssembly
    folders = [next(host.folder.glob(f"{name}-*")).name for name in ("v", "engine")]
    source += f"\nimport json\njson.dumps({expression})"
    return json.loads(page.evaluate(_PYTHON, [*folders, source]))
