import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tablee.kernels import compiler

CALLER = """
from tablee.kernels.bits import skip
from tablee.kernels.callee import answer
from tablee.kernels.compiler import kernel

@kernel
def ask(bits):
    return answer(), skip(bits, 2)
"""
CALLEE = "from tablee.kernels.compiler import inner\n@inner\ndef answer():\n    return {}\n"
PROGRAM = "from tablee.kernels.caller import ask; print(*ask(0b1101), len(ask.stats.cache_hits))"


@pytest.fixture
def ask(tmp_path):
    """Run a tiny kernel in a copy of the package: its two results, and whether it was cached."""
    package = Path(compiler.__file__).parents[1]
    shutil.copytree(
        package, tmp_path / "tablee", ignore=shutil.ignore_patterns("__pycache__", "web")
    )
    (tmp_path / "tablee/kernels/caller.py").write_text(CALLER)

    def run(answer, **variables):
        (tmp_path / "tablee/kernels/callee.py").write_text(CALLEE.format(answer))
        env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")} | variables
        command = [sys.executable, "-B", "-c", PROGRAM]
        return subprocess.check_output(command, cwd=tmp_path, env=env, text=True).split()

    return run


def test_the_cache_is_used_until_a_callee_in_another_file_changes(ask):
    assert [ask(1), ask(1), ask(2)] == [["1", "8", "0"], ["1", "8", "1"], ["2", "8", "0"]]


def test_kernels_run_with_no_folder_to_write_and_on_a_plain_processor(ask, tmp_path):
    (tmp_path / "cache").write_text("a file, so that no folder can be made in it")
    assert ask(1, NUMBA_CPU_NAME="generic") == ["1", "8", "0"]
