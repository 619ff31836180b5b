"""Each reason and each fault is checked against the game itself, with all the hands open.

The estimates are drawn at random, so that the words must be honest whatever a search may find.
"""

from collections import Counter, defaultdict
from functools import cache
from random import Random
from typing import NamedTuple, get_args

import pytest
from msgspec import structs

from tablee import Choose, hint, speaking
from tablee.advice import Estimate, Kind, Reason
from tablee.bots.reasons import fault_of, reason_for
from tablee.cards import RANK
from tablee.games.barbu.contracts import BUILT_IN
from tablee.language.coach import describe_reason
from tablee.language.names import card_label
from tests.bots.claims import ASSETS, FAULTS, LIABILITIES, MERITS, REMARKS
from tests.bots.open_hands import InTrick, Truth, truths
from tests.bots.positions import positions

OWN = {
    "mixed": {"points": {"hearts": 5, "QS": 40, "JD": -40}},
    "greedy": {"points": {"trick": -4, "KC": 20, "A": -3, "last": -10}},
    "spades": {"points": {"trick": 3, "J": 10}, "trumps": "S"},
    "named": {"points": {"diamonds": 4, "third-last": -5}, "trumps": "named"},
}
CHOSEN = {"order": "chosen-by-all", "domino_start": "named", "doubling": "club", "owed_doubles": 1}
TABLES = [
    (players, {"contracts": [contract], "own": OWN} | options)
    for contract in [*BUILT_IN, *OWN]
    for players, options in [
        (4, {}),
        (3, {"deck": 32, "winner": "highest", "heart_lead": "last-resort", "trumping": "free"}),
        (4, {"deck": 24, "sweep": [contract] * (contract != "domino"), "doubling": "club"}),
        (4, {"deck": 32, "winner": "highest", **CHOSEN}),
        (7, {"deck": 32, "tarot_king": True}),
    ]
] + [(4, {"contracts": ["domino"], "domino_start": start}) for start in ("8", "A", "named")]
SWEEPS = [
    (3, {"contracts": [contract], "deck": 24, "sweep": [contract]})
    for contract in ("hearts", "queens", "salad")
]
SWEEPS.append((3, SWEEPS[1][1] | {"sweep_points": {"queens": -33}}))
TABLES += [
    (players, {"contracts": [contract], "own": OWN, "deck": 32, "must_shed": [contract]})
    for contract in ("barbu", "queens", "salad", "mixed", "spades")
    for players in (3, 4)
]
TABLES += [(4, {"contracts": ["domino"], "domino_ace": "chain", "deck": n}) for n in (24, 32)]
CALLS = [
    (4, {"contracts": [*BUILT_IN, *OWN], "own": OWN, "winner": winner, "deck": 36, **CHOSEN})
    for winner in ("lowest", "highest")
]
GIVE_ONLY_A_RANK = ("opens_behind", "holds_up_less")
GIVE_ONLY_A_SUIT = ("stays_long", "sets_up_nothing", "avoids_void", "ducks_suit", "may_catch_suit")
NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]
PHONE = 240  # characters


class Case(NamedTuple):
    reason: Reason
    truth: Truth  # of the move that it speaks of
    rivals: list[Truth]  # the worse moves; or for a fault, the best one
    estimates: list[Estimate]  # for a fault, that of the move played
    is_fault: bool = False


def random_estimates(view, rng):
    moves = rng.sample(view.legal, len(view.legal))
    costs = [0, *sorted(rng.choice([0, 0.4, 2, 5, 30]) for _ in moves[1:])]
    later = rng.choice([17.2, 17.2, 9.3]) if isinstance(moves[0], Choose) else None
    return [Estimate(move, 9 + cost, cost, later) for move, cost in zip(moves, costs, strict=True)]


