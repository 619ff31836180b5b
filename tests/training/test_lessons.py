import re
from random import Random

import pytest

from tablee import kernels, speaking
from tablee.bots import coach
from tablee.bots.knowledge import at_stake, contract_of, history, unseen
from tablee.cards import SUIT, read_card
from tablee.games.barbu.contracts import BUILT_IN
from tablee.games.barbu.tricks import winning_place
from tablee.games.moves import Play
from tablee.language import _
from tablee.language.lessons import LESSONS
from tablee.training.lessons import lesson_names, positions_of
from tests.length import FULL

SEEDS = range(10 if FULL else 1)
LEAST_GAP = 0.03  # of the deal's stake
RIVALS = {"Hector": 1, "Judith": 2, "Lancelot": 3}  # seats to the solver's left
# The cards that the words place in the other hands. Any other that they name is in sight.
HIDDEN = {
    ("hearts", 2): "2H",
    ("barbu", 0): "KH",
    ("barbu", 1): "KH",
    ("barbu", 2): "KH",
    ("salad", 1): "QC",
    ("last", 1): "7H",
    ("last", 2): "3D",
    ("last-two", 1): "5C",
    ("last-two", 2): "7D",
    ("domino", 1): "5H 6H",
    ("domino", 2): "JH QH KH",
}

each_position = pytest.mark.parametrize(
    ("lesson", "index"),
    [(name, index) for name, words in LESSONS.items() for index in range(len(words.positions))],
)


def exercise(lesson, index):
    game, right = positions_of(lesson)[index]
    return game, game.view(game.to_act), right, LESSONS[lesson].positions[index]


def cards_in(text, figures="JQKA"):
    letters = str.maketrans(figures, "JQKA")
    named = re.findall(rf"(?:\d+|[{figures}])[♣♦♥♠]", text)
    return {read_card(card.translate(letters)) for card in named}


def texts_of(lesson):
    motto, idea, positions = LESSONS[lesson]
    return [motto, idea, *(text for words in positions for text in words)]


def test_there_is_a_lesson_for_each_contract_and_then_for_doubling():
    *contracts, last = lesson_names()
    assert (sorted(contracts), last) == (sorted(BUILT_IN), "doubling")
    assert list(LESSONS) == lesson_names()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_two_or_three_positions_of_its_contract_with_their_words(lesson):
    positions = positions_of(lesson)
    assert 2 <= len(positions) == len(LESSONS[lesson].positions) <= 3
    for game, right in positions:
        view = game.view(game.to_act)
        assert view.step == "doubling" if lesson == "doubling" else view.contract == lesson
        assert set() < set(right) < set(view.legal)


def test_playing_on_a_position_does_not_change_the_lesson():
    game, right = positions_of("tricks")[0]
    game.apply(right[0])
    assert positions_of("tricks")[0].game.moves == game.moves[:-1]


@each_position
def test_the_coach_finds_the_right_moves_equal_and_every_other_far_behind(lesson, index):
    if not kernels.load():
        pytest.skip("the search needs Numba")
    _game, view, right, _words = exercise(lesson, index)
    gap = LEAST_GAP * at_stake(contract_of(view))
    for seed in SEEDS:
        costs = {one.move: one.cost for one in coach.hint(view, Random(seed)).estimates}
        assert {move for move in view.legal if costs[move] == 0} == set(right), (seed, costs)
        assert all(cost == 0 or cost >= gap for cost in costs.values()), (seed, costs)


@each_position
def test_the_cards_named_are_in_sight_or_known_to_be_hidden(lesson, index):
    _game, view, right, words = exercise(lesson, index)
    hidden = set(HIDDEN.get((lesson, index), "").split())
    assert cards_in(" ".join(words)) & set(unseen(view)) == hidden
    assert not cards_in(words.clue) & {move.card for move in right if isinstance(move, Play)}


@each_position
def test_what_a_question_says_of_the_play_is_true(lesson, index):
    game, view, _right, words = exercise(lesson, index)
    question, trick = words.question, view.tricks.current if view.tricks else ()
    for name, card in re.findall(r"(\w+) (?:leads|trumps with) the (\w+.)", question):
        assert ((view.seat + RIVALS[name]) % 4, read_card(card)) in history(view)[-len(trick) :]
    if "you play last" in question.lower():
        assert len(trick) == 3
    if said := re.search(r"the (\S+) is winning", question, re.IGNORECASE):
        assert read_card(said[1]) == trick[winning_place(trick, view.trumps)]
    if said := re.search(r"(Two|Three) tricks are left", question):
        assert len(view.hand) == {"Two": 2, "Three": 3}[said[1]]
    if "have no" in question:
        assert SUIT[trick[0]] not in {SUIT[card] for card in view.hand}
    if "nobody else has" in question.lower():
        assert SUIT[trick[0]] not in {SUIT[card] for card in unseen(view)}
    if said := re.search(r"only other \w+ still out is the (\w+.)", question):
        card = read_card(said[1])
        assert [other for other in unseen(view) if SUIT[other] == SUIT[card]] == [card]
        assert "holds it" not in question or card in game.view(view.tricks.leader).hand
    if said := re.search(r"You can lay ([^.]+)", question):
        assert cards_in(said[1]) == {move.card for move in view.legal}


@pytest.mark.parametrize("lesson", LESSONS)
def test_both_languages_name_the_same_cards_and_fit_a_phone(lesson):
    for english in texts_of(lesson):
        with speaking("fr"):
            french = _(english)
        assert cards_in(french, "VDRA") == cards_in(english), english
        assert max(len(english), len(french)) <= (300 if english == LESSONS[lesson].idea else 220)
