"""What a Barbu player is shown on his turn: the terms of the deal, the table and his hand."""

from collections.abc import Sequence

from tablee.cards import Card, rank_of
from tablee.cli.terminal.screen import Screen
from tablee.cli.terminal.sitting import Sitting
from tablee.games.barbu.match import Barbu
from tablee.games.barbu.view import BarbuView
from tablee.games.moves import Choose, Double, Open, Pass, Play, PlayerMove, Trump
from tablee.language import _, ngettext
from tablee.language.barbu.contracts import contract_aim, contract_cost, contract_title, match_goal
from tablee.language.names import SUIT_SYMBOLS, card_label, listed, printable, rank_index, suit_name


def match_of(sitting: Sitting) -> Barbu:
    assert isinstance(sitting.game, Barbu)
    return sitting.game


def stakes(sitting: Sitting, contract: str) -> str:
    return contract_cost(match_of(sitting).setup.contracts[contract])


def title_of(sitting: Sitting, contract: str) -> str:
    return printable(contract_title(contract, sitting.game.rules))


def show_aim(sitting: Sitting, contract: str) -> None:
    game = match_of(sitting)
    sitting.screen.say(contract_aim(game.setup.contracts[contract]), "bold")
    sitting.screen.say(f"{stakes(sitting, contract)}. {match_goal(game.rules)}")


def show_terms(screen: Screen, view: BarbuView, names: Sequence[str], indent: int = 0) -> None:
    """What has been named, and who has doubled whom."""
    if view.trumps:
        screen.say(_("Trumps: {suit}", suit=_suit(view.trumps)), "bold", indent)
    if opening := view.domino.opening if view.domino else view.opening:
        screen.say(_("Series open with: {rank}", rank=rank_index(opening)), "bold", indent)
    for seat in dict.fromkeys(seat for seat, _other in view.doubles):
        screen.say(f"{names[seat]} {_calls(view.doubles, seat, names)}", "magenta", indent)


def _suit(suit: str) -> str:
    return f"{SUIT_SYMBOLS[suit]} {suit_name(suit)}"


def _calls(doubles: Sequence[tuple[int, int]], seat: int, names: Sequence[str]) -> str:
    doubled, redoubled = list[str](), list[str]()
    for place, (speaker, other) in enumerate(doubles):
        if speaker == seat:
            (redoubled if (other, seat) in doubles[:place] else doubled).append(names[other])
    if len(doubled) == len(names) - 1:
        return _("doubles everyone")
    calls = [_("doubles {names}", names=listed(doubled))] if doubled else []
    calls += [_("redoubles {names}", names=listed(redoubled))] if redoubled else []
    return ", ".join(calls)


def show_turn(sitting: Sitting, view: BarbuView) -> list[PlayerMove]:
    """Show all that bears on this move, and return the numbered choices in their order."""
    screen = sitting.screen
    screen.say()
    if view.contract:
        screen.say(f"{title_of(sitting, view.contract)} ({stakes(sitting, view.contract)})", "dim")
        show_terms(screen, view, sitting.names)
    if view.step == "playing":
        return _show_play(sitting, view)
    _show_hand(screen, view.hand, [])
    if ranks := [rank_index(rank_of(move.rank)) for move in view.legal if isinstance(move, Open)]:
        screen.say("  ".join(ranks), "green", indent=1)
        return []
    choices: list[PlayerMove] = [move for move in view.legal if not isinstance(move, Pass)]
    for place, move in enumerate(choices, 1):
        screen.say(f"{place}  {_choice(sitting, view, move)}", indent=1)
    if view.step == "doubling":
        _show_debt(sitting, view)
    return choices


def _choice(sitting: Sitting, view: BarbuView, move: PlayerMove) -> str:
    if isinstance(move, Choose):
        return f"{title_of(sitting, move.contract)} ({stakes(sitting, move.contract)})"
    if isinstance(move, Trump):
        return _suit(move.suit)
    assert isinstance(move, Double)
    notes = [_("declarer")] if move.other == view.declarer else []
    notes += [_("has doubled you")] if (move.other, move.seat) in view.doubles else []
    return sitting.names[move.other] + (f" ({', '.join(notes)})" if notes else "")


def _show_debt(sitting: Sitting, view: BarbuView) -> None:
    seat, name = view.legal[0].seat, sitting.names[view.declarer]
    if Pass(seat) not in view.legal:
        sitting.screen.say(_("You must double {name}: you owe it.", name=name), "yellow")
    elif view.owed and (owed := view.owed[seat][view.declarer]):
        debt = ngettext(
            "You still owe {name} {n} double.", "You still owe {name} {n} doubles.", owed, name=name
        )
        sitting.screen.say(debt)


def _show_play(sitting: Sitting, view: BarbuView) -> list[PlayerMove]:
    screen = sitting.screen
    if any(view.points):
        taken = zip(sitting.names, view.points, strict=True)
        screen.say(_("Points: {each}", each=" · ".join(f"{n} {p}" for n, p in taken)), "dim")
    if last := last_trick(sitting, view):
        screen.say(last, "dim")
    if view.tricks and view.tricks.current:
        cards = by_player(sitting.names, view.tricks.leader, view.tricks.current)
        screen.say(_("On the table: {cards}", cards=cards))
    if view.domino:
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
