"""How `casual`, `strong` and `expert` play."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings

from tablee import BarbuRules, Choose, Play, Points, make_bot, new_game
from tablee.bots import BOTS
from tablee.bots.arena import Arena, standings
from tablee.bots.search import METHODS
from tests.bots.positions import HIGH, LOW, NO_CLUBS, hands_of, position, redealt, some_position
from tests.helpers import play_out
from tests.strategies import SEEDED, barbu_tables, seeds


def choice(bot, game, seed=0):
    return make_bot(bot, Random(seed)).choose(game.view(game.to_act))


@pytest.mark.parametrize("bot", ["casual", *METHODS])
@settings(SEEDED, max_examples=25)
@given(barbu_tables(), seeds)
def test_a_move_is_legal_and_swapping_hidden_cards_never_changes_it(bot, table, seed):
    game, rng = some_position(table, seed), Random(seed)
    move, hands = choice(bot, game, seed), [list(hand) for hand in hands_of(game)]
    assert move in game.legal_moves()
    hidden = [(s, i) for s, hand in enumerate(hands) if s != move.seat for i in range(len(hand))]
    other = game
    for _ in range(20 if len(hidden) > 1 else 0):
        (a, i), (b, j) = rng.sample(hidden, 2)
        hands = [list(hand) for hand in hands_of(other)]
        hands[a][i], hands[b][j] = hands[b][j], hands[a][i]
        try:
            swapped = redealt(game, hands)
        except ValueError:
            continue
        other = swapped if swapped.view(move.seat) == game.view(move.seat) else other
    assert choice(bot, other, seed) == move


@pytest.mark.parametrize("bot", ["casual", *METHODS])
@pytest.mark.parametrize(
    ("contract", "hands", "played", "right"),
    [
        pytest.param("barbu", {0: "5C", 1: NO_CLUBS}, "5C", "KH", id="shed the king when void"),
        pytest.param("barbu", {0: "AH", 1: NO_CLUBS}, "AH", "KH", id="duck under the ace"),
        pytest.param("queens", {0: "KS", 1: "QS AS 2S"}, "KS", "QS", id="the queen under the king"),
        pytest.param(
            "salad",
            {0: "9D", 1: NO_CLUBS.replace("D", "C"), 2: "QD", 3: "AD 2D 3D 4D 5D 6D 7D 8D JD"},
            "9D KH QD",
            "JD",
            id="leave a dear trick, with the highest card that can",
        ),
    ],
)
def test_the_one_right_card_is_played(bot, contract, hands, played, right):
    assert choice(bot, position(contract, hands, played)).card == right


@pytest.mark.parametrize("bot", METHODS)
def test_house_points_can_turn_the_right_card_round(bot):
    hands = {0: "QH", 1: NO_CLUBS}
    assert choice(bot, position("barbu", hands, "QH")) != Play(1, "KH")
    hands = {0: "5H", 1: "2H 4H", 2: "6H", 3: "KH 3H 7H"}
    wanted = position("barbu", hands, "5H 2H 6H", points=Points(king=-80))
    assert choice(bot, wanted) == Play(3, "KH")


@pytest.mark.parametrize("bot", ["casual", *METHODS])
@pytest.mark.parametrize(("hand", "contract"), [(LOW, "salad"), (HIGH, "most-tricks")])
def test_the_contract_suits_the_hand(bot, hand, contract):
    game = position("", {0: hand}, contracts=("hearts", "most-tricks", "salad"), order="chosen")
    assert choice(bot, game) == Choose(0, contract)


@pytest.mark.parametrize("bot", METHODS)
def test_a_good_hand_is_spent_on_the_dear_contract_although_a_cheap_one_scores_less(bot):
    hand = "2C 4C 7C 9C 3D 5D 8D 2H 4H 7H 3S 6S 9S"
    rules = {"contracts": ("most-tricks", "salad"), "order": "chosen-by-all"}
    assert choice(bot, position("", {0: hand}, chooser_doubles=True, **rules)).contract == "salad"


@pytest.mark.parametrize(
    ("bot", "rival", "matches"),
    [
        ("casual", "random", 20),
        ("strong", "casual", 4),
        pytest.param("expert", "baseline", 2, marks=pytest.mark.long),
    ],
)
def test_a_bot_beats_three_weaker_ones(bot, rival, matches):
    arena = Arena([bot, *[rival] * 3], BarbuRules(contracts=("salad", "domino")), seed=5)
    assert standings(arena.bots, [match.points for match in arena.play(matches)])[0].gap < -15


@pytest.mark.parametrize("name", ["bataille", "egyptienne"])
def test_in_the_batailles_every_bot_plays_as_baseline(name):
    for moves in range(1, 60):
        game = play_out(new_game(name), moves=moves)
        if game.to_act is not None:
            assert {choice(bot, game, moves) for bot in BOTS} == {choice("baseline", game)}


def test_threads_that_think_at_once_choose_as_they_would_alone():
    games = [some_position(("barbu", 4, {"contracts": ["salad"]}), seed) for seed in range(12)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda game: choice("expert", game), games))
    assert together == [choice("expert", game) for game in games]


@pytest.mark.long
def test_warming_up_compiles_in_a_child_and_only_loads_here(tmp_path, monkeypatch):
    program = """
from tablee.bots import warmup
warmup.start()
warmup.start()
print(warmup.is_ready(), warmup.wait(), warmup.is_ready())
from tablee.kernels.barbu.search import prepare, try_moves
counts = [kernel.__wrapped__.stats for kernel in (prepare, try_moves)]
print([(len(one.cache_hits), len(one.cache_misses)) for one in counts])
"""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.splitlines() == ["False True True", "[(1, 0), (1, 0)]"]


def test_warming_up_starts_a_child_only_if_the_cache_may_lack_something(tmp_path, monkeypatch):
    from tablee.bots import warmup
    from tablee.kernels import compiler

    code, children = tmp_path / "barbu" / "search.try_moves-1.nbc", []
    code.parent.mkdir()
    monkeypatch.setattr(compiler, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(warmup, "_search_once", code.touch)
    monkeypatch.setattr(warmup, "_ready", threading.Event())
    monkeypatch.setattr(warmup, "_finished", threading.Event())
    monkeypatch.setattr(subprocess, "run", lambda command, **_: children.append(command))

    def children_started():
        children.clear()
        warmup._warm_up(in_child=True)
        return len(children)

    assert [children_started(), children_started()] == [1, 0]
    code.unlink()
    assert [children_started(), children_started()] == [1, 0]
    monkeypatch.setattr("llvmlite.binding.get_host_cpu_name", lambda: "another")
    assert [children_started(), children_started()] == [1, 0]


def test_nothing_compiled_is_imported_until_a_bot_searches():
    program = """
import contextlib, random, sys, tablee, tablee.bots.coach, tablee.bots.warmup, tablee.cli
with contextlib.suppress(SystemExit):
    tablee.cli.main(["--help"])
game = tablee.Barbu()
game.apply(game.draw_chance(random.Random()))
tablee.make_bot("expert")
tablee.bots.coach.hint(game.view(0), bot="casual")
print({"numpy", "numba"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).endswith("set()\n")
