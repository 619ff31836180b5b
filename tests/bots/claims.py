"""What each kind of reason claims.

`m` is the truth of the move that it speaks of, and `r` is the reason. `o` is that of another move:
a worse one for a merit, and the best one for a fault. So a claim holds only if the fact is true,
is good or bad at the contract's prices, and tells the two moves apart.
"""

from tablee.cards import RANK, SUIT
from tests.bots.open_hands import above, below, of_suit


def sheds(m, o, points):
    return m.loses and points == m.price > max(o.price, 0)


def offers(m, o, points):
    return m.later and m.over and points == m.price > max(o.price, 0)


def ducks(m, o):
    return not m.ahead and o.ahead


def takes_penalty(m, r):
    """The card that is named is the dearest of the trick."""
    is_dearest = r.other in m.table and m.cost(r.other) == max(map(m.cost, m.trick)) > 0
    return m.ahead and is_dearest and r.points == m.value > 0


def into_void(m, r):
    return (
        m.may_catch(r.other) and r.seat in m.later and m.lacks(r.seat, r.suit) and r.suit == m.led
    )


def is_safer(m, o):
    return o.likelier_than(m) and (o.value > 0 or o.fears)


def dumps(m, o):
    return m.fears and m.higher_than(o)


def draws(m, card):
    is_out = card in m.over and m.cost(card) > 0
    return m.leads and is_out and m.fears and not above(card, m.hand)


def catches(m, card):
    return card in m.under and m.cost(card) > 0


def shortens(m, o):
    return m.length < o.length and m.out > m.length


def guards(m, card):
    return card in m.hand and m.card in below(card, m.hand)


def is_exit(m, o):
    return m.fears and len(m.over) > len(m.under) and m.height < o.height


def earns(m, o, points):
    return m.likelier_than(o) and points == -m.value > 0


def is_prize(m, card):
    return not m.ahead and card in m.under and m.cost(card) < 0


def saves(m, o):
    return m.wants and o.stronger_than(m)


def towards(m, o, r):
    return r.other in m.own and r.count == m.gap_to(r.other) > o.gap


def holds_up(o, r):
    return r.other == o.card and r.count == o.blocked > 0


def holds_up_more(m, o, r):
    """The cards of one rank, next to the opening, lie in the way of that many of the others'."""

    def behind(one, rank):
        held = {card for card in one.hand if RANK[card] == rank}
        return sum(bool(held & one.way_to(card, one.opening)) for card in one.others)

    rank, rivals = RANK[r.other], [behind(o, o.opening + step) for step in (1, -1)]
    suits = len({card for card in m.hand if RANK[card] == rank})
    is_next = r.rank == m.opening and abs(rank - r.rank) == 1
    return is_next and r.count == suits and r.against == behind(m, rank) > max(rivals)


def doubles(m, r, answers):
    """Whether the move doubles the seat that is named, who has doubled first or has not."""
    return r.seat == m.doubled is not None and ((r.seat, m.seat) in m.view.doubles) == answers


def has_doubled(m):
    return any(seat == m.seat for seat, _ in m.view.doubles)


def may_only_answer(m):
    return all((one.other, m.seat) in m.view.doubles for one in m.view.legal[:-1])


def held_from(rank, cards):
    return sum(RANK[card] >= rank for card in cards)


def has_passed(m, r):
    """The calls go round from the declarer's left."""
    players = len(m.hands)
    order = [(m.view.declarer + 1 + step) % players for step in range(players)]
    is_silent = all(seat != r.seat for seat, _ in m.view.doubles)
    return r.seat == m.doubled and r.seat in order[: order.index(m.seat)] and is_silent


def is_higher_suit(m, o):
    mine, his = (sorted(map(RANK.get, one.held), reverse=True) for one in (m, o))
    return m.total <= 0 and mine > his


