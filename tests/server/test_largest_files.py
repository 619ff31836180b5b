"""The largest files that Tablée can write are within the limits of what it reads."""

import io
import json
from random import Random

import pytest

from tablee import Barbu, BarbuRules, Double, Record
from tablee.games.barbu.charges import THINGS
from tablee.games.barbu.contracts import BUILT_IN, OF_TRICKS
from tablee.games.barbu.own import MAX_NAME, MAX_OWN, MAX_TITLE
from tablee.language.player_names import MAX_NAME as MAX_PLAYER_NAME
from tablee.records.rules_file import format_rules
from tablee.scorepad.files.export import write_sheet
from tablee.scorepad.files.reading import read_sheet
from tablee.scorepad.pad import MAX_DEALS, Line, Pad
from tablee.scorepad.tally import Tally

NAMES = [str(seat).ljust(MAX_PLAYER_NAME, "🂡") for seat in range(10)]
OWN = {
    f"{number:02}".ljust(MAX_NAME, "x"): {
        "title": f"{number:02}".ljust(MAX_TITLE, "🂡"),
        "points": dict.fromkeys(THINGS, -100_000),
    }
    for number in range(MAX_OWN)
}
RULES = BarbuRules(
    contracts=[*BUILT_IN, *OWN],
    own=OWN,
    must_shed=[*OF_TRICKS, *OWN],
    sweep=[*OF_TRICKS, *OWN],
    sweep_points=dict.fromkeys([*OF_TRICKS, *OWN], -100_000),
    order="chosen-by-all",
    doubling="club",
    tarot_king=True,
    stop_early=False,
)


def longest_match():
    """Ten players declare every contract, and make every double."""
    game, rng = Barbu(10, RULES), Random(1)
    while not game.is_over:
        legal = game.legal_moves()
        double = next((move for move in legal if isinstance(move, Double)), None)
        game.apply(game.draw_chance(rng) or double or legal[0])
    return game


def test_the_largest_rules_file_is_read(client):
    answer = client.http.post("/api/rules/file", content=format_rules(RULES).encode("utf-16"))
    assert answer.json() == {"barbu": RULES.to_options()}


@pytest.mark.slow
def test_the_longest_match_opens_even_indented_and_so_does_its_sheet(client):
    game = longest_match()
    indented = json.dumps(json.loads(Record(game, NAMES).to_json()), indent=4)
    opened = client.http.post("/api/records", content=indented).json()
    assert len(opened["deals"]) == 10 * len(RULES.contracts)

    played = [one for one in game.reports if one.contract != "domino"]
    lines = [
        Line(one.turn.dealer, Tally(one.contract, one.counts, [], one.doubles)) for one in played
    ]
    fine = Tally(
        "",
        doubles=max((one.doubles for one in played), key=len),
        points=[-1e9] * 10,
        title="Amende",
    )
    lines += [Line(0, fine) for _ in range(MAX_DEALS - len(lines))]
    pad = Pad(NAMES, RULES.to_options(), "", lines)
    exported = write_sheet(pad, whole=True).encode()
    assert read_sheet(io.BytesIO(exported)).totals() == list(pad.scoresheet().totals)
    imported = client.http.post("/api/sheets/import/preview", content=exported).json()
    assert len(imported["sheet"]["deals"]) == MAX_DEALS
