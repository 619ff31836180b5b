"""Bataille at a keyboard."""

from tablee.cli.terminal.flipping import Controls
from tablee.cli.terminal.keyboard import FLIP, single_keys
from tablee.cli.terminal.sitting import Sitting
from tablee.games.bataille import BatailleView
from tablee.games.events import BattleBegan, Flipped, PileTaken
from tablee.games.moves import Move
from tablee.language import _
from tablee.language.names import rank_name


def play_bataille(sitting: Sitting) -> None:
    with single_keys(sitting.screen) as keys:
        controls = Controls(sitting, keys, _("To flip: {keys}."))
        while not sitting.game.is_over:
            if move := sitting.draw_chance() or _next_flip(sitting, controls):
                _play(sitting, move)
    if sitting.game.players > 2:
        _show_places(sitting)


def _next_flip(sitting: Sitting, controls: Controls) -> Move | None:
    flips = sitting.game.legal_moves()
    by_people = [flip for flip in flips if flip.seat in sitting.humans]
    # A bot answers a person's card, so that each turn starts with a key.
    pause = 0 if _are_all_out(sitting) else sitting.screen.pace / 3
    key = controls.keys.wait(None if by_people and not controls.auto else pause)
    if key is None:
        return flips[0]
    for flip in by_people:
        if key == FLIP or controls.seats.get(key) == flip.seat:
            return flip
    controls.command(key)
    return None


def _are_all_out(sitting: Sitting) -> bool:
    view: BatailleView = sitting.game.view(None)
    return bool(sitting.humans) and all(map(view.is_out, sitting.humans))


def _play(sitting: Sitting, move: Move) -> None:
    for event in sitting.game.apply(move):
        sitting.tell(event, "" if isinstance(event, Flipped) else "cyan")
        if isinstance(event, PileTaken):
            _show_counts(sitting)
        elif isinstance(event, BattleBegan) and sitting.game.view(None).hunted:
            rank = rank_name(event.rank)
            sitting.screen.say(_("The next {rank} wins it.", rank=rank), "bold")


def _show_counts(sitting: Sitting) -> None:
    counts = sitting.game.standings
    if len(counts) > 2:
        held = [f"{name} {count}" for name, count in zip(sitting.names, counts, strict=True)]
        sitting.screen.say(" · ".join(held) + "\n", "dim")
        return
    first, second = counts
    left, right = f"{sitting.names[0]} {first}", f"{second} {sitting.names[1]}"
    width = max(4, min(26, sitting.screen.console.width - len(left + right) - 2))
    filled = round(width * first / max(1, first + second))
    sitting.screen.say(f"{left} {'█' * filled}{'░' * (width - filled)} {right}\n", "dim")


def _show_places(sitting: Sitting) -> None:
    view: BatailleView = sitting.game.view(None)
    for seat in sorted(range(sitting.game.players), key=view.places.__getitem__):
        sitting.screen.say(f"{view.places[seat]}. {sitting.names[seat]}", indent=2)