MERITS = {
    "sheds_points": lambda m, o, r: sheds(m, o, r.points) and m.is_void,
    "ducks_with_points": lambda m, o, r: sheds(m, o, r.points) and r.other == m.top,
    "leads_points": lambda m, o, r: sheds(m, o, r.points) and m.leads and not m.under,
    "offers_points": lambda m, o, r: offers(m, o, r.points) and r.count == len(m.over),
    "spares_points": lambda m, o, r: o.ahead and r.other == o.card and r.points == o.price > 0,
    "ducks_penalty": lambda m, o, r: ducks(m, o) and takes_penalty(o, r),
    "ducks_void": lambda m, o, r: ducks(m, o) and into_void(o, r),
    "ducks_danger": lambda m, o, r: ducks(m, o) and o.may_catch(r.other),
    "ducks_suit": lambda m, o, r: ducks(m, o) and o.may_catch(r.other),
    "ducks": lambda m, o, r: ducks(m, o) and r.other == m.top and r.points == o.value > 0,
    "avoids_lead": lambda m, o, r: ducks(m, o) and m.fears and o.value == 0,
    "draws_out": lambda m, o, r: draws(m, r.other) and o.suit != m.suit,
    "safe_lead": lambda m, o, r: m.leads and m.loses and not m.under and is_safer(m, o),
    "stays_below": lambda m, o, r: r.other in m.over and o.may_catch(r.other),
    "can_be_beaten": lambda m, o, r: is_safer(m, o) and r.count == len(m.over) > 0 and m.later,
    "live_suit": lambda m, o, r: m.leads and m.out and r.other == o.card and o.wins and not o.out,
    "avoids_void": lambda m, o, r: m.leads and r.other == o.card and m.lacks(r.seat, o.suit),
    "takes_anyway": lambda m, o, r: m.wins and o.wins and dumps(m, o),
    "takes_for_free": lambda m, o, r: not (m.value or m.can_grow) and dumps(m, o),
    "high_before_the_end": lambda m, o, r: (
        not (m.value or m.can_grow) and dumps(m, o) and m.cost(m.setup.hand_size - 1) > 0
    ),
    "takes_now": lambda m, o, r: (
        dumps(m, o)
        and m.height > 0.5
        and not m.can_grow
        and 0 < r.points == m.value
        and m.value * (len(m.hand) - 1) <= m.to_come
    ),
    "high_while_safe": lambda m, o, r: (
        dumps(m, o) and r.count == m.out >= len(m.later) and not any(catches(m, c) for c in m.under)
    ),
    "sheds_catcher": lambda m, o, r: not m.ahead and catches(m, r.other) and r.other not in o.under,
    "sheds_winner": lambda m, o, r: (
        m.is_void and not m.ahead and dumps(m, o) and r.count == len(m.under) > 0
    ),
    "ducks_high": lambda m, o, r: not m.ahead and r.other == m.top and dumps(m, o),
    "sheds_bare": lambda m, o, r: (
        m.is_void
        and m.fears
        and r.other == o.card
        and len(below(m.card, m.hand)) < len(below(o.card, m.hand))
    ),
    "empties_suit": lambda m, o, r: m.fears and shortens(m, o) and m.length == 1,
    "shortens": lambda m, o, r: m.fears and shortens(m, o) and r.count == m.length - 1 > 0,
    "keeps_guard": lambda m, o, r: guards(o, r.other) and not guards(m, r.other),
    "keeps_exit": lambda m, o, r: r.other == o.card and is_exit(o, m),
    "earns_card": lambda m, o, r: (
        m.wins and earns(m, o, r.points) and r.other in m.trick and m.cost(r.other) < 0
    ),
    "earns": lambda m, o, r: m.wins and earns(m, o, r.points),
    "cashes": lambda m, o, r: m.wins and m.leads and earns(m, o, r.points),
    "trumps": lambda m, o, r: m.is_void and m.is_trump and earns(m, o, r.points),
    "plays_master": lambda m, o, r: not m.over and m.view.trumps and earns(m, o, -m.value),
    "fights": lambda m, o, r: not m.leads and earns(m, o, r.points),
    "keeps_prize": lambda m, o, r: r.other == o.card and r.points == -o.price > max(-m.price, 0),
    "awaits_prize": lambda m, o, r: is_prize(o, r.other) and r.other not in m.under,
    "wins_cheaply": lambda m, o, r: m.wins and r.other == o.card and saves(m, o),
    "gives_up": lambda m, o, r: not (m.ahead or o.ahead) and r.other == o.card and saves(m, o),
    "saves_trump": lambda m, o, r: o.is_trump and r.other == o.card and saves(m, o),
    "saves_high": lambda m, o, r: (
        r.other == o.card and saves(m, o) and o.later and any(map(o.beaten_by, m.others))
    ),
    "draws_trumps": lambda m, o, r: (
        m.wants
        and m.leads
        and m.is_trump
        and not o.is_trump
        and (r.count, r.against) == (m.length, m.out)
        and m.length > m.out / len(m.later) > 0
    ),
    "drives_out": lambda m, o, r: (
        m.wants
        and m.leads
        and r.other in m.held
        and len(above(r.other, m.others)) == 1
        and m.over
        and r.other != m.card
    ),
    "sets_up": lambda m, o, r: m.wants and m.leads and m.out and r.count == m.length > o.length,
    "prepares_to_trump": lambda m, o, r: (
        m.wants and shortens(m, o) and not m.is_trump and of_suit(m.hand, m.view.trumps)
    ),
    "goes_for_sweep": lambda m, o, r: (
        m.sweeper == m.seat and m.likelier_than(o) and r.points == m.sweep_gain > 0
    ),
    "stops_sweep": lambda m, o, r: m.sweeper == r.seat != m.seat and m.wins and m.value > 0,
    "opens_near": lambda m, o, r: r.rank == m.opening and r.count == m.waits < o.waits,
    "opens_behind": holds_up_more,
    "opens": lambda m, o, r: r.rank == m.opening and r.count == m.openers > o.openers,
    "ace": lambda m, o, r: m.lays_again and o.card and not o.lays_again,
    "lays_again": lambda m, o, r: m.view.domino.after_ace and m.card and not o.card,
    "waits": lambda m, o, r: not m.card and holds_up(o, r),
    "works_towards": lambda m, o, r: o.card and towards(m, o, r),
    "leads_to_own": lambda m, o, r: o.card and r.other in m.next_in(m.own) and not o.next_in(o.own),
    "holds_back": lambda m, o, r: o.card and holds_up(o, r) and m.blocked < o.blocked,
    "frees_nothing": lambda m, o, r: (
        o.card and holds_up(o, r) and o.next_in(o.others) and not m.next_in(m.others)
    ),
    "names_trumps": lambda m, o, r: (
        m.total <= 0 and r.suit == m.suit and r.count == m.length > o.length
    ),
    "names_high_trumps": lambda m, o, r: (
        is_higher_suit(m, o) and (r.suit, r.count, r.rank) == (m.suit, m.length, RANK[m.held[-1]])
    ),
    "names_solid_trumps": lambda m, o, r: (
        is_higher_suit(m, o)
        and r.suit == m.suit
        and r.count == held_from(r.rank, m.held) > max(1, held_from(r.rank, o.held))
    ),
    "names_few_trumps": lambda m, o, r: (
        m.total > 0 and r.suit == m.suit and r.count == m.length < o.length
    ),
    "doubles": lambda m, o, r: doubles(m, r, False),
    "redoubles": lambda m, o, r: doubles(m, r, True),
    "pays_a_double": lambda m, o, r: (
        r.seat == m.doubled == m.view.declarer and r.count == m.view.owed[m.seat][r.seat] > 0
    ),
    "doubles_nobody": lambda m, o, r: (
        m.doubled is None and not (has_doubled(m) or may_only_answer(m))
    ),
    "redoubles_nobody": lambda m, o, r: (
        m.doubled is None and may_only_answer(m) and not has_doubled(m)
    ),
    "doubles_no_more": lambda m, o, r: m.doubled is None and has_doubled(m),
}

