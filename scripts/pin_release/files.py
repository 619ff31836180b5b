"""Records, a rules file, a sheet's exports, and links to deals."""

import json
from pathlib import Path
from random import Random
from typing import Any

import tablee
from tests.serving import Client

PLAYERS = ["Zoé", "Bo", "Cy", "Di"]
CLUB = {
    "contracts": ["queens", "trumps", "kings", "domino"],
    "order": "chosen",
    "doubling": "club",
    "deck": 32,
    "own": {"kings": {"title": "Pas de rois", "points": {"K": 20}}},
}
TABLES: dict[str, tuple[int, dict[str, Any]]] = {
    "barbu": (4, CLUB),
    "bataille": (3, {"battle": "escalating", "max_rounds": 30, "deck": 32}),
    "egyptienne": (2, {"slaps": [], "deck": 32}),
}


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


def write_exports(folder: Path, client: Client, sheet_id: str) -> None:
    for language in ("en", "fr"):
        for kind, whole in (("plain", "false"), ("whole", "true")):
            path = f"/api/sheets/{sheet_id}/csv?lang={language}&whole={whole}"
            (folder / f"{kind}-{language}.csv").write_bytes(client.request("GET", path).content)


def deal_links(client: Client, folder: Path) -> list[dict[str, Any]]:
    """A day's deal, and a link to each deal of the Barbu record, with the hand that each gives."""
    record = json.loads((folder / "records.jsonl").read_text("utf-8").splitlines()[0])
    wanted = [{"date": "2026-12-25"}]
    for deal in range(len(CLUB["contracts"])):
        played = {"record": record, "deal": deal, "seat": deal, "rivals": "casual"}
        wanted.append({"code": client.call("POST", "/api/training/codes", played)["code"]})
    links = []
    for one in wanted:
        opened = client.call("POST", "/api/training/deals", one | {"name": "Eva"})
        state = client.call("GET", f"/api/tables/{opened['id']}", token=opened["token"])
        offer = client.call("POST", "/api/training/offers", one)
        links.append({"wanted": one, "offer": offer, "hand": state["view"]["hand"]})
    return links
