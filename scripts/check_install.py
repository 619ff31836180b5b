"""Install Tablée outside the checkout, and use it: `python -m scripts.check_install [--git]`.

It installs a built wheel or, with `--git`, this repository's last commit by its URL.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.serving import Client, Server, until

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
        run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (source,) = folder.glob("*.whl")
    run(python, "-m", "pip", "install", "--no-compile", "-c", ROOT / "constraints.txt", source)
    return python


def use(python, folder):
    assert str(folder) in run(python, "-c", "import tablee; print(tablee.__file__)")
    played = run(python, "-m", "tablee", "play", "barbu", "--watch", "--bots=strong", "--lang=fr")
    assert "gagne" in played, played

    with Server(folder, python=python) as server, Client(server.url) as client:
        table = client.open("barbu", 3, bots=dict.fromkeys("012", "casual"))
        until(lambda: table.state()["status"] == "ended")
        assert len(table.record()["moves"]) > 100
        assert "/static/main.js" in client.request("GET", f"/t/{table.id}").text
        for file in (SOURCE / "web").rglob("*.*"):
            if file.suffix != ".ts" and file.parent.name != "offline":
                served = client.request(
                    "GET", f"/static/{file.relative_to(SOURCE / 'web').as_posix()}"
                )
                assert served.content == file.read_bytes(), file
        assert "/static/main.js" in client.request("GET", "/sw.js").text
        assert client.call("GET", "/static/fr.json")["Your turn"] == ["À vous de jouer"]
        for language, title in ("en", "Classic"), ("fr", "Classique"):
            games = client.request("GET", "/api/games", headers={"Accept-Language": language})
            assert json.loads(games.text)[0]["presets"][0]["title"] == title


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
