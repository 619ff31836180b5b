"""A hand of Barbu, for a beginner and for the keyboard."""

from itertools import chain
from random import Random

import pytest
from playwright.sync_api import expect

from tablee import Deal
from tablee.games import new_game
from tests.helpers import random_move
from tests.server.talk import seeded
from tests.web.devices import DESK, barbu_step, button, sit
from tests.web.measuring import faults_on

BOTS = dict.fromkeys("123", "baseline")


@pytest.mark.on_site_too
def test_a_first_game_says_to_tap_twice_until_three_cards_are_played(device, client):
    phone = sit(device(), client.open("barbu", 4, "Ana", bots=BOTS))
    tip = phone.get_by_text("Tap a card twice.")
    expect(tip).to_be_visible()
    assert faults_on(phone) == []
    for _ in range(3):
        expect(tip).to_be_visible()
        barbu_step(phone)
    phone.reload()
    expect(phone.locator(".my-turn")).to_be_visible()
    expect(tip).to_have_count(0)


@pytest.mark.on_site_too
def test_the_arrows_reach_the_hand_after_a_button_has_been_clicked(device, client):
    desk = sit(device(DESK), client.open("barbu", 4, "Ana", bots=BOTS))
    cards = desk.locator(".hand .playable")
    for key, card in ("ArrowRight", cards.first), ("ArrowLeft", cards.last):
        button(desk, "Scores").click()
        button(desk, "Close").click()
        desk.keyboard.press(key)
        expect(card).to_be_focused()
    for _ in range(2):
        desk.keyboard.press("Enter")
    expect(desk.locator(".hand button")).to_have_count(12)


@pytest.mark.on_site_too
def test_the_tarot_kings_index_is_not_the_king_of_hearts(device, server, client):
    rules = {"contracts": ["domino"], "tarot_king": True}
    hands = random_move(new_game("barbu", 6, rules), Random(0)).hands
    cards = sorted(chain(*hands), key=lambda card: card not in ("KH", "XH"))
    dealt = Deal(tuple(tuple(cards[start : start + 17]) for start in range(0, len(cards), 17)))
    phone = sit(device(), seeded(server, client, "barbu", [dealt], seats=6, **rules))
    expect(phone.locator("[data-card=KH] [href='#heart']")).to_have_count(2)
    tarot_king = phone.locator("[data-card=XH]")
    expect(tarot_king.locator("[href='#heart']")).to_have_count(0)  # he has a star instead
    for _ in range(2):
        tarot_king.tap()
    expect(phone.locator(".domino .tile.tarot path")).to_be_visible()
