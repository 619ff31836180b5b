"""A group's page with 5,000 results, beside the same page with 50.

python -m benchmarks.group_page

Both clubs have 40 members. All their results are in the current season, which is the worst case.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from scripts import programs
from tablee.groups.group import Group
from tablee.groups.ledger import Ledgers, unix_ms
from tablee.groups.results import Player, Result
from tablee.groups.seasons import Calendar
from tablee.storage.engine import open_engine
from tablee.storage.sql_store import SqlStore
from tablee.tables.tokens import digest, new_id
from tests.serving import Client, Server
from tests.web.devices import launched, open_device
from tests.web.storage import store

SIZES, REPEATS, TOKEN = (50, 5_000), 15, "a-members-token"
PARTS = {"front page": "", "standings": "/standings", "history": "/history"}
_NOTE_THE_DRAWING = """new MutationObserver(() => {
  if (document.querySelector(".standings td, li .past-game")) window.drawnAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""


async def stored_group(database: str, results: int) -> tuple[str, str]:
    """Gives its id, and that of one of its games."""
    rng, now = Random(results), unix_ms()
    group = Group("Club", Calendar(now))
    for number in range(40):
        group.add(new_id(), f"Member {number}")
    first = next(iter(group.members.values()))
    first.token_digests, first.is_organiser = [digest(TOKEN)], True

    def result(number: int) -> Result:
        seated = enumerate(rng.sample([*group.members], 4), 1)
        players = [
            Player("", n, 50 * n, one, n == 1, barbus=n % 2, worst_salad=40 * n)
            for n, one in seated
        ]
        return Result(new_id(), "sheet", "barbu", tuple(players), now - number, loss=1)

    entries, sql = [result(number) for number in range(results)], SqlStore(open_engine(database))
    await Ledgers(sql).create(group_id := new_id(), group, entries)
    await sql.close()
    return group_id, entries[0].id


def page_ms(page, path: str) -> float:
    page.goto("about:blank")
    page.goto(path)
    page.wait_for_function("() => window.drawnAt")
    return page.evaluate("drawnAt")


def request_ms(client: Client, group_id: str) -> float:
    start = time.perf_counter()
    client.call("GET", f"/api/groups/{group_id}", token=TOKEN)
    return (time.perf_counter() - start) * 1000


def report(title: str, runs: list[list[float]]) -> None:
    few, many = map(median, zip(*runs, strict=True))
    print(f"{title:<42} {few:7.1f} ms {many:7.1f} ms {many / few:5.2f}×", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        groups = [asyncio.run(stored_group(server.database, size)) for size in SIZES]
        with server, Client(server.url) as client, launched(programs.chromium()) as browser:
            page = open_device(browser, server.url)
            page.add_init_script(_NOTE_THE_DRAWING)
            page.goto("/static/art/icon.svg")
            store(page, **{f"membership:{one}": {"token": TOKEN} for one, _game in groups})
            print(f"{'results':<42} {SIZES[0]:10} {SIZES[1]:10}")

            def change(repeat: int) -> None:
                for one, game in groups:
                    wanted = {"is_struck": repeat % 2 == 0}
                    client.call("PATCH", f"/api/groups/{one}/results/{game}", wanted, TOKEN)

            def restart(_repeat: int) -> None:
                server.restart()
                page.goto("/")  # the first visit to any page prepares its files
                page.wait_for_selector(".game")

            def measure(title: str, time_ms, before=None, repeats: int = REPEATS) -> None:
                runs = []
                for repeat in range(repeats):
                    if before:
                        before(repeat)
                    runs.append([time_ms(one) for one, _game in groups])
                report(title, runs)

            def front_ms(one: str) -> float:
                return page_ms(page, f"/g/{one}")

            for title, part in PARTS.items():
                measure(title, lambda one, part=part: page_ms(page, f"/g/{one}{part}"))
            measure("front page, after a result has changed", front_ms, change)
            measure("front page, after a restart", front_ms, restart, repeats=7)
            measure("its request alone", lambda one: request_ms(client, one))
            measure(
                "its request, after a result has changed",
                lambda one: request_ms(client, one),
                change,
            )


if __name__ == "__main__":
    main()
