"""What a Barbu player is shown: the table, a hand, and the score grid."""

from collections.abc import Sequence

from rich import box
from rich.cells import cell_len, set_cell_size
from rich.table import Table
from rich.text import Text

from tablee.cards import Card
from tablee.cli.terminal.screen import Screen, paint
from tablee.cli.terminal.sitting import Sitting
from tablee.games.barbu.setup import setup_for
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Play, PlayerMove
from tablee.language import _, number
from tablee.language.barbu.contracts import contract_cost, contract_title
from tablee.language.names import card_label, printable, rank_index


def stakes(sitting: Sitting, contract: str) -> str:
    return contract_cost(setup_for(sitting.game.players, sitting.game.rules).contracts[contract])


def title_of(sitting: Sitting, contract: str) -> str:
    return printable(contract_title(contract, sitting.game.rules))


def show_turn(sitting: Sitting, view: BarbuView) -> list[PlayerMove]:
    """Show all that bears on this move, and return the numbered choices in their order."""
    screen = sitting.screen
    screen.say()
    if view.step == "choosing":
        _show_hand(screen, view.hand, [])
        choices = [move for move in view.legal if isinstance(move, Choose)]
        for place, move in enumerate(choices, 1):
            title = title_of(sitting, move.contract)
            screen.say(f"{place}  {title} ({stakes(sitting, move.contract)})", indent=1)
        return [*choices]

    assert view.contract
    screen.say(f"{title_of(sitting, view.contract)} ({stakes(sitting, view.contract)})", "dim")
    if any(view.points):
        taken = zip(sitting.names, view.points, strict=True)
        screen.say(_("Points: {each}", each=" · ".join(f"{n} {p}" for n, p in taken)), "dim")
    if last := last_trick(sitting, view):
        screen.say(last, "dim")
    if view.tricks and view.tricks.current:
        cards = by_player(sitting.names, view.tricks.leader, view.tricks.current)
        screen.say(_("On the table: {cards}", cards=cards))
    if view.domino and view.domino.opening:
        screen.say(_("Series open with: {rank}", rank=rank_index(view.domino.opening)))
        for series in view.domino.series:
            screen.say(" ".join(map(card_label, series)), indent=2)
    plays = {move.card: move for move in view.legal if isinstance(move, Play)}
    playable = [card for card in dict.fromkeys(view.hand) if card in plays]
    screen.say()
    _show_hand(screen, view.hand, playable)
    return [plays[card] for card in playable]


def last_trick(sitting: Sitting, view: BarbuView) -> str:
    if not (view.tricks and view.tricks.taken):
        return ""
    trick = view.tricks.taken[-1]
    cards = by_player(sitting.names, trick.leader, trick.cards)
    return _("Last trick, to {name}: {cards}", name=sitting.names[trick.seat], cards=cards)


def by_player(names: Sequence[str], leader: int, cards: Sequence[Card]) -> str:
    names = [*names[leader:], *names[:leader]]
    return " · ".join(
        f"{card_label(card)} {name}" for card, name in zip(cards, names, strict=False)
    )


def _show_hand(screen: Screen, hand: Sequence[Card], playable: list[Card]) -> None:
    """Cards in rows that fit, with a number under each that may be played."""
    per_row = max(1, screen.console.width // 4)
    for start in range(0, len(hand), per_row):
        row = hand[start : start + per_row]
        screen.say("".join(f"{card_label(card):>4}" for card in row))
        numbers = (playable.index(card) + 1 if card in playable else "" for card in row)
        screen.say("".join(f"{n:>4}" for n in numbers).rstrip(), "green")


def show_scores(sitting: Sitting) -> None:
    """A row a deal and a column a player, in as many grids as the width calls for."""
    view: BarbuView = sitting.game.view(None)
    width = sitting.screen.console.width
    titles = [title_of(sitting, deal.contract) for deal in view.deals]
    title_width = min(max(map(cell_len, [_("Total"), *titles])), width // 3)
    names = [set_cell_size(name, 12).rstrip() for name in sitting.names]
    per_grid = max(1, (width - title_width - 2) // (max(6, *map(cell_len, names)) + 3))
    for start in range(0, len(names), per_grid):
        seats = range(start, min(start + per_grid, len(names)))
        grid = Table(box=box.SIMPLE, show_footer=True, pad_edge=False, show_edge=False)
        grid.add_column("", _("Total"), max_width=title_width)
        for seat in seats:
            grid.add_column(Text(names[seat]), number(view.scores[seat]), justify="right")
        for title, deal in zip(titles, view.deals, strict=True):
            scores = ("›" * (seat == deal.chooser) + number(deal.scores[seat]) for seat in seats)
            grid.add_row(paint(title), *scores)
        sitting.screen.say()
        sitting.screen.show(grid)
    if any(deal.chooser is not None for deal in view.deals):
        sitting.screen.say(_("› chose the contract"), "dim")
    sitting.screen.say()
