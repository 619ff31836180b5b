"""The lab's words on the server. They share its page's catalog, to read as the page does."""

from tablee.games import AnyGame
from tablee.language import _
from tablee.language.games import rounds_title


def player_names(game: AnyGame) -> list[str]:
    return [_("Player {n}", n=seat + 1) for seat in range(game.players)]


def ending_names() -> dict[str, str]:
    return {
        "won": _("Played to a win"),
        "draw": _("Ended in a draw"),
        "limit": _("Stopped by the round limit"),
        "endless": _("Goes on for ever"),
        "unfinished": _("Broken off (too long)"),
    }


def headings(game: AnyGame) -> list[str]:
    first = [_("Game number"), _("How it ended"), _("Won by")]
    players = range(1, game.players + 1)
    if game.counts == "points":
        return [*first, *(_("Score of player {n}", n=n) for n in players)]
    lengths = [rounds_title(game.name), _("Cards turned"), _("Time in minutes")]
    return [*first, *lengths, *(_("Aces of player {n}", n=n) for n in players)]
