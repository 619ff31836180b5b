"""What can be checked without building. `python -m scripts.check_container` runs the image."""

import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from scripts import programs
from tests.caddy import CADDYFILE, Caddy
from tests.serving import OWNER, PATIENCE_S, Client, Server, until

ROOT = Path(__file__).parents[1]
DOCKERFILE = (ROOT / "Dockerfile").read_text("utf-8").replace("\\\n", "")
IMAGE_VARIABLES = dict(
    setting.split("=")
    for line in re.findall(r"^ENV (.*)", DOCKERFILE, re.MULTILINE)
    for setting in shlex.split(line)
)
(RENDER,) = yaml.safe_load((ROOT / "render.yaml").read_text("utf-8"))["services"]


def test_the_image_is_given_every_file_that_pip_needs_and_no_other():
    lines = (ROOT / ".dockerignore").read_text("utf-8").splitlines()
    rules = [line for line in lines if line and not line.startswith("#")]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needed = {"pyproject.toml", "constraints.txt", "src/tablee", project["readme"]}
    assert rules[0] == "*"
    assert {rule[1:] for rule in rules if rule[0] == "!"} == {*needed, *project["license-files"]}


def test_the_health_check_passes_only_while_a_healthy_server_answers_on_port(tmp_path):
    _python, *words = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.*)", DOCKERFILE, re.M)[1])

    def health(port):
        variables = os.environ | {"PORT": str(port), "TABLEE_PORT": ""}
        return subprocess.run([sys.executable, *words], env=variables, capture_output=True)

    with Server(tmp_path) as server:
        assert health(server.port).returncode == 0
        with closing(sqlite3.connect(tmp_path / "tablee.sqlite")) as database:
            database.execute("BEGIN EXCLUSIVE")
            until(lambda: health(server.port).returncode == 1)
    assert health(server.port).returncode == 1


def test_renders_disk_is_where_the_image_keeps_its_games():
    volumes = re.findall(r"^VOLUME (.*)", DOCKERFILE, re.MULTILINE)
    assert volumes == [IMAGE_VARIABLES["TABLEE_DATA"]] == [RENDER["disk"]["mountPath"]]


def test_on_render_visitors_are_told_apart_and_cannot_choose_their_address(tmp_path, monkeypatch):
    values = {variable["key"]: variable.get("value") for variable in RENDER["envVars"]}
    monkeypatch.setenv("TABLEE_TRUSTED_PROXIES", values["TABLEE_TRUSTED_PROXIES"])
    visitors = ["203.0.113.7", "2001:db8::7", "2a06:98c0:3600::103"]  # the last is a Worker
    with Server(tmp_path, "--log-level=info") as server, Client(server.url) as client:
        for visitor in visitors:
            # Cloudflare and Render each add to what the visitor sent.
            forwarded = {"X-Forwarded-For": f"198.51.100.1,{visitor}, 172.70.0.1, 10.19.0.1"}
            assert client.request("GET", RENDER["healthCheckPath"], headers=forwarded).is_success
    assert re.findall(r"'(\S+)' GET", server.log) == visitors


@pytest.mark.slow
def test_every_kernel_of_a_server_is_compiled_ahead():
    command = [sys.executable, "-m", "tablee.simulation.precompile"]
    said = subprocess.check_output(command, env=os.environ | {"NUMBA_DEBUG_CACHE": "1"}, text=True)
    written = {
        f"{file.stem}.{name}"
        for file in (ROOT / "src" / "tablee").rglob("*.py")
        if file.stem != "episodes"  # which only the learning environment calls
        for name in re.findall(r"^@kernel\ndef (\w+)", file.read_text("utf-8"), re.MULTILINE)
    }
    assert written
    assert set(re.findall(r"(\w+\.\w+)-\d+\.py\w+\.\d+\.nbc", said)) == written


@pytest.fixture
def compose(tmp_path):
    """Run `docker compose config` on a copy of the file, with this text in `.env`."""
    program = programs.compose() or pytest.skip("Docker Compose was not found")
    shutil.copy(ROOT / "compose.yaml", tmp_path)

    def config(settings):
        (tmp_path / ".env").write_text(settings)
        command = [program, "config", "--format=json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return config


@pytest.mark.slow
def test_compose_says_what_to_write_when_the_site_has_no_name(compose):
    refused = compose("")
    assert refused.returncode
    assert "write TABLEE_SITE=" in refused.stderr


@pytest.mark.slow
def test_in_compose_only_caddy_is_published_and_only_caddy_is_believed(compose):
    settings = "TABLEE_SITE=cards.example.org\nTABLEE_OWNER_SECRET=mine\n"
    services = json.loads(compose(settings).stdout)["services"]
    tablee, caddy = services["tablee"], services["caddy"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert {name: value for name, value in tablee["environment"].items() if value is not None} == {
        "TABLEE_PUBLIC_URL": f"https://{caddy['environment']['TABLEE_SITE']}",
        "TABLEE_TRUSTED_PROXIES": caddy["networks"]["default"]["ipv4_address"],
        "TABLEE_GUESTS_ONLY": "1",
        "TABLEE_OWNER_SECRET": "mine",
    }
    assert [volume["target"] for volume in tablee["volumes"]] == [IMAGE_VARIABLES["TABLEE_DATA"]]
    assert f":tablee:{IMAGE_VARIABLES['PORT']}}}" in CADDYFILE.read_text("utf-8")


@pytest.mark.slow
def test_behind_caddy_a_game_is_played_and_no_log_has_its_keys(tmp_path):
    program = programs.caddy() or pytest.skip("Caddy was not found")
    with (
        Server(tmp_path, "--log-level=info") as server,
        Caddy(program, tmp_path / "caddy", server.port) as caddy,
        caddy.client("127.0.0.7") as client,
        Client(f"http://localhost:{caddy.http_port}") as without_tls,
    ):
        assert without_tls.request("GET", "/").headers["Location"].startswith("https://localhost")
        client.http.headers.update({"Tablee-Pass": OWNER, "X-Forwarded-For": "198.51.100.1"})
        table = client.open("barbu", 3, "Ana", "Bo", "Cy")
        state = table.state(0)
        with caddy.websocket(table) as live:
            live.send(json.dumps({"type": "hello", "token": table.tokens[0]}))
            move = {"type": "move", "id": 1, "version": state["version"], "move": state["legal"][0]}
            live.send(json.dumps(move))
            until(lambda: json.loads(live.recv(PATIENCE_S))["type"] == "result")
        assert table.state()["version"] > state["version"]

        server.stop()
        failed = table.request("GET", token=table.tokens[0], headers={"Referer": table.page})
        assert failed.status_code == 502
        until(lambda: '"status":502' in caddy.log)
    assert set(re.findall(r"'(\S+)' (?:GET|POST)", server.log)) == {"127.0.0.7"}
    keys = [table.id, table.host_token, *table.tokens.values(), OWNER]
    assert [key for key in keys if key in caddy.log + server.log] == []
