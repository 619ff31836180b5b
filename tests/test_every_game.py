"""A game that is in `GAMES` is in every layer. Each test fails for one that its layer forgets."""

import asyncio
import json
import re
from pathlib import Path

import pytest

import tablee
from tablee import Record, make_bot, new_game, simulate, speaking
from tablee.bots import BOTS
from tablee.cli import main
from tablee.games import GAMES, presets
from tablee.games.settling import settled
from tablee.language import LANGUAGES
from tablee.language.events import describe_event
from tablee.service.catalogue import describe_game, describe_table
from tablee.service.opening import NewTable
from tablee.service.service import Service
from tablee.tables.memory_store import MemoryStore
from tests.games.test_properties import hidden_places, shown_cards
from tests.helpers import play_out
from tests.strategies import TABLES

PACKAGE = Path(tablee.__file__).parent
DOCS = Path(__file__).parents[1] / "docs"

pytestmark = pytest.mark.parametrize("name", GAMES)


def test_it_describes_itself(name):
    game = play_out(new_game(name), moves=20)
    low, high = game.player_range
    assert (game.name, len(game.standings)) == (name, game.players)
    assert low <= game.default_players <= high
    assert game.timing in ("turns", "together", "real-time")
    assert game.counts in ("points", "cards")
    assert game.has_choices in (True, False)
    assert game.usual_pace_ms > 0
    if game.counts == "cards":
        assert {"rounds", "flips"} <= game.summary().keys()
        assert game.view(None).flips == game.summary()["flips"]


def test_it_is_public_and_documented(name):
    game, library = new_game(name), (DOCS / "library.md").read_text("utf-8")
    view = game.view(None)
    classes = {type(thing).__name__ for thing in (game, game.rules, view)}
    assert classes <= set(tablee.__all__)
    assert {one for one in classes if f"`{one}`" not in library} == set()
    section = library.partition(f"### `{type(view).__name__}`")[2].partition("\n#")[0]
    own_fields = set(view.__struct_fields__) - {"seat", "legal", "rules"}
    assert {field for field in own_fields if f"`{field}`" not in section} == set()


def test_the_property_tests_draw_it(name):
    assert name in TABLES
    game = play_out(new_game(name), moves=3)
    assert len(hidden_places(game)) + len(shown_cards(game)) == len(game.cards)


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_options_presets_rules_and_events_have_words(name, language):
    assert "classic" in presets(name)
    with speaking(language):
        for preset in describe_game(name).presets:
            game = new_game(name, preset.players, preset.rules)
            assert describe_table(game).sections
            names = [f"P{seat}" for seat in range(game.players)]
            for move in play_out(game.rewound(0), moves=600).moves:
                assert all(describe_event(event, game, names) for event in game.apply(move))


def test_it_is_explained_and_simulated_with_the_most_players(name):
    kind = GAMES[name]
    game = settled(kind, kind.player_range[1], kind.rules_type())[0]
    assert describe_table(game).cards == len(game.cards)
    assert len(simulate(game, 3, seed=1).summary()["wins"]) == game.players


def test_its_record_replays(name):
    game = play_out(new_game(name), moves=200)
    assert Record.from_json(Record(game, ["-"] * game.players).to_json()).game.moves == game.moves


def test_every_bot_plays_it(name):
    game = play_out(new_game(name), moves=1)
    for bot in BOTS:
        assert make_bot(bot).choose(game.view(game.to_act)) in game.legal_moves()


def test_it_is_simulated(name):
    assert sum(simulate(new_game(name), 3, seed=1).summary()["endings"].values()) == 3


def test_the_terminal_plays_it(name, tmp_path):
    path = tmp_path / "game.json"
    assert main(["play", name, "--watch", "--seed", "2", "--record", str(path)]) == 0
    assert json.loads(path.read_text("utf-8"))["game"] == name


def test_a_live_table_plays_it(name):
    async def moves_played():
        service, seats = Service(MemoryStore()), GAMES[name].default_players
        bots = {str(seat): "baseline" for seat in range(seats)}
        table = await service.opening.open(NewTable(name, seats, bots=bots, pace_ms=0))
        async with asyncio.timeout(60):
            while (state := await service.tables.state(table.id, None)).version < 8:
                await asyncio.sleep(0.01)
        await service.close()
        return state.game

    assert asyncio.run(moves_played()) == name


def test_the_pages_draw_it(name):
    registry = (PACKAGE / "web" / "games" / "index.js").read_text("utf-8")
    assert re.search(rf"^  {name}: {{\s*Table: ", registry, re.MULTILINE)
