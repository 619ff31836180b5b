from tablee.scorepad.pad import Edit, Pad
from tablee.scorepad.tally import Tally
from tests.helpers import refused

KING_TO_ANA = Tally("barbu", {"king": [1, 0, 0]})
QUEENS_TO_BO = Tally("queens", {"queen": [0, 4, 0]})


def pad_of(*tallies, **rules):
    pad = Pad(["Ana", "Bo", "Cy"], rules, "writer")
    for tally in tallies:
        edit(pad, "enter", tally=tally)
    return pad


def edit(pad, action, **fields):
    pad.apply(Edit("id", 0, action, **fields))
    return pad.scoresheet().totals


def test_removing_a_deal_leaves_the_later_choosers_and_their_doubling_alone():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO, order="chosen", chooser_doubles=True)
    assert edit(pad, "remove", index=0) == (0, 160, 0)
    assert "barbu" in pad.on_offer()
    assert pad.scoresheet().rotation.turn.chooser == 2


def test_every_edit_can_be_undone_in_turn():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO)
    assert edit(pad, "enter", index=0, tally=Tally("barbu", {"king": [0, 0, 1]})) == (0, 80, 80)
    assert edit(pad, "remove", index=1) == (0, 0, 80)
    undone = [edit(pad, "undo") for _ in range(4)]
    assert undone == [(0, 80, 80), (80, 80, 0), (80, 0, 0), (0, 0, 0)]
    with refused("nothing_to_undo"):
        edit(pad, "undo")


def test_a_contract_is_entered_once_even_by_a_correction():
    pad = pad_of(KING_TO_ANA, QUEENS_TO_BO)
    for index in None, 1:
        with refused("not_on_offer"):
            edit(pad, "enter", index=index, tally=KING_TO_ANA)


def test_after_a_removal_the_choice_comes_back_to_the_player_who_has_one_left():
    pad = pad_of(*[KING_TO_ANA] * 3, order="chosen-by-all", contracts=["barbu"])
    assert pad.is_over
    edit(pad, "remove", index=1)
    assert (pad.is_over, pad.scoresheet().rotation.turn.chooser) == (False, 1)


def test_an_early_finish_takes_no_more_deals_until_play_resumes():
    pad = pad_of(KING_TO_ANA)
    edit(pad, "finish")
    with refused("game_over"):
        edit(pad, "enter", tally=QUEENS_TO_BO)
    edit(pad, "resume")
    assert edit(pad, "enter", tally=QUEENS_TO_BO) == (80, 80, 0)
