"""What the three games share: a list of moves, checked one by one, and an ending."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from copy import deepcopy
from random import Random
from typing import Any, ClassVar, Generic, Literal, Self, TypeAlias, TypeVar, cast

from msgspec import Struct, to_builtins

from tablee.arguments import builtin, require, texts, whole
from tablee.cards import RANK, Card, deal_out, shuffled
from tablee.errors import IllegalMove, RulesError, unknown_name
from tablee.games.events import Dealt, Ending, Event, GameEnded
from tablee.games.moves import Deal, Move, PlayerMove, Shuffle, as_recorded
from tablee.games.options import Rules
from tablee.games.preset_options import PRESETS, preset_key

# Who may move: one seat at a time; several, in any order; or anyone at any instant, the quickest
# winning.
Timing: TypeAlias = Literal["turns", "together", "real-time"]
# A game that counts cards is measured by its length: its summary has `rounds` and `flips`, and its
# view has `flips`.
Counted: TypeAlias = Literal["points", "cards"]
# A seat has one legal move, and the others know it, or must not learn it from how soon it comes.
Forced: TypeAlias = Literal["openly", "secretly"]

# Rules are given as options or as a preset's name. None stands for the default rules.
GivenRules: TypeAlias = Mapping[str, object] | str | None


class Drawn:
    """`print` shows it in text, and a notebook shows it with its cards."""

    __slots__ = ()

    def __str__(self) -> str:
        from tablee.language.pictures import picture_of

        return picture_of(self).as_text()

    def _repr_svg_(self) -> str:
        from tablee.language.pictures import picture_of

        return picture_of(self).as_svg()


class View(Drawn, Struct, frozen=True, kw_only=True):
    """All that one seat may know. `seat` is None for an onlooker."""

    seat: int | None
    legal: tuple[PlayerMove, ...]

    def __repr__(self) -> str:
        whose = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return f"<{type(self).__name__} of {whose}: {len(self.legal)} legal>"

    def obvious_move(self) -> PlayerMove:
        """What anyone would do, in a game that leaves nothing to choose."""
        return self.legal[0]

    def forced(self) -> Forced | None:
        """Whether a game of choices leaves this seat none, just now."""
        return None


RulesT = TypeVar("RulesT", bound=Rules)
ViewT = TypeVar("ViewT", bound=View)


class Game(Drawn, ABC, Generic[RulesT, ViewT]):
    """A game is its rules and the `moves` applied so far, chance included.

    It describes itself by the attributes below, so that no other layer needs to know its name.
    """

    name: ClassVar[str]
    default_players: ClassVar[int]
    player_range: ClassVar[tuple[int, int]]
    has_choices: ClassVar[bool]  # players decide something: bots differ, and a coach can help
    timing: ClassVar[Timing]
    counts: ClassVar[Counted]  # what `standings` are
    usual_pace_ms: ClassVar[int]  # how long a person needs to take in a move
    # For each refusal of its set-up, the options that could give way, and the value that each takes
    remedies: ClassVar[Mapping[str, Mapping[str, object]]] = {}
    rules_type: type[RulesT]

    def __init__(
        self,
        players: int | None = None,
        rules: RulesT | GivenRules = None,
        *,
        cards: Iterable[Card] | None = None,
    ) -> None:
        """`cards` replaces the deck, for a puzzle. A record of such a game does not replay."""
        self.players: int = self.default_players if players is None else builtin(players)
        self.rules = self.rules_from(rules)
        self.moves: list[Move] = []
        self.chance: Literal["deal", "shuffle"] | None = "deal"
        self.is_over = False
        self.ending: Ending | None = None
        self.winners: tuple[int, ...] = ()
        self._events: list[Event] = []
        self._given_cards = None if cards is None else _known_cards(cards)
        self.cards = self._set_up(self._given_cards)

    @classmethod
    def rules_from(cls, given: Rules | GivenRules) -> RulesT:
        """From a preset's name, however it is spelt, or from options. No file is ever read."""
        kind = cls.rules_type
        if isinstance(given, str):
            known, name = PRESETS[cls.name], preset_key(given)
            if name not in known:
                raise RulesError("bad_value", option="rules", **unknown_name(given, known))
            given = known[name]
        if given is None or isinstance(given, Mapping):
            return kind.from_options(given or {})
        require(isinstance(given, kind), cls.__name__, given, "rules")
        return cast(RulesT, given)

    @property
    @abstractmethod
    def standings(self) -> tuple[float, ...]:
        """Where each seat stands: its total of points, or its number of cards."""

    @property
    @abstractmethod
    def places(self) -> tuple[int, ...]:
        """Each seat's place from 1, as things stand. Equals share a place."""

    @property
    def has_slaps(self) -> bool:
        """Whether reflexes count, under these rules."""
        return False

    @property
    def can_loop(self) -> bool:
        """Whether these rules can make a game `endless`."""
        return False

    @property
    def idle_options(self) -> set[str]:
        """The options that have nothing to act on, at this table."""
        return set()

    def apply(self, move: Move) -> list[Event]:
        """Play a move and return what it caused. An `IllegalMove` changes nothing."""
        if self.is_over:
            raise IllegalMove("game_over")
        move = as_recorded(move)
        events: list[Event] = []
        self._events = events
        if isinstance(move, Deal):
            self._check_deal(move.hands)
            self.chance = None
            events.append(Dealt(tuple(map(len, move.hands))))
            self._deal(move.hands)
        elif not 0 <= move.seat < self.players:
            raise IllegalMove("no_such_seat", given=move.seat, last=self.players - 1)
        elif self.chance and move.type != self.chance:
            raise IllegalMove(f"{self.chance}_due")
        else:
            self._move(move)
        self.moves.append(move)
        return events

    def understood(self, move: Move) -> Move:
        """A move from a file or a client, with its names as this game has them."""
        return move

    def draw_chance(self, rng: Random) -> Move | None:
        """The deal or shuffle that is due, drawn from `rng` but not yet applied; else None."""
        if self.chance == "deal":
            return Deal(deal_out(shuffled(self.cards, rng), self.players))
        return None

    def legal_moves(self, seat: int | None = None) -> list[PlayerMove]:
        """The distinct moves open to one seat, or to all. There are none while chance is due."""
        if self.chance or self.is_over:
            return []
        moves = self._legal_moves()
        if seat is None:
            return moves
        seat = whole("seat", seat)
        return [move for move in moves if move.seat == seat]

    @property
    def to_act(self) -> int | None:
        """The seat that the game waits for (the first, if both flip); None if there is none."""
        return None if self.chance or self.is_over else self._turn()

    def view(self, seat: int | None) -> ViewT:
        """What a seat may see, or an onlooker if `seat` is None. Later moves do not change it."""
        if seat is None:
            return self._view(None, ())
        seat = whole("seat", seat)
        if not 0 <= seat < self.players:
            raise IllegalMove("no_such_seat", given=seat, last=self.players - 1)
        return self._view(seat, tuple(self.legal_moves(seat)))

    def summary(self) -> dict[str, Any]:
        """Where the game stands, as `tablee replay --json` prints it."""
        return {
            "ending": self.ending,
            "winners": list(self.winners),
            "chance": self.chance,
            "legal": to_builtins(self.legal_moves()),
        }

    def rewound(self, moves: int) -> Self:
        """A new game, as this one stood after its first `moves` moves."""
        game = self._anew()
        for move in self.moves[:moves]:
            game.apply(move)
        return game

    def copy(self) -> Self:
        """An independent game in the same position."""
        # Moves and rules are frozen, so the memo tells `deepcopy` to share them.
        memo = {id(self.moves): list(self.moves), id(self.rules): self.rules}
        return deepcopy(self, memo)

    def __repr__(self) -> str:
        awaited = f"{self.chance} due" if self.chance else f"seat {self.to_act} to act"
        state = self.ending or awaited
        return f"<{type(self).__name__}: {self.players} players, move {len(self.moves)}, {state}>"

    def _anew(self) -> Self:
        return type(self)(self.players, self.rules, cards=self._given_cards)

    @abstractmethod
    def _set_up(self, cards: list[Card] | None) -> list[Card]:
        """Check the table against the rules, clear it, and return the cards to deal."""

    @abstractmethod
    def _deal(self, hands: Sequence[Sequence[Card]]) -> None: ...

    @abstractmethod
    def _move(self, move: PlayerMove | Shuffle) -> None:
        """Raise `IllegalMove` before changing anything, or play the move."""

    @abstractmethod
    def _legal_moves(self) -> list[PlayerMove]: ...

    @abstractmethod
    def _turn(self) -> int: ...

    @abstractmethod
    def _view(self, seat: int | None, legal: tuple[PlayerMove, ...]) -> ViewT: ...

    def _check_players(self) -> None:
        low, high = self.player_range
        if not (isinstance(self.players, int) and low <= self.players <= high):
            raise RulesError("player_count", game=self.name, given=self.players, low=low, high=high)

    def _check_deal(self, hands: Sequence[Sequence[Card]]) -> None:
        if self.chance != "deal":
            raise IllegalMove("no_deal_due")
        if len(hands) != self.players or not all(hands):
            raise IllegalMove("bad_hands", count=self.players)
        check_same_cards((card for hand in hands for card in hand), self.cards)

    def _end(self, ending: Ending, winners: Iterable[int] = ()) -> None:
        self.is_over, self.chance = True, None
        self.ending, self.winners = ending, tuple(winners)
        self._events.append(GameEnded(ending, self.winners))


def _known_cards(given: Iterable[Card]) -> list[Card]:
    cards = texts("cards", sorted(given) if isinstance(given, Set) else given)
    if unknown := [card for card in cards if card not in RANK]:
        raise RulesError("unknown_card", given=unknown[0])
    return cards


def places_by(merits: Sequence[tuple[float, ...]]) -> tuple[int, ...]:
    """Each seat's place from 1, the greatest merit first. Equals share a place."""
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def check_same_cards(given: Iterable[Card], expected: Iterable[Card]) -> None:
    given, expected = sorted(given), sorted(expected)
    if given != expected:
        raise IllegalMove(
            "wrong_cards",
            missing=list((Counter(expected) - Counter(given)).elements()),
            extra=list((Counter(given) - Counter(expected)).elements()),
        )
