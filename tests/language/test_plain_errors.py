"""The pages never show an option's code name."""

import re
from pathlib import Path

import pytest

import tablee
from tablee import RulesError, new_game, speaking
from tablee.games import GAMES
from tablee.language import LANGUAGES, french
from tablee.language.errors import MESSAGES
from tablee.language.games import WORDS, explain
from tablee.language.plain_errors import PLAIN_MESSAGES, describe_plainly
from tablee.service.catalogue import describe_game
from tablee.service.pages import PAGES_FRENCH

NAMES = sorted({name for game in WORDS.values() for name in game.options})
JUNK = ["junk", 10**12, {"junk": 1}, ["junk"], ["barbu", "barbu"], ["pair", "pair"]]


def code_names_in(text):
    """A name that is also a word is code if it is set, or opens a sentence in lower case."""
    pattern = r"\w+_\w+|\w+\.\w+|\w+=|--\w+|(?:^|[.:“] ?)(?:{})\b".format("|".join(NAMES))
    return re.findall(pattern, text.replace(": ", " "))


def test_the_search_finds_code_names():
    texts = ["Stopped by max_rounds", "set decks=2", "points.domino attend", "order cannot be 5"]
    assert all(map(code_names_in, texts))


def test_no_refusal_of_rules_has_a_code_name_in_either_language():
    files = (Path(tablee.__file__).parent / "games").rglob("*.py")
    source = "".join(path.read_text("utf-8") for path in files)
    codes = set(re.findall(r'RulesError\(\s*"(\w+)"', source))
    assert {"domino_points", "needs_two_decks", "bad_number"} <= codes
    for code in codes:
        text = PLAIN_MESSAGES.get(code, MESSAGES[code])
        for wording in text, french()[text][0]:
            assert code_names_in(re.sub(r"\{\w+\}", "X", wording)) == [], code


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_value_is_refused_by_the_title_of_its_option(game, language):
    for name in WORDS[game].options:
        for value in JUNK:
            for key in reversed(name.split(".")):
                value = {key: value}
            with pytest.raises(RulesError) as refusal:
                new_game(game, None, value)
            with speaking(language):
                text = describe_plainly(refusal.value)
            assert code_names_in(text) == [], value
            assert "junk" not in text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_no_option_or_preset_is_described_by_a_code_name(game, language):
    with speaking(language):
        described = describe_game(game)
    options = [one for option in described.options for one in (option, *option.group)]
    texts = [text for one in (*options, *described.presets) for text in (one.title, one.line)]
    texts += [choice.title for option in options for choice in option.choices]
    for preset in described.presets:
        with speaking(language):
            page = explain(new_game(game, preset.players, preset.rules))
        texts += [paragraph.text for section in page for paragraph in section.paragraphs]
    assert [text for text in texts if code_names_in(text)] == []


def test_no_text_of_the_pages_has_a_code_name():
    texts = [
        text
        for area in PAGES_FRENCH
        for english, forms in french(area).items()
        for text in (english, *forms)
    ]
    coded = [name for name in NAMES if not name.isalpha()]
    assert [text for text in texts if any(name in text for name in coded)] == []


def test_the_command_line_keeps_the_names_that_its_user_typed():
    with pytest.raises(RulesError, match="max_rounds takes a whole number"):
        new_game("bataille", 2, {"max_rounds": "x"})
