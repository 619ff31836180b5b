"""The working tree beside a git revision, by turns in one run, in CPU time.

    python benchmarks/beside_release.py 1e7158c [--only WORD ...] [--repeats N]

It exits with status 1 if a measure is more than a tenth slower in the working tree.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from measures import MEASURES

ROOT = Path(__file__).resolve().parents[1]
MOST_RATIO = 1.1


def check_out(revision: str, folder: Path) -> Path:
    archive = folder / "src.zip"
    subprocess.run(["git", "archive", "--output", archive, revision, "src"], cwd=ROOT, check=True)
    with zipfile.ZipFile(archive) as files:
        files.extractall(folder)
    return folder / "src"


def start_on(source: Path, folder: str, script: str = "measures.py") -> subprocess.Popen[str]:
    """A process that runs one of today's scripts on the Tablée in `source`."""
    # Both start as an installed Tablée does, from bytecode that is already compiled.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/bytecode"}
    return subprocess.Popen(
        [sys.executable, ROOT / "benchmarks" / script],
        env=os.environ | bytecode | {"PYTHONPATH": f"{source}{os.pathsep}{ROOT}"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(process: subprocess.Popen[str], name: str) -> float:
    print(name, file=process.stdin, flush=True)
    return float(process.stdout.readline() or sys.exit(f"“{name}” failed."))


def best_times(processes: list[subprocess.Popen[str]], name: str, repeats: int) -> list[float]:
    """They take turns, so that a slow spell falls on both. A first turn compiles what it needs."""
    turns = [[ask(process, name) for process in processes] for _ in range(1 + repeats)]
    return [min(times) for times in zip(*turns[1:], strict=True)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("revision")
    parser.add_argument("--only", nargs="+", metavar="WORD", help=f"in: {', '.join(MEASURES)}")
    parser.add_argument("--repeats", type=int, default=5, choices=range(1, 100), metavar="N")
    args = parser.parse_args()
    names = [name for name in MEASURES if any(word in name for word in args.only or [""])]
    if not names:
        parser.error("no measure has one of these words in its name")

    is_slower = False
    with (
        tempfile.TemporaryDirectory() as folder,
        start_on(check_out(args.revision, Path(folder)), folder) as released,
        start_on(ROOT / "src", folder) as working,
    ):
        print(f"{'µs of CPU':32}{args.revision[:12]:>14}{'working tree':>14}{'ratio':>8}")
        for name in names:
            then, now = best_times([released, working], name, args.repeats)
            is_slower |= now / then > MOST_RATIO
            label = f"{name}, a {MEASURES[name][0]}"
            print(f"{label:32}{then * 1e6:14,.2f}{now * 1e6:14,.2f}{now / then:8.2f}", flush=True)
    return int(is_slower)


if __name__ == "__main__":
    sys.exit(main())
