import secrets

import msgspec
import pytest

from tablee.scorepad.edits import Correction, Edit, apply_edit
from tablee.scorepad.pad import MAX_DEALS, Line, Pad
from tablee.scorepad.state import sheet_state
from tablee.scorepad.tally import Tally
from tests.helpers import refused

KING_TO_ANA = Tally("barbu", {"king": [1, 0, 0]})
KING_TO_CY = Tally("barbu", {"king": [0, 0, 1]})
QUEENS_TO_BO = Tally("queens", {"queen": [0, 4, 0]})
HEARTS_TO_CY = Tally("hearts", {"heart": [0, 0, 13]})
DOUBLED = {"order": "chosen", "chooser_doubles": True}


def pad_of(*tallies, **rules):
    pad = Pad(["Ana", "Bo", "Cy"], rules, "digest")
    for tally in tallies:
        edit(pad, "enter", tally=tally)
    return pad


def edit(pad, action, revision=0, **fields):
    """The sheet is always taken to be at revision 0, so any other is stale."""
    apply_edit(pad, Edit(secrets.token_hex(4), revision, action, **fields), 0)
    return pad.scoresheet().totals


def state(pad):
    return sheet_state("id", 0, pad, None)


def seen(pad, index):
    """What a writer's form holds of a deal."""
    return {"deal": pad.deals[index].id, "stamp": pad.deals[index].stamp, "revision": -1}


def choosers(pad):
    return [(deal.contract, deal.chooser) for deal in state(pad).deals]


def test_removing_a_deal_leaves_the_later_choosers_and_their_doubling_alone():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO, **DOUBLED)
    assert edit(pad, "remove", **seen(pad, 0)) == (0, 160, 0)
    assert (state(pad).turns[0].chooser, "barbu" in state(pad).turns[0].remaining) == (2, True)


def test_a_deal_that_is_removed_and_entered_again_has_its_place_and_its_chooser():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO, **DOUBLED)
    edit(pad, "remove", **seen(pad, 0))
    edit(pad, "enter", tally=HEARTS_TO_CY)
    assert edit(pad, "enter", tally=KING_TO_ANA) == (160, 160, 130)
    assert choosers(pad) == [("barbu", 0), ("queens", 1), ("hearts", 2)]


def test_a_gap_can_be_filled_by_another_contract_or_skipped():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO, **DOUBLED)
    edit(pad, "remove", **seen(pad, 0))
    [gap] = state(pad).gaps
    edit(pad, "enter", deal=gap.id, stamp=gap.stamp, tally=HEARTS_TO_CY)
    assert (choosers(pad), state(pad).gaps) == ([("hearts", 0), ("queens", 1)], [])
    edit(pad, "undo")
    edit(pad, "remove", deal=gap.id, stamp=gap.stamp)
    assert (choosers(pad), state(pad).gaps) == ([("queens", 1)], [])


def test_a_correction_finds_its_deal_although_another_was_removed():
    pad = pad_of(QUEENS_TO_BO, HEARTS_TO_CY, KING_TO_ANA)
    form = seen(pad, 2)
    edit(pad, "remove", **seen(pad, 0))
    assert edit(pad, "enter", tally=KING_TO_CY, **form) == (0, 0, 145)


def test_an_edit_of_a_deal_that_has_changed_or_gone_is_refused():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO)
    king, queens = seen(pad, 0), seen(pad, 1)
    edit(pad, "enter", tally=KING_TO_CY, **king)
    edit(pad, "remove", **queens)
    with refused("deal_changed"):
        edit(pad, "remove", **king)
    with refused("deal_removed"):
        edit(pad, "enter", tally=QUEENS_TO_BO, **queens)
    with refused("sheet_changed"):
        edit(pad, "enter", revision=-1, tally=QUEENS_TO_BO)
    assert pad.scoresheet().totals == (0, 0, 80)


def test_a_new_deal_keeps_the_chooser_that_its_writer_saw_unless_one_came_in_unseen():
    pad = pad_of(**DOUBLED)
    assert edit(pad, "enter", -1, deal="a", declarer=2, tally=KING_TO_CY) == (0, 0, 160)
    with refused("sheet_changed"):
        edit(pad, "enter", -1, deal="b", declarer=2, tally=QUEENS_TO_BO)
    edit(pad, "enter", -1, deal="b", after="a", tally=QUEENS_TO_BO)
    assert choosers(pad) == [("barbu", 2), ("queens", 0)]


def test_two_deals_swap_their_contracts_in_one_step():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO, **DOUBLED)
    with refused("not_on_offer", "“No queens”"):
        edit(pad, "enter", tally=QUEENS_TO_BO, **seen(pad, 0))
    also = Correction(pad.deals[1].id, pad.deals[1].stamp, KING_TO_ANA)
    assert edit(pad, "enter", tally=QUEENS_TO_BO, also=also, **seen(pad, 0)) == (80, 80, 0)
    assert choosers(pad) == [("queens", 0), ("barbu", 1)]
    assert edit(pad, "undo") == (160, 160, 0)


