import builtins
import re
from inspect import signature
from pathlib import Path

import pytest

import tablee
import tablee.env
from scripts.reference import pages
from tablee.cli import main
from tablee.cli.commands import COMMANDS
from tablee.service.routes import FOR_PROGRAMS, FOR_THE_PAGES

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(code, id=f"{page.name}-{place}")
    for page in PAGES
    for place, code in enumerate(re.findall(r"```python\n(.*?)```", page.read_text("utf-8"), re.S))
]


@pytest.mark.parametrize("code", EXAMPLES)
def test_an_example_runs_and_prints_what_its_comments_say(code, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {"__name__": "example"})
    assert capsys.readouterr().out.splitlines() == re.findall(r"# → (.*)", code)


def test_both_readmes_have_an_example():
    assert {"README.md-0", "README.fr.md-0"} <= {example.id for example in EXAMPLES}


def test_the_reference_pages_are_up_to_date():
    for path, text in pages().items():
        assert path.read_text("utf-8") == text, "run scripts/reference.py"


def test_every_public_name_is_documented():
    library = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert [
        name for name in tablee.__all__ if not re.search(rf"`(tablee\.)?{name}\b", library)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]+)', page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_every_event_is_documented_with_its_fields():
    library = (ROOT / "docs" / "library.md").read_text("utf-8")
    for event in tablee.events.Event.__subclasses__():
        row = re.search(rf"^\| `{event.__name__}` \|(.*?)\|", library, re.MULTILINE)
        assert row, event
        assert tuple(re.findall(r"`(\w+)`", row[1])) == event.__struct_fields__


def routes_in(text):
    """The method and last word of each, as in `POST /api/tables/ID/pause`, `/resume`."""
    found = set()
    for cell in re.findall(r"^\| (`[A-Z]+ /.*?) \|", text, re.MULTILINE):
        method = None
        for given, path in re.findall(r"`([A-Z]+ )?(/\S+?)`", cell):
            method = given.strip() or method
            found.add((method, re.sub(r"/(ID|N)$", "/*", path).split("/")[-1]))
    return found


def test_the_api_page_has_every_route_in_its_own_part():
    parts = (ROOT / "docs" / "api.md").read_text("utf-8").split("\n## Only for the pages")
    for text, routes in zip(parts, (FOR_PROGRAMS, FOR_THE_PAGES), strict=True):
        served = {(one.method, re.sub("{.*?}", "*", one.path).split("/")[-1]) for one in routes}
        assert routes_in(text) == served


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_has_every_flag_that_the_docs_give_it(command, capsys):
    text = "\n".join(page.read_text("utf-8") for page in PAGES)
    lines = re.findall(rf"\btablee {command}\b[^`#|\n]*", text)
    with pytest.raises(SystemExit):
        main([command, "--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert lines
    assert {flag for line in lines for flag in re.findall(r"(?<= )--[a-z][a-z-]*", line)} <= flags


def test_every_call_that_the_library_page_shows_exists_with_its_arguments():
    owners = [builtins, tablee, *(getattr(tablee, name) for name in tablee.__all__), tablee.env]
    library = (ROOT / "docs" / "library.md").read_text("utf-8")
    calls = re.findall(r"`(?:\w+\.)*(\w+)\(([^`()]*)\)`", library)
    assert len(calls) > 20
    for name, given in calls:
        found = [getattr(owner, name) for owner in owners if hasattr(owner, name)]
        keywords = set(re.findall(r"(\w+)=", given))
        assert any(not keywords or keywords <= {*signature(one).parameters} for one in found), name


def test_the_training_example_learns_and_enters_the_arena(capsys):
    page = (ROOT / "docs" / "research.md").read_text("utf-8")
    (code,) = re.findall(r"```py\n(.*?)```", page, re.S)
    shorter = code.replace("= 6000, 256, 128", "= 300, 128, 64").replace(
        ", 1000, rules", ", 2, rules"
    )
    exec(shorter, names := {"__name__": "example"})
    assert sum(names["gains"][-50:]) / 50 > sum(names["gains"][:50]) / 50 + 2
    assert "Agent" in capsys.readouterr().out


def test_each_part_of_an_observation_is_documented_in_its_order():
    page = (ROOT / "docs" / "research.md").read_text("utf-8").partition("### Observations")[2]
    parts = re.findall(r"`(\w+)`", "".join(re.findall(r"^\| (`.*?) \|", page, re.MULTILINE)))
    assert parts == list(tablee.env.observation_slices())
