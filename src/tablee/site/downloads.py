"""Pyodide and the wheels that run in it: fetched once by npm and pip, and checked at each use."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from tablee.errors import TableeError

PYTHON_VERSION, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # of this Pyodide
_PATIENCE_S = 900


class Pin(NamedTuple):
    name: str
    version: str
    sha256: str


# Pin only final releases, since NumPy deletes its release candidates. Pyodide 314.0.8 has lost
# the guard that keeps WebAssembly's garbage-collected types, which crash iOS 18, off that system.
PYODIDE = Pin(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
WHEELS = [
    Pin(
        "charset_normalizer",
        "3.5.3",
        "2e7fbd98443f28a5ed8004f0b058edcc4720a3d344adf007c0b7f1adbff2f59f",
    ),
    Pin("et_xmlfile", "2.0.0", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"),
    Pin("msgspec", "0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831"),
    Pin("numpy", "2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
    Pin("openpyxl", "3.1.5", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"),
    Pin("segno", "1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7"),
    Pin("tomli_w", "1.2.0", "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"),
]


def node_program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise TableeError("site_needs", name=name)


def obtain(pin: Pin) -> bytes:
    if content := kept(pin):
        return content
    if not _is_intact(content := _download(pin), pin):
        raise TableeError("download_differs", name=f"{pin.name} {pin.version}")
    with suppress(OSError):  # it will then be downloaded again
        _place_of(pin).parent.mkdir(parents=True, exist_ok=True)
        _place_of(pin).write_bytes(content)
    return content


def kept(pin: Pin) -> bytes | None:
    """The cached download, if there is one and its hash matches."""
    with suppress(OSError):
        if _is_intact(content := _place_of(pin).read_bytes(), pin):
            return content
    return None


def _place_of(pin: Pin) -> Path:
    return user_cache_path("tablee") / "site" / f"{pin.name}-{pin.version}"


def _is_intact(content: bytes, pin: Pin) -> bool:
    return hashlib.sha256(content).hexdigest() == pin.sha256


def _download(pin: Pin) -> bytes:
    if pin == PYODIDE:
        program = "npm"
        command = [node_program("npm"), "pack", "--loglevel=error", f"{pin.name}@{pin.version}"]
    else:
        program = "pip"
        command = [sys.executable, "-m", "pip", "download", "--disable-pip-version-check"]
        command += ["--no-deps", "--only-binary=:all:", f"--platform={PLATFORM}"]
        command += [f"--python-version={PYTHON_VERSION}", f"{pin.name}=={pin.version}"]
    with tempfile.TemporaryDirectory() as folder:
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_PATIENCE_S)
        except subprocess.TimeoutExpired:
            reason = "timeout"
        else:
            if not done.returncode and (files := list(Path(folder).iterdir())):
                return files[0].read_bytes()
            reason = first_error(done.stderr)
    name = f"{pin.name} {pin.version}"
    raise TableeError("download_failed", name=name, program=program, reason=reason)


def first_error(output: bytes) -> str:
    """The line that says most, of what a program printed as it failed."""
    lines = [line.strip() for line in output.decode(errors="replace").strip().splitlines()]
    return next((line for line in lines if "error" in line.lower()), "".join(lines[-1:]))[:200]
