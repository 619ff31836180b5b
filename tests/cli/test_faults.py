"""Commands whose output is lost, whose files collide, or that are stopped at a bad moment."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tablee.cli import files
from tests.compatibility.test_first_release import RELEASE
from tests.serving import PATIENCE_S, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs /dev/full, and signals")

FULL = "tablee: Cannot write to standard output: the disk is full.\n"
ARENA = "arena --bots random,random,random --matches 3 --jobs 1"


def started(line, folder):
    command = ["sh", "-c", f'exec "$0" -m tablee {line}', sys.executable]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
    return subprocess.Popen(command, cwd=folder, text=True, **pipes)


def finished(line, folder):
    with started(line, folder) as process:
        out, err = process.communicate(timeout=PATIENCE_S)
    return process.returncode, out, err


@pytest.mark.parametrize(
    "words",
    [
        "--help",
        "--version",
        "rules barbu",
        "rules --json",
        "rules poker --json",
        "play bataille --watch --seed 1",
        "replay barbu.json",
        "score sheet.csv",
        "simulate bataille --deal AK/23",
        ARENA,
    ],
)
def test_a_full_output_is_told_in_words(tablee, tmp_path, monkeypatch, words):
    for name in ("barbu.json", "sheet.csv"):
        shutil.copy(RELEASE / name, tmp_path)
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr("sys.stdout", full)
        done = tablee(*words.split())
    assert (done.status, done.err[-len(FULL) :]) == (1, FULL)


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("rules barbu > /dev/full", (1, "", FULL)),
        ("rules barbu >&-", (0, "", "")),
        ("rules poker 2>&-", (1, "", "")),
    ],
)
def test_python_adds_nothing_as_it_exits(tmp_path, line, outcome):
    assert finished(line, tmp_path) == outcome


def test_a_server_with_no_output_serves(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def is_healthy():
        assert server.poll() is None
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/api/health", trust_env=False).is_success
        return False

    line = f"serve --host 127.0.0.1 --port {port} --database sqlite:///games <&- >&-"
    with started(line, tmp_path) as server:
        try:
            until(is_healthy)
        finally:
            server.terminate()
        assert server.stderr.read() == ""


@pytest.mark.parametrize(
    "words", ["play barbu --rules ours --record link", "rules barbu --rules ours --save ./ours"]
)
def test_no_command_writes_over_its_rules(tablee, tmp_path, words):
    rules = "# Ours\n[barbu]\ndeck = 32\n"
    (tmp_path / "ours").write_text(rules)
    (tmp_path / "link").symlink_to("ours")
    done = tablee(*words.split())
    assert (done.status, (tmp_path / "ours").read_text()) == (1, rules)
    assert "named for two things" in done.err


@pytest.mark.parametrize(
    "line", ["simulate bataille --deals - --csv kept < kept", "replay kept >> kept"]
)
def test_nor_over_a_file_that_the_shell_has_opened(tmp_path, line):
    (tmp_path / "kept").write_text("AK/23\n")
    status, _out, err = finished(line, tmp_path)
    assert (status, (tmp_path / "kept").read_text()) == (1, "AK/23\n")
    assert "named for two things" in err


def test_a_game_is_resumed_in_place_under_any_name_for_its_file(tablee, tmp_path):
    tablee("play", "bataille", "--record", "game.json")
    assert tablee("play", "--resume", "game.json", "--record", "./game.json").status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]


def test_ctrl_c_between_the_arenas_two_files_leaves_the_same_matches_in_each(tablee, monkeypatch):
    write = files._LateFile.write

    def write_at_ctrl_c(file, text):
        write(file, text)
        if text.startswith("{"):
            os.kill(os.getpid(), signal.SIGINT)

    monkeypatch.setattr(files._LateFile, "write", write_at_ctrl_c)
    done = tablee(*ARENA.split(), "--records", "all.jsonl", "--csv", "all.csv", "--json")
    assert (done.status, json.loads(done.out)["matches"]) == (130, 1)
    assert Path("all.jsonl").read_text().count("\n") == 3
    assert {row.split(",")[0] for row in Path("all.csv").read_text().splitlines()} == {"match", "0"}


# This notes a Ctrl-C without waking the read, as one that comes just before the read does.
MISSED_CTRL_C = """
import _thread, sys, threading
from tablee.cli import main
from tablee.cli.terminal import keyboard

def paint(prompt, _style):
    threading.Timer(0.1, _thread.interrupt_main).start()
    return prompt

keyboard.paint = paint
sys.exit(main(["play"]))
"""


def test_a_prompt_notices_a_ctrl_c_that_came_just_before_it():
    command = [sys.executable, "-c", MISSED_CTRL_C]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.wait(PATIENCE_S) == 130


# What the installed command does, with a Ctrl-C as the module in `argv` is looked for.
EARLY_CTRL_C = """
import signal, sys

class Interrupter:
    def find_spec(name, *_):
        if name == sys.argv[1]:
            signal.raise_signal(signal.SIGINT)

sys.meta_path.insert(0, Interrupter)
from tablee.cli import main
sys.exit(main(["--version"]))
"""


@pytest.mark.parametrize("module", ["tablee.cli.parser"])
def test_ctrl_c_during_the_first_imports_prints_nothing(module):
    done = subprocess.run([sys.executable, "-c", EARLY_CTRL_C, module], capture_output=True)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")
