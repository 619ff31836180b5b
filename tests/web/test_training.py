"""Learning, the deal of the day, practice and progress, served and on the static site."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tablee.bots.coach import hint
from tablee.service.puzzles import lessons, puzzle_at
from tablee.training.sending import read_code
from tests.length import FULL
from tests.serving import Table, until
from tests.training.pins import A_CODE, A_DAY
from tests.web.devices import barbu_step, button, play_barbu
from tests.web.finished import NAMES, add_finished, finished_on, in_module, made_up
from tests.web.on_site import client_of
from tests.web.storage import stored
from tests.web.test_device_file import restored, saved
from tests.web.visits import shown

HAND = A_DAY["deal"][2].split()


@pytest.fixture(params=["served", pytest.param("site", marks=pytest.mark.long)])
def home(request, server):
    """A page's path comes after it."""
    if request.param == "served":
        return server.url
    return f"{request.getfixturevalue('file_host').url}#"


def follow(page, name):
    link = page.get_by_role("link", name=name).first
    address = link.evaluate("(link) => link.href")
    link.tap()
    page.wait_for_url(address)


def hurry(page, client):
    """The bots stop pausing."""
    page.wait_for_url("**/t/*")
    table_id = page.url.rpartition("/")[2]
    asker = client_of(page) if "#" in page.url else client
    Table(asker, table_id, stored(page)[f"game:{table_id}"]["host"]).host(
        "PATCH", "/settings", {"pace_ms": 0}
    )


def answer(page, move):
    if hasattr(move.move, "card"):
        card = page.locator(f".hand [data-card='{move.move.card}']")
        card.tap(position={"x": 8, "y": 20})
        expect(card).to_have_attribute("aria-pressed", "true")
        card.tap(position={"x": 8, "y": 20})
    else:
        button(page, move.name).click()
    said = "well played" if move.is_right else "you can do better"
    expect(page.locator(".advice")).to_contain_text(f"{move.name}: {said}")


def learn(page, client):
    follow(page, "Learn")
    button(page, "Play with a guide").tap()
    hurry(page, client)
    expect(page.locator(".advice .guide")).to_contain_text("The lead is")
    play_barbu([page])
    follow(page, "On to the lessons")
    course = lessons() if FULL else lessons()[:1]
    for lesson in course:
        follow(page, lesson.title)
        button(page, "Solve", exact=False).tap()
        for puzzle in lesson.puzzles:
            expect(page.locator(".advice")).to_contain_text(puzzle.question)
            answer(page, puzzle.answers[-1])
            answer(page, [one for one in puzzle.answers if one.is_right][-1])
            button(page, "Next").click()
        expect(page.locator("h1")).to_have_text("Lesson done")
    return len(course)


def play_the_day_badly(page):
    """His bots always answer alike, so the worst card of each turn can be known beforehand."""
    deal = read_code(A_CODE).deal
    game = deal.begin()
    while not game.is_over:
        if game.to_act != deal.seat:
            deal.play_one_move(game, "expert")
            continue
        worst = hint(game.view(deal.seat)).estimates[-1].move
        page.wait_for_selector(f".table[data-version='{len(game.moves)}'] .my-turn")
        for _tap in range(2):
            page.locator(f".hand [data-card='{worst.card}']").click(position={"x": 8, "y": 20})
        game.apply(worst)
    play_barbu([page])
    return game, deal.seat


