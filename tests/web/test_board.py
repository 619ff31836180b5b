"""The analysis board: any hand, a deal as a hand record, and the lines that leave it."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tablee import Record, new_game, review_deal
from tests.bots.positions import position
from tests.helpers import play_out
from tests.server.talk import seeded
from tests.serving import until
from tests.web.devices import DESK, button, double_tap, press, sit
from tests.web.measuring import LONG_NAMES, faults_at_every_size
from tests.web.test_review import COMPILING_MS, figure_in

HAND = "ASKS7S6STH9H2HQD4DJC8C5C3C"
# Links like this one have been sent, so it must always open.
SENT = f"/board?rules=%7B%7D&declarer=2&hands=-.-.{HAND}.-&moves=2kAS.3k2D.0k2S&seat=2&move=end"


def card(page, name, within=".card-grid"):
    return page.locator(f"{within} [data-card='{name}']")


def settled(page):
    expect(page.locator(".review[aria-busy=false]")).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator("[aria-busy=true], .thinking")).to_have_count(0, timeout=COMPILING_MS)


def open_file(page, game, names=("Ana", "Bo", "Cy", "Di")):
    page.goto("/board")
    expect(page.locator(".rules-row")).to_be_visible(timeout=COMPILING_MS)
    text = Record(game, names).to_json()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    settled(page)
    return page


def small_game(*contracts, **rules):
    return play_out(new_game("barbu", 4, {"contracts": contracts, "deck": 24} | rules))


@pytest.mark.on_site_too(always=True)
@pytest.mark.journey
def test_a_hand_gets_its_advice_in_seventeen_taps_and_a_line_is_explored(device, audit):
    """One from the home page, two for the rules, thirteen for the cards, and one to ask."""
    phone = device(locale="fr")
    phone.goto("/")
    phone.get_by_text("Le coach").tap()
    phone.locator(".rules-row select").select_option(label="Club", timeout=COMPILING_MS)
    expect(phone.get_by_text("Contrats encore au choix")).to_be_visible()
    for name in re.findall("..", HAND):
        card(phone, name).tap()
    audit(phone)
    button(phone, "Demander au coach").tap()
    expect(phone.locator(".opinion")).to_contain_text("Meilleur coup", timeout=COMPILING_MS)
    expect(phone.locator(".moves .estimate")).to_have_count(7)
    audit(phone)

    game = small_game("salad")
    open_file(phone, game)
    played = phone.locator(".moves .was-played").get_attribute("data-card")
    other = phone.locator(".moves button:not(.was-played)").first.get_attribute("data-card")
    expect(phone.locator(".moves .open").first).not_to_contain_text("…")
    audit(phone)
    card(phone, other, ".moves").tap()
    expect(phone.locator(".line-bar")).to_contain_text("finit à", timeout=COMPILING_MS)
    audit(phone)
    line = game.rewound(1)
    for label in re.search(r"line=([\w.]+)", phone.evaluate("location.href"))[1].split("."):
        line.apply(next(move for move in line.legal_moves() if move.card == label[2:]))
    assert line.moves[1].card == other
    assert figure_in(phone.locator(".line-bar [role=status]").inner_text()) == line.scores[0]
    phone.go_back()
    expect(phone.locator(".moves .was-played")).to_have_attribute("data-card", played)
    expect(phone.locator(".line-bar")).to_have_count(0)


@pytest.mark.on_site_too
def test_cards_are_entered_as_they_fell_refused_where_they_clash_and_corrected(device, audit):
    phone = device()
    phone.goto(SENT)
    expect(phone.locator(".judgement h2")).to_have_text("East is to play", timeout=COMPILING_MS)
    for name, refusal in ("KS", "is in the hand of South"), ("2S", "has already been played"):
        card(phone, name).tap()
        expect(phone.locator("#toast")).to_contain_text(refusal)
    audit(phone)
    double_tap(card(phone, "3S"))
    expect(phone.locator(".opinion")).to_contain_text("Best:", timeout=COMPILING_MS)
    expect(phone.locator(".hand-record button")).to_have_count(4)
    card(phone, "KS", ".moves").tap()
    card(phone, "4S").tap()
    expect(phone.locator("#toast")).to_contain_text("West cannot hold 4♠")
    card(phone, "3D").tap()
    expect(phone.locator(".judgement h2")).to_have_text("North is to play")

    phone.locator("[data-move='1']").tap()
    button(phone, "Correct this move").tap()
    card(phone, "3D").tap()
    expect(phone.get_by_role("alert")).to_contain_text("3♦ has already been played")
    phone.reload()
    card(phone, "2D").tap(timeout=COMPILING_MS)
    expect(phone.locator(".judgement h2")).to_have_text("North is to play")
    assert "moves=2kAS.3k3D.0k2S.1k3S.2kKS.3k2D&" in phone.evaluate("location.href")
    button(phone, "Undo the last move").tap()
    expect(phone.locator(".judgement h2")).to_have_text("West is to play")


def test_a_deal_is_pasted_and_goes_out_as_a_link_and_as_pbn(device, audit):
    hands = "QJT.AKQ.AKJ.AKQT 985.J87.T987.976 AK76.T92.Q4.J853 432.6543.6532.42"
    phone = device(refusals=True)
    phone.goto("/board")
    field = phone.get_by_label("Or type a hand")
    for text, refusal in ("AKxx.T92.Q4.J853", "is not a rank"), ("AKA.2.2.2", "A♠ is entered once"):
        field.fill(text)
        field.press("Enter")
        expect(phone.get_by_role("alert")).to_contain_text(refusal)
    field.fill(f'[Deal "N:{hands}"]')
    button(phone, "Read it").tap()
    button(phone, "West 13/13").tap()
    card(phone, "2C").tap()
    card(phone, "AS").tap()
    expect(phone.locator("#toast")).to_contain_text("South already has this card")
    phone.reload()
    button(phone, "Ask the coach").tap()
    button(phone, "Send this position").tap()
    expect(phone.locator("dialog textarea")).to_have_value(f'[Deal "N:{hands}"]')
    audit(phone)

    desk = device(DESK)
    desk.goto(phone.locator("dialog input").input_value())
    settled(desk)
    assert desk.locator(".opinion").inner_text() == phone.locator(".opinion").inner_text()
    phone.go_back()
    expect(button(phone, "West 12/13")).to_be_visible()


def test_a_hidden_hand_that_lays_an_ace_may_lay_again(device):
    rules = quote('{"contracts":["domino"]}')
    phone = device()
    phone.goto(f"/board?rules={rules}&declarer=1&hands=-.-.{HAND}.-&moves=1kAH&seat=2&move=end")
    expect(phone.locator(".judgement h2")).to_have_text("South is to play")
    button(phone, "East lays again").tap()
    card(phone, "KH").tap()
    expect(phone.locator(".hand-record td:nth-child(3) button")).to_have_count(2)


def test_entering_a_card_asks_nothing_again_and_another_table_size_can_be_undone(device):
    phone, verdicts = device(), []
    phone.on("request", lambda request: "board/verdict" in request.url and verdicts.append(request))
    phone.goto(SENT)
    for count, name in enumerate(["3S", "KS", "3D", "4S", "5S"], 4):
        card(phone, name, ".judgement").tap()
        expect(phone.locator(".hand-record button")).to_have_count(count)
        settled(phone)
    assert len(verdicts) == 2

    button(phone, "Edit the deal").tap()
    phone.get_by_role("combobox", name="Rules").select_option(label="Big table")
    expect(phone.get_by_text("Your hand (Player 1)")).to_be_visible()
    phone.go_back()
    expect(button(phone, "South 13/13")).to_be_visible()


def test_a_damaged_link_says_so(device):
    phone = device(refusals=True)
    for path in SENT[:-50] + "ZZ.-", SENT.replace("%7B%7D", "%7B"), SENT.replace("3k2D", "3z"):
        phone.goto(path)
        phone.get_by_role("link", name="Enter another hand").tap()
        expect(phone.locator(".card-grid")).to_be_visible()


def test_a_review_reads_as_hands_and_tricks_and_prints_on_one_page(device, audit):
    game = play_out(new_game("barbu", 4, {"contracts": ["salad"], "doubling": "club"}))
    desk = open_file(device(DESK), game)
    spoken = desk.locator(".review").aria_snapshot()
    assert "img" not in spoken
    assert re.search(r'group "Hand of Ana":\s.*\s+- list:\s+- listitem: "?spades: ', spoken)
    assert spoken.count("takes the trick") >= 13

    first = next(index for index, move in enumerate(game.moves) if move.type == "play") - 1
    press(desk.locator(f"[data-move='{first + 5}']"))
    desk.keyboard.press("ArrowRight")
    expect(desk.locator("[aria-current=true]")).to_have_attribute("data-move", str(first + 6))
    expect(desk.locator(".spot .tile")).to_have_count(3)
    expect(desk.locator(".of-trick")).to_contain_text("Trick 2")
    audit(desk)

    start, mistakes, luck, score = map(figure_in, desk.locator(".account dd").all_inner_texts())
    costs = [decision.cost for decision in review_deal(game, 0, 0).decisions]
    assert (score, mistakes) == (game.scores[0], pytest.approx(sum(costs), abs=3))
    assert start + mistakes + luck == pytest.approx(score, abs=0.11)
    expect(desk.locator(".slip")).to_have_count(sum(map(bool, costs)))
    margins = dict.fromkeys(["top", "right", "bottom", "left"], "1cm")
    assert len(re.findall(rb"/Type /Page\b", desk.pdf(format="A4", margin=margins))) == 1


def line_with_ana_to_play(device):
    phone = open_file(device(), small_game("tricks"))
    button(phone, "Let the expert play on from here").tap()
    expect(phone.locator(".line-bar")).to_contain_text("ends on")
    phone.get_by_text("Play a seat yourself").tap()
    button(phone.locator(".line-bar"), "Ana").tap()
    expect(phone.locator(".line-bar")).to_contain_text("It is your turn")
    phone.reload()
    expect(phone.locator(".judgement h2")).to_have_text("Ana is to play")
    return phone


def test_a_seat_is_taken_over_in_a_line_which_outlasts_a_reload(device):
    phone = line_with_ana_to_play(device)
    before = phone.locator(".hand-record button").count()
    phone.locator(".moves button").first.tap()
    expect(phone.locator(f"[data-move='{before}']")).to_be_visible()
    button(phone, "Back to the game").tap()
    expect(phone.locator(".line-bar")).to_have_count(0)
    expect(phone.locator(".hand-record .in-line")).to_have_count(0)


ANSWER_JUST_AFTER_BACK = """() => {
  const send = window.fetch;
  window.fetch = async (address, options) => {
    const response = await send(address, options);
    if (!String(address).includes("/board/line")) return response;
    const text = await response.text();
    document.body.dataset.held = "yes";
    await new Promise((done) => addEventListener("popstate", done));
    return { status: response.status, headers: response.headers, text: async () => text };
  };
}"""


def test_the_experts_late_answer_does_not_bring_back_a_line_that_was_left(device):
    phone = line_with_ana_to_play(device)
    phone.evaluate(ANSWER_JUST_AFTER_BACK)
    phone.locator(".moves button").first.tap()
    expect(phone.locator("body[data-held]")).to_have_count(1, timeout=COMPILING_MS)
    button(phone, "Back to the game").tap()
    phone.wait_for_timeout(500)
    expect(phone.locator(".line-bar")).to_have_count(0, timeout=3000)
    expect(phone.locator(".hand-record .in-line")).to_have_count(0)


def hold(page, path):
    """The requests to that path, which wait until they are let through."""
    held = []
    page.route(f"**/api/board/{path}", lambda route: held.append(route))
    return held


def let_through(page, held):
    until(lambda: page.evaluate("true") and held)  # which lets the page's events in
    with page.expect_response(held[0].request.url) as answer:
        held[0].continue_()
    answer.value.finished()
    page.wait_for_timeout(300)  # for the page to do what it must not


def test_a_card_that_is_checked_late_does_not_bring_back_a_move_that_was_undone(device):
    phone = device()
    phone.goto(SENT)
    expect(phone.locator(".judgement h2")).to_have_text("East is to play", timeout=COMPILING_MS)
    held = hold(phone, "course")
    card(phone, "3S").tap()
    button(phone, "Undo the last move").tap()
    expect(phone).to_have_url(re.compile("3k2D&"))
    let_through(phone, held)
    assert "3k2D&" in phone.url


def test_a_hand_that_is_read_late_keeps_what_was_chosen_meanwhile(device):
    phone = device()
    phone.goto("/board")
    held = hold(phone, "hands")
    phone.get_by_label("Or type a hand").fill("AK76.T92.Q4.J853")
    button(phone, "Read it").tap()
    phone.locator(".rules-row select").select_option(label="Club")
    expect(phone.get_by_text("Contracts left to choose from")).to_be_visible()
    let_through(phone, held)
    expect(button(phone, "Ask the coach")).to_be_enabled()
    expect(phone.get_by_text("Contracts left to choose from")).to_be_visible(timeout=3000)


def test_a_link_may_name_its_preset(device):
    phone = device()
    phone.goto(f"/board?rules=club&declarer=2&hands=-.-.{HAND}.-&seat=2")
    expect(phone.locator(".moves .estimate")).to_have_count(7, timeout=COMPILING_MS)
    button(phone, "Edit the deal").tap()
    expect(phone.locator(".rules-row option:checked")).to_have_text("Club")


def test_the_summary_adds_up_each_players_mistakes_and_leads_to_the_worst(device, audit):
    game = small_game("tricks", "queens")
    phone = open_file(device(), game)
    button(phone, "Summary of the match").tap()
    expect(phone.locator(".match-summary[aria-busy=false]")).to_be_visible(timeout=COMPILING_MS)
    audit(phone)
    costs = [
        [one.cost for n in (0, 1) for one in review_deal(game, n, s).decisions] for s in range(4)
    ]
    written = phone.locator("tfoot td").all_inner_texts()
    assert list(map(figure_in, written)) == pytest.approx(list(map(sum, costs)), abs=0.6)
    phone.locator(".costly button").first.tap()
    worst = round(max(map(max, costs)), 1)
    expect(phone.locator(".opinion")).to_contain_text(f"was better, by {worst:g} ")
    phone.go_back()
    expect(phone.locator("tfoot td")).to_have_text(written)

    phone.route("**/api/board/*", lambda route: route.abort())  # a reload asks the coach nothing
    phone.reload()
    expect(phone.locator(".match-summary[aria-busy=false] tfoot td")).to_have_text(written)


def test_ten_hands_can_be_read_on_the_smallest_screen(device, audit):
    rules = {"contracts": ["salad"], "tarot_king": True, "deck": 32}
    game = play_out(new_game("barbu", 10, rules), moves=17)
    phone = open_file(device(locale="fr"), game, LONG_NAMES)
    expect(phone.locator(".opinion")).not_to_be_empty()
    audit(phone)
    assert faults_at_every_size(phone) == []


def test_only_a_table_with_hints_leads_to_the_board(device, client):
    table = client.open("barbu", 3, "Ana", "Bo", "Cy")
    phone = sit(device(), table)
    button(phone, "Menu").tap()
    expect(button(phone, "Settings")).to_be_visible()
    expect(
        phone.locator("a[href*=board]").or_(button(phone, "Analyse this position"))
    ).to_have_count(0)
    table.host("PATCH", "/settings", {"hints": True})
    button(phone, "Analyse this position").tap()
    expect(phone.locator(".opinion")).to_contain_text("Best:", timeout=COMPILING_MS)
    shown = phone.locator(".on-screen .ranks span").evaluate_all(
        "all => all.map((one) => one.dataset.card)"
    )
    assert sorted(shown) == sorted(table.state(0)["view"]["hand"])
    phone.go_back()
    expect(phone.locator(".my-turn")).to_be_visible()


def test_a_hint_with_no_rule_to_give_shows_two_lines_at_the_table(device, server, client, audit):
    game = position("domino", {0: "9S 5S 3H 2H KD JD 9D 4D 2D QC 9C 5C 4C"}, domino_start="named")
    table = seeded(server, client, "barbu", game.moves, seats=4, **game.rules.to_options())
    table.host("PATCH", "/settings", {"hints": True})
    phone = sit(device(locale="fr"), table)
    button(phone, "Conseil").tap()
    button(phone, "Voir les deux lignes").tap(timeout=COMPILING_MS)
    expect(phone.locator("dialog .parting")).to_have_count(2)
    audit(phone)
