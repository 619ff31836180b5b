"""What the pages need before a game: the catalogue, rules in words, and rules files."""

import io
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee import kernels
from tablee.bots import warmup
from tablee.games import GAMES, new_game
from tablee.records.files import read_text
from tablee.records.rules_file import MAX_RULES_FILE, parse_rules
from tablee.service.catalogue import GameText, TableText, describe_game, describe_table

GameName = Annotated[str, Meta(examples=list(GAMES))]


class RulesQuestion(Struct, forbid_unknown_fields=True):
    game: GameName
    seats: int | None = None
    rules: dict[str, Any] | str = {}


def list_games() -> list[GameText]:
    """Each game, with its options and presets."""
    if kernels.are_available():
        warmup.start()  # someone is choosing a game, and will soon want bots
    return [describe_game(name) for name in GAMES]


def explain_rules(question: RulesQuestion) -> TableText:
    """Check rules, and put them in words."""
    return describe_table(new_game(question.game, question.seats, question.rules))


def read_rules_file(file: bytes) -> dict[str, dict[str, Any]]:
    """Each game's options."""
    by_game = parse_rules(read_text(io.BytesIO(file), MAX_RULES_FILE))
    return {game: rules.to_options() for game, rules in by_game.items()}
