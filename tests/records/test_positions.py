"""Hands as bridge players write them, and records that hide hands."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from tablee import Barbu, Record, RecordError, TableeError, hint, new_game, read_rules
from tablee.bots.imagined import later_deal_of
from tablee.games.moves import deal_starts
from tablee.records.bridge import read_deal, read_hand, write_deal
from tablee.records.position import read_study
from tests.helpers import cards, random_move
from tests.length import FULL
from tests.strategies import SEEDED, barbu_tables, seeds

HAND = list(cards("AS KS 7S 6S TH 9H 2H QD 4D JC 8C 5C 3C"))


@pytest.mark.parametrize(
    "text",
    [
        "AK76.T92.Q4.J853",
        " ar76 . 10 9 2 . d4 . v853\n",
        "AR76 1092 D4 V853",
        "♠ A K 7 6\n♥ 10 9 2\n♦ Q 4\n♣ J 8 5 3",
        "♠️AR76, ♥️1092, ♦️D4, ♣️V853",
    ],
)
def test_a_hand_reads_as_people_write_it(text):
    assert read_hand(text) == HAND


def test_voids_other_orders_of_suits_and_the_tarot_king_are_read():
    assert read_hand("A..2.") == read_hand("A - 2 —") == ["AS", "2D"]
    assert read_hand("♣2 ♥R*R") == ["2C", "XH", "KH"]


@pytest.mark.parametrize(
    ("read", "text", "code"),
    [
        (read_hand, "AK76.T92.Q4", "bad_hand"),
        (read_hand, "A♠ K♠", "bad_hand"),
        (read_hand, "AKxx.T92.Q4.J853", "bad_rank"),
        (read_hand, "1.2.3.4", "bad_rank"),
        (read_deal, "N:AK76.T92.Q4.J853 - -", "bad_pbn"),
        (read_deal, '[Deal "N:- - - -"]\n[Deal "E:- - - -"]', "several_deals"),
    ],
)
def test_what_is_unclear_is_refused(read, text, code):
    with pytest.raises(TableeError) as refusal:
        read(text)
    assert refusal.value.code == code


def test_a_pbn_deal_goes_clockwise_from_the_seat_that_it_names():
    board = '[Dealer "N"]\n[Deal "W:- - - AK76.T92.Q4.J853"]\n[Contract "3NT"]'
    assert read_deal(board) == [[], [], HAND, []]
    assert write_deal([[], HAND[:5], HAND, []], 13) == '[Deal "N:- - AK76.T92.Q4.J853 -"]'
    hands = Barbu().draw_chance(Random(0)).hands
    assert list(map(sorted, read_deal(write_deal(hands, 13)))) == list(map(sorted, hands))


def file(*moves, **more):
    record = {"format": 1, "game": "barbu", "players": [*"ABCD"], "moves": moves}
    return json.dumps(record | more)


@settings(SEEDED, max_examples=300 if FULL else 15)
@given(barbu_tables(), seeds)
def test_the_hint_from_one_hand_is_the_hint_from_the_whole_record(table, seed):
    game, rng = new_game(*table), Random(seed)
    while not game.is_over and len(game.reports) < 4:
        game.apply(random_move(game, rng))
    turns = [n for n, move in enumerate(game.moves) if move.type != "deal"]
    calls = [n for n in turns if game.moves[n].type not in ("play", "pass")]
    game = game.rewound(rng.choice(rng.choice([turns, calls]) or turns))
    view, start = game.view(game.to_act), deal_starts(game.moves)[-1]
    record = json.loads(Record(game, [f"P{seat}" for seat in range(game.players)]).to_json())
    deal = record["moves"][start]
    deal["hands"] = [hand if seat == view.seat else None for seat, hand in enumerate(deal["hands"])]
    later = later_deal_of(game.rewound(start).view(None))
    alone = record | {"moves": record["moves"][start:]}
    alone["later_deal"] = {
        "declarer": later.declarer,
        "contracts": later.contracts,
        "owed": later.owed,
    }

    after_the_others, by_itself = (
        read_study(json.dumps(one)).hidden_deal.game for one in (record, alone)
    )
    assert after_the_others.view(view.seat) == view
    assert hint(by_itself.view(view.seat)) == hint(view)


@pytest.mark.parametrize(
    "hands",
    [[HAND, None, None, None], ["AK76.T92.Q4.J853", None, [], None], "N:AR76.1092.D4.V853 - - -"],
)
def test_a_position_is_for_the_coach_and_is_no_record(hands):
    text = file({"type": "deal", "hands": hands})
    assert read_study(text).hidden_deal.known == [HAND, [], [], []]
    with pytest.raises(RecordError) as refusal:
        Record.from_json(text)
    assert (refusal.value.code, refusal.value.move) == ("position_only", 0)


def test_a_later_deal_is_no_record_either():
    with pytest.raises(RecordError, match="position"):
        Record.from_json(file(later_deal={"declarer": 2}))


@pytest.mark.parametrize(
    ("last", "code"),
    [
        ({"type": "play", "seat": 1, "card": "KS"}, "card_elsewhere"),
        ({"type": "deal", "hands": [None] * 4}, "hidden_too_soon"),
        ({"type": "play", "seat": 1, "card": "1S"}, "unknown_card"),
    ],
)
def test_a_position_is_refused_at_its_bad_move(last, code):
    deal = {"type": "deal", "hands": [HAND, None, None, None]}
    with pytest.raises(RecordError) as refusal:
        read_study(file(deal, {"type": "play", "seat": 0, "card": "AS"}, last))
    assert (refusal.value.code, refusal.value.move) == (code, 2)


def test_rules_may_be_a_presets_name_and_are_written_out():
    record = Record.from_json(file(rules="Club"))
    assert record.game.rules == read_rules("club", "barbu")
    assert json.loads(record.to_json())["rules"]["doubling"] == "club"


def test_a_record_never_names_a_file_for_its_rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "clubs").write_text("[barbu]")
    with pytest.raises(RecordError, match="Did you mean “club”"):
        Record.from_json(file(rules="clubs"))
