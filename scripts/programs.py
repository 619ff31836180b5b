"""Find the programs that the tests need, or obtain them where that can be done unasked.

`python -m scripts.programs` obtains them. The tests only look, and skip what they cannot run.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tablee.errors import TableeError
from tablee.site import downloads

TOOLS = Path(sys.prefix)  # inside the virtual environment, so that nothing else is touched
NODE_PACKAGES = ["axe-core@4.14.1", "prettier@3.10.3", "typescript@7.1.2"]


def chromium() -> str | None:
    """The headless shell first: it opens a page in much less time than the whole browser."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    if found := os.environ.get("TABLEE_CHROMIUM") or next(
        filter(None, map(shutil.which, names)), ""
    ):
        return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def axe() -> Path | None:
    script = TOOLS / "node" / "node_modules" / "axe-core" / "axe.min.js"
    return script if script.exists() else None


def postgres() -> Path | None:
    """The folder that holds `initdb` and `pg_ctl`."""
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += [*sorted(Path("/usr/lib/postgresql").glob("*/bin")), TOOLS / "postgres" / "bin"]
    return next((folder for folder in folders if shutil.which("pg_ctl", path=folder)), None)


def pyodide() -> bool:
    """With the wheels of the static site, and Node.js to run it."""
    pins = [downloads.PYODIDE, *downloads.WHEELS]
    return bool(shutil.which("node")) and all(map(downloads.kept, pins))


def _run(program: str, *words: str | Path) -> bool:
    found = shutil.which(program)
    quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return bool(found) and not subprocess.call(
        [found, *words], env=quiet, stdout=subprocess.DEVNULL
    )


def _apt(*packages: str) -> bool:
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return is_root and _run("apt-get", "update") and _run("apt-get", "install", "-y", *packages)


def _get_chromium() -> bool:
    is_installed = _apt("chromium-headless-shell") or _apt("chromium")
    return is_installed or _run(sys.executable, "-m", "playwright", "install", "chromium")


def _get_axe() -> bool:
    has_npm = bool(shutil.which("npm")) or _apt("npm")
    return has_npm and _run("npm", "install", "--prefix", TOOLS / "node", *NODE_PACKAGES)


def _get_postgres() -> bool:
    conda = ("create", "-y", "-p", TOOLS / "postgres", "-c", "conda-forge", "postgresql")
    return _apt("postgresql") or _run("micromamba", *conda)


def _get_pyodide() -> bool:
    try:
        return all(map(downloads.obtain, [downloads.PYODIDE, *downloads.WHEELS]))
    except TableeError as error:
        print(error)
        return False


NEEDED: dict[str, tuple[Callable[[], object], Callable[[], bool]]] = {
    "Chromium": (chromium, _get_chromium),
    "axe-core": (axe, _get_axe),
    "Pyodide": (pyodide, _get_pyodide),
    "PostgreSQL": (postgres, _get_postgres),
}

if __name__ == "__main__":
    for name, (find, obtain) in NEEDED.items():
        if not find():
            print(f"Obtaining {name}…", flush=True)
            if not (obtain() and find()):
                print(f"{name} could not be obtained, so the tests that need it are skipped.")
