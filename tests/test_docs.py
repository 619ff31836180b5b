import re
from pathlib import Path

import pytest

import tablee
from scripts.reference import pages

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "README.fr.md", *sorted((ROOT / "docs").glob("*.md"))]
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
