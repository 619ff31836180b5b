"""The few things that players can say to each other. They are not stored, and are no moves."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, TypeAlias

from msgspec import Struct

from tablee.games import events as ev

Reaction: TypeAlias = Literal["bravo", "ouch", "phew", "laugh", "thanks", "revenge"]

_CHANCE = 0.25  # that a bot speaks, when one has a reason to
_MANY_POINTS, _MANY_CARDS = 20, 8


class ReactionMessage(Struct, tag="reaction"):
    seat: int
    reaction: Reaction
    version: int  # a page shows it once it has shown the table this far


def bots_reaction(
    events: Sequence[ev.Event], bots: Sequence[int], loss: int, rng: Random
) -> tuple[int, Reaction] | None:
    """Now and then, a bot and what it says. It goes by the events alone, which everyone sees.

    `loss` is the sign of points that are bad.
    """
    reasons = [
        (bot, reaction)
        for event in events
        for bot in bots
        for reaction in _reactions_to(event, bot, loss)
    ]
    return rng.choice(reasons) if reasons and rng.random() < _CHANCE else None


def _reactions_to(event: ev.Event, bot: int, loss: int) -> Iterator[Reaction]:
    match event:
        case ev.TrickTaken(seat=seat, points=points) if points * loss >= _MANY_POINTS:
            yield from ("ouch", "revenge") if seat == bot else ("phew",)
        case ev.PileTaken(seat=seat, count=count) if count >= _MANY_CARDS:
            yield "thanks" if seat == bot else "bravo"
        case ev.SlappedFalsely(seat=seat) if seat == bot:
            yield "ouch"
        case ev.MummyReturned(seat=seat) | ev.HandEmptied(seat=seat, place=1):
            yield "laugh" if seat == bot else "bravo"
