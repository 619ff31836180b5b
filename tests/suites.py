"""Which tests run: the quick ones by default, the slow ones with `--slow`, or both with `--all`.

A test is slow if it is so marked, or needs PostgreSQL or the static site's engine. In a browser,
only those marked `journey` are quick, and they run once, on the served pages or else on the site.
"""

import pytest

from tests.length import FULL

# They are not even imported by a quick run, which lacks their libraries.
SLOW_FILES = ("test_cluster.py", "test_junk.py", "test_junk_files.py")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="run only the slow tests")
    parser.addoption("--all", action="store_true", help="run the quick and the slow tests")


def _is_quick_run(config):
    return not (config.getoption("slow") or config.getoption("all"))


def pytest_ignore_collect(collection_path, config):
    return (_is_quick_run(config) and collection_path.name in SLOW_FILES) or None


def _is_slow(item):
    parameters = list(item.callspec.params.values()) if hasattr(item, "callspec") else []
    words = {one for one in parameters if isinstance(one, str)} | {*item.fixturenames}
    if words & {"postgres", "postgresql", "site"} or item.path.name in SLOW_FILES:
        return True
    if item.path.parent.name == "web":
        return not item.get_closest_marker("journey")
    return "site_engine" in words or bool(item.get_closest_marker("slow"))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        if item.get_closest_marker("long") and not FULL:
            return False
        return config.getoption("all") or _is_slow(item) == config.getoption("slow")

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


def pytest_terminal_summary(terminalreporter, config):
    if _is_quick_run(config):
        terminalreporter.write_line(
            "Left for `python run.py test --slow`: the other browser tests, Firefox and WebKit, "
            "PostgreSQL, Dask, the fuzzers and the longest checks."
        )
