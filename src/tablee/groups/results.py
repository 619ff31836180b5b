"""A game's result, as a group keeps it. It is a copy, so it outlasts its table or its sheet."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct, structs

from tablee.games.barbu.contracts import SALAD, Contract, Counts
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.setup import Setup
from tablee.games.events import DealScored
from tablee.groups.group import GameKind, Group
from tablee.scorepad.pad import Pad
from tablee.scorepad.tally import Tally
from tablee.tables.table import Table

_BARBU = "KH"


class Player(Struct, frozen=True, omit_defaults=True):
    """One player's part in a game."""

    name: str
    place: int
    total: float  # his points, or his cards
    member: str | None = None  # None for a guest or a bot
    won: bool = False
    is_bot: bool = False
    had_stand_in: bool = False  # a bot played for him, to the end or for a while
    barbus: int = 0  # how often he paid for the king of hearts
    worst_salad: float | None = None  # as it was scored
    best_slap_ms: int | None = None


class Result(Struct, frozen=True, omit_defaults=True, tag="result"):
    id: str  # of its game
    kind: GameKind
    game: str
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=10)]
    at: int = 0  # when it first ended
    loss: int = -1  # the sign of a bad total
    flips: int = 0
    evening: str = ""
    is_struck: bool = False  # by the organiser
    is_withdrawn: bool = False  # its sheet is no longer finished
    is_from_file: bool = False  # so its table or its sheet is somewhere else

    @property
    def counts(self) -> bool:
        return not (self.is_struck or self.is_withdrawn)


def with_current_names(group: Group, result: Result) -> Result:
    """The result, with each member under the id and the name that he has today."""
    players = []
    for player in result.players:
        member = group.current_id(player.member)
        name = group.members[member].name if member else player.name
        players.append(structs.replace(player, member=member, name=name))
    return structs.replace(result, players=tuple(players))


def result_of_table(table: Table) -> Result:
    """A table's result as things stand, even before the end."""
    settings, game = table.settings, table.history.game
    players = []
    for number, (seat, place) in enumerate(zip(settings.seats, game.places, strict=True)):
        is_person = bool(seat.token_digest)
        had_stand_in = is_person and (seat.had_stand_in or bool(seat.bot))
        is_his_own = is_person and not had_stand_in
        players.append(
            Player(
                settings.names[number],
                place,
                game.standings[number],
                seat.member,
                won=number in game.winners,
                is_bot=bool(seat.bot) and not is_person,
                had_stand_in=had_stand_in,
                best_slap_ms=table.history.tallies[number].best_ms if is_his_own else None,
            )
        )
    evening = settings.group.evening if settings.group else ""
    result = Result(table.id, "table", game.name, tuple(players), evening=evening)
    if not isinstance(game, Barbu):
        return structs.replace(result, flips=game.summary()["flips"])
    setup = game.setup
    kings = [_kings(setup.contracts[one.contract], one.counts) for one in game.reports]
    return _with_barbu(result, setup, game.view(None).deals, kings)


def result_of_sheet(sheet_id: str, pad: Pad) -> Result:
    """A sheet's result as things stand, even before the end."""
    assert pad.group
    setup, sheet = pad.setup(), pad.scoresheet()
    parts = zip(pad.players, sheet.places, sheet.totals, pad.group.seats(pad.players), strict=True)
    players = tuple(
        Player(name, place, total, member, won=place == 1) for name, place, total, member in parts
    )
    result = Result(sheet_id, "sheet", Barbu.name, players, evening=pad.group.evening)
    kings = [_kings_on_sheet(setup, line.tally) for line in pad.deals]
    return _with_barbu(result, setup, sheet.deals, kings)


def _with_barbu(
    result: Result, setup: Setup, deals: Iterable[DealScored], kings: list[Sequence[int]]
) -> Result:
    """Add what only Barbu has. `kings` has, for each deal, how many each seat paid for."""
    salads = [deal.scores for deal in deals if deal.contract == SALAD]
    worst = max if setup.loss > 0 else min
    players = (
        structs.replace(
            player,
            barbus=sum(taken[seat] for taken in kings if taken),
            worst_salad=worst((scores[seat] for scores in salads), default=None),
        )
        for seat, player in enumerate(result.players)
    )
    return structs.replace(result, players=tuple(players), loss=setup.loss)


def _kings(contract: Contract, counts: Counts) -> Sequence[int]:
    """How many kings of hearts each seat took; empty if the contract has no penalty for him."""
    named = (one for one in contract.charges if one.thing == _BARBU)
    return next((counts.get(one.key, ()) for one in named if one.price * contract.loss > 0), ())


def _kings_on_sheet(setup: Setup, tally: Tally) -> Sequence[int]:
    """Plain points show who took the king only if nothing else counted, and one player paid."""
    if not (contract := setup.contracts.get(tally.contract)):
        return ()
    if tally.points is None:
        return _kings(contract, tally.counts)
    paid = [int(points != 0) for points in tally.points]
    return paid if list(contract.prices) == [_BARBU] and sum(paid) == 1 else ()