FAULTS = {
    "drops_sweep": lambda m, o, r: m.sweeper == m.seat and m.total > 0 and o.likelier_than(m),
    "lets_sweep": lambda m, o, r: m.sweeper == r.seat != m.seat and o.wins and o.value > 0,
    "dead_suit": lambda m, o, r: m.leads and m.wins and not m.out and (o.out or is_safer(o, m)),
    "takes_penalty": lambda m, o, r: m.wins and takes_penalty(m, r) and is_safer(o, m),
    "takes_own": lambda m, o, r: (
        m.wins and r.points == m.price > 0 and (o.price < m.price or is_safer(o, m))
    ),
    "keeps_points": lambda m, o, r: r.other == o.card and sheds(o, m, r.points),
    "risks_penalty": lambda m, o, r: takes_penalty(m, r) and is_safer(o, m),
    "own_penalty": lambda m, o, r: (
        m.ahead and r.points == m.price > 0 and (o.price < m.price or is_safer(o, m))
    ),
    "hoards_points": lambda m, o, r: r.other == o.card and offers(o, m, r.points),
    "bares_penalty": lambda m, o, r: (
        guards(m, r.other) and not guards(o, r.other) and r.points == m.cost(r.other) > 0
    ),
    "gives_prize": lambda m, o, r: r.points == -m.price > max(-o.price, 0),
    "forgoes_prize": lambda m, o, r: is_prize(m, r.other) and r.other not in o.under,
    "into_void": lambda m, o, r: into_void(m, r) and (is_safer(o, m) or o.led != m.led),
    "may_catch": lambda m, o, r: m.may_catch(r.other) and is_safer(o, m),
    "may_catch_suit": lambda m, o, r: m.may_catch(r.other) and is_safer(o, m),
    "keeps_catcher": lambda m, o, r: not o.ahead and catches(o, r.other) and r.other not in m.under,
    "takes_trick": lambda m, o, r: m.wins and r.points == m.value > 0 and is_safer(o, m),
    "risks_trick": lambda m, o, r: r.points == m.value > 0 and is_safer(o, m),
    "misses_gain": lambda m, o, r: m.loses and earns(o, m, r.points),
    "leaves_trumps": lambda m, o, r: (
        m.wants and o.is_trump and not m.is_trump and r.count == o.out > 0
    ),
    "too_low": lambda m, o, r: r.other == o.card and earns(o, m, -o.value),
    "wastes_high": lambda m, o, r: (
        r.other == o.card and saves(o, m) and (o.wins or not (m.ahead or o.ahead))
    ),
    "spends_trump": lambda m, o, r: m.is_trump and saves(o, m),
    "too_soon": lambda m, o, r: saves(o, m) and m.later and any(map(m.beaten_by, m.others)),
    "ducks_low": lambda m, o, r: r.other == o.card and not o.ahead and dumps(o, m),
    "unguards": lambda m, o, r: guards(m, r.other) and not guards(o, r.other),
    "spends_exit": lambda m, o, r: is_exit(m, o),
    "keeps_high": lambda m, o, r: r.other == o.card and dumps(o, m) and r.count == len(o.under) > 0,
    "takes_lead": lambda m, o, r: m.fears and is_safer(o, m),
    "lets_hide": lambda m, o, r: draws(o, r.other) and m.suit != SUIT[r.other],
    "stays_long": lambda m, o, r: r.other == o.card and shortens(o, m) and r.count == o.length,
    "could_wait": lambda m, o, r: (
        m.fears and r.count == len(below(m.card, m.hand)) > len(below(o.card, m.hand))
    ),
    "sets_up_nothing": lambda m, o, r: m.wants and r.other == o.card and m.suit != o.suit,
    "opens_far": lambda m, o, r: r.rank == m.opening and r.count == m.waits > o.waits == r.against,
    "holds_up_less": lambda m, o, r: holds_up_more(o, m, r),
    "opens_few": lambda m, o, r: (
        r.rank == m.opening and r.count == m.openers < o.openers == r.against
    ),
    "passes": lambda m, o, r: o.card and not m.card,
    "misses_ace": lambda m, o, r: r.other == o.card and o.lays_again and not m.lays_again,
    "frees": lambda m, o, r: (
        r.count == m.blocked > 0
        and (
            not o.card or o.blocked < m.blocked or (m.next_in(m.others) and not o.next_in(o.others))
        )
    ),
    "neglects": lambda m, o, r: towards(o, m, r) and r.other not in m.own,
    "leaves_own": lambda m, o, r: r.other in o.next_in(o.own) and not m.next_in(m.own),
    "fewer_trumps": lambda m, o, r: (
        m.total <= 0 and r.suit == m.suit and r.count == m.length < o.length == r.against
    ),
    "lower_trumps": lambda m, o, r: r.suit == m.suit and is_higher_suit(o, m),
    "more_trumps": lambda m, o, r: (
        m.total > 0 and r.suit == m.suit and r.count == m.length > o.length == r.against
    ),
    "missed_double": lambda m, o, r: m.doubled is None and doubles(o, r, False),
    "missed_redouble": lambda m, o, r: m.doubled is None and doubles(o, r, True),
    "wrong_double": lambda m, o, r: m.doubled is not None and doubles(o, r, False),
    "wrong_redouble": lambda m, o, r: m.doubled is not None and doubles(o, r, True),
    "rash_double": lambda m, o, r: doubles(m, r, False) and o.doubled is None,
    "rash_redouble": lambda m, o, r: doubles(m, r, True) and o.doubled is None,
}


