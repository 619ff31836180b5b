"""What can be seen of a Bataille égyptienne."""

from tablee.cards import Card
from tablee.games.base import View
from tablee.games.egyptienne.rules import EgyptienneRules, combination
from tablee.games.moves import PlayerMove, Slap


class EgyptienneView(View, frozen=True, kw_only=True):
    """Packs and burnt cards are counts. `pile` has the turned cards, top last."""

    rules: EgyptienneRules
    packs: tuple[int, ...]
    pile: tuple[Card, ...]
    burnt: int
    to_act: int | None
    claimant: int | None
    chances: int  # left to the player who is to flip; 0 under a claim means "collect"
    mummies: tuple[int, ...]
    out: tuple[int, ...]
    rounds: int
    flips: int
    barred: tuple[int, ...] = ()  # after a false slap, they may not slap yet
    places: tuple[int, ...] = ()  # each seat's, from 1, once the game is over

    def obvious_move(self) -> PlayerMove:
        slaps = [move for move in self.legal if isinstance(move, Slap)]
        return slaps[0] if slaps and combination(self.pile, self.rules.slaps) else self.legal[0]
