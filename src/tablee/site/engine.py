"""The Python that a browser runs, as the files that `web/device/worker.js` loads.

A file host may compress nothing, so the large files are gzipped here. They are named `.bin` so that
no host serves them as compressed. Modules go as bytecode: a phone would take seconds to compile.
"""

import gzip
import io
import json
import os
import re
import subprocess
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from tablee.errors import TableeError
from tablee.language import WRITTEN_OUT, french
from tablee.site.downloads import PYODIDE, WHEELS, first_error, node_program, obtain

Files = dict[str, bytes]

_PACKAGE = Path(__file__).parents[1]
_PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]

# What no device imports. `tests/web/test_site_python.py` checks what is left.
_UNUSED_STANDARD = re.compile(
    r"(_pydecimal|_pydatetime|_pyio|_pyrepl|bdb|cProfile|cmd|compression/zstd|ctypes/macholib|dbm"
    r"|doctest|ftplib|http/(cookie|server)\w*|imaplib|mailbox|optparse|pdb|pickletools|plistlib"
    r"|poplib|profile|pstats|pydoc\w*|smtplib|socketserver|sqlite3|tarfile|trace|unittest|wave"
    r"|wsgiref|xmlrpc|encodings/(?!__|aliases|ascii|cp437|cp1252|latin_1|utf_|\w*escape)\w+)[./]"
)
_UNUSED_IN_WHEELS = re.compile(
    r".*(/tests/|\.dist-info/|_tests\.|\.(pyi|pxd|h|a|ini|pc|typed)$)|numpy/(_core/(include|lib)"
    r"|_pyinstaller|conftest|ctypeslib|distutils|f2py|fft|ma|polynomial|random|testing)[./]"
    r"|charset_normalizer/(cli/|__main__|.*\.so$)"  # its Python does the same, and is smaller
)
_UNUSED_OWN = re.compile(
    r".*(__pycache__|\.po$)|(cli|env|server|site|storage|web)[./]"
    r"|kernels/(cache_|lanes|batailles/beggar)"
)


class EngineFiles(NamedTuple):
    files: Files  # they change only with the pins, so a new Tablée is a small download
    own: bytes  # Tablée's package
    licences: dict[str, str]


def build_engine() -> EngineFiles:
    node = node_program("node")
    with tarfile.open(fileobj=io.BytesIO(obtain(PYODIDE))) as archive:
        pyodide = {name: _member(archive, f"package/{name}") for name in _PYODIDE_FILES}
        lock = _member(archive, "package/pyodide-lock.json")
    wheels = {name: data for pin in WHEELS for name, data in _unzipped(obtain(pin)).items()}
    sources = {
        "standard": _without(_UNUSED_STANDARD, _unzipped(pyodide["python_stdlib.zip"])),
        "wheels": _without(_UNUSED_IN_WHEELS, wheels),
        "own": _own_files(),
    }
    compiled = _compiled(node, pyodide | {"pyodide-lock.json": lock}, sources)
    files = {
        "pyodide.js": pyodide["pyodide.mjs"],  # not every host knows the type of `.mjs`
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "lock.json": json.dumps({"info": json.loads(lock)["info"], "packages": {}}).encode(),
        "python.bin": _gzipped(pyodide["pyodide.asm.wasm"]),
        "standard.bin": _gzipped(_zipped(compiled["standard"], zipfile.ZIP_DEFLATED)),
        "wheels.bin": _gzipped(_zipped(compiled["wheels"])),
    }
    licences = {
        name: data.decode(errors="replace")
        for name, data in wheels.items()
        if re.search(r"\.dist-info/.*(LICEN[SC]E|COPYING)", name, re.IGNORECASE)
    }
    return EngineFiles(files, _gzipped(_zipped(compiled["own"])), licences)


def files_in(folder: Path) -> Files:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def _own_files() -> Files:
    files = _without(_UNUSED_OWN, files_in(_PACKAGE))
    catalog = json.dumps(french(), ensure_ascii=False, sort_keys=True)
    files[f"language/{WRITTEN_OUT.name}"] = catalog.encode()
    return {f"tablee/{name}": data for name, data in files.items()}


def _compiled(node: str, pyodide: Files, sources: dict[str, Files]) -> dict[str, Files]:
    """Bytecode is only for the Python that wrote it, so Pyodide does this, under Node.js."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_files(folder / "pyodide", pyodide)
        for part, files in sources.items():
            write_files(folder / "sources" / part, files)
        script = Path(__file__).with_name("compile.mjs")
        done = subprocess.run(
            [node, script, folder], capture_output=True, env=os.environ | {"NO_COLOR": "1"}
        )
        if done.returncode:
            raise TableeError("site_failed", reason=first_error(done.stderr))
        return {part: files_in(folder / "sources" / part) for part in sources}


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(name)
    assert file
    return file.read()


def _without(unused: re.Pattern[str], files: Files) -> Files:
    return {name: data for name, data in files.items() if not unused.match(name)}


def _unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}


def _zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """An undated zip. Uncompressed, it gzips better; compressed, it takes less memory."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, compression)
    return data.getvalue()


def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)