def from_rank(m, r):
    """How far the hand's count of high cards is above the others', if the count is right."""
    assert r.count == m.count(range(r.rank, 15))
    return m.surplus(range(r.rank, 15))


def up_to_rank(m, r):
    assert r.count == m.count(range(r.rank + 1))
    return m.surplus(range(r.rank + 1))


def at_the_ends(m, r):
    ends = [*m.setup.ranks[:2], *m.setup.ranks[-2:]]
    assert r.count == m.count(ends)
    return m.surplus(ends)


def guards_of(m, r):
    assert r.card in m.hand
    assert m.cost(r.card) > 0
    assert r.count == len(below(r.card, m.hand))
    return r.count


def trumps_held(m, r):
    assert m.total < 0
    assert r.count == len(of_suit(m.hand, r.suit))
    assert (m.view.trumps or m.contract.trumps) in ("named", r.suit)
    return r.count - len(m.hand) / 4


def waits(m, r):
    return r.count == m.awaited(m.hand, m.view.opening or m.setup.opening)


ASSETS = {
    "guarded": lambda m, r: guards_of(m, r) > 2,
    "no_catcher": lambda m, r: m.cost(r.other) > 0 and not above(r.other, m.hand),
    "low_in_suit": lambda m, r: m.total > 0 and r.count == m.count(range(r.rank + 1), r.suit) > 1,
    "few_high": lambda m, r: m.total > 0 > from_rank(m, r),
    "low_cards": lambda m, r: m.total > 0 and up_to_rank(m, r) > 0,
    "short_suit": lambda m, r: (
        m.total > 0 and r.count == len(of_suit(m.hand, r.suit)) < len(m.hand) / 4
    ),
    "long_trumps": lambda m, r: trumps_held(m, r) > 0,
    "high_cards": lambda m, r: m.total < 0 < from_rank(m, r),
    "near_opening": waits,
    "few_ends": lambda m, r: at_the_ends(m, r) < 0,
}
LIABILITIES = {
    "exposed": lambda m, r: guards_of(m, r) <= 2,
    "catcher": lambda m, r: (
        m.cost(r.other) > 0 and r.other in m.others and r.card in above(r.other, m.hand)
    ),
    "high_in_suit": lambda m, r: m.total > 0 and r.count == m.count(range(r.rank, 15), r.suit) > 1,
    "too_high": lambda m, r: m.total > 0 and from_rank(m, r) > 0,
    "few_low": lambda m, r: m.total > 0 > up_to_rank(m, r),
    "short_trumps": lambda m, r: trumps_held(m, r) < 0,
    "too_weak": lambda m, r: m.total < 0 and from_rank(m, r) < 0,
    "far_from_opening": waits,
    "many_ends": lambda m, r: at_the_ends(m, r) > 0,
}


