// node compile.mjs FOLDER: replaces each module in FOLDER/sources by its bytecode for FOLDER/pyodide.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const folder = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide", "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0" } }); // the same bytes every time
python.mountNodeFS("/sources", join(folder, "sources"));
python.runPython(`
import py_compile
from pathlib import Path

for source in sorted(Path("/sources").rglob("*.py")):
    _part, *path = source.relative_to("/sources").parts
    keeps_asserts_and_docstrings = path[0] in ("tablee", "pyodide", "_pyodide")
    py_compile.compile(
        source,
        source.with_suffix(".pyc"),
        "/".join(path),
        doraise=True,
        optimize=0 if keeps_asserts_and_docstrings else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
