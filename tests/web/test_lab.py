import re

import pytest
from playwright.sync_api import expect

from tablee import read_record
from tablee.service.lab import Run, longest
from tests.web.devices import DESK, button, pick_preset
from tests.web.lab import address, csv_of, saved, topic


@pytest.mark.journey
def test_a_lesson_compares_two_variants_takes_the_csv_and_watches_the_longest_game(device, audit):
    phone = device()
    phone.goto("/")
    phone.get_by_role("link", name="The lab").tap()
    button(phone, "Compare with other rules").tap()
    expect(phone.locator(".variant")).to_have_count(2)
    phone.get_by_label("Number of games").select_option(label="10")
    audit(phone)
    button(phone, "Play them all").tap()
    longest = topic(phone, "lengths").get_by_role("row", name="Cards turned, at most")
    flips = int(longest.locator("td").first.inner_text().replace(",", ""))
    expect(phone.get_by_role("heading", name="Bataille", exact=True)).to_be_in_viewport()
    audit(phone)

    name, rows = csv_of(phone, "A")
    assert name.startswith("bataille-a-classic-n10-")
    assert len(rows) == 10
    assert max(int(row["Cards turned"]) for row in rows if row["Won by"]) == flips

    button(phone, "Watch the longest game").first.tap()
    expect(phone.locator(".battle-pile .card").first).to_be_visible()
    button(phone, "Pause").tap()
    audit(phone)
    expect(phone.get_by_text("This playback stops")).to_have_count(0)
    record = read_record(saved(button(phone, "Download the record")).path())
    assert record.game.summary()["flips"] == flips
    phone.go_back()
    expect(longest).to_be_visible()


def test_a_playback_that_stops_early_says_so_and_its_record_is_whole(device, monkeypatch):
    monkeypatch.setattr(longest, "MAX_FRAMES", 11)  # a deal, and ten flips
    answer = longest.longest_game(Run("bataille", 10, 1))
    desk = device(DESK)
    desk.route(
        "**/api/lab/longest", lambda ask: ask.fulfill(body=answer, content_type="application/json")
    )
    desk.goto(address("bataille", 10, {}))
    topic(desk, "lengths")
    button(desk, "Watch the longest game").click()
    game = read_record(saved(button(desk, "Download the record")).path()).game
    assert game.is_over
    flips = game.summary()["flips"]
    expect(desk.locator(".playback")).to_contain_text(f"after 10 cards, out of {flips:,}")


@pytest.mark.on_site_too
def test_a_run_lives_in_its_address_and_never_outlives_its_rules(device):
    desk = device(DESK)
    desk.goto('/lab?game=bataille&seats=3&rules={"deck":32,"max_rounds":40}')
    desk.get_by_label("Number of games").select_option(label="30")
    button(desk, "Play them all").click()
    wins = topic(desk, "wins")
    expect(wins).to_contain_text("Won by player 3")
    link, figures = desk.url, desk.locator(".findings").inner_text()
    assert f"30 games, from seed {re.search('seed=([0-9]+)', link)[1]}" in figures

    def expect_the_run(page):
        expect(page.locator(".findings")).to_have_text(figures, use_inner_text=True)
        assert page.url == link

    desk.reload()
    expect_the_run(desk)
    desk.locator(".variant > summary").click()
    pick_preset(desk, "Schoolyard")
    expect(desk.locator(".findings")).to_have_count(0)
    assert "seed" not in desk.url
    desk.go_back()
    expect_the_run(desk)
    expect(desk.locator(".variant > summary")).to_contain_text("House rules")

    counts = [
        re.search(r"(\d+) of 30", cell)[1] for cell in wins.locator("td:has(b)").all_inner_texts()
    ]
    button(desk, "Français").click()
    expect(wins.locator("td:has(b)")).to_contain_text([f"{count} sur 30" for count in counts])
    rows = csv_of(desk, "A", delimiter=";")[1]
    assert [str(sum(f"Joueur {n}" in row["Gagnant"] for row in rows)) for n in (1, 2, 3)] == counts[
        :3
    ]

    pupil = device(DESK)
    pupil.goto(link)
    expect_the_run(pupil)


def test_a_damaged_address_plays_nothing_and_says_why(device):
    phone, whole = device(refusals=True), address("bataille", 10, {}, {"deck": 32})
    for damaged, said in [
        (whole[:-5], "rules cannot be read"),
        (whole.partition("&rules2")[0], "rules cannot be read"),
        (whole.replace("seed=1", "seed=1.5"), "not a whole number"),
        (whole.replace("games=10", "games=2000000"), "from 10 to 1,000,000"),
        (whole.replace("bataille", "belote"), "no game that Tablée knows"),
        (whole.replace("32", "33"), "cannot be played"),
    ]:
        phone.goto(damaged)
        expect(phone.locator("main p[role=alert]")).to_contain_text(said)
        expect(phone.locator(".plot")).to_have_count(0)
    button(phone, "Play them all").tap()
    topic(phone, "wins")


def test_a_run_that_is_replaced_is_given_up_and_one_that_was_cut_off_comes_back(device):
    desk, held = device(DESK, refusals=True), []
    desk.route("**/api/lab/report", lambda route: held.append(route))
    with desk.expect_request("**/api/lab/report"):
        desk.goto(address("bataille", 10, {}))
    with desk.expect_event("requestfailed", lambda request: request.url.endswith("/lab/report")):
        button(desk, "Compare with other rules").click()
    expect(desk.locator(".variant")).to_have_count(2)

    desk.route("**/api/lab/report", lambda route: route.abort())
    button(desk, "Play them all").click()
    expect(desk.locator(".findings")).to_contain_text("The server cannot be reached.")
    desk.unroute_all()
    topic(desk, "wins")


def test_the_ready_questions_get_their_answers_with_the_rules_named(device):
    desk = device(DESK)
    desk.goto("/lab")
    desk.get_by_role("link", name="four aces").click()
    expect(topic(desk, "aces").locator(".said")).to_contain_text(
        [re.compile(r"Classic\. .* wins 5[4-6]\."), re.compile(r"Schoolyard\. .* wins 8[7-9]\.")]
    )
    expect(desk.locator("[data-topic]").first).to_contain_text("too wide to be put down to chance")
    expect(topic(desk, "wins").locator(".said")).to_contain_text(["no edge is proved"] * 2)
    button(desk, "Stop comparing").click()
    desk.get_by_label("Number of games").select_option(label="10")
    button(desk, "Play them all").click()
    expect(desk.locator(".findings h2").first).to_have_text("Do four aces win a Bataille?")
    assert "question=aces" in desk.url

    desk.get_by_role("link", name="for ever").click()
    expect(desk.locator("[data-topic]").first.locator(".said")).to_contain_text(
        ["None of the 10,000 games", "never end"]
    )
    desk.get_by_role("link", name="first player").click()
    expect(desk.locator("[data-topic]").first).to_contain_text("it is a real edge", timeout=180_000)


def test_a_link_keeps_its_seed_in_the_box_so_that_a_class_plays_the_same_games(device):
    desk = device(DESK)
    desk.goto("/lab?game=bataille&seed=0&games=10&seats=2&rules={}")
    expect(desk.get_by_label("Seed")).to_have_value("0")
    desk.get_by_label("Number of games").select_option(label="30")
    button(desk, "Play them all").click()
    expect(desk.locator(".findings")).to_contain_text("30 games, from seed 0")