def cases_of(game, rng):
    truth, view = truths(game), game.view(game.to_act)
    estimates, any_move = random_estimates(view, rng), rng.choice(view.legal)
    best, worse = estimates[0].move, [one for one in estimates if one.cost]

    def besides(move):
        return [truth[other] for other in view.legal if other != move]

    rivals = [truth[one.move] for one in worse] or besides(best)
    yield Case(reason_for(view, best, estimates), truth[best], rivals, estimates)
    yield Case(reason_for(view, any_move), truth[any_move], besides(any_move), [])
    for played in worse[:3]:
        yield Case(fault_of(view, played, best), truth[played.move], [truth[best]], [played], True)
    for played in worse[-1:]:
        yield Case(reason_for(view, best, estimates, played.move), truth[best], rivals, estimates)


@cache
def cases():
    rng, found = Random(0), []
    for seed, (players, options) in enumerate(TABLES * 2 + SWEEPS * 10):
        for game in positions(("barbu", players, options), seed, deals=1):
            found += cases_of(game, rng)
    for seed, (players, options) in enumerate(CALLS * 2):
        for game in positions(("barbu", players, options), seed, deals=30):
            if game.view(None).step != "playing":
                found += cases_of(game, rng)
    return found


def worse_costs(case):
    return [one.cost for one in case.estimates if one.cost]


def are_alike(case):
    m, ranks = case.truth, sorted(RANK[card] for card in case.truth.playable)
    between = [card for card in m.under + m.over if ranks[0] <= RANK[card] < ranks[-1]]
    same = all((o.suit, o.price, o.ahead) == (m.suit, m.price, m.ahead) for o in case.rivals)
    return same and not between


def quotes_its_estimate(case):
    estimate, reason = case.estimates[0], case.reason
    return (reason.points, reason.later) == (round(estimate.points), round(estimate.later))


OF_FIGURES = {
    "forced": lambda case: case.truth.view.legal == (case.truth.move,),
    "alike": are_alike,
    "same": lambda case: case.estimates and not worse_costs(case),
    "no_reason": lambda case: not case.estimates,
    "does_better": lambda case: case.reason.points == round(min(worse_costs(case))),
    "does_worse": lambda case: case.reason.points == round(case.estimates[0].cost),
    "suits_hand": lambda case: (
        quotes_its_estimate(case) and case.reason.points != case.reason.later
    ),
    "suits_as_usual": lambda case: (
        quotes_its_estimate(case) and case.reason.points == case.reason.later
    ),
    "suits_least_badly": lambda case: (
        quotes_its_estimate(case)
        and (case.reason.points - case.reason.later) * case.truth.setup.loss > 0
    ),
    "suits_less": quotes_its_estimate,
}


def holds(case):
    reason, m = case.reason, case.truth
    if reason.kind in OF_FIGURES:
        return OF_FIGURES[reason.kind](case)
    if reason.kind in ASSETS | REMARKS:  # a contract that is advised without figures
        return not case.is_fault and (ASSETS | REMARKS)[reason.kind](m, reason)
    claim = (FAULTS if case.is_fault else MERITS)[reason.kind]
    return reason.card in (None, m.card) and any(claim(m, o, reason) for o in case.rivals)


def second_fact_holds(case):
    """A hand's strengths back a call, and its weaknesses a pass or a fault."""
    is_against = case.is_fault or case.reason.kind.endswith("doubles_nobody")
    claims = REMARKS | (LIABILITIES if is_against else ASSETS)
    return all(
        holds(case._replace(reason=one))
        if one.kind in OF_FIGURES
        else claims[one.kind](case.truth, one)
        for one in facts_of(case.reason)[1:]
    )


def facts_of(reason):
    return [reason, *facts_of(reason.also)] if reason else []


def failures(found):
    wrong = [case for case in found if not holds(case)]
    wrong += [case for case in found if case.reason.also and not second_fact_holds(case)]
    return [(case.reason, case.truth.move, case.truth.view) for case in wrong]


def test_thousands_of_positions_show_every_contract_and_every_kind():
    reasons = [one for case in cases() for one in facts_of(case.reason)]
    kinds = {kind for group in get_args(Kind) for kind in get_args(group)}
    assert {reason.kind for reason in reasons} == kinds
    assert {case.truth.contract.name for case in cases()} == {*BUILT_IN, *OWN}
    assert len({id(case.truth.view) for case in cases() if case.rivals}) > 5000


