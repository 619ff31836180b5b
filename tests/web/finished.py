"""A device's finished games: reading them, and making many without playing them."""

import json
from random import Random

from tablee import Barbu, Record
from tests.helpers import play_out

NAMES = ["Zoé", "Hector", "Judith", "Lancelot"]
_IMPORT = """async (name) => {
  const main = document.querySelector("script[type=module]").src;
  return import(new URL(name, main));
}"""


def in_module(page, name, function, argument=None):
    """`function` is given that module of the pages, and the argument."""
    return page.evaluate(f"async (it) => ({function})(await ({_IMPORT})('{name}'), it)", argument)


def finished_on(page):
    return in_module(page, "history/store.js", "({ finished }) => finished.all()")


def add_finished(page, games):
    things = {}
    for game in games:
        line = dict(game, hasRecord=True)
        parts = {"game": {field: line.pop(field) for field in ("tokens", "host") if field in line}}
        parts |= {"record": line.pop("record"), "line": line}
        if "study" in line:
            parts["training"] = {"study": line.pop("study")}
        things |= {f"{kind}:{line['id']}": value for kind, value in parts.items()}
    add = """({ together }, text) => together(async (things) =>
      Object.entries(JSON.parse(text)).forEach((one) => things.set(...one)))"""
    in_module(page, "storage/things.js", add, json.dumps(things))


def made_up(count, lost=None):
    """Matches against `strong`, an hour apart, all with one record. `lost(number)` is a deal's."""
    game, rng = play_out(Barbu()), Random(0)
    record = json.loads(Record(game, NAMES, {"bots": dict.fromkeys("123", "strong")}).to_json())
    games = []
    for number in range(count):
        standings = rng.sample(range(60, 200, 5), 4)
        result = {"winners": [standings.index(min(standings))], "standings": standings}
        games.append(
            {"id": f"{number:016}", "kind": "table", "game": "barbu", "status": "ended"}
            | {"tokens": [f"{number:032}"], "host": f"{number:031}h", "seat": 0, "level": "strong"}
            | {"players": NAMES, "result": result, "at": 1.7e12 + number * 3.6e6, "record": record}
        )
        if lost:
            deals = {
                str(deal): {"contract": name, "title": name, "stake": 80, "lost": lost(number)}
                for deal, name in enumerate(game.rules.contracts)
            }
            games[-1]["study"] = {"next": None, "deals": deals, "puzzles": []}
    return games