def test_a_newcomer_learns_plays_practises_and_finds_it_all_again(mortal, device, home, client):
    phone = mortal.start()
    phone.clock.set_system_time(f"{A_DAY['date']}T12:00")  # before any game, as they go by date
    phone.goto(f"{home}/")
    phone.get_by_label("What shall we call you?").fill("Zoé")
    follow(phone, "Barbu training")
    done = learn(phone, client)

    phone.goto(f"{home}/daily")
    button(phone, "Play the deal").tap()
    hurry(phone, client)
    game, seat = play_the_day_badly(phone)
    expect(phone.locator(".comparison[aria-busy=false]")).to_be_visible()
    scores = phone.locator(".comparison b").all_inner_texts()
    assert scores[0] == str(game.scores[seat])

    follow(phone, "Barbu training")
    until(lambda: finished_on(phone)[-1].get("study", {}).get("next", 0) is None)
    found = sorted(finished_on(phone)[-1]["study"]["puzzles"], key=lambda one: -one["cost"])
    first, second = (puzzle_at(game.rewound(one["index"]), seat, NAMES) for one in found[:2])
    follow(phone, "Practice")
    answer(phone, next(one for one in first.answers if one.move == game.moves[found[0]["index"]]))
    answer(phone, first.answers[0])  # too late to count
    button(phone, "Next").click()
    expect(phone.locator("h1 small")).to_have_text(f"2/{len(found)}")
    answer(phone, second.answers[0])
    until(lambda: len(finished_on(phone)[-1]["tries"]) == 2)

    def expect_it_all(page):
        page.clock.set_system_time(f"{A_DAY['date']}T18:00")
        page.goto(f"{home}/")
        expect(page.locator(".resume li")).to_contain_text(["Deal of Jan 2", "Guided game"])
        assert stored(page)["preferences"]["name"] == "Zoé"
        follow(page, "Barbu training")
        waiting = f"{len(found) - 1} of your mistakes"
        lines = [f"You made {scores[0]} points", f"{done} lesson", waiting, "Your results"]
        expect(page.locator(".way small")).to_contain_text(lines)
        follow(page, "Progress")
        expect(page.locator(".bars li")).to_contain_text(["No queens"])
        page.goto(f"{home}/daily")
        expect(page.locator(".comparison b")).to_have_text(scores)

    phone.context.close()
    expect_it_all(phone := mortal.start())
    phone.goto(f"{home}/device")
    (tablet := device()).goto(f"{home}/device")
    assert "2 games restored" in restored(tablet, saved(phone))
    expect_it_all(tablet)


@pytest.mark.parametrize(
    ("home", "zone", "utc"),
    [
        ("served", "Pacific/Kiritimati", datetime(2027, 1, 1, 10, 1, tzinfo=UTC)),
        ("site", "Pacific/Pago_Pago", datetime(2027, 1, 3, 10, 50, tzinfo=UTC)),
    ],
    indirect=["home"],
)
def test_a_date_has_the_same_cards_from_its_first_minute_to_its_last_anywhere(
    device, home, zone, utc
):
    phone = device(timezone_id=zone)
    phone.clock.set_system_time(utc)
    phone.goto(f"{home}/daily?date=2027-01-03")  # tomorrow's is not given
    expect(phone.locator(".day")).to_have_text("Saturday, January 2, 2027")
    button(phone, "Play the deal").tap()
    assert shown(phone)[1] == HAND


def test_a_tab_that_is_behind_does_not_deal_the_day_again(device):
    phone = device()
    other_tab = phone.context.new_page()
    for tab in other_tab, phone:
        tab.goto("/daily")
        expect(button(tab, "Play the deal")).to_be_visible()
    button(phone, "Play the deal").tap()
    phone.wait_for_url("**/t/*")
    other_tab.locator("main button.primary").tap()
    other_tab.wait_for_url(phone.url)


@pytest.mark.journey
def test_a_deal_is_sent_to_a_friend_who_gets_the_same_cards(device, client, audit):
    rules = {"contracts": ["queens", "tricks"], "deck": 24}
    table = client.open("barbu", 4, "Zoé", bots=dict.fromkeys("123", "casual"), rules=rules)
    phone, friend = device(), device(refusals=True)
    phone.goto(f"/t/{table.id}#seat={table.tokens[0]}")
    hand = shown(phone)[1]
    while phone.wait_for_selector(".my-turn, dialog") and not phone.locator("dialog").count():
        barbu_step(phone)
    button(phone, "Send this deal to a friend").tap()
    link = phone.get_by_label("Link", exact=True).input_value()

    friend.goto(link[:-20])
    expect(friend.get_by_role("alert")).to_contain_text("This link is incomplete")
    friend.goto(link)
    expect(friend.get_by_text("Can you do better?")).to_contain_text("Zoé made")
    audit(friend)
    button(friend, "Play the deal").tap()
    hurry(friend, client)
    assert shown(friend)[1] == hand
    play_barbu([friend])
    expect(friend.locator(".comparison bdi")).to_have_text(
        ["You", "Zoé", "Casual", "Strong", "Expert"]
    )
    audit(friend)


