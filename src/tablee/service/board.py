"""The analysis board: one deal, whole or partly known, and what the coach makes of it.

Nothing is stored. A request holds its position, and asks for one search or a few.
"""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.bots import coach, make_bot
from tablee.bots.imagined import later_deal_of
from tablee.bots.knowledge import seeded_by
from tablee.cards import Card, sorted_hand
from tablee.errors import IllegalMove, TableeError
from tablee.games.barbu.deduction import Deduced, deduce
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import PlayerMove
from tablee.language.barbu.report import DealText, explain_deal
from tablee.language.errors import describe_error
from tablee.records import bridge
from tablee.service.advice import Advice, EstimateText, Verdict, advise, verdict_on, worded
from tablee.service.course import Moment, TrickRow, moments_of, rows_of

MAX_MOVES = 1_200  # ten players at domino, with nine passes for each card
CHOICES_A_REQUEST = 2  # `expert` makes two choices in about the time that one hint takes.


class BoardPosition(Struct, forbid_unknown_fields=True):
    players: list[str]
    rules: dict[str, Any] | str
    later_deal: LaterDeal
    hands: Annotated[list[list[Card]], Meta(description="As dealt. Any may be short, or empty.")]
    moves: Annotated[list[PlayerMove], Meta(max_length=MAX_MOVES)]
    goes_on: Annotated[
        bool, Meta(description="Whether a hidden hand that has just laid an ace lays again.")
    ] = False


class Course(Struct):
    later_deal: Annotated[LaterDeal, Meta(description="With its defaults filled in.")]
    has_chooser: bool
    pack: Annotated[list[Card], Meta(description="All the cards that are dealt.")]
    hands: Annotated[list[list[Card]], Meta(description="As dealt, as far as that is known.")]
    moments: Annotated[list[Moment], Meta(description="Before each move that holds, and after.")]
    rows: list[TrickRow]
    report: Annotated[DealText | None, Meta(description="Once the deal is over.")]
    refusal: Annotated[str | None, Meta(description="Of the first move that does not hold.")]
    may_go_on: Annotated[bool, Meta(description="Whether `goes_on` makes a difference.")]
    pbn: Annotated[str, Meta(description="Empty unless there are four players and one deck.")]


class TypedHands(Struct, forbid_unknown_fields=True):
    position: BoardPosition
    seat: Annotated[int, Meta(ge=0, description="Whose it is, if it is one hand.")]
    text: Annotated[str, Meta(max_length=bridge.MAX_TEXT)]


class LineWanted(Struct, forbid_unknown_fields=True):
    position: BoardPosition
    seats: Annotated[list[int], Meta(description="Those that the player has taken over.")]


def course(position: BoardPosition) -> Course:
    """Describe a deal up to its first illegal move, if it has one. It needs no search."""
    found, names = _deduced(position), position.players
    game, setup = found.game, found.game.setup
    dealt: BarbuView = game.rewound(1).view(None)
    is_bridge = game.players == 4 and setup.decks == 1
    return Course(
        later_deal=later_deal_of(dealt),
        has_chooser=dealt.chooser is not None,
        pack=setup.cards,
        hands=list(map(sorted_hand, found.known)),
        moments=moments_of(game, found.known, names),
        rows=rows_of(game),
        report=explain_deal(setup, game.reports[0], names) if game.reports else None,
        refusal=describe_error(found.refusal, names) if found.refusal else None,
        may_go_on=found.may_go_on,
        pbn=bridge.write_deal(found.known, setup.hand_size) if is_bridge else "",
    )


def read_hands(typed: TypedHands) -> list[list[Card]]:
    """The position's hands, with a typed hand or a PBN deal in their place."""
    position = typed.position
    if bridge.is_deal(typed.text):
        position.hands = bridge.read_deal(typed.text)
    else:
        hand = bridge.read_hand(typed.text)
        position.hands = [hand if s == typed.seat else old for s, old in enumerate(position.hands)]
    _deduced(position)
    return position.hands


def hint(position: BoardPosition) -> Advice:
    """A hint for the seat to act."""
    view = _view_to_act(_legal_so_far(position))
    _found, advice = advise(view, position.players, coach.hint)
    return advice


def verdict(position: BoardPosition) -> Verdict:
    """The coach's verdict on the last move, even if it was forced."""
    found = _legal_so_far(position)
    if not position.moves:
        raise TableeError("bad_field", field="moves")
    move = position.moves[-1]
    found.check_known(move.seat)
    view = found.game.rewound(len(position.moves)).view(move.seat)
    return verdict_on(coach.decision_in(view, move, len(position.moves)), view, position.players)


def open_figures(position: BoardPosition) -> list[EstimateText]:
    """Each move of the seat to act, played out on the real cards."""
    game = _fully_known(position)
    return worded(coach.with_open_hands(game), game.view(None), position.players)


def play_on(wanted: LineWanted) -> Iterator[PlayerMove]:
    """The next few moves of a line. `expert` stops at a seat that is taken over."""
    game, choices = _fully_known(wanted.position), 0
    while (legal := game.legal_moves()) and choices < CHOICES_A_REQUEST:
        if len(legal) > 1 and game.to_act in wanted.seats:
            return
        view = game.view(game.to_act)
        move = make_bot("expert", seeded_by(view)).choose(view)
        game.apply(move)
        choices += len(legal) > 1
        yield move


def _deduced(position: BoardPosition) -> Deduced:
    rules = Barbu.rules_from(position.rules)
    before = Barbu.from_later_deal(len(position.players), rules, position.later_deal)
    try:
        return deduce(before, position.hands, position.moves, position.goes_on)
    except IllegalMove as error:
        error.details["names"] = position.players
        raise


def _legal_so_far(position: BoardPosition) -> Deduced:
    """As `_deduced`, but an illegal move is refused."""
    found = _deduced(position)
    if found.refusal:
        raise found.refusal
    return found


def _view_to_act(found: Deduced) -> BarbuView:
    if (seat := found.game.to_act) is None:
        raise IllegalMove("deal_over")
    found.check_known(seat)
    return found.game.view(seat)


def _fully_known(position: BoardPosition) -> Barbu:
    """The position's game. It is refused unless every hand is known."""
    found = _legal_so_far(position)
    found.check_known(*range(len(position.players)))
    return found.game
