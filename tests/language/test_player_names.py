import io
import sys
import unicodedata

import pytest
from msgspec import structs

from tablee import BarbuRules
from tablee.language.names import printable
from tablee.language.player_names import clean_name
from tablee.scorepad.files.importing import pad_from
from tablee.scorepad.files.reading import read_sheet
from tablee.training.sending import code_for, read_code
from tests.helpers import refused
from tests.training.pins import A_CODE


def tags(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


SCOTLAND = "🏴" + tags("gbsct\x7f")
BLANKS = "\u3164\u115f\u1160\uffa0\u2800\U0001d159\U00013441"
HIDING = ["A" + tags("hidden"), "🏴" + tags("gbsct"), "A\u2065", "A\uffff"]


@pytest.mark.parametrize(
    "name", ["🫨", "Ana 🫨", SCOTLAND, f"Iain {SCOTLAND}", "👩‍👩‍👧", "한글", "⠁"]
)
def test_a_name_may_have_any_emoji_or_script(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *BLANKS,
        "\u3164\u200d\ufe0f",
        "A" + tags("hidden"),
        "🏴" + tags("gbsct"),
        "A\u2065",
        "A\uffff",
    ],
    ids=ascii,
)
def test_a_name_that_is_blank_or_hides_something_is_refused(name):
    with refused("bad_name"):
        clean_name(name)


def test_a_blank_does_not_make_a_name_another():
    with refused("name_taken"):
        clean_name("Ana\u3164", ["Ana"])


def test_no_control_or_direction_character_is_printable():
    unsafe = {"Cc", "Cf", "Co", "Cs", "Zl", "Zp"}
    controls = [c for c in map(chr, range(sys.maxunicode + 1)) if unicodedata.category(c) in unsafe]
    assert set(printable("".join(controls))) == {"\ufffd", "\u200c", "\u200d"}


def test_a_sheet_and_a_link_with_a_blank_name_still_open():
    sheet = read_sheet(io.BytesIO("contract,Ana,\u3164,Cy\nbarbu,80,0,0\n".encode()))
    assert pad_from(sheet, BarbuRules(), "").players == ["Ana", "\ufffd", "Cy"]
    code = code_for(structs.replace(read_code(A_CODE), sender="\u3164"))
    assert read_code(code).sender == "\ufffd"
