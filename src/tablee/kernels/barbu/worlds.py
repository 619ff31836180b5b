"""Deals that fit all that one seat knows, drawn by a Markov chain.

The chain swaps hidden cards between hands. It never goes back to a deal that contradicts the
play, and otherwise follows Metropolis's rule: each deal comes up as often as it explains
what the others have chosen, doubled and played. If none of that is read, all are as likely.
"""

from typing import Any, TypeAlias

import numpy as np

from tablee.kernels.barbu.cards import PASS, joined, without
from tablee.kernels.barbu.deal import Deal, begin, legal, name, play
from tablee.kernels.barbu.learned import Network, Ranking, chance_of
from tablee.kernels.barbu.ratings import Rater, rating
from tablee.kernels.barbu.simple_bots import baseline_move
from tablee.kernels.barbu.terms import HAND, NOT_NAMED, PACK, SEATS, Terms
from tablee.kernels.bits import count, lowest, under
from tablee.kernels.chance import Stream, below, fraction
from tablee.kernels.compiler import inlined, inner

ACES = 8
TURNS = HAND + ACES  # a seat's cards, and a pass that it chose after each ace
GRADES, GRADES_A_POINT = 49, 8  # ratings are rounded to these, from -3 to 3
GRADE_RATINGS = (np.arange(GRADES) - GRADES // 2) / GRADES_A_POINT

World: TypeAlias = Any  # a record of this type:
WORLD = np.dtype(
    [
        # How the players are imagined
        ("skilled", "f8"),  # the chance that one plays the learned policy, and not `baseline`
        ("slips", "f8"),  # the chance of a random move in a playout
        ("noise", "f8"),  # the chance that a move seen was random: at 1, play is not read
        ("chain_steps", "i8"),  # steps of the chain between two samples
        # What the seat knows
        ("seat", "i8"),
        ("naming", "i8"),  # what the declarer has named, or `NOT_NAMED`
        ("hidden", "i8"),
        ("cards", "i8", PACK),  # the hidden cards, each in the hand of...
        ("owners", "i8", PACK),  # ...this seat
        ("turns", "i8", SEATS),
        ("moves", "i8", (SEATS, TURNS)),  # `past[seat, turn]` is the deal before each
        ("promises", "i8", SEATS),  # how many times each kept the turn and laid no more, and so...
        ("promised", "i8", (SEATS, ACES)),  # ...holds a card of this set, unless it is empty
        ("played", "i8", (SEATS, 2)),  # each seat's cards so far, as two sets
        ("has_bids", "?"),  # whether the next two, which are `Bids`, say anything
        ("odds", "f8", (SEATS, GRADES)),
        ("bars", "f8", (SEATS, SEATS)),
        # The seat's aim
        ("prize", "f8"),  # what the match is worth, in points of this deal; 0 to play for points
        ("totals", "f8", SEATS),
        ("spread", "f8"),  # a lead of this much makes a player e times as likely to win as another
        # The deal that the chain is at
        ("likelihood", "f8", SEATS),
        ("as_skilled", "f8", SEATS),
        ("swaps", "i8", SEATS),
        ("proposed", "f8", (SEATS, 2)),
        # The latest playout: its moves after the first, but for those that were forced
        ("choices", "i8"),
        ("chosen", "i1", PACK + ACES),
    ],
    align=True,
)


@inner
def recall(terms: Terms, world: World, deals: Any, past: Any, seats: Any, moves: Any) -> None:
    """Replay the public `moves` in `deals[0]`. `seats` made them, and ends with the seat to act."""
    deal = deals[0]
    begin(terms, deal, seats[0])
    if world.naming != NOT_NAMED:
        name(terms, deal, world.naming)
    for turn in range(len(moves)):
        seat, move = seats[turn], moves[turn]
        if move != PASS or deal.after_ace:
            past[seat, world.turns[seat]] = deal
            world.moves[seat, world.turns[seat]] = move
            world.turns[seat] += 1
        if move != PASS:
            played = world.played[seat]
            played[0], played[1] = joined(played[0], played[1], 1 << move, 0)
        for promise in range(world.promises[seat]):
            if world.promised[seat, promise] >> move & 1:
                world.promised[seat, promise] = 0
        if move == PASS and deal.after_ace:
            _note_that_he_can_lay(world, deal)
        # The hand is unknown. All that the rules ask of it is whether an ace keeps the turn.
        deal.held[seat] = deal.held_twice[seat] = -1 if seats[turn + 1] == seat else 0
        play(terms, deal, move)
    if deal.after_ace:
        _note_that_he_can_lay(world, deal)


@inlined
def _note_that_he_can_lay(world: World, deal: Deal) -> None:
    world.promised[deal.seat, world.promises[deal.seat]] = deal.fitting
    world.promises[deal.seat] += 1


@inlined
def give(deal: Deal, seat: int, card: int) -> None:
    deal.held[seat], deal.held_twice[seat] = joined(
        deal.held[seat], deal.held_twice[seat], 1 << card, 0
    )


@inner
def _swap(world: World, deal: Deal, one: int, other: int) -> None:
    for place in (one, other):
        seat = world.owners[place]
        deal.held[seat], deal.held_twice[seat] = without(
            deal.held[seat], deal.held_twice[seat], 1 << world.cards[place]
        )
    world.cards[one], world.cards[other] = world.cards[other], world.cards[one]
    for place in (one, other):
        give(deal, world.owners[place], world.cards[place])


@inner
def _propose(world: World, deal: Deal, stream: Stream) -> tuple[int, int]:
    """Pass cards round a few places: usually two, but some deals are only reached by more.

    Returns the number of places, and the set of their seats.
    """
    first = world.swaps[0] = below(stream, world.hidden)
    places, seats = 1, 1 << world.owners[first]
    while places < 2 or (places < SEATS and below(stream, 5) == 0):
        other = world.swaps[places] = below(stream, world.hidden)
        if other != first:
            _swap(world, deal, first, other)
        places += 1
        seats |= 1 << world.owners[other]
    return places, seats


@inner
def _undo(world: World, deal: Deal, places: int) -> None:
    for step in range(places - 1, 0, -1):
        if world.swaps[step] != world.swaps[0]:
            _swap(world, deal, world.swaps[0], world.swaps[step])


@inner
def _contradictions(world: World, deal: Deal, seats: int) -> int:
    total = 0
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        total += count(deal.held[seat] & deal.lacks[seat])
        total += count(deal.held_twice[seat] & deal.lacks[seat])
        for promise in range(world.promises[seat]):
            cards = world.promised[seat, promise]
            total += cards != 0 and not cards & deal.held[seat]
    return total


@inner
def settle(terms: Terms, world: World, deal: Deal, stream: Stream) -> bool:
    """Move the hidden cards until they fit the play. That only fails for a made-up view."""
    everyone = under(terms.players)
    faults = _contradictions(world, deal, everyone)
    for _ in range(5_000_000):
        if not faults:
            return True
        places, _seats = _propose(world, deal, stream)
        now = _contradictions(world, deal, everyone)
        if now > faults:
            _undo(world, deal, places)
        faults = min(faults, now)
    return False


@inner
def dealt_rating(world: World, deal: Deal, rater: Rater, seat: int) -> float:
    """The rating of the hand that a seat was dealt."""
    played = world.played[seat]
    once, twice = joined(deal.held[seat], deal.held_twice[seat], played[0], played[1])
    return rating(rater, once, twice)


@inner
def _read_bids(world: World, deal: Deal, rater: Rater, seat: int) -> float:
    """How likely a seat's choice and doubles were with this hand."""
    grade = int(dealt_rating(world, deal, rater, seat) * GRADES_A_POINT + GRADES / 2)
    odds: float = world.odds[seat, min(max(grade, 0), GRADES - 1)]
    return odds


@inner
def _read_play(
    terms: Terms, world: World, deal: Deal, past: Any, seat: int, network: Network, ranking: Ranking
) -> tuple[float, float]:
    """How likely a seat's play was with this hand, and how likely it then is to be skilled."""
    skilled, simple = world.skilled, 1 - world.skilled
    once, twice = deal.held[seat], deal.held_twice[seat]
    for turn in range(world.turns[seat] - 1, -1, -1):
        move, then = world.moves[seat, turn], past[seat, turn]
        if move != PASS:
            once, twice = joined(once, twice, 1 << move, 0)
        then.held[seat], then.held_twice[seat] = once, twice
        moves = legal(terms, then)
        if moves & moves - 1:
            meant, by_chance = 1 - world.noise, world.noise / count(moves)
            skilled *= meant * chance_of(terms, then, moves, move, network, ranking) + by_chance
            simple *= meant * (baseline_move(terms, then, moves) == move) + by_chance
    return skilled + simple, skilled / (skilled + simple)


@inner
def next_sample(
    terms: Terms,
    world: World,
    deal: Deal,
    past: Any,
    network: Network,
    rater: Rater,
    ranking: Ranking,
    stream: Stream,
) -> None:
    """Take some steps of the chain."""
    for _ in range(world.chain_steps):
        places, seats = _propose(world, deal, stream)
        if _contradictions(world, deal, seats):
            _undo(world, deal, places)
        elif (world.noise < 1 or world.has_bids) and seats & seats - 1:
            ratio = 1.0
            for seat in range(terms.players):
                if seats >> seat & 1:
                    odds, as_skilled = 1.0, world.as_skilled[seat]
                    if world.noise < 1:
                        odds, as_skilled = _read_play(
                            terms, world, deal, past, seat, network, ranking
                        )
                    if world.has_bids:
                        odds *= _read_bids(world, deal, rater, seat)
                    world.proposed[seat, 0], world.proposed[seat, 1] = odds, as_skilled
                    # A likelihood starts at zero, so that the first proposal is accepted.
                    ratio *= odds / world.likelihood[seat]
            if fraction(stream) > ratio:
                _undo(world, deal, places)
                continue
            for seat in range(terms.players):
                if seats >> seat & 1:
                    world.likelihood[seat] = world.proposed[seat, 0]
                    world.as_skilled[seat] = world.proposed[seat, 1]
