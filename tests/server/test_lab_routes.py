import asyncio

import pytest

from tablee import Bataille, simulate
from tablee.service import lab
from tablee.service.work_queue import new_thread
from tests.helpers import refused

RUN = {"game": "bataille", "games": 500, "seed": 7}


def test_the_lab_gives_what_the_library_gives(client):
    found = client.http.post("/api/lab/statistics", json=RUN, timeout=300).json()
    assert found == simulate(Bataille(), 500, seed=7).summary()


@pytest.mark.parametrize(
    ("path", "change", "code"),
    [
        ("statistics", {"games": lab.MAX_GAMES + 1}, "bad_field"),
        ("csv", {"games": 0}, "bad_field"),
        ("statistics", {"rules": {"batle": "match"}}, "unknown_option"),
        ("longest", {"game": "barbu"}, "bad_field"),
    ],
)
def test_a_bad_run_is_refused(client, path, change, code):
    answer = client.request("POST", f"/api/lab/{path}", RUN | change)
    assert (answer.status_code, answer.json()["error"]) == (400, code)


def test_a_run_stops_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(lab, "MAX_SECONDS", -1)
    assert lab._simulate(lab.Run("bataille", lab.MAX_GAMES, 1), lab.MAX_GAMES).games < lab.MAX_GAMES


def test_a_full_queue_refuses_at_once(monkeypatch):
    monkeypatch.setattr(lab, "MAX_WAITING", 0)
    with refused("busy"):
        asyncio.run(lab.Lab(new_thread).statistics(lab.Run(**RUN)))
