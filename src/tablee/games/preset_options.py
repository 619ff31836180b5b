"""The ready-made rules of each game, as a rules file would give them. `classic` comes first."""

from typing import Any

from tablee.games.options import plain

PRESET_PLAYERS = {"big-table": 6}  # the presets that are not for the default number of players

PRESETS: dict[str, dict[str, dict[str, Any]]] = {
    "barbu": {
        "classic": {},
        "all-contracts": {
            "contracts": [
                "tricks",
                "hearts",
                "queens",
                "barbu",
                "salad",
                "most-tricks",
                "first-last",
                "domino",
            ]
        },
        "big-table": {"decks": 2, "tarot_king": True},
        "chosen": {"order": "chosen"},
        "club": {
            "contracts": ["tricks", "hearts", "queens", "barbu", "last-two", "trumps", "domino"],
            "order": "chosen-by-all",
            "in_a_row": True,
            "chooser_leads": True,
            "winner": "highest",
            "heart_lead": "last-resort",
            "domino_start": "named",
            "domino_ace": "plain",
            "doubling": "club",
            "owed_doubles": 2,
            "points": {
                "trick": -2,
                "queen": -6,
                "king": -20,
                "second_last": -10,
                "last": -20,
                "domino": [45, 20, 5, -5],
            },
            "own": {"hearts": {"points": {"hearts": -2, "AH": -4}}},
        },
        "doubled": {"order": "chosen", "chooser_doubles": True},
        "family": {
            "contracts": ["tricks", "hearts", "queens", "barbu", "last-two", "trumps", "domino"],
            "order": "chosen-by-all",
            "chooser_leads": True,
            "winner": "highest",
        },
        "family-32": {
            "contracts": ["tricks", "hearts", "queens", "barbu", "last", "salad", "domino"],
            "order": "chosen-by-all",
            "chooser_leads": True,
            "winner": "highest",
            "deck": 32,
        },
        "family-short": {
            "contracts": ["tricks", "hearts", "queens", "barbu", "last-two", "salad", "domino"],
            "winner": "highest",
        },
    },
    "bataille": {
        "classic": {},
        "face-down": {"battle": "escalating"},
        "schoolyard": {"battle": "one-down", "winnings": "under-shuffled", "running_out": "loses"},
        "short": {"battle": "one-down", "deck": 32, "max_rounds": 25},
    },
    "egyptienne": {
        "classic": {},
        "all-slaps": {"slaps": ["pair", "sandwich", "ten", "marriage"], "mummy": "always"},
        "beggar-my-neighbour": {"slaps": []},
        "big-table": {"decks": 2},
        "short": {"deck": 32},
    },
}


def preset_key(name: str) -> str:
    """A preset's name as `PRESETS` has it, however it was spelt."""
    return plain(name).replace(" ", "-")
