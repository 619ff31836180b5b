"""Barbu at a keyboard: whose turn it is, and what is done with the typed answer."""

from tablee.cli.kernels import wait_for_kernels
from tablee.cli.terminal import barbu_answers as answers
from tablee.cli.terminal import barbu_display as display
from tablee.cli.terminal import barbu_scores as scores
from tablee.cli.terminal import coach
from tablee.cli.terminal.keyboard import read_line
from tablee.cli.terminal.rule_pages import show_sections
from tablee.cli.terminal.sitting import Sitting
from tablee.errors import IllegalMove
from tablee.games.barbu.rotation import is_by_all
from tablee.games.barbu.view import BarbuView
from tablee.games.events import CardPlayed, ContractBegan, DealScored, Dealt, Passed, TrickTaken
from tablee.games.moves import Double, Move, Pass, PlayerMove
from tablee.language import _
from tablee.language.errors import describe_error
from tablee.language.games import explain


def play_barbu(sitting: Sitting) -> None:
    screen = sitting.screen
    view: BarbuView = sitting.game.view(None)
    if view.deals:
        scores.show_scores(sitting)
    if sitting.humans and not sitting.game.is_over:
        screen.say(_("Type q at any time to save the match, and go on another day."), "dim")
    if view.contract:  # resumed in the middle of a deal
        _show_heading(sitting)
        display.show_aim(sitting, view.contract)
    if not sitting.game.is_over:
        wait_for_kernels(sitting.bot_names.values())
    while not sitting.game.is_over:
        game, seat = sitting.game, sitting.game.to_act
        if chance := sitting.draw_chance():
            _play(sitting, chance)
        elif seat in sitting.bot_names:
            screen.pause()
            _play(sitting, sitting.bots[seat].choose(game.view(seat)))
        elif seat is not None:
            _take_turn(sitting, game.view(seat), sitting.names[seat])


def _take_turn(sitting: Sitting, view: BarbuView, name: str) -> None:
    forced = view.forced() if sitting.plays_forced else None
    shared = len(sitting.humans) > 1
    # At a shared keyboard, a turn that went by itself would tell the others that he has no choice.
    if forced == "openly" or (forced and not shared):
        sitting.screen.pause()
        sitting.screen.say(_("{name} has no choice.", name=name), "dim")
        return _play(sitting, view.legal[0])
    if shared:
        read_line(sitting.screen, _("{name}, press Enter to see your hand.", name=name))
    return _ask(sitting, view, hide_after=shared)


def _play(sitting: Sitting, move: Move, hide_first: bool = False) -> None:
    screen = sitting.screen
    events = sitting.game.apply(move)
    if hide_first:
        screen.wipe()
    for event in events:
        match event:
            case Dealt():
                _show_heading(sitting)
            case ContractBegan(contract):
                sitting.tell(event, "bold")
                display.show_aim(sitting, contract)
                screen.pause(3)
            case Passed(seat, forced=False) if _has_just_doubled(sitting, seat):
                pass  # it only ends that player's doubles
            case CardPlayed() | Passed():
                sitting.tell(event)
            case TrickTaken():
                sitting.tell(event, "cyan")
                screen.say()
                screen.pause()
            case DealScored():
                _show_end_of_deal(sitting)
                screen.pause(3)
            case _:
                sitting.tell(event, "cyan")


def _has_just_doubled(sitting: Sitting, seat: int) -> bool:
    before = sitting.game.moves[-2]
    return isinstance(before, Double) and before.seat == seat


def _show_heading(sitting: Sitting) -> None:
    view = sitting.game.view(None)
    sitting.screen.heading(_("Deal {n} of {all}", n=len(view.deals) + 1, all=view.deals_in_all))


def _show_end_of_deal(sitting: Sitting) -> None:
    game = display.match_of(sitting)
    scores.show_report(sitting, len(game.reports) - 1)
    if is_by_all(game.rules) and not game.is_over:  # the grid would push the deal off the screen
        scores.show_totals(sitting)
    else:
        scores.show_scores(sitting)


def _ask(sitting: Sitting, view: BarbuView, hide_after: bool) -> None:
    """Show a player the table, and take answers until one is a move or an undo."""
    screen = sitting.screen
    offered = display.show_turn(sitting, view)
    prompt = answers.prompt(view, sitting.names[view.legal[0].seat], len(offered))
    while True:
        # H is hearts and Q the queens, where h asks for a hint and q quits.
        answer = read_line(screen, prompt, keep_capitals=view.step == "naming")
        if answer in ("u", "undo", "annuler"):
            if hide_after:
                screen.wipe()
            return sitting.undo()
        if _obey(sitting, view, answer):
            continue
        if not (moves := answers.understand(answer, view, offered, sitting.names)):
            _show_help(sitting, view)
            continue
        try:
            for move in _whole_turn(sitting, moves) if view.step == "doubling" else moves:
                _play(sitting, move, hide_first=hide_after and move == moves[0])
            return None
        except IllegalMove as error:
            screen.say(describe_error(error, sitting.names), "yellow")


def _whole_turn(sitting: Sitting, moves: list[PlayerMove]) -> list[PlayerMove]:
    """A speaker's moves, with the pass that ends them. If one is refused, none is played."""
    trial, seat = sitting.game.rewound(len(sitting.game.moves)), moves[0].seat
    for move in moves:
        trial.apply(move)
    if trial.view(None).step != "doubling" or trial.to_act != seat:
        return moves
    trial.apply(Pass(seat))
    return [*moves, Pass(seat)]


def _obey(sitting: Sitting, view: BarbuView, answer: str) -> bool:
    """Show what the answer asks for, if it is such a request."""
    screen = sitting.screen
    match answer.split():
        case ["s" | "scores"]:
            scores.show_scores(sitting)
            scores.show_contracts_left(sitting)
            scores.show_owed_doubles(sitting, view)
        case ["s" | "scores", deal] if deal.isdecimal():
            scores.show_report(sitting, int(deal) - 1)
        case ["f"]:
            sitting.plays_forced = not sitting.plays_forced
            on, off = _("Forced moves now play themselves."), _("Forced moves now wait for you.")
            screen.say(on if sitting.plays_forced else off, "yellow")
        case ["l"]:
            screen.say(display.last_trick(sitting, view) or _("No trick has been taken yet."))
        case ["h" | "hint" | "conseil"]:
            coach.give_hint(sitting, view)
        case ["v" | "review" | "revoir"]:
            coach.review_last_deal(sitting, view)
        case ["r"]:
            show_sections(screen, explain(sitting.game))
        case _:
            return False
    return True


def _show_help(sitting: Sitting, view: BarbuView) -> None:
    screen = sitting.screen
    screen.say(answers.how_to_answer(view), "yellow")
    screen.say(_("s scores · s 3 deal 3 explained · l last trick · r rules"), "yellow")
    screen.say(_("h hint · v review the last deal · u undo · q save and quit"), "yellow")
    screen.say(_("f let forced moves play themselves, or stop that"), "yellow")
