"""The library takes NumPy's values wherever it takes Python's, and refuses the wrong kinds."""

import io
from random import Random

import msgspec
import numpy as np
import pytest

import tablee
from tablee import Barbu, BarbuRules, Bataille, Egyptienne, Record, TableeError, simulate
from tablee.env import barbu_env, observation_of


def in_numpy(value):
    if isinstance(value, dict):
        return {np.str_(key): in_numpy(inner) for key, inner in value.items()}
    return np.array(value)[()]  # a scalar, or an array


def dealt(game):
    game.apply(game.draw_chance(Random(1)))
    return game


@pytest.mark.parametrize(
    ("name", "players", "preset"),
    [("barbu", 4, "club"), ("bataille", 2, "short"), ("egyptienne", 4, "short")],
)
def test_a_game_made_and_played_in_numpys_values_is_saved_like_any_other(name, players, preset):
    options, rng = tablee.read_rules(preset, name).to_options(), Random(1)
    plain = tablee.new_game(name, players, options)
    other = tablee.new_game(np.str_(name), np.int64(players), in_numpy(options))
    while not plain.is_over and len(plain.moves) < 500:
        move = plain.draw_chance(rng) or rng.choice(plain.legal_moves())
        events = other.apply(type(move)(*map(in_numpy, msgspec.structs.astuple(move))))
        assert msgspec.json.encode(events) == msgspec.json.encode(plain.apply(move))
    assert msgspec.json.encode(other.view(np.int8(1))) == msgspec.json.encode(plain.view(1))
    names, extra = list("ABCD"[:players]), {"seed": 3, "odds": [0.5, 1.0]}
    saved = Record(other, np.array(names), in_numpy(extra)).to_json()
    assert saved == Record(plain, names, extra).to_json()


def test_rules_take_numpys_values(tmp_path):
    options = {"deck": 32, "stop_early": False, "contracts": ["salad", "jacks"]}
    own = {"jacks": {"points": {"J": 10}, "title": "Jacks"}}
    rules = BarbuRules(**in_numpy(options | {"own": own}), points=tablee.Points(king=np.int32(7)))
    assert rules == BarbuRules(**options, own=own, points={"king": 7})
    tablee.write_rules(tmp_path / "rules.toml", rules)
    assert tablee.read_rules(np.str_(tmp_path / "rules.toml"), np.str_("barbu")) == rules


