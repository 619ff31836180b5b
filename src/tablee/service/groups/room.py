"""A club evening as it stands: who sits where, who waits, and who is ahead."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from tablee.games.barbu.match import Barbu
from tablee.groups.draw import SMALLEST_TABLE
from tablee.groups.evening import DrawnTable, Evening, RoomPlace, room_ranking
from tablee.groups.group import Caller, GameKind
from tablee.groups.ledger import Ledger
from tablee.groups.results import Player, Result, with_current_names
from tablee.service.groups.games import GameNow
from tablee.service.groups.rules import fitted_rules


class RoomTable(Struct):
    id: Annotated[str, Meta(description="Of its game. Only a member is told.")] | None
    players: tuple[Player, ...]
    status: Annotated[str, Meta(description="`playing`, `ended`, `struck` or `abandoned`.")]
    deals: Annotated[tuple[int, int], Meta(description="Played, and in all.")] | None


class RoomState(Struct):
    name: Annotated[str, Meta(description="The group's.")]
    at: int
    kind: GameKind
    draws: int
    names: Annotated[dict[str, str], Meta(description="Of all who have been there, by id.")]
    present: list[str]
    waiting: Annotated[list[str], Meta(description="Present, and at no table of this round.")]
    may_reseat: bool
    rounds: list[list[RoomTable]]
    notes: Annotated[dict[int, list[str]], Meta(description="By size of table: what differs.")]
    ranking: Annotated[list[RoomPlace], Meta(description="With the games under way.")]
    member: str | None
    group: Annotated[str, Meta(description="Its id. Only a member is told.")] | None
    is_organiser: bool


class Room:
    def __init__(self, ledger: Ledger, evening: Evening, games: dict[str, GameNow]) -> None:
        """`games` are the group's that are under way."""
        self.ledger, self.group, self.evening, self.games = ledger, ledger.group, evening, games
        self._round = evening.rounds[-1] if evening.rounds else ()

    def _current_ids(self, members: tuple[str, ...]) -> list[str]:
        return list(dict.fromkeys(filter(None, map(self.group.current_id, members))))

    def members_at(self, table: DrawnTable) -> list[str]:
        return self._current_ids(table.members)

    @cached_property
    def present(self) -> list[str]:
        return list(filter(self.group.is_active, self._current_ids(self.evening.present)))

    def _result(self, table: DrawnTable) -> Result | None:
        """The table's result as things stand, or None if no deal has been scored."""
        if game := self.games.get(table.id):
            return game.result if game.deals and game.deals[0] else None
        result = self.ledger.result(table.id)
        return result if result and not result.is_withdrawn else None

    # Arriving late, and leaving

    @cached_property
    def loose_tables(self) -> list[DrawnTable]:
        """The tables of this round that may be drawn again: not begun, or put away."""

        def has_begun(table: DrawnTable) -> bool:
            game = self.games.get(table.id)
            return game.has_begun if game else self._result(table) is not None

        return [table for table in self._round if not has_begun(table)]

    def _seated(self, tables: list[DrawnTable]) -> set[str]:
        return {member for table in tables for member in self.members_at(table)}

    @property
    def waiting(self) -> list[str]:
        seated = self._seated([one for one in self._round if self._status(one) != "abandoned"])
        return [one for one in self.present if one not in seated]

    @property
    def to_reseat(self) -> list[str]:
        playing = self._seated([one for one in self._round if one not in self.loose_tables])
        return [one for one in self.present if one not in playing]

    @property
    def may_reseat(self) -> bool:
        open_tables = [table for table in self.loose_tables if table.id in self.games]
        has_a_gap = not self._seated(open_tables) <= set(self.present)
        return has_a_gap or (bool(self.waiting) and len(self.to_reseat) >= SMALLEST_TABLE)

    def in_their_places(self, drawn: list[DrawnTable]) -> list[DrawnTable]:
        """This round, with each loose table replaced by the new one that is most like it."""
        tables = []
        unplaced = [table for table in drawn if table not in self._round]
        for old in self._round:
            if old not in self.loose_tables or old in drawn:
                tables.append(old)
            elif unplaced:
                nearest = max(unplaced, key=lambda new: len({*new.members} & {*old.members}))
                tables.append(nearest)
                unplaced.remove(nearest)
        return tables + unplaced

    # What its page shows

    def state(self, caller: Caller | None) -> RoomState:
        evening = self.evening
        results = [one for one in map(self._result, evening.tables) if one and one.counts]
        ranking = room_ranking(self.group, results)
        known = {*self.present, *self._seated(evening.tables), *(one.member for one in ranking)}
        sizes = {len(table.members) for table in evening.tables}
        rounds = [[self._table(one, bool(caller)) for one in tables] for tables in evening.rounds]
        return RoomState(
            name=self.group.name,
            at=evening.at,
            kind=evening.kind,
            draws=evening.draws,
            names={one: self.group.members[one].name for one in sorted(known)},
            present=self.present,
            waiting=self.waiting,
            may_reseat=self.may_reseat,
            rounds=rounds,
            notes={size: fitted_rules(Barbu.name, evening.setup, size).notes for size in sizes},
            ranking=ranking,
            member=caller.member if caller and caller.member else None,
            group=self.ledger.id if caller else None,
            is_organiser=bool(caller and caller.is_organiser),
        )

    def _status(self, table: DrawnTable) -> str:
        if table.id in self.games:
            return "playing"
        if not (result := self._result(table)):
            return "abandoned"
        return "struck" if result.is_struck else "ended"

    def _table(self, table: DrawnTable, shows_id: bool) -> RoomTable:
        game = self.games.get(table.id)
        result = game.result if game else self._result(table)
        if result:
            players = with_current_names(self.group, result).players
        else:
            members = self.members_at(table)
            players = tuple(Player(self.group.members[one].name, 1, 0, one) for one in members)
        is_here = result and not result.is_from_file
        return RoomTable(
            table.id if shows_id and is_here else None,
            players,
            self._status(table),
            game.deals if game else None,
        )
