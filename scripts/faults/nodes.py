"""Two nodes on one PostgreSQL, behind nginx: each part dies in turn."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor

from scripts.faults.game import Game
from scripts.faults.proxy import logs_hold_no_id, nginx, socket_passes
from scripts.programs import postgres
from tests.postgres import Postgres
from tests.serving import Client, Server, until

TABLES = 8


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


def check(folder):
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
            logs_hold_no_id(front, [one, two], folder)
        assert "Traceback" not in one.log + two.log, one.log + two.log