def test_simulations_and_the_coach_take_numpys_values():
    keywords = {"games": 20, "seed": 3, "cap": 500, "jobs": 2, "reflexes": [2, 1]}
    found, expected = (
        simulate(Egyptienne(), **in_numpy(keywords)),
        simulate(Egyptienne(), **keywords),
    )
    assert msgspec.json.encode(found.summary()) == msgspec.json.encode(expected.summary())
    assert found.record(np.int64(4)).to_json() == expected.record(4).to_json()
    matches = simulate(Barbu(4, BarbuRules(deck=24)), 1, bots=np.array(["random"] * 4), seed=1)
    assert msgspec.json.encode(matches.summary()["bots"][0]) == b'"random"'
    review = tablee.review_deal(matches.longest().game, np.int64(0), np.int64(1))
    assert msgspec.json.decode(msgspec.json.encode(review))["seat"] == 1


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: simulate("bataille", 10), "game takes a game, such as Bataille(), not 'bataille'"),
        (lambda: simulate(Bataille, 10), "game takes a game"),
        (lambda: simulate(Bataille()), "games takes a whole number"),
        (lambda: simulate(Bataille(), 10, seed=1.5), "seed takes a whole number, not 1.5"),
        (lambda: simulate(Bataille(), 10, csv="rows.csv"), "csv takes a file that is open"),
        (lambda: simulate(Bataille(), 10, csv=io.BytesIO()), "csv takes a file that is open"),
        (lambda: simulate(Bataille(), 10, progress=True), "progress takes a function"),
        (lambda: simulate(Bataille(), 10, scheduler=8786), "scheduler takes a string"),
        (lambda: simulate(Egyptienne(), 10, reflexes={0: 3, 1: 1}), "reflexes takes a list"),
        (lambda: simulate(Egyptienne(), 10, reflexes={3, 1}), "reflexes takes a list"),
        (lambda: simulate(Barbu(), 10, bots={"random": 4}), "bots takes a list of strings"),
        (lambda: simulate(Barbu(), 10, bots=[tablee.make_bot("random")]), "bots takes a list"),
        (lambda: simulate(Bataille(), 10).flips.quantile(-1), "share takes a number from 0 to 1"),
        (lambda: simulate(Bataille(), 10).flips.quantile(50), "share takes a number from 0 to 1"),
        (lambda: simulate(Barbu(), 10).flips.quantile(0.5), "there is no quantile"),
        (lambda: simulate(Bataille(), 10).record(1.5), "number takes a whole number"),
        (lambda: simulate(Bataille(), 10).columns(), "keep=True"),
        (lambda: Record(Barbu(), "Anna"), "players takes a list of strings, not 'Anna'"),
        (lambda: Record(Bataille(), [1, 2]), "players takes a list of strings"),
        (lambda: Record("barbu", list("ABCD")), "game takes a game"),
        (lambda: Record(Bataille(), ["A", "B"], {"when": object()}).to_json(), "what JSON can"),
        (lambda: Record.from_json({"format": 1}), "text takes a string"),
        (lambda: tablee.write_record(Record(Bataille(), ["A", "B"]), "a.json"), "takes a Record"),
        (lambda: tablee.read_record(io.StringIO()), "path takes a file's path, not StringIO"),
        (lambda: tablee.write_rules("rules.toml", {"deck": 32}), "own rules"),
        (lambda: tablee.new_game(Barbu), "game takes a string"),
        (lambda: tablee.new_game("barbu", 4, ["club"]), "or a preset's name, not ['club']"),
        (lambda: Barbu(4, 32), "Barbu takes a game's own rules"),
        (lambda: Bataille(cards="2S 3S"), "cards takes a list of strings"),
        (lambda: Bataille(cards=["2S", "king"]), "“king” is not a card"),
        (lambda: Bataille().draw_chance(1), "rng takes a random generator"),
        (lambda: dealt(Bataille()).apply("flip"), "apply takes a move"),
        (lambda: dealt(Bataille()).apply(tablee.Flip(0.0)), "seat takes a whole number"),
        (lambda: dealt(Bataille()).legal_moves("0"), "seat takes a whole number"),
        (lambda: dealt(Bataille()).view("0"), "seat takes a whole number"),
        (lambda: tablee.make_bot("random", 0), "rng takes a random generator"),
        (lambda: tablee.make_bot("casual").choose(dealt(Barbu())), "view takes a view"),
        (lambda: tablee.make_bot("baseline").choose(Bataille().view(0)), "no legal move"),
        (lambda: tablee.make_bot("expert").choose(dealt(Barbu()).view(None)), "no legal move"),
        (lambda: tablee.hint(dealt(Barbu())), "view takes a view"),
        (lambda: tablee.review_deal(Barbu(), 0.5, 0), "deal_index takes a whole number"),
        (lambda: barbu_env().reset(seed=1.5), "seed takes a whole number"),
        (lambda: barbu_env(render_mode="human"), "render_mode cannot be “human”"),
        (lambda: observation_of(Barbu()), "view takes a view"),
    ],
)
def test_a_wrong_kind_of_argument_is_refused_in_words(call, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(TableeError) as refusal:
        call()
    assert said in str(refusal.value)
    assert not list(tmp_path.iterdir())


def test_the_wrong_rules_are_still_a_type_error_and_a_whole_seed_is_still_read():
    with pytest.raises(TypeError):
        Barbu(4, tablee.BatailleRules())
    assert [simulate(Bataille(), 1, seed=seed).summary()["seed"] for seed in (7.0, "7")] == [7, 7]
