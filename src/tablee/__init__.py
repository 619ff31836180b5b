"""La Bataille, la Bataille égyptienne and le Barbu. `__all__` is the public library."""

from tablee.bots import Bot, make_bot
from tablee.bots.coach import hint, review_deal
from tablee.bots.contest import arena
from tablee.bots.imagined import sample_game
from tablee.errors import IllegalMove, RecordError, RulesError, TableeError
from tablee.games import events, new_game
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rules import BarbuRules, Points
from tablee.games.barbu.view import BarbuView
from tablee.games.base import Game
from tablee.games.bataille import Bataille, BatailleRules, BatailleView
from tablee.games.egyptienne import Egyptienne, EgyptienneRules, EgyptienneView
from tablee.games.moves import (
    Choose,
    Collect,
    Deal,
    Double,
    Flip,
    Move,
    Open,
    Pass,
    Play,
    Shuffle,
    Slap,
    Trump,
)
from tablee.language import speaking
from tablee.records.record import Record, read_record, read_records, write_record
from tablee.records.rules_file import read_rules, write_rules
from tablee.simulation import Simulation, simulate

__all__ = [
    "Barbu",
    "BarbuRules",
    "BarbuView",
    "Bataille",
    "BatailleRules",
    "BatailleView",
    "Bot",
    "Choose",
    "Collect",
    "Deal",
    "Double",
    "Egyptienne",
    "EgyptienneRules",
    "EgyptienneView",
    "Flip",
    "Game",
    "IllegalMove",
    "Move",
    "Open",
    "Pass",
    "Play",
    "Points",
    "Record",
    "RecordError",
    "RulesError",
    "Shuffle",
    "Simulation",
    "Slap",
    "TableeError",
    "Trump",
    "arena",
    "events",
    "hint",
    "make_bot",
    "new_game",
    "read_record",
    "read_records",
    "read_rules",
    "review_deal",
    "sample_game",
    "simulate",
    "speaking",
    "write_record",
    "write_rules",
]
