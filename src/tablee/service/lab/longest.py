"""A run's longest game, for the page to play back."""

import msgspec
from msgspec import structs

from tablee.language.events import describe_event
from tablee.language.lab import player_names
from tablee.service.lab.runs import TO_REPEAT, Run, play

MAX_FRAMES = 20_000


def longest_game(run: Run) -> bytes:
    """The longest game's record and `flips`, and an onlooker's view of its first moves."""
    record = play(run, run.games, patience=TO_REPEAT).longest()
    record.players = player_names(record.game)
    game, frames = record.game.rewound(0), []
    for move in record.game.moves[:MAX_FRAMES]:
        events = game.apply(move)
        view = structs.asdict(game.view(None))
        said = [describe_event(event, game, record.players) for event in events]
        frames.append({"view": view | {"rules": None}, "events": events, "said": said})
    found = {"players": record.players, "rules": game.rules, "record": record.to_json()}
    return msgspec.json.encode(found | {"flips": record.game.summary()["flips"], "frames": frames})
