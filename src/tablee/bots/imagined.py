"""From a seat's view back to a game: the deal so far, with the hidden cards put somewhere."""

from collections.abc import Sequence
from random import Random

from tablee.arguments import check_generator
from tablee.bots.knowledge import contract_of, contracts_open, history, setup_of, unseen
from tablee.bots.search import require_kernels
from tablee.cards import Card, letter_of, shuffled
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.scoresheet import LaterDeal, Scoresheet
from tablee.games.barbu.view import BarbuView, of_barbu
from tablee.games.moves import Choose, Deal, Double, Open, Pass, Play, PlayerMove, Trump


def sample_game(view: BarbuView, rng: Random) -> Barbu:
    """A game of which the seat has this same view. Any deal that fits the view is as likely.

    Its `moves` start at this deal, so it is no record.
    """
    view = of_barbu(view)
    check_generator(rng)
    if view.to_act is None:
        return Barbu.from_sheet(_sheet_before(view))
    if not history(view):
        return game_with(view, _any_hands(view, rng))
    require_kernels()
    from tablee.bots.search.sampler import even_sample  # NumPy and Numba wait until they are needed

    return game_with(view, even_sample(view, rng))


def later_deal_of(view: BarbuView) -> LaterDeal:
    """Where the match stood as this deal began."""
    owed = tuple(debts[view.declarer] for debts in _owed_before(view))
    return LaterDeal(view.declarer, contracts_open(view), owed)


def _owed_before(view: BarbuView) -> list[list[int]]:
    """The doubles owed as the deal began. One made of the declarer is taken to have been owed."""
    owed = list(map(list, view.owed))
    for seat, other in view.doubles:
        if owed and other == view.declarer:
            owed[seat][other] = min(view.rules.owed_doubles, owed[seat][other] + 1)
    return owed


def _sheet_before(view: BarbuView) -> Scoresheet:
    sheet, left = Scoresheet(setup_of(view)), contracts_open(view)
    for deal in view.deals:
        sheet.copy_in(sheet.rotation.turn, deal.contract, deal.scores)
    if (sheet.rotation.turn.declarer, sheet.rotation.remaining()) != (view.declarer, left):
        sheet.rotation.skip_to(view.declarer, left)  # this match began at a later deal
    for seat, debts in enumerate(_owed_before(view)):
        for declarer, count in enumerate(debts):
            sheet.set_debt(seat, declarer, count)
    return sheet


def game_with(view: BarbuView, hands: Sequence[Sequence[Card]]) -> Barbu:
    """A game that starts at this deal, in the view's position. `hands` are as they are now."""
    turns, dealt = history(view), list(map(list, hands))
    for seat, card in turns:
        if card:
            dealt[seat].append(card)
    game = Barbu.from_sheet(_sheet_before(view))
    game.apply(Deal(tuple(map(tuple, dealt))))
    while not game.card_play and (call := _next_call(game.view(game.to_act), view)):
        game.apply(call)
    for seat, card in turns:
        game.apply(Play(seat, card) if card else Pass(seat))
    return game


def _any_hands(view: BarbuView, rng: Random) -> list[list[Card]]:
    """Before the play, the hidden cards may lie anywhere."""
    hidden = list(shuffled(unseen(view), rng))
    return [
        list(view.hand) if seat == view.seat else [hidden.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]


def _next_call(now: BarbuView, goal: BarbuView) -> PlayerMove | None:
    """The choice, naming or double that leads from `now` towards `goal`; None once it is there."""
    seat = now.to_act
    assert seat is not None
    if (now.step, seat, now.doubles) == (goal.step, goal.to_act, goal.doubles):
        return None
    if now.step == "choosing":
        return Choose(seat, contract_of(goal).name)
    if now.step == "naming":
        return Trump(seat, goal.trumps) if goal.trumps else Open(seat, letter_of(goal.opening or 0))
    due = goal.doubles[len(now.doubles) :]
    return Double(*due[0]) if due and due[0][0] == seat else Pass(seat)
