"""`tablee site`, and what it writes."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml

from tablee.site import downloads, engine, pages


@pytest.fixture
def built(monkeypatch, site_engine):
    monkeypatch.setattr(engine, "build_engine", lambda: site_engine)


@pytest.fixture
def programs(monkeypatch, tmp_path):
    """Nothing has been downloaded, and the only programs are the scripts that a test gives."""
    folder = tmp_path / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(downloads, "user_cache_path", lambda _name: tmp_path / "cache")

    def add(**scripts):
        for name, script in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)

    return add


@pytest.mark.usefixtures("built")
def test_a_site_replaces_an_earlier_one_and_nothing_else(tablee, tmp_path):
    site, others = tmp_path / "mon site", ["CNAME", "photos/a.jpg", ".git/HEAD"]
    for name in "v-0123456789ab/main.js", *others:
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text("mine")
    done = tablee("site", site, "--json", "--source", "https://example.org/?a=1&b='2'")
    assert (done.status, json.loads(done.out)["folder"]) == (0, str(site))
    assert not (site / "v-0123456789ab").exists()
    assert {(site / name).read_text() for name in others} == {"mine"}
    assert b"https://example.org/?a=1&amp;b=&#x27;2&#x27;" in (site / "index.html").read_bytes()


@pytest.mark.parametrize("name", ["notes/index.html", "notes"])
def test_someones_files_are_not_written_over(tablee, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    done = tablee("site", "notes")
    assert done.status == 1
    assert "notes holds other files" in done.err
    assert (tmp_path / name).read_text() == "mine"


@pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")
@pytest.mark.parametrize(
    ("scripts", "said"),
    [
        ({}, "needs the program node. Install Node.js"),
        ({"node": ""}, "needs the program npm. Install Node.js"),
        ({"node": "", "npm": "echo npm error ENOTFOUND >&2; exit 1"}, "npm said: npm error ENOTF"),
        ({"node": "", "npm": "echo other > pyodide.tgz"}, "is not the one that Tablée expects"),
    ],
)
def test_a_missing_program_or_a_bad_download_is_said(tablee, tmp_path, programs, scripts, said):
    programs(**scripts)
    done = tablee("site", "site")
    assert done.status == 1
    assert said in done.err
    assert not (tmp_path / "site").exists()
    assert not (tmp_path / "cache").exists()


def test_the_page_names_nothing_outside_its_folder(site_files):
    page, manifest = site_files["index.html"].decode(), json.loads(site_files["app.webmanifest"])
    named = re.findall('(?:src|href)="([^#].*?)"', page) + [
        icon["src"] for icon in manifest["icons"]
    ]
    assert len(named) > 8
    assert [name for name in named if name not in site_files] == []
    assert (manifest["start_url"], manifest["scope"]) == ("./", "./")


def test_a_new_tablee_keeps_the_engines_folder_and_changes_the_service_worker(
    site_engine, site_files
):
    later = pages.site_files(site_engine._replace(own=site_engine.own + b"\0"))
    moved = {name.partition("-")[0] for name in later.keys() ^ site_files.keys()}
    assert moved == {"v"}
    assert later["sw.js"] != site_files["sw.js"]
    assert pages.site_files(site_engine) == site_files


def test_no_pin_is_a_release_that_its_makers_may_delete():
    pins = [downloads.PYODIDE, *downloads.WHEELS]
    assert [pin for pin in pins if not pin.version.replace(".", "").isdigit()] == []


def test_the_site_is_published_only_after_the_tests_have_passed_on_that_commit():
    workflows = Path(__file__).parents[2] / ".github" / "workflows"
    site, tests = (
        yaml.safe_load((workflows / f"{name}.yml").read_bytes()) for name in ("site", "tests")
    )
    triggers, write = site[True], site["jobs"]["write"]  # YAML reads `on` as true
    assert (list(triggers), triggers["workflow_run"]["workflows"]) == (
        ["workflow_run"],
        [tests["name"]],
    )
    assert "workflow_run.conclusion == 'success' &&" in write["if"]
    assert "workflow_run.head_sha" in write["steps"][0]["with"]["ref"]
    assert site["jobs"]["publish"]["needs"] == "write"