def test_every_fact_is_true_of_the_real_cards_and_tells_the_moves_apart():
    assert failures(cases())[:1] == []


@pytest.mark.parametrize("field", ["count", "points"])
def test_a_wrong_number_would_be_caught(field):
    by_kind = {case.reason.kind: case for case in cases() if getattr(case.reason, field)}
    assert len(by_kind) > 10
    for case in by_kind.values():
        if case.reason.kind not in ASSETS | REMARKS:
            wrong = structs.replace(case.reason, **{field: getattr(case.reason, field) + 1000})
            assert not holds(case._replace(reason=wrong)), wrong


def test_the_reason_for_an_opening_is_never_truer_of_another():
    measures = {
        "opens_near": lambda one: -one.waits,
        "opens": lambda one: one.openers,
        "names_trumps": lambda one: one.length,
        "names_few_trumps": lambda one: -one.length,
    }
    found = [case for case in cases() if case.reason.kind in measures]
    assert {case.reason.kind for case in found} == set(measures)
    for reason, m, *_ in found:
        others = (Truth(m.setup, m.view, m.hands, move) for move in m.view.legal)
        assert measures[reason.kind](m) == max(map(measures[reason.kind], others))


def test_a_call_never_passes_over_the_king_in_silence():
    calls = ("suits_hand", "suits_as_usual", "suits_least_badly")
    calls += ("doubles", "redoubles", "pays_a_double")
    found = [
        case.reason
        for case in cases()
        if case.reason.kind in calls and case.truth.contract.name == "barbu"
        if "KH" in case.truth.hand and "XH" not in case.truth.setup.cards
    ]
    assert len(found) > 5
    assert all(any(one.card == "KH" for one in facts_of(reason)) for reason in found)


def test_a_double_or_a_pass_that_gains_is_always_given_something_in_its_favour():
    calls = ("doubles", "redoubles", "doubles_nobody", "redoubles_nobody")
    found = [case.reason for case in cases() if case.reason.kind in calls and worse_costs(case)]
    assert len(found) > 100
    assert all(reason.also and not reason.also.kind.startswith("risks_") for reason in found)


def test_a_penalty_that_could_be_shed_is_never_kept_without_a_word():
    kept = 0
    for reason, m, rivals, _, is_fault in cases():
        if isinstance(m, InTrick) and not is_fault:
            dearest = max((o.price for o in rivals if not o.ahead), default=0)
            if dearest > max(m.price, 0):
                kept += 1
                assert reason.also.kind.startswith("kept_")
                assert reason.also.card in m.playable
                assert m.cost(reason.also.card) >= dearest
    assert kept > 100


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_words_give_the_facts_and_fit_a_phone(language):
    by_kinds = defaultdict(list)
    for reason in (case.reason for case in cases()):
        by_kinds[tuple(one.kind for one in facts_of(reason))].append(reason)
    for reason in (one for reasons in by_kinds.values() for one in reasons[:20]):
        with speaking(language):
            words = describe_reason(reason, NAMES)
            assert len(words) <= PHONE, words
            assert not any(slip in words for slip in ("{", " de le ", " à le ", " 0 c")), words
            for fact in facts_of(reason):
                assert all(str(n) in words for n in (fact.count, fact.points, fact.against) if n)
                assert fact.seat is None or NAMES[fact.seat] in words
                if fact.other and fact.kind not in GIVE_ONLY_A_SUIT + GIVE_ONLY_A_RANK:
                    assert card_label(fact.other) in words


def test_a_searching_bots_move_seldom_lacks_a_fact():
    contracts = ["salad", "queens", "trumps", "domino", "last-two", "hearts"]
    games = positions(("barbu", 4, {"contracts": contracts}), 1, deals=len(contracts))
    views = [game.view(game.to_act) for game in games if len(game.legal_moves()) > 1]
    kinds = Counter(hint(view, Random(0), "strong").reason.kind for view in views)
    assert kinds["does_better"] < 0.12 * len(views)