def test_progress_shows_a_trend_only_with_enough_deals_and_beyond_doubt(device, audit):
    phone, games = device((320, 568)), made_up(8, lambda number: 20 - 2 * number)
    retry = games[0] | {"id": "again" * 3 + "!", "origin": {"kind": "retry", "key": ""}}
    del retry["study"]
    phone.goto("/progress")
    expect(phone.locator(".trend")).to_have_text("Play 20 more deals to see a trend.")
    add_finished(phone, [*games[:3], retry])
    phone.reload()
    expect(phone.locator(".trend")).to_have_text("Play 5 more deals to see a trend.")
    add_finished(phone, games)
    phone.reload()
    expect(phone.locator(".trend")).to_have_text(
        "You are getting better. "
        "You lost 11.3% over your last 20 deals, and 21.3% over the 20 before."
    )
    wins = sum(game["result"]["winners"] == [0] for game in games)
    expect(phone.locator(".levels tbody tr").nth(1).locator("td")).to_contain_text(["8", str(wins)])
    expect(phone.locator(".bars small").first).to_have_text("13 points a deal, over 8 deals")
    audit(phone)

    noisy = [0, 30] * 5 + [0, 24] * 5
    trend = in_module(phone, "training/figures.js", "({ trendOf }, all) => trendOf(all)", noisy)
    assert trend == {"count": 10, "before": 15, "now": 12, "isClear": False}


def test_mistakes_are_worked_out_a_choice_at_a_time_and_never_during_play(device):
    phone, asked = device(), []
    phone.on("request", lambda sent: sent.url.endswith("/choices") and asked.append(sent))
    phone.goto("/daily")
    add_finished(phone, made_up(5))
    follow(phone, "Back")
    until(lambda: finished_on(phone)[-1].get("study"))
    phone.go_back()
    button(phone, "Play the deal").tap()
    phone.wait_for_url("**/t/*")
    before = len(asked)
    play_barbu([phone], 1)
    assert len(asked) == before

    reached = finished_on(phone)[-1]["study"]["next"]
    with phone.expect_request("**/choices") as resumed:
        phone.goto("/progress")
    assert resumed.value.post_data_json["index"] == reached


def test_a_damaged_record_holds_up_neither_the_coach_nor_the_puzzles(device):
    phone = device(refusals=True)
    sound, broken, unstudied = made_up(3, lambda _number: 9)
    sound["study"]["puzzles"] = [{"index": 1, "deal": 0, "cost": 8}]
    broken["study"]["puzzles"] = [{"index": 1, "deal": 0, "cost": 9}]
    broken["record"] = unstudied["record"] = sound["record"] | {"moves": [{"type": "deal"}]}
    del unstudied["study"]
    phone.goto("/device")
    add_finished(phone, [sound, broken, unstudied])
    phone.goto("/practice")
    expect(phone.locator(".puzzle h1 small")).to_have_text("2/2")
    until(lambda: finished_on(phone)[-1].get("study"))


def test_the_lessons_fit_the_smallest_phone_in_french(device, audit):
    phone = device((320, 568), locale="fr")
    phone.goto("/learn")
    expect(phone.locator(".lessons a")).to_have_count(12)
    audit(phone)
    for name in "domino", "doubling":
        phone.goto(f"/learn/{name}")
        button(phone, "exercices", exact=False).tap()
        button(phone, "Voir la réponse").tap()
        expect(button(phone, "Suite")).to_be_in_viewport(ratio=1)
        audit(phone)
        button(phone, "Suite").click()
        phone.reload()
        expect(phone.locator("h1 small")).to_contain_text("2/")
