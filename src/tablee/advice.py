"""What the coach says, in no language. `bots/` works it out, and `language/` words it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.cards import Card
from tablee.games.moves import PlayerMove

Kind: TypeAlias = Literal[
    "forced", "high_cards", "suits_hand",
    "sheds_points", "empties_suit", "sheds_winner", "discards",
    "ducks_with_points", "ducks", "gives_up",
    "earns", "cannot_be_beaten", "takes_for_free", "takes_anyway", "takes_now",
    "safe_lead", "leads_last_of_suit", "can_be_beaten",
    "opens", "ace", "leads_to_own", "frees_nothing", "frees", "holds_back", "waits",
    "names_trumps", "trumps", "doubles", "pays_a_double", "doubles_nobody",
]  # fmt: skip


class Reason(Struct, frozen=True, omit_defaults=True):
    """A fact of the position that speaks for a move. Its `kind` says which fields matter."""

    kind: Kind
    card: Card | None = None  # the card to play
    other: Card | None = None  # the card that it goes under, or the one that is kept
    count: int = 0
    points: int = 0
    later: int = 0


class Estimate(Struct, frozen=True):
    move: PlayerMove
    points: float  # the seat's expected score for the whole deal, with any doubling
    cost: float  # how much worse than the best move it is; 0 if the search cannot tell them apart
    later: float | None = None  # for a contract: the expected score if it is left for later


class Hint(Struct, frozen=True):
    move: PlayerMove
    reason: Reason
    estimates: tuple[Estimate, ...]  # best first; none from a bot that does not search


class Decision(Struct, frozen=True):
    index: int  # in `game.moves`, so that `game.rewound(index)` is the position
    played: PlayerMove
    best: PlayerMove
    cost: float
    reason: Reason  # for the best move
    estimates: tuple[Estimate, ...]
    fault: Reason | None = None  # what was wrong with the move played, if it has a cost


class Review(Struct, frozen=True):
    deal: int  # from 0
    seat: int
    contract: str
    score: float
    decisions: tuple[Decision, ...]  # in the order played, without the forced moves
