"""Install Tablée outside the checkout, and use it: `python -m scripts.check_install [--git]`.

It installs a built wheel or, with `--git`, this repository's last commit by its URL.
It needs only Python and npm, not `.venv`.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.serving import PATIENCE_S, Server, until

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tablee"
TRY_THE_ENVIRONMENT = """
from pettingzoo.test import api_test
from tablee.env import barbu_env
api_test(barbu_env())
"""


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def install(folder, from_git):
    python = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(sys.executable, "-m", "venv", folder / "venv")
    if from_git:
        url = f"git+{ROOT.as_uri()}"
    else:
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        url = next(folder.glob("*.whl")).as_uri()
    pins = ["--constraint", ROOT / "constraints.txt"]
    run(python, "-m", "pip", "install", "--no-compile", *pins, url, "pettingzoo")
    return python


def play(python):
    words = ["barbu", "--rules=club", "--watch", "--bots=strong", "--lang=fr"]
    played = run(python, "-m", "tablee", "play", *words)
    assert "contre" in played, played
    assert "gagne" in played.strip().splitlines()[-1], played


def write_site(python, folder):
    written = json.loads(run(python, "-m", "tablee", "site", folder / "site", "--json"))
    files = [file for file in (folder / "site").rglob("*") if file.is_file()]
    assert written["files"] == len(files)
    assert {"index.html", "sw.js", "main.js", "python.bin"} <= {file.name for file in files}


def code_of(text):
    """Styles and drawings are served without their comments and indents."""
    return re.sub(rb"/\*.*?\*/|<!--.*?-->|\s+", b"", text, flags=re.DOTALL)


def serve(python, folder):
    with Server(folder, python=python) as server:

        def fetch(path, body=None, language="en"):
            headers = {"Accept-Language": language, "Content-Type": "application/json"}
            request = Request(server.url + path, body and json.dumps(body).encode(), headers)
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_S) as response:
                return response.read()

        bots = {"game": "barbu", "seats": 3, "pace_ms": 0, "bots": dict.fromkeys("012", "casual")}
        table = json.loads(fetch("/api/tables", bots))["id"]
        until(lambda: json.loads(fetch(f"/api/tables/{table}"))["status"] == "ended")
        assert len(json.loads(fetch(f"/api/tables/{table}/record"))["moves"]) > 100
        assert b"/static/main.js" in fetch(f"/t/{table}")
        styles, page = code_of(fetch("/static/styles.css")), code_of(fetch("/"))
        for file in (SOURCE / "web").rglob("*.*"):
            name = file.relative_to(SOURCE / "web").as_posix()
            if name.startswith("styles/"):
                assert code_of(file.read_bytes()) in styles, file
            elif name == "art/cards.svg":
                assert code_of(file.read_bytes()) in page, file
            elif file.suffix not in (".ts", ".css") and file.parent.name != "offline":
                assert fetch(f"/static/{name}"), file
        assert b"/static/main.js" in fetch("/sw.js")
        assert json.loads(fetch("/static/fr.json"))["Your turn"] == ["À vous de jouer"]
        for language, title in ("en", "Classic"), ("fr", "Classique"):
            games = json.loads(fetch("/api/games", language=language))
            assert games[0]["presets"][0]["title"] == title


def check(folder, from_git):
    python = install(folder, from_git)
    os.environ.pop("PYTHONPATH", None)
    os.environ |= {"TABLEE_DATA": str(folder / "data"), "PYTHONIOENCODING": "utf-8"}
    assert str(folder) in run(python, "-c", "import tablee; print(tablee.__file__)")
    write_site(python, folder)
    os.environ["PATH"] = str(python.parent)  # the rest needs no Node, nor any other program
    serve(python, folder)
    play(python)
    run(python, "-W", "ignore", "-c", TRY_THE_ENVIRONMENT)

    run(python, "-m", "pip", "uninstall", "--yes", "numba", "llvmlite")
    serve(python, folder / "without-numba")
    play(python)
    simulated = run(python, "-m", "tablee", "simulate", "bataille", "--games=10", "--json")
    assert json.loads(simulated)["games"] == 10


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary, chdir(temporary):
        check(Path(temporary).resolve(), from_git="--git" in sys.argv)
    print("The installed Tablée writes its site, serves and plays, with Numba and without.")
