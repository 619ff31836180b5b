"""Take the READMEs' screenshots, and draw the app icons: `python -m scripts.screenshots`."""

import io
import json
import tempfile
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from random import Random

from PIL import Image
from websockets.sync.client import connect

from scripts.programs import chromium
from tablee import Barbu, BarbuRules, Flip, make_bot
from tests.groups.club import Club
from tests.server.talk import seeded
from tests.serving import Client, Server
from tests.tables.rig import stacked
from tests.web.devices import DESK, launched, open_device, sit
from tests.web.storage import store
from tests.web.test_groups import enter

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
ART = Path(__file__).parents[1] / "src" / "tablee" / "web" / "art"
NAMES = ["Judith", "Hector", "Pallas", "Ogier"]  # from the court cards of the French deck


def barbu_moves(contract, until):
    """A deal between bots, stopped at the first position that suits."""
    rng, bot = Random(11), make_bot("casual", Random(1))
    while True:
        game = Barbu(4, BarbuRules(contracts=(contract,)))
        while not game.is_over:
            game.apply(game.draw_chance(rng) or bot.choose(game.view(game.to_act)))
            if game.to_act == 0 and until(game.view(0)):
                return game.moves


def match_totals(seed):
    rng, bot, game = Random(seed), make_bot("casual", Random(seed)), Barbu(4)
    while not game.is_over:
        game.apply(game.draw_chance(rng) or bot.choose(game.view(game.to_act)))
    return dict(zip(NAMES, game.scores, strict=True))


def scenes(server, client, page, stack):
    """Each step leaves a page ready to be taken."""

    def table(game, moves, seats, **rules):
        made = seeded(
            server, client, game, moves, seats=seats, names=NAMES, pace_ms=10_000, **rules
        )
        made.host("PATCH", "/settings", {"hints": True})
        for seat in range(1, seats):  # so that the others show as present
            socket = stack.enter_context(
                connect(
                    f"ws{server.url[4:]}{made.path}/live",
                    proxy=None,
                    max_queue=None,
                    ping_interval=None,
                )
            )
            socket.send(json.dumps({"type": "hello", "token": made.tokens[seat]}))
        return sit(page, made)

    page.goto("/")
    learnt = dict.fromkeys(["barbu-card", "bataille", "egyptienne", "slap"], 99)
    page.wait_for_selector(".game")
    store(page, preferences={"nameAsked": True}, tips=learnt)
    trick = barbu_moves(
        "salad",
        lambda v: len(v.hand) == 9 and len(v.tricks.current) == 3 and "KH" in v.tricks.current,
    )
    table("barbu", trick, 4, contracts=["salad", "domino", "hearts"])
    yield
    layout = barbu_moves(
        "domino", lambda v: len(v.hand) == 7 and v.domino.opening in (8, 9, 10) and len(v.legal) > 1
    )
    table("barbu", layout, 4, contracts=["domino"])
    yield
    battle = [stacked("AS 9D QS 7C 4H", "3H 2C QD 7D JC"), *[Flip(0), Flip(1)] * 5]
    table("bataille", battle, 2)
    yield
    table("egyptienne", [stacked("8D 5S", "3C", "KH"), Flip(0), Flip(1), Flip(2)], 3)
    yield

    club = Club(client, NAMES, "Les Têtes couronnées")
    for name in NAMES:
        club.call("PATCH", club.member(name), {"face": name})
    for seed in range(9):
        club.sheet(match_totals(seed), by="Judith")
    enter(page, club, "Judith", "/standings")
    yield

    sheet = client.call("POST", "/api/sheets", {"players": NAMES})
    entries = {"tricks": {"trick": [2, 5, 1, 5]}, "hearts": {"heart": [6, 0, 3, 4]}}
    entries["queens"] = {"queen": [0, 1, 3, 0]}
    for revision, (contract, counts) in enumerate(entries.items()):
        edit = {"id": contract, "revision": revision, "action": "enter"}
        edit["tally"] = {"contract": contract, "counts": counts}
        client.call("POST", f"/api/sheets/{sheet['id']}/edits", edit, sheet["token"])
    page.goto(f"/s/{sheet['id']}#seat={sheet['token']}")
    yield

    hands = "-.-.ASKS7S6STH9H2HQD4DJC8C5C3C.-"
    page.goto(f"/board?rules=%22club%22&declarer=2&hands={hands}&seat=2&move=end")
    page.wait_for_selector(".moves .estimate", timeout=300_000)
    yield


def shot(page):
    page.wait_for_timeout(900)
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def side_by_side(images, name, gap=24):
    width = sum(image.width + gap for image in images) - gap
    strip, left = Image.new("RGBA", (width, images[0].height)), 0
    for image in images:
        strip.paste(image, (left, 0))
        left += image.width + gap
    strip.save(PICTURES / f"{name}.webp", quality=88)


def draw_icons(browser):
    """Home screens want PNG, and round the corners themselves."""
    svg = (ART / "icon.svg").read_text(encoding="utf-8")
    for size in 192, 512:
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin: 8%; background: #14503c">{svg}')
        icon = Image.open(io.BytesIO(page.screenshot())).convert("RGB").quantize(64)
        icon.save(ART / f"icon-{size}.png", optimize=True)
        page.close()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        Client(server.url) as client,
        launched(chromium()) as browser,
        ExitStack() as stack,
    ):
        draw_icons(browser)
        for language in "en", "fr":
            phone = open_device(browser, server.url, locale=language, device_scale_factor=1.5)
            images = [shot(phone) for _scene in scenes(server, client, phone, stack)]
            side_by_side(images[:4], f"tables-{language}")

            desk = open_device(browser, server.url, DESK, locale=language)
            for _scene in islice(scenes(server, client, desk, stack), 1):
                side_by_side([shot(desk)], f"desk-{language}")
            desk.set_viewport_size({"width": 1100, "height": 1050})
            desk.goto("/lab")
            desk.locator(".page .quiet:visible").first.click()
            desk.locator(".page .primary").click()
            desk.wait_for_selector(".plot", timeout=300_000)
            desk.evaluate("scrollTo(0, 0)")
            side_by_side([*images[4:], shot(desk)], f"pages-{language}")


if __name__ == "__main__":
    main()
