"""How hard each searching bot thinks, and how it imagines the others."""

from dataclasses import dataclass, replace

from tablee.cards import Card


@dataclass(frozen=True)
class Method:
    playouts: int  # for a decision with 52 cards; a larger pack gets fewer, and longer, ones
    skilled: float = 0  # the chance that a rival plays the learned policy, and not `baseline`
    slips: float = 0  # the chance of a random move in a playout
    noise: float = 1  # the chance that a move seen was random; at 1, play tells only what it proves
    chain_steps: int = 10  # swaps of hidden cards that are tried between two samples
    drop_behind: float | None = None  # a move this many standard errors behind is dropped
    doubt: float = 2  # a move that is behind by no more than this many is as good as the best
    reads_bids: bool = True
    plays_to_win: bool = False  # late in a match, and not for points
    open_hands: tuple[tuple[Card, ...], ...] = ()  # the real ones, to use in place of samples

    def for_coach(self) -> "Method":
        """The coach's figures are points, and all of them are shown, so it takes more care."""
        return replace(self, playouts=2 * self.playouts, drop_behind=6, doubt=2, plays_to_win=False)

    def for_open_hands(self, hands: tuple[tuple[Card, ...], ...]) -> "Method":
        """With nothing to sample, fewer playouts will do, and no move need be dropped."""
        careful = replace(self.for_coach(), playouts=self.playouts // 2, drop_behind=None)
        return replace(careful, skilled=1, open_hands=hands)

    def for_calls(self, cards: int) -> "Method":
        """Before the play there is none to read, and every playout is a whole deal.

        `baseline` misjudges what a hand is worth, so any bot plays it out with the learned policy.
        """
        playouts, steps = self.playouts // 2, cards // 3
        return replace(self, playouts=playouts, skilled=1, slips=0.02, noise=1, chain_steps=steps)


METHODS = {
    "strong": Method(playouts=4000, slips=0.15),
    "expert": Method(
        playouts=11_000,
        skilled=0.7,
        slips=0.02,
        noise=0.06,
        chain_steps=6,
        drop_behind=2.5,
        doubt=1,
        plays_to_win=True,
    ),
}
