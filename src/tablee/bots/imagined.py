"""From a seat's view back to a game: the deal so far, with the hidden cards put somewhere."""

from collections.abc import Sequence

from tablee.bots.knowledge import contract_of, contracts_open, history, unseen
from tablee.cards import Card, letter_of
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.scoresheet import LaterDeal
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Deal, Double, Open, Pass, Play, PlayerMove, Trump


def later_deal_of(view: BarbuView) -> LaterDeal:
    """Where the match stood as this deal began. A double of the declarer is taken as owed."""
    declarer, most = view.declarer, view.rules.owed_doubles
    owed = (
        min(most, debts[declarer] + ((seat, declarer) in view.doubles))
        for seat, debts in enumerate(view.owed)
    )
    return LaterDeal(declarer, contracts_open(view), tuple(owed))


def game_with(view: BarbuView, hands: Sequence[Sequence[Card]]) -> Barbu:
    """A game of this deal alone, in the view's position. `hands` are as they are now."""
    turns = history(view)
    dealt = (
        (*hand, *(card for player, card in turns if card and player == seat))
        for seat, hand in enumerate(hands)
    )
    game = Barbu.from_later_deal(len(hands), view.rules, later_deal_of(view))
    game.apply(Deal(tuple(dealt)))
    while call := _next_call(game.view(game.to_act), view):
        game.apply(call)
    for seat, card in turns:
        game.apply(Play(seat, card) if card else Pass(seat))
    return game


def any_hands(view: BarbuView) -> list[list[Card]]:
    """Before the play, the hidden cards may lie anywhere."""
    hidden = unseen(view)
    return [
        list(view.hand) if seat == view.seat else [hidden.pop() for _ in range(size)]
        for seat, size in enumerate(view.hand_sizes)
    ]


def _next_call(now: BarbuView, goal: BarbuView) -> PlayerMove | None:
    seat = now.to_act
    assert seat is not None
    is_there = (now.step, seat, now.doubles) == (goal.step, goal.to_act, goal.doubles)
    if is_there or now.step == "playing":
        return None
    if now.step == "choosing":
        return Choose(seat, contract_of(goal).name)
    if now.step == "naming":
        return Trump(seat, goal.trumps) if goal.trumps else Open(seat, letter_of(goal.opening or 0))
    due = goal.doubles[len(now.doubles) :]
    return Double(*due[0]) if due and due[0][0] == seat else Pass(seat)
