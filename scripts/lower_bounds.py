"""Test on the oldest libraries that `pyproject.toml` allows: `python -m scripts.lower_bounds`.

It uses the oldest Python too, and runs the quick tests that need no browser, and those of
PostgreSQL and Dask. Further arguments go to pytest.
"""

import os
import shutil
import subprocess
import sys
import tomllib

from packaging.requirements import Requirement
from uv import find_uv_bin

from run import OLDEST, ROOT
from scripts.pythons import find_python

VENV = ROOT / ".venv" / "lower-bounds"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def lower_bounds() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    return [
        f"{requirement.name}=={bound.version}"
        for group in groups
        for requirement in map(Requirement, group)
        for bound in requirement.specifier
        if bound.operator == ">="
    ]


def uv(*words) -> None:
    if subprocess.call([find_uv_bin(), "--quiet", *words], cwd=ROOT):
        sys.exit("The lower bounds cannot be installed: see above.")


def install() -> None:
    uv("venv", "--clear", "--python", find_python(OLDEST), VENV)
    bounds, pins = VENV / "bounds.txt", VENV / "pins.txt"
    bounds.write_text("\n".join(lower_bounds()))
    shutil.copy(ROOT / "constraints.txt", pins)  # uv keeps those that fit the bounds
    words = ["--python", PYTHON, "--only-binary=:all:"]
    uv("pip", "compile", *words, "pyproject.toml", "--extra=dev", "-c", bounds, "-o", pins)
    uv("pip", "install", *words, "--requirement", pins, "--editable", ".")


if __name__ == "__main__":
    install()
    tests = ["-m", "pytest", "-n", "2", "--dist", "worksteal", "--ignore", "tests/web"]
    for suite in [], ["--slow", "tests/storage", "tests/simulation/test_cluster.py"]:
        if status := subprocess.call([PYTHON, *tests, *suite, *sys.argv[1:]], cwd=ROOT):
            sys.exit(status)
