import pytest

from tablee.tables.slap_judge import FLOOR_MS, MAX_ROUND_TRIP_MS, SLACK_MS, Allowance, SlapJudge

NEAR_AND_FAR = (Allowance(0), Allowance(200))


def showing(*cards, allowances=NEAR_AND_FAR, pace_ms=1000):
    """Cards at versions 1, 2…, the last one shown at time 0. True is a good slap."""
    judge = SlapJudge()
    for version, good in enumerate(cards, 1):
        judge.show(version, good, 0, pace_ms, allowances)
    return judge


def ranking(judge):
    return [(attempt.seat, attempt.reaction_ms) for attempt in judge.close()]


def test_the_lowest_reaction_wins_though_it_arrives_second():
    judge = showing(True)
    assert judge.slap(0, 1, 330, now=330) == "entered"
    assert judge.closes_at == 330 + 200 + SLACK_MS
    assert judge.slap(1, 1, 300, now=500) == "entered"
    assert judge.closes_at == 330 + 200 + SLACK_MS
    assert ranking(judge) == [(1, 300), (0, 330)]


@pytest.mark.parametrize("first", [0, 1])
def test_a_tie_goes_to_the_first_to_arrive(first):
    judge = showing(True)
    judge.slap(first, 1, 300, now=310)
    judge.slap(1 - first, 1, 300, now=320)
    assert ranking(judge) == [(first, 300), (1 - first, 300)]


def test_a_second_slap_does_not_improve_on_the_first():
    judge = showing(True)
    judge.slap(1, 1, 400, now=400)
    judge.slap(1, 1, 200, now=401)
    assert ranking(judge) == [(1, 400)]


@pytest.mark.parametrize(
    ("seen", "cover", "call"),
    [
        (True, False, "late"),
        (True, True, "late"),
        (True, None, "late"),
        (False, False, "false"),
        (False, True, "late"),
        (False, None, "late"),
    ],
)
def test_a_slap_on_a_covered_or_collected_card_never_wins(seen, cover, call):
    judge = showing(seen, cover)
    assert judge.slap(0, 1, 300, now=10) == call
    assert judge.closes_at is None


def test_an_open_window_keeps_a_flip_or_a_collect_waiting():
    judge = showing(True)
    judge.slap(0, 1, 1190, now=1190)
    assert not judge.may_cover(1300)
    judge.close()
    assert judge.may_cover(1300)


def test_a_false_slap_on_the_card_before_does_not_steal_a_good_one():
    judge = showing(False, True)
    assert judge.slap(1, 1, 100, now=5) == "late"
    assert judge.slap(0, 2, 400, now=400) == "entered"
    assert ranking(judge) == [(0, 400)]


@pytest.mark.parametrize(("now", "counted"), [(10, FLOOR_MS), (700, 700 - 200 - SLACK_MS)])
def test_a_claim_of_0_ms_is_raised_to_what_a_hand_and_the_clock_allow(now, counted):
    judge = showing(True)
    judge.slap(1, 1, 0, now)
    assert ranking(judge) == [(1, counted)]


@pytest.mark.parametrize(("child_ms", "winner"), [(790, 1), (810, 0)])
def test_a_head_start_is_taken_off_the_reaction_and_widens_the_window(child_ms, winner):
    judge = showing(True, allowances=[Allowance(0), Allowance(0, 500)])
    judge.slap(0, 1, 300, now=300)
    assert judge.closes_at > child_ms
    judge.slap(1, 1, child_ms, now=child_ms)
    assert judge.close()[0].seat == winner


@pytest.mark.parametrize("good", [True, False])
def test_every_card_is_held_for_the_pace_and_the_slowest_round_trip(good):
    judge = showing(good)
    assert (judge.may_cover(1199), judge.may_cover(1200)) == (False, True)


def test_one_bad_connection_slows_the_table_only_so_much():
    assert showing(True, allowances=[Allowance(60_000)]).held_until == 1000 + MAX_ROUND_TRIP_MS


def test_with_no_pace_an_unmeasured_round_trip_holds_no_card_but_still_has_its_window():
    judge = showing(True, allowances=[Allowance(None), Allowance(None)], pace_ms=0)
    assert judge.may_cover(0)
    judge.slap(0, 1, 300, now=0)
    assert judge.closes_at > SLACK_MS
