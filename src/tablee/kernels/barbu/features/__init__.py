"""What the learned policy sees of a move: small counts, from its own hand and public facts.

Each feature is a number below `VALUES`. A change here calls for `scripts/train_policy.py`.
"""

import numpy as np

from tablee.kernels.bits import count
from tablee.kernels.compiler import inlined

SHARED, OWN, VALUES = 19, 13, 101  # features of the position, and of each move

# The kinds of decision. In tricks, each has a twin for when what is left is worth having.
LEAD, FOLLOW, DISCARD = range(3)
SEEKING, DOMINO, DECISIONS = 3, 6, 7

_LEAST = np.minimum.outer(range(65), range(65)).astype(np.uint8)


@inlined
def up_to(cards: int, most: int) -> int:
    """How many there are, up to a limit. `min` would compile to a branch that is hard to guess."""
    return int(_LEAST[most, count(cards)])
