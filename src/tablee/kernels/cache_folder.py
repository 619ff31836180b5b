"""The folder in which Numba keeps the compiled kernels.

Numba trusts its files, and one flipped byte crashes Python. So each file has a checksum beside it,
and a kernel with a mismatch is deleted before anything is loaded. It is then compiled again.
"""

import hashlib
import os
import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

UNUSED_FOR_S = 30 * 24 * 3600  # after which the folder of another version is deleted


def open_folder(version: str) -> Path | None:
    """The first folder that can be written, with only sound files in it; or None."""
    chosen = os.environ.get("NUMBA_CACHE_DIR")
    usual = [Path(__file__).parent / "__pycache__", user_cache_path("tablee")]
    for parent in [Path(chosen)] if chosen else usual:
        folder = parent / f"kernels-{version}"
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            probe = folder / secrets.token_hex(8)  # which also dates the folder's last use
            probe.touch()
            probe.unlink()
            _delete_unused_folders(parent)
            _delete_damaged_files(folder)
            return folder
    return None


def record_checksums(folder: Path, kernel_name: str) -> None:
    with suppress(OSError):
        for file in folder.glob(f"*/*.{kernel_name}-*.nb[ci]"):
            Path(f"{file}.sha256").write_bytes(_checksum(file))


def _delete_damaged_files(folder: Path) -> None:
    for file in list(folder.glob("*/*.nb[ci]")):
        with suppress(OSError):
            if Path(f"{file}.sha256").read_bytes() == _checksum(file):
                continue
        # The kernel's other files go too, or a new index could name an old file of machine code.
        for other in file.parent.glob(f"{file.name.partition('-')[0]}-*.nb[ci]"):
            other.unlink(missing_ok=True)


def _delete_unused_folders(parent: Path) -> None:
    for folder in parent.glob("kernels-" + "[0-9a-f]" * 16):
        with suppress(OSError):
            if folder.stat().st_mtime < time.time() - UNUSED_FOR_S:
                shutil.rmtree(folder)


def _checksum(file: Path) -> bytes:
    return hashlib.sha256(file.name.encode() + file.read_bytes()).digest()
