import pytest

from scripts.preset_minutes import measure, table_sizes
from tablee.games import GAMES, presets
from tablee.games.preset_options import PRESET_PLAYERS
from tablee.records.preset_minutes import preset_minutes


@pytest.mark.parametrize("game", GAMES)
def test_each_preset_lasts_as_long_as_it_says(game):
    kind, stored = GAMES[game], preset_minutes()[game]
    assert stored.keys() == presets(game).keys(), "run scripts/preset_minutes.py"
    for preset, minutes in stored.items():
        assert list(minutes) == list(table_sizes(game))
        # A game for points is measured by the Python rules, too slowly to try every table.
        usual = PRESET_PLAYERS.get(preset, kind.default_players)
        for players in minutes if kind.counts == "cards" else [usual]:
            assert minutes[players] == measure(game, preset, players), (preset, players)
