"""Barbu at a keyboard: whose turn it is, and what the typed answer means."""

from contextlib import suppress

from tablee.cards import read_card
from tablee.cli.kernels import wait_for_kernels
from tablee.cli.terminal import barbu_display as display
from tablee.cli.terminal import coach
from tablee.cli.terminal.keyboard import read_line
from tablee.cli.terminal.rule_pages import show_sections
from tablee.cli.terminal.sitting import Sitting
from tablee.errors import IllegalMove, TableeError
from tablee.games.barbu.view import BarbuView
from tablee.games.events import CardPlayed, ContractBegan, DealScored, Dealt, Passed, TrickTaken
from tablee.games.moves import Choose, Move, Pass, Play, PlayerMove
from tablee.language import _
from tablee.language.barbu.contracts import contract_title
from tablee.language.errors import describe_error
from tablee.language.games import explain
from tablee.language.names import card_label


def play_barbu(sitting: Sitting) -> None:
    screen = sitting.screen
    if sitting.game.view(None).deals:
        display.show_scores(sitting)
    if not sitting.game.is_over:
        wait_for_kernels(sitting.bot_names.values())
    while not sitting.game.is_over:
        game, seat = sitting.game, sitting.game.to_act
        if chance := game.draw_chance(sitting.rng):
            _play(sitting, chance)
        elif seat in sitting.bots:
            screen.pause()
            _play(sitting, sitting.bots[seat].choose(game.view(seat)))
        elif seat is not None:
            shared = len(sitting.humans) > 1
            if shared:
                read_line(
                    screen, _("{name}, press Enter to see your hand.", name=sitting.names[seat])
                )
            _ask(sitting, game.view(seat), hide_after=shared)


def _play(sitting: Sitting, move: Move, hide_first: bool = False) -> None:
    screen = sitting.screen
    events = sitting.game.apply(move)
    if hide_first:
        screen.wipe()
    for event in events:
        match event:
            case Dealt():
                view = sitting.game.view(None)
                screen.heading(_("Deal {n} of {all}", n=len(view.deals) + 1, all=view.deals_in_all))
            case ContractBegan(contract):
                sitting.tell(event, "bold")
                screen.say(display.stakes(sitting, contract))
            case CardPlayed() | Passed():
                sitting.tell(event)
            case TrickTaken():
                sitting.tell(event, "cyan")
                screen.say()
                screen.pause()
            case DealScored():
                display.show_scores(sitting)
                if sitting.path and sitting.humans:
                    sitting.save(anywhere=True)
                screen.pause(3)
            case _:
                sitting.tell(event, "cyan")


def _ask(sitting: Sitting, view: BarbuView, hide_after: bool) -> None:
    """Show a player the table, and take answers until one is a move or an undo."""
    screen = sitting.screen
    offered = display.show_turn(sitting, view)
    while True:
        answer = read_line(screen, _prompt(sitting, view, len(offered)))
        if answer in ("u", "undo", "annuler"):
            if hide_after:
                screen.wipe()
            return sitting.undo()
        if answer == "s":
            display.show_scores(sitting)
        elif answer == "l":
            screen.say(display.last_trick(sitting, view) or _("No trick has been taken yet."))
        elif answer in ("h", "hint", "conseil"):
            coach.give_hint(screen, view)
        elif answer in ("v", "review", "revoir"):
            coach.review_last_deal(sitting, view)
        elif answer == "r":
            show_sections(screen, explain(sitting.game))
        elif move := _understand(answer, view, offered):
            try:
                return _play(sitting, move, hide_first=hide_after)
            except IllegalMove as error:
                screen.say(describe_error(error, sitting.names), "yellow")
        else:
            screen.say(
                _(
                    "Type the number under your choice, or a card such as KH or 10S.\n"
                    "p pass · l last trick · s scores · r rules · u undo · q save and quit"
                ),
                "yellow",
            )
            coach.show_keys(screen)


def _prompt(sitting: Sitting, view: BarbuView, count: int) -> str:
    facts = {"name": sitting.names[view.seat or 0], "range": f"1-{count}" if count > 1 else "1"}
    if view.step == "choosing":
        return _("{name}, your contract ({range}, ? for help):", **facts)
    if not count:
        return _("{name}, nothing fits. Press Enter to pass:", **facts)
    if isinstance(view.legal[-1], Pass):
        return _("{name}, another card ({range}), or p to pass:", **facts)
    return _("{name}, your card ({range}, ? for help):", **facts)


def _understand(answer: str, view: BarbuView, offered: list[PlayerMove]) -> PlayerMove | None:
    seat = view.legal[0].seat
    meanings: dict[str, PlayerMove] = {word: Pass(seat) for word in ("p", "pass", "passe")}
    if len(view.legal) == 1:
        meanings |= {"": view.legal[0], "1": view.legal[0]}
    for card in view.hand:
        label = card_label(card).lower()  # as it is shown, r♥ in French, or with a letter: rh
        meanings[label] = meanings[label.translate(str.maketrans("♣♦♥♠", "cdhs"))] = Play(
            seat, card
        )
    for contract in view.rules.contracts:
        meanings[contract] = Choose(seat, contract)
        meanings[contract_title(contract, view.rules).lower()] = Choose(seat, contract)
    meanings |= {str(number): move for number, move in enumerate(offered, 1)}
    with suppress(TableeError):
        return Play(seat, read_card(answer))
    return meanings.get(answer)
