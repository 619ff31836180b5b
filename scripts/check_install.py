"""Install Tablée outside the checkout, and use it: `python -m scripts.check_install [--git]`.

It installs a built wheel or, with `--git`, this repository's last commit by its URL.
Only Python is needed, so it can run while `.venv` is being set up.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from tests.serving import PATIENCE_S, Server, until

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src" / "tablee"


def run(*command, **settings):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **settings).stdout


def install(folder, from_git):
    python = folder / "venv" / ("Scripts" if os.name == "nt" else "bin") / "python"
    run(sys.executable, "-m", "venv", folder / "venv")
    if from_git:
        source = f"git+{ROOT.as_uri()}"
    else:
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (source,) = folder.glob("*.whl")
    run(python, "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", source)
    return python


def use(python, folder):
    assert str(folder) in run(python, "-c", "import tablee; print(tablee.__file__)")
    played = run(python, "-m", "tablee", "play", "barbu", "--watch", "--bots=strong", "--lang=fr")
    assert "gagne" in played, played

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
        for file in (SOURCE / "web").rglob("*.*"):
            name = file.relative_to(SOURCE / "web").as_posix()
            if name.startswith("styles/"):
                assert file.read_bytes() in fetch("/static/styles.css"), file
            elif file.suffix not in (".ts", ".css") and file.parent.name != "offline":
                assert fetch(f"/static/{name}") == file.read_bytes(), file
        assert b"/static/main.js" in fetch("/sw.js")
        assert json.loads(fetch("/static/fr.json"))["Your turn"] == ["À vous de jouer"]
        for language, title in ("en", "Classic"), ("fr", "Classique"):
            games = json.loads(fetch("/api/games", language=language))
            assert games[0]["presets"][0]["title"] == title


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        home = Path(temporary).resolve()
        installed = install(home, from_git="--git" in sys.argv)
        os.chdir(home)
        os.environ["PATH"] = str(installed.parent)  # no Node, nor anything else of this machine's
        os.environ.pop("PYTHONPATH", None)
        use(installed, home)
        os.chdir(ROOT)
    print("The installed Tablée serves its pages in both languages, and plays.")
