"""How hard each searching bot thinks, and how it imagines the others."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Method:
    playouts: int  # for a decision with 52 cards; a larger pack gets fewer, and longer, ones
    skilled: float = 0  # the chance that a rival plays the learned policy, and not `baseline`
    slips: float = 0  # the chance of a random move in a playout
    noise: float = 1  # the chance that a move seen was random; at 1, play tells only what it proves
    chain_steps: int = 10  # swaps of hidden cards that are tried between two samples
    drop_behind: float | None = None  # a move this many standard errors behind is dropped


METHODS = {
    "strong": Method(playouts=4000, slips=0.15),
    "expert": Method(playouts=10_000, skilled=0.7, slips=0.05, noise=0.15, drop_behind=3),
}
