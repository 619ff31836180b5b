"""What a contract can name: a card, a rank, a suit or tricks."""

from collections.abc import Callable

from tablee.games.barbu.charges import THINGS
from tablee.language import N_, _, ngettext, number
from tablee.language.names import the_card

_COUNTED: dict[str, Callable[[int], str]] = {
    "trick": lambda n: ngettext("{n} trick", "{n} tricks", n),
    "clubs": lambda n: ngettext("{n} club", "{n} clubs", n),
    "diamonds": lambda n: ngettext("{n} diamond", "{n} diamonds", n),
    "hearts": lambda n: ngettext("{n} heart", "{n} hearts", n),
    "spades": lambda n: ngettext("{n} spade", "{n} spades", n),
    "2": lambda n: ngettext("{n} two", "{n} twos", n),
    "3": lambda n: ngettext("{n} three", "{n} threes", n),
    "4": lambda n: ngettext("{n} four", "{n} fours", n),
    "5": lambda n: ngettext("{n} five", "{n} fives", n),
    "6": lambda n: ngettext("{n} six", "{n} sixes", n),
    "7": lambda n: ngettext("{n} seven", "{n} sevens", n),
    "8": lambda n: ngettext("{n} eight", "{n} eights", n),
    "9": lambda n: ngettext("{n} nine", "{n} nines", n),
    "T": lambda n: ngettext("{n} ten", "{n} tens", n),
    "J": lambda n: ngettext("{n} jack", "{n} jacks", n),
    "Q": lambda n: ngettext("{n} queen", "{n} queens", n),
    "K": lambda n: ngettext("{n} king", "{n} kings", n),
    "A": lambda n: ngettext("{n} ace", "{n} aces", n),
}
_ONE_TRICK = {
    "first": N_("the first trick"),
    "third-last": N_("the third-last trick"),
    "second-last": N_("the second-last trick"),
    "last": N_("the last trick"),
}


def is_counted(thing: str) -> bool:
    """Whether one asks how many of it a player took, and not who took it."""
    return thing in _COUNTED


def counted(thing: str, count: int) -> str:
    """`3 queens`, or `the king of hearts`."""
    if is_counted(thing):
        return _COUNTED[thing](count)
    return the_thing(thing) if count == 1 else f"{count} × {the_thing(thing)}"


def noun(thing: str, count: int = 1) -> str:
    """`queen` or `queens`, for a thing that is counted."""
    return _COUNTED[thing](count).removeprefix(number(count)).strip()


def the_thing(thing: str) -> str:
    """`queens`, where French has an article; or `the last trick`."""
    if is_counted(thing):
        return _("{things}", things=noun(thing, 2))
    return the_card(thing) if THINGS[thing] == "card" else _(_ONE_TRICK[thing])


def thing_title(thing: str) -> str:
    text = noun(thing, 2) if is_counted(thing) else the_thing(thing)
    return text[0].upper() + text[1:]
