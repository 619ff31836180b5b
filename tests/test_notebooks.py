"""What a notebook does with the library: pictures, presets by name, and the arena."""

import re
import sys
from random import Random
from types import SimpleNamespace
from xml.etree import ElementTree

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablee
from tablee import Barbu, Bataille, Egyptienne, make_bot, new_game, read_rules, speaking
from tablee.bots.knowledge import history
from tablee.language.names import card_label
from tests.bots.positions import LOW, position
from tests.helpers import play_out, refused
from tests.length import examples
from tests.strategies import SEEDED, TABLES, seeds

QUICK = {"contracts": ["salad"], "deck": 24}


def cards_drawn(shown):
    texts = [
        one.text for one in ElementTree.fromstring(shown._repr_svg_()) if one.get("text-anchor")
    ]
    return sorted(rank + suit[0] for rank, suit in zip(texts[::2], texts[1::2], strict=True))


@settings(SEEDED, max_examples=examples(90))
@given(st.one_of(*TABLES.values()), seeds)
def test_any_game_and_any_view_draw_themselves_and_have_a_short_repr(table, seed):
    game = play_out(new_game(*table), moves=Random(seed).randrange(150), seed=seed)
    for shown in game, game.view(0), game.view(None):
        written = re.findall(r"\w+[♣♦♥♠]", str(shown).partition("\n")[2])
        assert sorted(card.replace("*", "") for card in cards_drawn(shown)) == sorted(written)
        assert len(repr(shown)) < 60
    if game.name == "barbu":
        view = game.view(0)
        known = [*view.hand, *(card for _seat, card in history(view) if card)]
        labels = {card_label(card).replace("*", "") for card in known}
        assert {card.replace("*", "") for card in cards_drawn(view)} <= labels


def test_a_view_shows_its_own_hand_and_a_game_shows_them_all():
    game = position("salad", {0: LOW, 1: "AC"}, "2C AC")
    with speaking("fr"):
        assert (
            str(game.view(2)).splitlines()[0]
            == "Donne 1 sur 1 · Salade · Déclarant\xa0: la place 0"
        )
    assert (len(cards_drawn(game)), len(cards_drawn(game.view(0)))) == (52, 14)
    assert repr(game) == "<Barbu: 4 players, move 3, seat 2 to act>"


def test_a_contracts_title_stays_text():
    own = {"x": {"points": {"J": 5}, "title": "<b>&\x1b"}}
    game = play_out(Barbu(4, {"contracts": ["x"], "own": own}), moves=1)
    assert "<b>&" in ElementTree.fromstring(game._repr_svg_())[1].text
    assert "\x1b" not in str(game)


def test_a_presets_name_is_taken_for_rules():
    assert Barbu(rules="club").rules == read_rules("club", "barbu")
    assert Bataille(rules="Face down").rules == new_game("bataille", 2, "face-down").rules
    assert Egyptienne(rules={"deck": 32}).rules == Egyptienne(rules="short").rules
    with refused("bad_value", "club"):
        Barbu(rules="clubs")


class First:
    name = "<first>"

    def choose(self, view):
        return view.legal[0]


def test_the_arena_takes_live_bots_and_its_result_goes_into_pandas(capsys):
    bots = [First(), make_bot("baseline"), "Baseline"]
    result = tablee.arena(bots, 3, rules=QUICK, seed=1, progress=True)
    assert capsys.readouterr().err.endswith("Matches 3 / 3\n")
    standings, deals = pd.DataFrame(result), pd.DataFrame(result.deals)
    assert standings["name"].tolist() == ["<first>", "Baseline", "baseline"]
    assert deals.groupby("bot")["score"].mean().tolist() == pytest.approx(
        standings["mean"].tolist()
    )
    assert "<td>&lt;first&gt;</td>" in result._repr_html_()
    assert repr(result).splitlines()[1].startswith("<first> ")
    by_name = tablee.arena([First(), "baseline", "baseline"], 3, rules=QUICK, seed=1)
    assert [bot["mean"] for bot in by_name] == standings["mean"].tolist()
    assert capsys.readouterr().err == ""


def test_in_a_notebook_the_arena_updates_one_line_and_prints_nothing(capsys, monkeypatch):
    calls = []

    def display(bundle, *, raw, display_id, update):
        calls.append((bundle["text/plain"], display_id, update))

    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=display))
    tablee.arena(["baseline"] * 3, 2, rules=QUICK, seed=1)
    line = calls[0][1]
    assert calls == [("Matches 1 / 2", line, False), ("Matches 2 / 2", line, True)]
    assert capsys.readouterr() == ("", "")


class Cheat:
    def choose(self, view):
        return tablee.Pass(view.seat)


@pytest.mark.parametrize(
    ("bots", "more", "code"),
    [
        ([Cheat(), "random", "random"], {}, "bot_move_illegal"),
        ([First, "random", "random"], {}, "wrong_kind"),
        ("random,random,random", {}, "wrong_kind"),
        (["random"] * 2, {}, "player_count"),
        (["random"] * 3, {"matches": 0}, "wrong_kind"),
        (["random", "random", "expret"], {}, "unknown_bot"),
        ([First(), "random", "random"], {"jobs": 2}, "live_bot_in_jobs"),
    ],
)
def test_an_arena_that_cannot_be_played_says_why(bots, more, code):
    with refused(code):
        tablee.arena(bots, **more)
