import re
from pathlib import Path

import tablee
from tablee.language.errors import MESSAGES


def test_every_code_that_is_raised_has_words():
    source = "".join(p.read_text("utf-8") for p in Path(tablee.__file__).parent.rglob("*.py"))
    raised = set(re.findall(r'(?:Error|IllegalMove|Refusal|file_error)\(\s*"([a-z_]+)"', source))
    assert "must_follow" in raised
    assert raised <= MESSAGES.keys()


def test_an_error_speaks_the_current_language():
    error = tablee.IllegalMove("must_follow", suit="H")
    assert str(error) == "You must follow hearts."
    with tablee.speaking("fr"):
        assert str(error) == "Vous devez fournir à cœur."


def test_a_huge_value_is_cut_short_in_its_message():
    assert len(str(tablee.TableeError("unknown_card", given="x" * 10_000))) < 200
