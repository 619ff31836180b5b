import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tablee.kernels import cache_folder, compiler

CALLER = """
from tablee.kernels.bits import skip
from tablee.kernels.callee import answer
from tablee.kernels.compiler import kernel

@kernel
def ask(bits):
    return answer(), skip(bits, 2)
"""
CALLEE = "from tablee.kernels.compiler import inner\n@inner\ndef answer():\n    return {}\n"
PROGRAM = """
from tablee.kernels.caller import ask
print(*ask(0b1101), len((ask if hasattr(ask, "stats") else ask.__wrapped__).stats.cache_hits))
"""


@pytest.fixture
def ask(tmp_path):
    """Run a tiny kernel in a copy of the package: its two results, and whether it was cached."""
    package = Path(compiler.__file__).parents[1]
    shutil.copytree(
        package, tmp_path / "tablee", ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    (tmp_path / "tablee/kernels/caller.py").write_text(CALLER)

    def run(answer, first="", **variables):
        (tmp_path / "tablee/kernels/callee.py").write_text(CALLEE.format(answer))
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | variables
        command = [sys.executable, "-B", "-c", first + PROGRAM]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split()

    return run


def test_the_cache_is_used_until_a_callee_in_another_file_changes(ask):
    assert [ask(1), ask(1), ask(2)] == [["1", "8", "0"], ["1", "8", "1"], ["2", "8", "0"]]


def test_kernels_run_with_no_folder_to_write_and_on_a_plain_processor(ask, tmp_path):
    (tmp_path / "cache").write_text("a file, so that no folder can be made in it")
    assert ask(1, NUMBA_CPU_NAME="generic") == ["1", "8", "0"]


DAMAGING = """
import inspect
from tablee.kernels import caller, compiler

def flipped(content, place):
    return content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :]

def fresh_run():
    compiler.cache_folder.cache_clear()
    ask = compiler.kernel(inspect.unwrap(caller.ask))
    assert ask(0b1101) == (1, 8)
    return len(ask.__wrapped__.stats.cache_hits)

fresh_run()
for damage in [
    lambda content: b"",
    lambda content: content[: len(content) // 2],
    lambda content: b"garbage" * 99,
    lambda content: flipped(content, 0),
    lambda content: flipped(content, len(content) // 3),
]:
    for file in compiler.cache_folder().rglob("*.nb?"):
        file.write_bytes(damage(file.read_bytes()))
    assert [fresh_run(), fresh_run()] == [0, 1]
for file in list(compiler.cache_folder().rglob("*.nb?")):
    file.unlink()
    file.mkdir()  # which not even root can read, or replace
compiler.cache_folder.cache_clear()
caller.ask = compiler.kernel(inspect.unwrap(caller.ask))
"""


def test_a_damaged_cache_is_compiled_again_and_mended(ask):
    assert ask(1, first=DAMAGING) == ["1", "8", "0"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on a file's size")
@pytest.mark.slow
def test_a_kernel_runs_though_its_code_cannot_be_saved(ask):
    no_room = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500)); "
    assert ask(1, first=no_room) == ["1", "8", "0"]
    assert [ask(1), ask(1)] == [["1", "8", "0"], ["1", "8", "1"]]


def test_a_folder_that_refuses_a_file_is_tried_once_and_passed_over(tmp_path, monkeypatch):
    """On Windows, `os.access` knows nothing of such a refusal, so `tempfile` would never stop."""
    tried = []

    def refuse(path, *_arguments, **_keywords):
        tried.append(path)
        raise PermissionError

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        assert cache_folder.open_folder("f" * 16) is None
    assert len(tried) == 1


def test_only_folders_of_kernels_that_were_long_unused_are_deleted(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    days_unused = {f"kernels-{c * 16}": days for c, days in zip("abc", [29, 31, 99], strict=True)}
    for name, days in (days_unused | {"kernels-of-mine": 99}).items():
        (tmp_path / name).mkdir()
        os.utime(tmp_path / name, (time.time() - days * 24 * 3600,) * 2)
    cache_folder.open_folder("c" * 16)
    left = {folder.name.removeprefix("kernels-") for folder in tmp_path.iterdir()}
    assert left == {"a" * 16, "c" * 16, "of-mine"}
