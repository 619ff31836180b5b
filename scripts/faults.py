"""Break things under a hosted Tablée, and check that no game suffers: `python -m scripts.faults`.

Two nodes on one PostgreSQL, behind nginx with the configuration in `deploy/`, all on loopback.
It needs Linux, nginx and openssl, and root to make a small disk to fill.
"""

import json
import ssl
import subprocess
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from websockets.sync.client import connect

from scripts.programs import postgres
from tablee import Record
from tests.postgres import Postgres, free_port
from tests.serving import Client, Server, Table, until

DEPLOY = Path(__file__).parents[1] / "deploy"
TABLES = 8


class Game:
    """A table of three, played by retrying, and every move that the server has acknowledged."""

    def __init__(self, client):
        self.table = client.open("barbu", 3, "A", "B", "C", rules={"stop_early": False})
        self.acknowledged, self.retries = {}, 0

    def due(self, table):
        state = table.state()
        if state["status"] == "ended":
            return None
        state = table.state(state["view"]["to_act"])
        return state["version"], state["legal"]

    def send(self, table, version, move):
        status = table.send(move, version).status_code
        if status == 200:
            assert self.acknowledged.setdefault(version, move) == move, "the game has forked"
        return status

    def play(self, pause, hold):
        """To the end. The last moves wait for `hold`, so that every fault falls in mid-game."""
        for _attempt in range(5000):
            time.sleep(pause)
            if len(self.acknowledged) > 240:
                hold.wait(300)
            try:
                if not (due := self.due(self.table)):
                    return
                version, legal = due
            except (httpx.TransportError, AssertionError):  # how `Client` tells of a refusal
                self.retries += 1
                continue
            with suppress(httpx.TransportError):
                if legal and self.send(self.table, version, legal[0]) == 200:
                    continue
            self.retries += 1
        raise AssertionError("the game has not ended")

    def through(self, client):
        return Table(client, self.table.id, tokens=self.table.tokens)

    def check(self, *clients):
        records = [self.through(client).record() for client in clients]
        assert all(record == records[0] for record in records), "the nodes disagree"
        assert Record.from_json(json.dumps(records[0])).game.is_over
        moves = records[0]["moves"]
        assert all(moves[version] == move for version, move in self.acknowledged.items())
        return len(self.acknowledged)


@contextmanager
def nginx(folder, nodes):
    """The shipped configuration, with only its ports and its certificate changed."""
    port, certificate = free_port(), "/etc/letsencrypt/live/cards.example.org"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    subject = ["-subj", "/CN=tablee", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *subject], cwd=folder, check=True, capture_output=True)
    changes = {certificate: folder, "snippets": DEPLOY, "listen 443": f"listen 127.0.0.1:{port}"}
    changes |= {"listen 80": f"listen 127.0.0.1:{free_port()}"}
    changes |= {":8032 ": f":{nodes[0].port} ", ":8033 ": f":{nodes[1].port} "}
    command = ["nginx", "-p", folder, "-e", "nginx.log", "-c", folder / "nginx.conf"]
    for name in "nginx-one-node.conf", "nginx-several-nodes.conf":
        site = (DEPLOY / name).read_text()
        for old, new in changes.items():
            site = site.replace(old, str(new))
        (folder / "nginx.conf").write_text(f"daemon off; pid pid; events {{}} http {{\n{site}}}")
        subprocess.run([*command, "-t", "-q"], check=True)
    with subprocess.Popen(command) as process:
        try:
            until((folder / "pid").exists)
            yield f"https://127.0.0.1:{port}"
        finally:
            process.terminate()


def nodes_and_database_fail(front, nodes, database, direct):
    games, hold = [Game(front) for _ in range(TABLES)], threading.Event()

    def all_go_on(after):
        counts = [len(game.acknowledged) for game in games]
        until(lambda: all(len(g.acknowledged) >= n + 5 for g, n in zip(games, counts, strict=True)))
        print(f"All {TABLES} games go on {after}.")

    with ThreadPoolExecutor(TABLES) as threads:
        playing = [threads.submit(game.play, 0.15, hold) for game in games]
        try:
            all_go_on("through nginx")
            nodes[0].kill()
            all_go_on("with a node killed")
            nodes[0].start()
            all_go_on("with the node back")
            database.crash()
            time.sleep(2)
            database.start()
            all_go_on("after the database crashed and came back")
        finally:
            hold.set()
        for future in playing:
            future.result()
    moves, retries = sum(g.check(front, *direct) for g in games), sum(g.retries for g in games)
    print(f"{moves} acknowledged moves are all in the records; {retries} requests were retried.")


def both_nodes_get_the_moves(direct):
    game, contests = Game(direct[0]), 0
    tables = [game.through(client) for client in direct]
    with ThreadPoolExecutor(2) as threads:
        while due := game.due(tables[contests % 2]):
            version, legal = due
            moves = legal[0], legal[-1]
            statuses = sorted(threads.map(game.send, tables, [version] * 2, moves))
            assert statuses == ([200, 200] if len(legal) == 1 else [200, 409]), statuses
            contests += len(legal) > 1
    game.check(*direct)
    print(f"Two different moves were sent to the two nodes at once {contests} times: one counted.")


def socket_passes(front, folder):
    table = front.open("bataille", 2, "A", "B")
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    with connect(f"wss{front.url[5:]}{table.path}/live", ssl=trust, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": None}))
        table.move({"type": "flip", "seat": 0})
        until(lambda: json.loads(socket.recv(10)).get("version") == 2)
    print("A WebSocket through nginx hears a move that is sent over HTTPS.")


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
        done = threading.Event()
        done.set()
        game.play(0, done)
        game.check(client)
    print(
        f"{url.partition(':')[0]}: a full disk refused move {version}, and the game then went on."
    )


def main(folder):
    with Postgres(postgres()) as database:
        url = database.new_database()
        flags = ("--trusted-proxies", "127.0.0.1")
        with (
            Server(folder / "one", *flags, database=url) as one,
            Server(folder / "two", *flags, database=url) as two,
            nginx(folder, [one, two]) as address,
            Client(address) as front,
            Client(one.url) as first,
            Client(two.url) as second,
        ):
            socket_passes(front, folder)
            nodes_and_database_fail(front, [one, two], database, [first, second])
            both_nodes_get_the_moves([first, second])
        assert "Traceback" not in one.log + two.log, one.log + two.log
    with small_disk() as disk:
        disk_fills(folder, disk, f"sqlite:///{disk}/tablee.sqlite")
    with small_disk() as disk, Postgres(postgres(), within=disk) as database:
        disk_fills(folder, disk, database.new_database())


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
