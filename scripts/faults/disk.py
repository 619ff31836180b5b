"""The disk fills, under each kind of database."""

import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from scripts.faults.game import Game
from scripts.programs import postgres
from tests.postgres import Postgres
from tests.serving import Client, Server


@contextmanager
def small_disk():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "tmpfs", folder], check=True)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


def disk_fills(folder, disk, url):
    with Server(folder, database=url) as server, Client(server.url) as client:
        game, refused = Game(client), None
        with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
            for _block in range(300_000):
                filler.write(bytes(1024))
        while not refused:  # a database has some room in hand
            version, legal = game.due(game.table)
            if (status := game.send(game.table, version, legal[0])) != 200:
                refused = status
        assert (refused, game.table.state()["version"]) == (503, version)
        (disk / "filler").unlink()
        server.kill()
        server.start()
        assert game.table.state()["version"] == version
        game.finish()
        game.check(client)
    print(
        f"{url.partition(':')[0]}: a full disk refused move {version}, and the game then went on."
    )


def check(folder):
    with small_disk() as disk:
        disk_fills(folder, disk, f"sqlite:///{disk}/tablee.sqlite")
    with small_disk() as disk, Postgres(postgres(), within=disk) as database:
        disk_fills(folder, disk, database.new_database())
