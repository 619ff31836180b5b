"""The eight contracts."""

from tablee.games.barbu.deal import Contract
from tablee.games.barbu.domino import DominoContract
from tablee.games.barbu.tricks import TrickContract

CONTRACTS: dict[str, Contract] = {
    "tricks": TrickContract(("trick",)),
    "hearts": TrickContract(("heart",), guards_hearts=True),
    "queens": TrickContract(("queen",)),
    "barbu": TrickContract(("king", "tarot_king"), guards_hearts=True),
    "salad": TrickContract(("trick", "heart", "queen", "king", "tarot_king"), guards_hearts=True),
    "most-tricks": TrickContract(("most_tricks",)),
    "first-last": TrickContract(("first", "last")),
    "domino": DominoContract(),
}
