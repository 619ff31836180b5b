"""The cards, the seats, and what a table says and sounds."""

import pytest
from playwright.sync_api import expect

from tablee import Deal, Flip, Play
from tablee.cards import deck
from tests.server.talk import play_to_the_end, seeded, short_table
from tests.serving import Table
from tests.web.devices import DESK, button, drawn, pick_preset, sit, until_on
from tests.web.finished import in_module
from tests.web.storage import store

# Each has a whole suit, so whoever leads takes every trick.
BY_SUITS = Deal(tuple(tuple(card for card in deck() if card[1] == suit) for suit in "SHCD"))
_PIPS = """async ({ Card }, cards) => {
  const { h, render } = await import("/static/vendor/preact.js");
  const box = document.body.appendChild(document.createElement("div"));
  return cards.map((card) => {
    render(h(Card, { card }), box);
    const { x, width } = box.querySelector(".pips").getBBox();
    return [box.querySelectorAll(".pips use").length, Math.round(x + width / 2), box.textContent];
  });
}"""
# It counts the sounds that are started.
_LISTEN = """window.sounds = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { sounds++; start.call(this, at); };"""


def test_a_number_card_has_as_many_pips_as_it_says_centred_and_no_font(device):
    phone = device()
    phone.goto("/")
    found = in_module(phone, "parts/card.js", _PIPS, [f"{rank}H" for rank in "A23456789T"])
    assert [(pips, middle, text.strip()) for pips, middle, text in found] == [
        (pips, 50, "") for pips in range(1, 11)
    ]


def test_two_rows_split_no_suit_and_can_go_from_high_to_low(device, server, client):
    own = ("2S", "9S", "AS", "3H", "4H", "5H", "6H", "7H", "KH", "2C", "3C", "2D", "3D")
    others = [card for card in deck() if card not in own]
    hands = (own, *(tuple(others[n::3]) for n in range(3)))
    phone = sit(device(), seeded(server, client, "barbu", [Deal(hands)], seats=4))
    rows = "rows => rows.map((row) => [...row.children].map((b) => b.dataset.card).join(' '))"
    assert phone.locator(".hand-row").evaluate_all(rows) == [
        "2S 9S AS 3H 4H 5H 6H 7H KH",
        "2C 3C 2D 3D",
    ]
    for name in "Menu", "Settings":
        button(phone, name).tap()
    phone.get_by_label("High cards first").tap()
    expect(phone.locator(".hand button").first).to_have_attribute("data-card", "AS")
    assert phone.locator(".hand-row").evaluate_all(rows)[1] == "3C 2C 3D 2D"


def tricks(ranks):
    return [Play(seat, rank + suit) for rank in ranks for seat, suit in enumerate("SHCD")]


def test_a_seat_shows_its_hand_its_haul_and_its_points(device, server, client):
    table = seeded(server, client, "barbu", [BY_SUITS, *tricks("Q2")], seats=4, contracts=["salad"])
    seat = sit(device(DESK), table, 2).locator(".trick .seat", has_text="P0")
    expect(seat.locator(".backs i")).to_have_count(11)
    for name in "2 tricks", "hearts: 2", "queen of hearts", "queen of spades":
        expect(seat.get_by_role("img", name=name)).to_be_visible()
    expect(seat.locator(".figures")).to_have_text("+100100 pointstotal 0")


@pytest.mark.parametrize(
    ("rank", "rules", "cry"),
    [
        ("K", {"contracts": ["barbu", "tricks"]}, "The Barbu!"),
        ("Q", {"contracts": ["queens", "tricks"], "sweep": ["queens"]}, "A sweep!"),
    ],
)
def test_a_moment_is_shown_and_a_pause_holds_it(device, server, client, rank, rules, cry):
    *moves, final = tricks(rank)
    table = seeded(server, client, "barbu", [BY_SUITS, *moves], seats=4, pace_ms=400, **rules)
    phone = sit(device(), table, 1)
    table.move({"type": "play", "seat": 3, "card": final.card})
    table.host("POST", "/pause")
    expect(phone.locator(".pause-screen")).to_be_visible()
    phone.wait_for_timeout(2500)  # by when every scene would have passed
    expect(phone.locator("dialog")).to_have_count(0)
    phone.evaluate("""() => new MutationObserver(() => {
      window.cry ??= document.querySelector(".moment b")?.textContent;
    }).observe(document.body, { subtree: true, childList: true })""")
    table.host("POST", "/resume")
    expect(phone.locator("dialog .report")).to_be_visible()
    assert phone.evaluate("window.cry") == cry


def test_a_reaction_is_shown_in_each_readers_language_unless_he_has_muted_them(device, client):
    table = short_table(client, "barbu")
    ana, bo, cy = sit(device(), table), sit(device(locale="fr"), table, 1), sit(device(), table, 2)
    button(cy, "React").tap()
    cy.get_by_label("Show reactions").tap()
    button(cy, "David").tap()
    expect(bo.locator("[href='#court-KS']").and_(bo.locator(".avatar use"))).to_have_count(1)
    button(ana, "React").tap()
    button(ana, "Well played!").tap()
    expect(bo.locator(".seat .speech")).to_have_text("Bien joué\xa0!")
    expect(cy.locator(".speech")).to_have_count(0)
    expect(bo.locator(".speech")).to_have_count(0)


