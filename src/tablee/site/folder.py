"""The folder that a site is written to. Nothing is removed from it but an earlier site."""

import re
import shutil
from pathlib import Path

from tablee.errors import TableeError
from tablee.site.engine import Files, write_files

_VERSIONED = re.compile(r"(v|engine)-[0-9a-f]{12}")


def check_folder(folder: Path) -> None:
    """Hidden files, such as a repository's, are no obstacle; nor is anything beside a site."""
    if not folder.exists():
        return
    if not folder.is_dir():
        raise TableeError("folder_in_use", path=str(folder))
    names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
    if names and not any(map(_VERSIONED.fullmatch, names)):
        raise TableeError("folder_in_use", path=str(folder))


def write_site(folder: Path, files: Files) -> None:
    write_files(folder, files)
    wanted = {name.partition("/")[0] for name in files}
    for path in folder.iterdir():
        if _VERSIONED.fullmatch(path.name) and path.name not in wanted:
            shutil.rmtree(path)
