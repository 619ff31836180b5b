"""What the coach says, in no language. `bots/` works it out, and `language/` words it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.cards import Card
from tablee.games.moves import PlayerMove

# What speaks for a move.
Merit: TypeAlias = Literal[
    "forced", "alike", "same", "does_better", "no_reason",
    "sheds_points", "ducks_with_points", "leads_points", "offers_points", "spares_points",
    "ducks_penalty", "ducks_void", "ducks_danger", "ducks_suit", "ducks", "avoids_lead",
    "draws_out", "safe_lead", "stays_below", "can_be_beaten", "live_suit", "avoids_void",
    "takes_anyway", "takes_for_free", "high_before_the_end", "takes_now", "high_while_safe",
    "sheds_catcher", "sheds_winner", "ducks_high", "sheds_bare", "empties_suit", "shortens",
    "keeps_guard", "keeps_exit",
    "earns_card", "earns", "cashes", "trumps", "plays_master", "fights", "keeps_prize",
    "awaits_prize", "wins_cheaply", "gives_up", "saves_trump", "saves_high",
    "draws_trumps", "drives_out", "sets_up", "prepares_to_trump",
    "goes_for_sweep", "stops_sweep",
    "opens_near", "opens_behind", "opens", "ace", "lays_again", "waits",
    "works_towards", "leads_to_own", "holds_back", "frees_nothing",
    "names_trumps", "names_high_trumps", "names_solid_trumps", "names_few_trumps",
    "suits_hand", "suits_as_usual", "suits_least_badly", "doubles", "redoubles", "pays_a_double",
    "doubles_nobody", "redoubles_nobody", "doubles_no_more",
]  # fmt: skip
# What speaks against one. Of those that hold, the earliest here is given.
Fault: TypeAlias = Literal[
    "drops_sweep", "lets_sweep",
    "dead_suit", "takes_penalty", "takes_own", "keeps_points", "risks_penalty", "bares_penalty",
    "own_penalty", "gives_prize", "forgoes_prize", "into_void", "may_catch", "may_catch_suit",
    "keeps_catcher", "takes_trick", "risks_trick", "hoards_points", "misses_gain", "leaves_trumps",
    "too_low", "wastes_high", "spends_trump", "too_soon", "ducks_low", "unguards", "spends_exit",
    "keeps_high", "takes_lead", "lets_hide", "stays_long", "could_wait", "sets_up_nothing",
    "opens_far", "holds_up_less", "opens_few", "passes", "misses_ace", "frees", "neglects",
    "leaves_own", "fewer_trumps", "lower_trumps", "more_trumps",
    "suits_less", "missed_double", "wrong_double", "rash_double",
    "missed_redouble", "wrong_redouble", "rash_redouble", "does_worse",
]  # fmt: skip
# What is good in a hand for a contract, and what is bad.
Asset: TypeAlias = Literal[
    "guarded", "no_catcher", "low_in_suit", "few_high", "low_cards", "short_suit",
    "long_trumps", "high_cards", "near_opening", "few_ends",
]  # fmt: skip
Liability: TypeAlias = Literal[
    "exposed", "catcher", "high_in_suit", "too_high", "few_low",
    "short_trumps", "too_weak", "far_from_opening", "many_ends",
]  # fmt: skip
# What else is added to a reason: why a penalty is kept, what the calls tell, or what a call risks.
Remark: TypeAlias = Literal[
    "kept_for_sweep", "kept_unled", "kept_lowest", "kept_covered", "kept_for_doubled",
    "kept_guarded", "kept_low", "kept_at_risk",
    "leaves_to_doubled", "has_doubled", "has_chosen", "has_passed", "risks_own", "risks_catching",
]  # fmt: skip
Kind: TypeAlias = Merit | Fault | Asset | Liability | Remark


class Reason(Struct, frozen=True, omit_defaults=True):
    """A fact of the position, for a move or against it. Its `kind` says which fields matter."""

    kind: Kind
    card: Card | None = None  # the card that it is about
    other: Card | None = None  # a card that is avoided, kept or waited for
    count: int = 0
    points: int = 0  # the size of a loss or a gain; for a contract, the expected score
    later: int = 0
    against: int = 0  # what `count` is compared with
    suit: str | None = None
    rank: int | None = None
    seat: int | None = None
    also: "Reason | None" = None  # a second fact, for a second sentence


class Estimate(Struct, frozen=True):
    move: PlayerMove
    points: float  # the seat's expected score for the whole deal, with any doubling
    cost: float  # how much worse than the best move it is; 0 if the search cannot tell them apart
    later: float | None = None  # for a contract: the expected score if it is left for later


class Line(Struct, frozen=True):
    moves: tuple[PlayerMove, ...]  # everyone's, from the move that is compared to the deal's end
    score: float


class Example(Struct, frozen=True):
    """Two moves, each played out on the same imagined cards."""

    hands: tuple[tuple[Card, ...], ...]  # before either move
    better: Line
    worse: Line


class Hint(Struct, frozen=True):
    move: PlayerMove
    reason: Reason
    estimates: tuple[Estimate, ...]  # best first; none from a bot that does not search
    example: Example | None = None  # where the reason has no fact of the position to give


class Decision(Struct, frozen=True):
    index: int  # in `game.moves`, so that `game.rewound(index)` is the position
    played: PlayerMove
    best: PlayerMove
    cost: float
    reason: Reason  # for the best move
    estimates: tuple[Estimate, ...]
    fault: Reason | None = None  # what was wrong with the move played, if it has a cost
    example: Example | None = None  # where the reason or the fault has no fact to give


class Review(Struct, frozen=True):
    deal: int  # from 0
    seat: int
    contract: str
    score: float
    decisions: tuple[Decision, ...]  # in the order played, without the forced moves
