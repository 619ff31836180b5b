"""Barbu's scores in a terminal: the grid, a finished deal explained, and what is left to play."""

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.table import Table
from rich.text import Text

from tablee.cli.terminal.barbu_display import match_of, title_of
from tablee.cli.terminal.screen import paint
from tablee.cli.terminal.sitting import Sitting
from tablee.errors import TableeError
from tablee.games.barbu.rotation import is_by_all
from tablee.games.barbu.scoring import best_seats
from tablee.games.barbu.view import BarbuView
from tablee.language import _, number
from tablee.language.barbu.contracts import match_goal
from tablee.language.barbu.report import explain_deal


def show_report(sitting: Sitting, deal: int) -> None:
    """Where each score of a finished deal comes from. Deals count from 0."""
    screen, game = sitting.screen, match_of(sitting)
    if not 0 <= deal < len(game.reports):
        return screen.say(str(TableeError("deal_not_finished", number=deal + 1)), "yellow")
    told = explain_deal(game.setup, game.reports[deal], sitting.names)
    title = title_of(sitting, game.reports[deal].contract)
    screen.say(_("Scores of deal {n}, {contract}", n=deal + 1, contract=title), "bold")
    for note in told.notes:
        screen.say(note, "yellow")
    for name, seat in zip(sitting.names, told.seats, strict=True):
        tone = "" if not seat.score else "red" if seat.score * game.setup.loss > 0 else "green"
        screen.say(_labelled(name, _signed(seat.score)), tone, indent=2)
        for line in seat.lines:
            screen.say(_labelled(line.text, _signed(line.points)), "dim", indent=4)
    return None


def _labelled(label: str, text: str) -> str:
    return _("{label}: {text}", label=label, text=text)


def _signed(points: float) -> str:
    return "+" * (points > 0) + number(points)


def show_totals(sitting: Sitting) -> None:
    """The best first."""
    game = match_of(sitting)
    seats = sorted(range(game.players), key=lambda seat: game.scores[seat] * game.setup.loss)
    each = " · ".join(f"{sitting.names[seat]} {number(game.scores[seat])}" for seat in seats)
    sitting.screen.say(_labelled(_("Total"), each), "bold")


def show_scores(sitting: Sitting) -> None:
    """A row a deal and a column a player, in as many grids as the width calls for."""
    screen, game = sitting.screen, match_of(sitting)
    deals, width = game.view(None).deals, screen.console.width
    titles = [f"{n} {title_of(sitting, deal.contract)}" for n, deal in enumerate(deals, 1)]
    title_width = min(max(map(cell_len, [_("Total"), *titles])), width // 3)
    names = [set_cell_size(name, 12).rstrip() for name in sitting.names]
    figures = [number(score) for row in [game.scores, *(d.scores for d in deals)] for score in row]
    column_width = max(max(map(len, figures)) + 1, *map(cell_len, names)) + 3
    per_grid = max(1, (width - title_width - 2) // column_width)
    is_marked = is_by_all(game.rules) or any(deal.chooser is not None for deal in deals)
    leaders = best_seats(game.scores, game.rules) if deals else []
    for start in range(0, len(names), per_grid):
        seats = range(start, min(start + per_grid, len(names)))
        grid = Table(box=box.HORIZONTALS, show_footer=True, pad_edge=False, show_edge=False)
        grid.add_column("", _("Total"), max_width=title_width, overflow="fold")
        for seat in seats:
            total = Text(number(game.scores[seat]), "green" if seat in leaders else "")
            grid.add_column(Text(names[seat]), total, justify="right")
        for index, deal in enumerate(deals):
            marked = game.reports[index].turn.declarer if is_marked else None
            scores = ("›" * (seat == marked) + number(deal.scores[seat]) for seat in seats)
            grid.add_row(paint(titles[index]), *scores, end_section=_ends_group(sitting, index))
        screen.say()
        screen.show(grid)
    if deals and is_marked:
        has_chooser = deals[0].chooser is not None
        screen.say(_("› chose the contract") if has_chooser else _("› was the declarer"), "dim")
    screen.say(match_goal(game.rules), "dim")
    screen.say()


def _ends_group(sitting: Sitting, index: int) -> bool:
    """A long match is ruled off after each declarer's row of deals, or each round of the table."""
    rules = match_of(sitting).rules
    size = len(rules.contracts) if rules.in_a_row else len(sitting.names)
    return is_by_all(rules) and (index + 1) % size == 0


def show_contracts_left(sitting: Sitting) -> None:
    lists = match_of(sitting).contracts_left()
    if any(lists):
        sitting.screen.say(_("Still to play"), "bold")
    for seat, contracts in enumerate(lists):
        if titles := ", ".join(title_of(sitting, contract) for contract in contracts):
            line = _labelled(sitting.names[seat], titles) if len(lists) > 1 else titles
            sitting.screen.say(line, indent=2)


def show_owed_doubles(sitting: Sitting, view: BarbuView) -> None:
    names = sitting.names
    if any(map(any, view.owed)):
        sitting.screen.say(_("Doubles still owed"), "bold")
    for seat, row in enumerate(view.owed):
        if debts := ", ".join(f"{names[other]} ({n})" for other, n in enumerate(row) if n):
            sitting.screen.say(_("{name} to {debts}", name=names[seat], debts=debts), indent=2)
