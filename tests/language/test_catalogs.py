import re

import pytest

from scripts.catalogs import AREAS, messages
from tablee import speaking
from tablee.language import french, ngettext, number


def fields(text):
    return set(re.findall(r"\{\w+\}|%\(\w+\)[sr]|%s", text))


@pytest.mark.parametrize("area", AREAS)
def test_every_message_has_its_french_with_the_same_fields(area):
    english = {m if isinstance(m, str) else m[0]: m for m in messages(area)}
    assert french(area).keys() == english.keys(), "run scripts/catalogs.py, and translate"
    for key, forms in french(area).items():
        source = (key,) if isinstance(english[key], str) else english[key]
        assert list(map(fields, forms)) == list(map(fields, source)), key


def test_a_message_that_two_areas_share_has_one_translation():
    assert all(french()[key] == forms for area in AREAS for key, forms in french(area).items())


def test_french_keeps_the_singular_below_two_and_writes_a_decimal_comma():
    def worded():
        return [ngettext("{n} point", "{n} points", n) for n in (0, 1, 2, -2.5)]

    assert worded() == ["0 points", "1 point", "2 points", "-2.5 points"]
    with speaking("fr"):
        assert worded() == ["0 point", "1 point", "2 points", "-2,5 points"]
    assert number(10.0) == "10"
