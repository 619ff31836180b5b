"""A group's past: its figures, its list of games, and what is put in it or taken out."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, structs

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.groups.feats import Feat, feats_of
from tablee.groups.ledger import Draft, Ledger, unix_ms
from tablee.groups.results import Result, with_current_names
from tablee.groups.seasons import Season
from tablee.groups.standings import Duel, Standing, chart_of, duels_of, fewest_games
from tablee.service.groups.games import GroupGames
from tablee.tables.work_queue import SLOW_WORK

_MEMBERS_CHARTED = 6
_RESULTS_A_PAGE = 30

SeasonAsked = Annotated[int | Literal["all"], Meta(description="A season's `start`, or `all`.")]


class Figures(Struct):
    standings: list[Standing]
    fewest_games: int
    chart: Annotated[
        dict[str, list[tuple[int, float]]],
        Meta(description="For the first few, and `member`: the score after so many games."),
    ]
    duels: Annotated[list[Duel], Meta(description="Those of `member`.")]
    feats: list[Feat]
    games: Annotated[dict[str, int], Meta(description="How many of each game count.")]


class PastGames(Struct):
    results: Annotated[list[Result], Meta(description="The latest first.")]
    more: Annotated[int, Meta(description="How many earlier ones there are.")]


class Striking(Struct, forbid_unknown_fields=True):
    is_struck: bool


class GroupHistory:
    def __init__(self, games: GroupGames) -> None:
        self._games, self._ledgers = games, games.ledgers

    async def figures(
        self,
        group_id: str,
        token: str | None,
        game: str = Barbu.name,
        season: SeasonAsked = "all",
        member: str = "",
    ) -> Figures:
        """One game's standings, chart and records, and a member's head to head."""
        ledger = await self._games.for_member(group_id, token)
        wanted = _season(ledger, season)
        return await SLOW_WORK.run_python(_figures, ledger, game, wanted, member, topic=group_id)

    async def results(
        self,
        group_id: str,
        token: str | None,
        game: str = "",
        season: SeasonAsked = "all",
        skip: Annotated[int, Meta(ge=0)] = 0,
    ) -> PastGames:
        """Thirty finished games, after skipping the latest `skip`."""
        ledger = await self._games.for_member(group_id, token)
        results = ledger.results_in(_season(ledger, season))
        wanted = [one for one in reversed(results) if game in ("", one.game)][skip:]
        shown = [with_current_names(ledger.group, one) for one in wanted[:_RESULTS_A_PAGE]]
        return PastGames(shown, len(wanted) - len(shown))

    async def strike(
        self, group_id: str, game_id: str, token: str | None, wanted: Striking
    ) -> None:
        """Strike a game out, or let it count again. It stays in the history."""

        def edit(draft: Draft) -> None:
            draft.group.require_organiser(token)
            if not (result := draft.before.result(game_id)):
                raise TableeError("no_such_result")
            draft.written.append(structs.replace(result, is_struck=wanted.is_struck))

        await self._ledgers.change(group_id, edit)

    async def put_away(self, group_id: str, game_id: str, token: str | None) -> None:
        """Take a game off the list of those under way. A table is closed, and a sheet is kept."""
        await self._games.authenticate(group_id, token)
        ledger, games = await self._games.catch_up(group_id, only=game_id)
        if not (game := games.get(game_id)):
            return
        if not game.may_be_put_away_by(ledger.group.authenticate(token), ledger.group):
            raise TableeError("organiser_only")
        await self._games.put_away(ledger, game)


def _season(ledger: Ledger, start: int | Literal["all"]) -> Season | None:
    """The season that includes this time, since a season may have been joined to another."""
    if start == "all":
        return None
    seasons = ledger.seasons(unix_ms())
    return next((one for one in seasons if one.has(start)), seasons[0])


def _figures(ledger: Ledger, game: str, season: Season | None, member: str) -> Figures:
    group, counted = ledger.group, ledger.counted_by_game(season)
    results, standings = counted.get(game, []), ledger.standings(season).get(game, [])
    charted = [
        one.member
        for rank, one in enumerate(standings)
        if rank < _MEMBERS_CHARTED or one.member == member
    ]
    return Figures(
        standings,
        fewest_games(standings),
        chart_of(group, results, charted),
        duels_of(group, results, member),
        feats_of(group, results),
        {name: len(games) for name, games in counted.items()},
    )
