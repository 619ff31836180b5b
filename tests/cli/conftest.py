import io
from types import SimpleNamespace

import pytest

from tablee.cli import main


@pytest.fixture
def tablee(capsys, monkeypatch, tmp_path):
    """Run the command in this process, in an empty folder, with `typed` piped in."""
    monkeypatch.chdir(tmp_path)

    def run(*words, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run
