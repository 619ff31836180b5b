"""What was played at a table of Barbu while a player was away."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.cards import Card
from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.events import CardPlayed, DealScored, Dealt, Event, GameEnded, TrickTaken
from tablee.games.taking_back import before_last_move
from tablee.language.events import describe_event
from tablee.tables.cache import TableCache
from tablee.tables.tokens import digest_if_given
from tablee.tables.work_queue import replaying


class Said(Struct, tag="said"):
    text: str


class Trick(Struct, tag="trick"):
    leader: int
    cards: tuple[Card, ...]
    taker: Annotated[int, Meta(description="Unless it is still being played.")] | None = None
    text: str = ""


class Scored(Struct, tag="scored"):
    deal: int


class Recap(Struct):
    version: int
    steps: list[Said | Trick | Scored]


class Recaps:
    def __init__(self, cache: TableCache) -> None:
        self._cache = cache

    async def recap(self, table_id: str, token: str | None, seen: int = 0) -> Recap:
        """What followed the version that a device has `seen`, or the seat's last choice."""
        live = await self._cache.find(table_id)

        async def look() -> Recap:
            seat, table = live.identify_player(digest_if_given(token)), live.table
            if not isinstance(game := table.history.game, Barbu):
                raise TableeError("barbu_only")
            # A stand-in's moves are no sign that he was there.
            chooser = [] if seen and table.settings.seats[seat].had_stand_in else [seat]
            names = table.settings.names
            steps = await replaying(table.version, _steps_since, game, names, chooser, seen)
            return Recap(table.version, steps)

        return await live.table.exclusively(look, fresh=True)


def _steps_since(
    game: Barbu, names: list[str], seats: list[int], seen: int
) -> list[Said | Trick | Scored]:
    """What followed the version `seen`, or else the last choice of `seats` if that is later.

    The player may have played on another device since, and so have seen more than this one has.
    """
    last_choice = before_last_move(game, seats, skip_forced=True) or 0
    start = min(max(seen, last_choice), len(game.moves))
    replay, steps = game.rewound(start), list[Said | Trick | Scored]()
    for move in game.moves[start:]:
        is_domino = replay.view(None).domino is not None
        for event in replay.apply(move):
            steps += _steps_for(event, replay, names, is_domino)
    tricks = game.view(None).tricks
    if tricks and tricks.current and start < len(game.moves) and not game.is_over:
        steps.append(Trick(tricks.leader, tricks.current))
    return steps


def _steps_for(
    event: Event, game: Barbu, names: list[str], is_domino: bool
) -> list[Said | Trick | Scored]:
    match event:
        case TrickTaken(taker, leader, cards):
            return [Trick(leader, cards, taker, describe_event(event, game, names))]
        case DealScored():
            return [Scored(len(game.reports) - 1)]
        case Dealt() | GameEnded():
            return []
        case CardPlayed() if not is_domino:  # it is shown in its trick
            return []
    return [Said(describe_event(event, game, names))]
