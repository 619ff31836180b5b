"""A program written against a release keeps working. Never change a file under `released/`."""

import pytest

from tests.compatibility.pins import PINS, RELEASES, SERVER_PINS


def assert_still_true(name, facts):
    facts = set(facts)
    for release in RELEASES:
        pinned = (release / name).read_text("utf-8").splitlines()
        lost = [fact for fact in pinned if fact not in facts]
        assert pinned
        assert not lost, f"{release.name}/{name} no longer holds:\n" + "\n".join(lost)


@pytest.mark.parametrize("name", PINS)
def test_the_library_and_the_commands_keep_their_promises(name):
    assert_still_true(name, PINS[name]())


@pytest.mark.parametrize("name", SERVER_PINS)
def test_the_server_keeps_its_promises(name, client):
    assert_still_true(name, SERVER_PINS[name](client))
