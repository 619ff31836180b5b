"""Pin the Tablée that Python imports: `python -m scripts.pin_release 0.2`.

It adds to `tests/released/VERSION/` the files that are missing, and changes none that is there.
"""

import argparse
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import tablee
from tests.compatibility.pins import PINS, RELEASED, SERVER_PINS
from tests.serving import Client, Server

PLAYERS = ["Zoé", "Bo", "Cy", "Di"]
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "barbu": (3, {"contracts": ["queens", "domino"], "order": "chosen", "deck": 32}),
    "bataille": (2, {"battle": "escalating", "max_rounds": 30, "deck": 32}),
    "egyptienne": (2, {"slaps": [], "deck": 32}),
}
# Seat 0 has four queens and no heart. Release 0.1 accepts this, though it cannot happen.
DOUBTFUL_SALAD = {
    "trick": [4, 9, 0, 0],
    "heart": [0, 13, 0, 0],
    "queen": [4, 0, 0, 0],
    "king": [0, 1, 0, 0],
}
SHEET_DEALS = [
    {"contract": "salad", "counts": DOUBTFUL_SALAD},
    {"contract": "tricks", "counts": {"trick": [1, 2, 4, 6]}},
    {"contract": "most-tricks", "counts": {"most_tricks": [1, 2, 3, 7]}},
    {"contract": "hearts", "counts": {"heart": [0, 5, 5, 3]}},
    {"contract": "queens", "counts": {"queen": [1, 0, 3, 0]}},
    {"contract": "barbu", "counts": {"king": [0, 0, 0, 1]}},
    {"contract": "first-last", "counts": {"first": [1, 0, 0, 0], "last": [0, 0, 1, 0]}},
    {"contract": "domino", "order": [2, 0, 3, 1]},
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    release = RELEASED / parser.parse_args().version
    print("Pinning", Path(tablee.__file__).parent)
    release.mkdir(exist_ok=True)
    with TemporaryDirectory() as made, TemporaryDirectory() as scratch:
        write_records(Path(made))
        write_database(Path(made), Path(scratch))
        write_facts(Path(made), Path(scratch))
        for file in sorted(Path(made).iterdir()):
            if not (release / file.name).exists():
                (release / file.name).write_bytes(file.read_bytes())
                print("Wrote", release / file.name)


def write_facts(folder: Path, scratch: Path) -> None:
    facts = {name: set(find()) for name, find in PINS.items()}
    with Server(scratch / "facts") as server, Client(server.url) as client:
        facts |= {name: set(find(client)) for name, find in SERVER_PINS.items()}
    for name, lines in facts.items():
        (folder / name).write_text("".join(f"{line}\n" for line in sorted(lines)), "utf-8")


def write_records(folder: Path) -> None:
    """A record of each game, with its summary, and a rules file for the three."""
    games = [tablee.new_game(name, *table) for name, table in TABLES.items()]
    lines, rng = [], Random(1)
    for game in games:
        while not game.is_over:
            game.apply(game.draw_chance(rng) or rng.choice(game.legal_moves()))
        record = tablee.Record(game, PLAYERS[: game.players], {"summary": game.summary()})
        lines.append(record.to_json() + "\n")
    (folder / "records.jsonl").write_text("".join(lines), "utf-8")
    tablee.write_rules(folder / "stored.toml", *(game.rules for game in games))


def write_database(folder: Path, scratch: Path) -> None:
    """A database, and what its tables and its sheet show."""
    database = scratch / "stored.sqlite"
    with Server(scratch, database=str(database)) as server, Client(server.url) as client:
        stored = {"tables": [begin_table(client, name) for name in TABLES]}
        stored["sheet"] = fill_sheet(client)
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("VACUUM INTO ?", [str(folder / "stored.sqlite")])
    lines = [f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in stored.items()]
    (folder / "stored.json").write_text("{" + ",\n ".join(lines) + "}\n", "utf-8")


def begin_table(client: Client, game: str) -> dict[str, Any]:
    """Play a few moves, and give the state and the token of a seat that is to play."""
    seats, rules = TABLES[game]
    table = client.open(game, seats, *PLAYERS[:seats], rules=rules)

    def seat_to_play() -> dict[str, Any]:
        return next(state for state in map(table.state, range(seats)) if state["legal"])

    for _move in range(6):
        table.move(seat_to_play()["legal"][0])
    state = seat_to_play()
    return {"token": table.tokens[state["seat"]], "state": state}


def fill_sheet(client: Client) -> dict[str, Any]:
    """A sheet with each of the deals that this release accepts."""
    contracts = [deal["contract"] for deal in SHEET_DEALS]
    rules = {"contracts": contracts, "order": "chosen", "chooser_doubles": True}
    opened = client.call("POST", "/api/sheets", {"players": PLAYERS, "rules": rules})
    path, token = f"/api/sheets/{opened['id']}", opened["token"]
    for deal in SHEET_DEALS:
        revision = client.call("GET", path)["revision"]
        edit = {"id": deal["contract"], "revision": revision, "action": "enter", "tally": deal}
        if not client.request("POST", f"{path}/edits", edit, token).is_success:
            print("Left out of the sheet, since it is refused:", deal)
    return {"token": token, "state": client.call("GET", path, token=token)}


if __name__ == "__main__":
    main()
