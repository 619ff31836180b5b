import json
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from tests.serving import Client, Server, Table


def tablee(*words):
    command = [sys.executable, "-m", "tablee", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(("proxies", "believed"), [("127.0.0.0/8", True), ("", False)])
def test_behind_a_proxy_with_settings_from_the_environment(
    tmp_path, monkeypatch, proxies, believed
):
    monkeypatch.setenv("TABLEE_PUBLIC_URL", "https://cards.example.org/")
    monkeypatch.setenv("TABLEE_TRUSTED_PROXIES", proxies)
    monkeypatch.setenv("TABLEE_LOG_LEVEL", "INFO")
    with Server(tmp_path) as server, Client(server.url) as client:
        table = client.open("bataille", 2, "Ana", "Bo")
        table.request("GET", token=table.tokens[0], headers={"X-Forwarded-For": "127.9.9.9"})
        link = client.call("POST", "/api/links", {"path": "/t/x#seat=secret"})
    assert (link["url"], link["private"]) == ("https://cards.example.org/t/x#seat=secret", False)
    assert f"GET /api/tables/{{table_id}} '{table.id[:4]}' 200" in server.log
    assert ("127.9.9.9" in server.log) == believed
    secrets = [table.id, table.host_token, *table.tokens.values(), "secret"]
    assert [secret for secret in secrets if secret in server.log] == []
    if sys.platform != "win32":  # where `stop` leaves it no last word
        assert server.log.rstrip().endswith("Every game is saved.")


@pytest.mark.parametrize(
    "flag", ["--public-url=cards.example.org", "--trusted-proxies=nginx", "--log-level=loud"]
)
def test_a_bad_setting_is_wrong_usage(flag):
    result = tablee("serve", "--host", "127.0.0.1", "--port", 0, flag)
    assert (result.returncode, flag.partition("=")[0] in result.stderr) == (2, True)


def test_the_manifest_leads_to_icons_that_a_home_screen_takes(client):
    assert 'rel="manifest" href="/static/app.webmanifest"' in client.request("GET", "/").text
    icons = client.call("GET", "/static/app.webmanifest")["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(client.request("GET", icon["src"]).content[:4] == b"\x89PNG" for icon in icons)


@pytest.mark.slow
def test_a_backup_taken_during_play_can_be_served(tmp_path, database):
    copy, stop = tmp_path / "copy.sqlite", threading.Event()
    with Server(tmp_path / "live", database=database) as server, Client(server.url) as client:
        table = client.open("barbu", 3, "Ana", "Bo", "Cy")
        table.move(table.state(0)["legal"][0])

        def keep_writing():
            for _ in range(200):
                stop.wait(0.02) or client.open("bataille", 2, bots={"0": "random", "1": "random"})

        writer = threading.Thread(target=keep_writing)
        writer.start()
        result = tablee("backup", copy, "--database", server.database, "--json")
        stop.set()
        writer.join()
        before = table.state(0)
        assert json.loads(result.stdout)["tables"] > 1
        assert "already exists" in tablee("backup", copy, "--database", server.database).stderr
        assert "already holds" in tablee("backup", server.database, "--database", copy).stderr
    with Server(tmp_path, database=str(copy)) as server, Client(server.url) as client:
        assert Table(client, table.id, tokens=table.tokens).state(0) == before


def test_a_mistyped_database_is_not_created_to_be_backed_up(tmp_path):
    result = tablee("backup", tmp_path / "copy", "--database", tmp_path / "typo.sqlite")
    assert (result.returncode, list(tmp_path.glob("[ct]*"))) == (1, [])


def test_prune_deletes_only_when_told_and_only_what_has_lain_untouched(tmp_path):
    with Server(tmp_path) as server, Client(server.url) as client:
        old, played, new = (client.open("bataille", 2, "Ana", "Bo") for _ in range(3))
        sheet = client.call("POST", "/api/sheets", {"players": ["A", "B", "C"]})
        with closing(sqlite3.connect(tmp_path / "tablee.sqlite")) as database, database:
            database.execute("UPDATE tables SET changed_at = 0 WHERE id != ?", [new.id])
            database.execute("UPDATE moves SET played_at = 0 WHERE table_id = ?", [old.id])
            database.execute("UPDATE sheets SET changed_at = 0")

        def left(*flags):
            tablee("prune", "--days", 30, "--database", server.database, *flags)
            paths = [old.path, played.path, new.path, f"/api/sheets/{sheet['id']}"]
            return [client.request("GET", path).status_code for path in paths]

        assert left("--sheets") == [200, 200, 200, 200]
        assert left("--yes") == [404, 200, 200, 200]
        assert left("--yes", "--sheets") == [404, 200, 200, 404]
