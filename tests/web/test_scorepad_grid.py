"""No figure is shown in part, and no two names alike, in the scorepad's grid or the game's."""

from playwright.sync_api import expect

from tests.server.talk import seeded
from tests.web.devices import sit
from tests.web.sheets import Sheet
from tests.web.test_club import position

NAMES = ["Marie-Claire", "Marie-Claude", "Christophe", "Christopher", "WWWWWWWWWWWW"]
NAMES += ["Joueur 1", "Joueur 10", "Al", "Jean-Baptiste Emmanuel", "Jean-Baptiste Edmond"]
WIDTHS = [320, 360, 390, 700, 1280]

# The figures and names that leave their cell, the grid or the screen, or a figure on two lines.
_CUT = """async () => {
  for (const _frame of [1, 2]) await new Promise(requestAnimationFrame);
  const grid = document.querySelector(".score-grid");
  return [...grid.querySelectorAll("td, thead th:not(:first-child)")].filter((cell) => {
    const walker = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    range.selectNodeContents(walker.nextNode());
    const text = range.getBoundingClientRect();
    const boxes = [cell.getBoundingClientRect(), grid.getBoundingClientRect()];
    return (
      [...boxes, { left: 0, right: innerWidth }].some(
        (box) => text.left < box.left - 0.6 || text.right > box.right + 0.6,
      ) || (cell.matches("td") && range.getClientRects().length > 1)
    );
  }).map((cell) => cell.textContent);
}"""


def check_at_every_width(page, players):
    expect(page.locator(".score-grid tfoot td")).to_have_count(players)
    for width in WIDTHS:
        page.set_viewport_size({"width": width, "height": 700})
        assert (players, width, page.evaluate(_CUT)) == (players, width, [])
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        shown = page.locator(".score-grid thead bdi").all_inner_texts()
        assert len(set(shown)) == players


def test_the_scorepads_grid_cuts_nothing(device, client):
    page = device(locale="fr")
    for players in range(3, 11):
        figure = 105 if players % 2 else -10_330.5
        tallies = [{"contract": name, "points": [figure] * players} for name in ("barbu", "salad")]
        page.goto(Sheet(client, *tallies, players=NAMES[:players]).path)
        check_at_every_width(page, players)


def test_the_games_grid_cuts_nothing(device, server, client):
    page, rules = device(locale="fr"), {"contracts": ["barbu"], "points": {"king": 3300}}
    for players in 3, 5, 7, 10:
        game = position(rules, players, lambda view: view.deals)
        names = NAMES[:players]
        sit(page, seeded(server, client, "barbu", game.moves, seats=players, names=names, **rules))
        check_at_every_width(page, players)
