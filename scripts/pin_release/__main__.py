"""`python -m scripts.pin_release COMMIT` writes `tests/released/COMMIT/` with the present code."""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from scripts import programs
from scripts.pin_release import browser, database, files
from tablee.site.engine import build_engine
from tablee.site.pages import site_files
from tests.compatibility.releases import RELEASED
from tests.serving import Client, Server
from tests.web.devices import launched, open_device
from tests.web.on_site import FileHost, client_of


def write_json(path: Path, content: object) -> None:
    path.write_text(json.dumps(content, ensure_ascii=False) + "\n", "utf-8")


def main(folder: Path, scratch: Path) -> None:
    folder.mkdir()
    files.write_records(folder)
    stored = scratch / "stored.sqlite"
    with (
        Server(scratch, database=str(stored)) as server,
        Client(server.url) as client,
        FileHost(scratch / "site", site_files(build_engine())) as host,
        launched(programs.chromium()) as chromium,
    ):
        write_json(folder / "links.json", files.deal_links(client, folder))
        served, static = open_device(chromium, server.url), open_device(chromium, host.url)
        for name, device in {
            "served": browser.Device(served, server.url, client),
            "site": browser.Device(static, f"{host.url}#", client_of(static)),
        }.items():
            (folder / name).mkdir()
            for file, content in browser.stored_by(device).items():
                write_json(folder / name / file, content)
        contents = database.fill(client)  # last, or a table would flip for its idle players
        write_json(folder / "stored.json", contents)
        files.write_exports(folder, client, contents["club_sheet"]["state"]["id"])
    with closing(sqlite3.connect(stored)) as connection:
        connection.execute("VACUUM INTO ?", [str(folder / "stored.sqlite")])


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(RELEASED / sys.argv[1], Path(scratch))