def test_every_edit_says_what_it_did_and_can_be_undone_and_redone():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO)
    edit(pad, "enter", tally=KING_TO_CY, **seen(pad, 0))
    edit(pad, "remove", **seen(pad, 1))
    edit(pad, "change", players=["A", "B", "C"])
    edit(pad, "change", rules={"points": {"king": 1}})
    edit(pad, "finish")
    last, steps = state(pad), []
    while state(pad).undo:
        steps.append((state(pad).undo.did, state(pad).undo.number, edit(pad, "undo")))
    assert steps == [
        ("finish", 0, (0, 0, 1)),
        ("rules", 0, (0, 0, 80)),
        ("names", 0, (0, 0, 80)),
        ("remove", 2, (0, 80, 80)),
        ("correct", 1, (80, 80, 0)),
        ("add", 2, (80, 0, 0)),
        ("add", 1, (0, 0, 0)),
    ]
    with refused("nothing_to_undo"):
        edit(pad, "undo")
    for _step in steps:
        edit(pad, "redo")
    assert state(pad) == last
    with refused("nothing_to_redo"):
        edit(pad, "redo")


def test_undo_takes_back_only_the_step_that_its_writer_saw():
    pad = pad_of(KING_TO_ANA)
    shown = state(pad).undo.id
    edit(pad, "enter", tally=QUEENS_TO_BO)
    with refused("sheet_changed"):
        edit(pad, "undo", stamp=shown)


def test_after_a_removal_the_choice_comes_back_to_the_player_who_has_one_left():
    pad = pad_of(*[KING_TO_ANA] * 3, order="chosen-by-all", contracts=["barbu"])
    assert pad.is_over
    edit(pad, "remove", **seen(pad, 1))
    assert (pad.is_over, state(pad).turns[0].chooser) == (False, 1)


def test_an_early_finish_takes_no_more_deals_until_play_resumes():
    pad = pad_of(KING_TO_ANA)
    edit(pad, "finish")
    with refused("game_over"):
        edit(pad, "enter", tally=QUEENS_TO_BO)
    edit(pad, "resume")
    assert edit(pad, "enter", tally=QUEENS_TO_BO) == (80, 80, 0)


def test_plain_points_go_under_any_title_even_after_the_last_contract():
    pad = pad_of(Tally("barbu", points=[1, 2, 3]), contracts=["barbu"], **DOUBLED)
    assert edit(pad, "enter", tally=Tally("", title="La belle", points=[-0.5, 0, 9])) == (
        0.5,
        2,
        12,
    )


def test_new_rules_rescore_counted_deals_and_leave_plain_points():
    pad = pad_of(KING_TO_ANA, HEARTS_TO_CY, Tally("queens", points=[0, 7, 0]))
    own = {"hearts": {"points": {"hearts": -1}}}
    assert edit(pad, "change", rules={"winner": "highest", "own": own}) == (-80, 7, -13)
    assert [line.tally.points for line in pad.deals] == [None, None, [0, 7, 0]]


@pytest.mark.parametrize(
    ("rules", "contract", "title"),
    [
        ({"deck": 32}, "hearts", ""),
        ({"own": {"hearts": {"points": {"hearts": 2, "AH": 4}}}}, "hearts", ""),
        ({"contracts": ["salad"]}, "", "No hearts"),
    ],
)
def test_a_deal_whose_counts_no_longer_answer_keeps_its_points(rules, contract, title):
    pad = pad_of(HEARTS_TO_CY)
    edit(pad, "change", rules=rules)
    assert pad.deals[0].tally == Tally(contract, points=[0, 0, 65], title=title)
    edit(pad, "undo")
    assert pad.deals[0].tally == HEARTS_TO_CY


def test_a_sheet_of_the_first_release_gets_ids_that_its_undos_keep():
    king, other = msgspec.to_builtins(KING_TO_ANA), msgspec.to_builtins(KING_TO_CY)
    imported = {"dealer": 0, "tally": {"contract": "queens"}, "scores": [0, 80, 0]}
    undos = [
        {"index": 1, "count": 1, "lines": [{"dealer": 1, "tally": other}]},
        {"index": 0, "count": 0, "lines": [imported]},
    ]
    stored = {"players": list("ABC"), "rules": {}, "writer": "digest", "stopped": True}
    pad = msgspec.convert(stored | {"lines": [{"dealer": 1, "tally": king}], "undos": undos}, Pad)
    deal = pad.deals[0].id
    steps = [(state(pad).undo.did, edit(pad, "undo"), pad.deals[-1].id) for _ in range(3)]
    assert steps == [
        ("finish", (80, 0, 0), deal),
        ("remove", (80, 80, 0), deal),
        ("correct", (0, 80, 80), deal),
    ]
    assert (pad.stopped, len({line.id for line in pad.lines})) == (False, 2)


def test_a_sheet_at_its_limit_says_so_and_can_still_be_corrected():
    bonus = Tally("", points=[1, 0, 0], title="Bonus")
    pad = Pad(["Ana", "Bo", "Cy"], {}, "digest", [Line(0, bonus) for _ in range(MAX_DEALS - 1)])
    assert state(pad).deal_limit is None
    edit(pad, "enter", tally=bonus)
    assert state(pad).deal_limit == MAX_DEALS
    with refused("too_many_deals", str(MAX_DEALS)):
        edit(pad, "enter", tally=KING_TO_ANA)
    assert edit(pad, "enter", tally=KING_TO_CY, **seen(pad, 0)) == (MAX_DEALS - 1, 0, 80)


def test_a_stored_name_that_is_no_longer_taken_does_not_stop_another_from_changing():
    pad = Pad(["Ana", "\u3164", "Cy"], {}, "digest")
    edit(pad, "change", players=["Zoé", "\u3164", "Cy"])
    assert pad.players == ["Zoé", "\u3164", "Cy"]
