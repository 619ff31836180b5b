"""How a bot slaps: as a person does, a little late, and not always rightly."""

from dataclasses import dataclass
from random import Random

from tablee.games.egyptienne import EgyptienneView, combination
from tablee.games.moves import Slap

FASTEST_MS = 220  # nobody tells a pair from two other cards sooner


@dataclass(frozen=True)
class Reflexes:
    median_ms: int
    misses: float  # the share of good slaps that go unnoticed
    slips: float  # the share of other cards that are slapped all the same

    def reaction_ms(self, view: EgyptienneView, rng: Random) -> int | None:
        """How soon after the top card was turned this seat slaps it, if it does."""
        if not any(isinstance(move, Slap) for move in view.legal):
            return None
        good = combination(view.pile, view.rules.slaps)
        if rng.random() >= (1 - self.misses if good else self.slips):
            return None
        # Human reaction times have a floor and a long slow tail.
        delay = (self.median_ms - FASTEST_MS) * min(rng.lognormvariate(0, 0.35), 2)
        return round(FASTEST_MS + delay)


REFLEXES = {
    "casual": Reflexes(900, misses=0.25, slips=0.03),
    "strong": Reflexes(620, misses=0.1, slips=0.015),
    "expert": Reflexes(420, misses=0.04, slips=0.007),
}
REFLEXES |= {"random": REFLEXES["casual"], "baseline": REFLEXES["strong"]}
