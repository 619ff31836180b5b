import os

from playwright.sync_api import expect

from tests.serving import Client, Server
from tests.web.devices import sit


def test_on_a_server_with_no_kernels_a_searching_bot_says_how_it_plays(
    device, tmp_path, monkeypatch
):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    with Server(tmp_path) as server, Client(server.url) as client:
        table = client.open("barbu", 4, "Ana", bots={"1": "expert", "2": "casual"})
        for locale, remarks in {
            "en": ["Bot · Expert · playing as Casual here", "Bot · Casual"],
            "fr": ["Robot · Expert · joue ici au niveau Débutant", "Robot · Débutant"],
        }.items():
            phone = sit(device(url=server.url, locale=locale), table)
            expect(phone.locator(".seat-list small", has_text="·")).to_have_text(remarks)
            phone.close()
