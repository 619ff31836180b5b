import codecs
import errno
import gzip
import io
import json
import os
import stat
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from tablee import TableeError
from tablee.records.files import read_lines, read_text, write_text
from tests.helpers import refused

TEXT = "Zoé\ncœur €\n"
CRLF = TEXT.replace("\n", "\r\n")
SAVED = {
    "utf-8": TEXT.encode(),
    "bom": TEXT.encode("utf-8-sig"),
    "crlf": CRLF.encode(),
    "cr": TEXT.replace("\n", "\r").encode(),
    "utf-16-le with bom": codecs.BOM_UTF16_LE + CRLF.encode("utf-16-le"),
    "utf-16-be with bom": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "utf-16-le": TEXT.encode("utf-16-le"),
    "utf-16-be": TEXT.encode("utf-16-be"),
    "windows-1252": CRLF.encode("cp1252"),
}
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


@pytest.mark.parametrize("form", SAVED)
def test_text_reads_the_same_however_it_was_saved(path, form):
    path.write_bytes(SAVED[form])
    assert read_text(path, 100) == TEXT
    assert list(read_lines(path, 100)) == [(1, "Zoé"), (2, "cœur €")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_no_short_sheet_with_an_unusual_sign_is_misread(path, encoding):
    rng = Random(1)
    for _ in range(200):
        sign = rng.choice("€½°" if encoding == "cp1252" else "€½°Σ✓♥Ł李😀")
        rows = [["Contrat", *rng.sample(["Zoé", "Ana", "Di", "Bo", "Éloïse"], 4), sign]]
        for _ in range(rng.choice([1, 3])):
            rows.append([rng.choice(["Cœurs", "Plis"]), *map(str, rng.sample(range(40), 5))])
        text = "".join(";".join(row) + "\n" for row in rows)
        assert read_text(io.BytesIO(text.encode(encoding)), 1000) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("padding", range(4))
def test_a_first_block_that_ends_inside_a_character_does_not_mislead(path, encoding, padding):
    lines = [
        "#" * (padding + 1),
        *['{"players": ["Zoé", "Éloïse", "Œdipe"], "title": "€€€"}'] * 3_000,
    ]
    path.write_bytes("\n".join(lines).encode(encoding))
    assert [line for _, line in read_lines(path, 100)] == lines


def test_a_late_line_in_another_encoding_is_not_misread(path):
    path.write_bytes(b'{"name": "Anne"}\n' * 9_000 + '{"name": "Zoé"}'.encode("cp1252"))
    *_, (_, last) = read_lines(path, 100)
    with pytest.raises(json.JSONDecodeError):
        json.loads(last)


@pytest.mark.parametrize("read", [read_text, read_lines])
@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"", "empty_file"),
        (b" \r\n\n", "empty_file"),
        (codecs.BOM_UTF8, "empty_file"),
        (codecs.BOM_UTF16_LE, "empty_file"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary_file"),
        (gzip.compress(TEXT.encode(), mtime=0), "binary_file"),
        (bytes(64), "binary_file"),
    ],
)
def test_empty_or_binary_file_is_refused(path, read, content, code):
    path.write_bytes(content)
    with refused(code):
        list(read(path, 100))


def test_file_may_reach_the_limit_but_not_pass_it(path):
    path.write_text("x" * 10)
    assert read_text(path, 10) == "x" * 10
    with refused("too_large", "9 characters"):
        read_text(path, 9)


def test_line_past_the_limit_is_refused_alone_and_lines_keep_their_numbers(path):
    path.write_text("x" * 35 + "\n\n" + "y" * 10 + "\n")
    (first, error), last = read_lines(path, 10)
    assert (first, error.code, last) == (1, "too_large", (3, "y" * 10))


def test_missing_file_or_a_folder_cannot_be_read(path):
    with refused("cannot_read", "no such file"):
        read_text(path, 100)
    with refused("cannot_read", str(path.parent)):
        read_text(path.parent, 100)


def test_writing_replaces_the_file_in_utf_8_and_leaves_no_draft(path):
    path.write_text("old")
    write_text(path, TEXT)
    assert path.read_bytes() == TEXT.encode()
    assert list(path.parent.iterdir()) == [path]


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_full_disk_leaves_the_old_file_whole(path, monkeypatch):
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", failing(OSError(errno.ENOSPC, "No space left")))
    with refused("cannot_write", "the disk is full"):
        write_text(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_ctrl_c_while_writing_leaves_the_old_file_whole(path, monkeypatch):
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", failing(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_text(path, "new")
    assert (path.read_text(), list(path.parent.iterdir())) == ("old", [path])


def test_file_cannot_be_written_in_a_missing_folder(path):
    with refused("cannot_write", "no such file or folder"):
        write_text(path / "inner", "new")


@posix_only
def test_replaced_file_keeps_its_permissions(path):
    path.touch(0o600)
    write_text(path, "new")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@posix_only
def test_writing_through_a_link_keeps_the_link(path):
    link = path.with_name("link")
    link.symlink_to(path)
    write_text(link, "new")
    assert (link.is_symlink(), path.read_text()) == (True, "new")


def test_on_macos_the_drives_cache_is_flushed_before_a_file_is_replaced(tmp_path, monkeypatch):
    path, flushes = tmp_path / "game.json", []
    fcntl = SimpleNamespace(
        F_FULLFSYNC=51, fcntl=lambda _, how: flushes.append((how, path.exists()))
    )
    with monkeypatch.context() as patch:
        patch.setitem(sys.modules, "fcntl", fcntl)
        patch.setattr(sys, "platform", "darwin")
        write_text(path, "{}")
    assert (flushes, path.read_text()) == ([(51, False)], "{}")


def test_a_folder_is_called_one_even_where_the_system_only_denies_it(tmp_path, monkeypatch):
    def as_on_windows(*_arguments, **_keywords):
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr(Path, "open", as_on_windows)
    for use in lambda: read_text(tmp_path, 10), lambda: write_text(tmp_path, "new"):
        with pytest.raises(TableeError, match="it is a folder"):
            use()
