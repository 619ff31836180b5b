"""One deal of Barbu, played as a match of its own from one seat."""

from typing import Any

from msgspec import Struct

from tablee.bots import make_bot
from tablee.bots.coach import check_finished
from tablee.bots.knowledge import seeded_by
from tablee.cards import Card
from tablee.games import AnyGame
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.rotation import has_chooser
from tablee.games.barbu.rules import BarbuRules
from tablee.games.moves import Deal, deal_starts


class LoneDeal(Struct, frozen=True):
    """A link holds one, so this is a stored format. Seat 0 is the declarer."""

    rules: dict[str, Any]  # with one contract
    hands: tuple[tuple[Card, ...], ...]
    seat: int
    rivals: str  # the bot in each other seat

    def begin(self) -> Barbu:
        """With the cards dealt, and the contract settled."""
        game = Barbu(len(self.hands), BarbuRules.from_options(self.rules))
        game.apply(Deal(self.hands))
        if game.view(0).step == "choosing":
            game.apply(game.legal_moves(0)[0])
        return game

    def play_one_move(self, game: Barbu, bot: str) -> None:
        """With `bot` in the seat. The rivals answer as they do at a table with these cards."""
        view = game.view(game.to_act)
        name = bot if view.seat == self.seat else self.rivals
        game.apply(make_bot(name, seeded_by(view)).choose(view))


def taken_from(game: AnyGame, deal_index: int, seat: int, rivals: str) -> LoneDeal:
    """A finished deal, and no other: the hands of one that is being played are secret."""
    contract = check_finished(game, deal_index, seat)[deal_index].contract
    assert isinstance(game, Barbu)
    dealt = game.moves[deal_starts(game.moves)[deal_index]]
    assert isinstance(dealt, Deal)
    declarer = game.reports[deal_index].turn.declarer
    hands = dealt.hands[declarer:] + dealt.hands[:declarer]
    return LoneDeal(_rules_for(contract, game.rules), hands, (seat - declarer) % len(hands), rivals)


def _rules_for(contract: str, rules: BarbuRules) -> dict[str, Any]:
    """Without the other contracts, or the debts that a whole match has time to pay."""
    options = rules.to_options()
    options |= {
        "contracts": [contract],
        "order": "chosen" if has_chooser(rules) else "fixed",
        "in_a_row": False,
        "owed_doubles": 0,
        "sweep": [name for name in rules.sweep if name == contract],
        "own": {name: own for name, own in options.get("own", {}).items() if name == contract},
    }
    return BarbuRules.from_options(options).to_options()
