"""The site's own Python, with its kernel in WebAssembly, beside the usual one."""

from pathlib import Path

import pytest

from tablee.bots import warmup
from tests.web import searches
from tests.web.devices import open_device
from tests.web.on_site import in_sites_python

IMPORT_ALL = """
import importlib, pkgutil, tablee
missing = {}
for module in pkgutil.walk_packages(tablee.__path__, "tablee."):
    try:
        module.name == "tablee.__main__" or importlib.import_module(module.name)
    except ImportError as error:
        missing[module.name] = error.name
"""
READ_TEXTS = """
import io
from tablee.records.files import read_text
texts = [read_text(io.BytesIO("Zoé".encode(name)), 99) for name in ENCODINGS]
"""


@pytest.fixture(scope="module")
def python(browser, file_host):
    page = open_device(browser, file_host.url)
    yield lambda *code: in_sites_python(page, file_host, *code)
    page.context.close()


def test_the_kernel_gives_the_native_kernels_results(python):
    warmup.wait()
    found = python(Path(searches.__file__).read_text("utf-8"), "estimates(9)")
    native = searches.estimates(9)
    assert len(native) > 60
    assert found == native


def test_nothing_that_tablee_imports_was_left_out(python):
    assert python(IMPORT_ALL, "missing") == {}


def test_files_are_read_in_the_same_encodings(python):
    encodings = ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"]
    assert python(f"ENCODINGS = {encodings}{READ_TEXTS}", "texts") == ["Zoé"] * 4
