"""The course of a Barbu match at a table: its finished deals in words, and what is left to play."""

from tablee.errors import TableeError
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.scoring import NOBODY, takings_of
from tablee.language.barbu.report import DealText, explain_deal
from tablee.tables.table import Table


def finished_deal(table: Table, deal: int) -> DealText:
    game = _barbu_of(table)
    if not 0 <= deal < len(game.reports):
        raise TableeError("deal_not_finished", number=deal + 1)
    return explain_deal(game.setup, game.reports[deal], table.settings.names)


def contracts_left(table: Table) -> list[tuple[str, ...]]:
    return _barbu_of(table).contracts_left()


def deal_count(table: Table) -> tuple[int, int] | None:
    """In Barbu, how many deals have been played, and how many there are in all."""
    if not isinstance(game := table.history.game, Barbu):
        return None
    view = game.view(None)
    return len(view.deals), view.deals_in_all


def last_sweep(table: Table) -> int | None:
    """The seat that made a sweep in the last finished deal, if this is Barbu and one did."""
    if not isinstance(game := table.history.game, Barbu) or not game.reports:
        return None
    report = game.reports[-1]
    contract = game.setup.contracts[report.contract]
    taker = takings_of(game.players, 0, (), contract, report.counts).sole_taker
    return taker if contract.can_be_swept and taker != NOBODY else None


def _barbu_of(table: Table) -> Barbu:
    if not isinstance(game := table.history.game, Barbu):
        raise TableeError("barbu_only")
    return game