def test_sound_is_on_from_the_first_tap_and_one_tap_mutes_it(device, server, client):
    table = seeded(server, client, "barbu", [BY_SUITS, *tricks("2")[:1]], seats=4)
    phone = device()
    phone.add_init_script(_LISTEN)
    sit(phone, table, 2).locator(".felt").tap()
    phone.wait_for_timeout(500)  # for the browser to start its audio
    table.move({"type": "play", "seat": 1, "card": "2H"})
    heard = until_on(phone, lambda: phone.evaluate("sounds"))
    button(phone, "Turn the sound off").tap()
    expect(button(phone, "Turn the sound on")).to_be_visible()
    for seat, card in (2, "2C"), (3, "2D"), (0, "3S"), (1, "3H"):
        version = table.move({"type": "play", "seat": seat, "card": card})["version"]
    expect(phone.locator(f".table[data-version='{version}'] .my-turn")).to_be_visible()
    drawn(phone)
    assert phone.evaluate("sounds") == heard


def test_a_mummy_is_told_to_wait_and_a_head_start_is_named(device, server, client):
    rest = [card for card in deck() if card not in ("7C", "3D", "3S")]
    deal = Deal((("7C",), ("3D", *rest[::2]), ("3S", *rest[1::2])))
    table = seeded(server, client, "egyptienne", [deal, Flip(0), Flip(1)], seats=3)
    table.host("PATCH", "/settings", {"head_starts_ms": [0, 2000, 0]})
    phone = sit(device(), table)
    expect(phone.locator(".tip")).to_have_text(
        "Mummy: wait for a pair, then slap to come back. You have one try!"
    )
    version = table.move({"type": "flip", "seat": 2})["version"]
    expect(phone.locator(".table")).to_have_attribute("data-version", str(version))
    phone.locator(".heap-room").tap()
    table.move({"type": "slap", "seat": 1, "reaction_ms": 1900}, version)
    expect(phone.locator(".zone .note")).to_have_text("Beaten by the head start")
    expect(phone.locator(".news")).to_contain_text("The head start decided it.")


def test_a_battle_that_is_lost_for_want_of_cards_says_so(device, server, client):
    rest = [card for card in deck() if card not in ("KS", "KH", "2C")]
    deal = Deal((("KS",), ("KH", *rest[::2]), ("2C", *rest[1::2])))
    table = seeded(server, client, "bataille", [deal, Flip(0), Flip(1)], seats=3, pace_ms=400)
    phone = sit(device(), table, 2)
    phone.locator(".flipper.due").tap(force=True)
    expect(phone.locator(".for-near")).to_have_text("P0 has no card left to fight on!")


def test_the_winner_is_told_that_he_won_with_the_tally_of_rematches(device, client):
    first = short_table(client, "bataille")
    play_to_the_end(first)
    table = Table(client, first.host("POST", "/rematch")["id"], first.host_token, first.tokens)
    winners = play_to_the_end(table)["winners"]
    phone = sit(device(), table, winners[0])
    expect(phone.locator("h1")).to_contain_text("You won!" if len(winners) == 1 else "You share")
    expect(phone.locator(".rematches")).to_contain_text("Wins in 2 games:")


def test_the_home_page_has_its_buttons_above_the_fold_at_a_desk(device, client):
    desk = sit(device(DESK, locale="fr"), short_table(client, "barbu"))
    desk.goto("/")
    expect(desk.locator(".resume")).to_be_visible()
    for game in desk.locator(".game .buttons").all():
        expect(game).to_be_in_viewport(ratio=1)


def test_a_new_table_opens_on_the_last_rules_and_its_lobby_shows_a_change(device):
    host = device()
    host.goto("/static/art/icon.svg")
    draft = {"seats": 5, "rules": {"deck": 32}, "base": {}}
    store(host, setups={"barbu": {"draft": draft, "way": "invite"}})
    host.goto("/new/barbu")
    expect(host.get_by_role("group", name="Players").locator("output")).to_have_text("5")
    pick_preset(host, "Chosen contracts")
    button(host, "Invite players").tap()
    expect(host.locator(".in-force")).to_contain_text("32 cards")
    host.get_by_role("button", name="Change the rules").tap()
    pick_preset(host.locator("dialog"), "Classic")
    button(host, "Play by these rules").tap()
    expect(host.locator(".in-force")).to_contain_text("The rules have changed.")
    expect(host.locator(".in-force del").first).to_be_visible()
    host.goto("/new/barbu")
    expect(host.locator(".presets [aria-pressed=true]")).to_contain_text("Chosen contracts")