def guards_left(m, card):
    guards = below(card, m.hand)
    if m.card in guards:
        guards.remove(m.card)
    return guards


def is_covered(m, r):
    """However the suit is led, each lead can be ducked with another card."""
    guards, out = guards_left(m, r.card), of_suit(m.others, SUIT[r.card])
    ranks = sorted(map(RANK.get, guards)), sorted(map(RANK.get, out))
    return len(guards) >= len(out) == r.count and all(map(int.__lt__, *ranks))


REMARKS = {
    "kept_for_sweep": lambda m, r: m.sweeper == m.seat,
    "kept_unled": lambda m, r: not of_suit(m.others, SUIT[r.card]),
    "kept_lowest": lambda m, r: above(r.card, m.others) and not below(r.card, m.others),
    "kept_covered": is_covered,
    "kept_for_doubled": lambda m, r: m.in_a_double_with(r.seat) and r.seat != m.holder,
    "kept_guarded": lambda m, r: r.count == len(guards_left(m, r.card)) > 0,
    "kept_low": lambda m, r: (
        r.count == len(above(r.card, m.others)) >= len(below(r.card, m.others))
    ),
    "kept_at_risk": lambda m, r: below(r.card, m.others) or SUIT[r.card] == m.view.trumps,
    "leaves_to_doubled": lambda m, r: (
        r.seat == m.holder and m.in_a_double_with(r.seat) and m.value > 0
    ),
    "risks_own": LIABILITIES["exposed"],
    "risks_catching": LIABILITIES["catcher"],
    "has_doubled": lambda m, r: any(seat == r.seat for seat, _ in m.view.doubles),
    "has_passed": has_passed,
    "has_chosen": lambda m, r: r.seat == m.view.chooser != m.seat,
}
