"""How Barbu's options depend on each other."""

from tablee.games.barbu.contracts import CLASSIC, names_hearts
from tablee.games.barbu.rotation import has_chooser, is_by_all
from tablee.games.barbu.setup import Setup

REMEDIES: dict[str, dict[str, object]] = {
    "no_contracts": {"contracts": CLASSIC},
    "two_decks_need_six": {"decks": None},
    "tarot_king_needs_two_decks": {"tarot_king": False, "decks": None},
    "doubling_needs_chooser": {"chooser_doubles": False, "order": "chosen"},
    "two_kinds_of_doubling": {"chooser_doubles": False, "doubling": "none"},
    "rank_not_in_deck": {"domino_start": "first-card"},
    "domino_points": {"points": {"domino": None}},
}


def idle_options(setup: Setup) -> set[str]:
    rules, contracts = setup.rules, setup.contracts.values()
    of_tricks = [contract for contract in contracts if contract.played_as == "tricks"]
    has_domino = len(of_tricks) < len(contracts)
    has_doubling = rules.doubling != "none"
    acts = {
        "decks": setup.players > 5,
        "tarot_king": setup.players > 5,
        "in_a_row": is_by_all(rules),
        "chooser_leads": has_chooser(rules),
        "heart_lead": any(names_hearts(contract.charges) for contract in of_tricks),
        "stop_early": any(contract.can_stop_early for contract in of_tricks),
        "trumping": any(contract.trumps for contract in of_tricks),
        "domino_start": has_domino,
        "domino_ace": has_domino,
        "redoubles": has_doubling,
        "owed_doubles": has_doubling,
        "undoubled": has_doubling and any(contract.is_penalty for contract in of_tricks),
    }
    return {name for name, has_effect in acts.items() if not has_effect}
