"""A family's group and a club's evening, in French."""

import base64
import io
import re

import openpyxl
import pytest
from playwright.sync_api import expect

from tests.groups.club import ONE_DEAL, Club, Night, Sheet, by_hand, totals_at
from tests.server.talk import play_to_the_end
from tests.serving import Table
from tests.web.devices import DESK, TABLET, button, play_barbu, press, sit, until_on
from tests.web.on_site import client_of
from tests.web.sheets import begin, expect_saved, give, open_deal
from tests.web.storage import store, stored
from tests.web.test_device_file import restored, saved
from tests.web.visits import visit

NAMES = ["Ana", "Bo", "Cy", "Dan"]
SAVE = "Tout sauvegarder dans un fichier"
BARBU_ONLY = {"contracts": ["barbu"]}


def link(page, name):
    return page.get_by_role("link", name=name)


def shared_link(within):
    field = within.get_by_label("Lien", exact=True)
    expect(field).to_have_value(re.compile("http"))
    return field.input_value()


def enter(page, club, name=None, path=""):
    """As a device that is in the group already."""
    page.goto("/static/art/icon.svg")
    store(page, **{f"membership:{club.id}": {"token": club.tokens[name], "name": "Les Martin"}})
    page.goto(path if path.startswith("/e/") else f"/g/{club.id}{path}")
    return page


def held_token(page):
    return next(one["token"] for key, one in stored(page).items() if key.startswith("membership:"))


def expect_standings(page, games, title="Barbu"):
    """Each row's name, games, wins and score are those worked out by hand."""
    expected = {
        (name, str(played), str(won), f"{score.expected:.1f}".replace(".", ","))
        for name, (played, won, score) in by_hand(games).items()
    }
    rows = page.locator("table", has=page.get_by_role("columnheader", name=title, exact=True))
    cells = """(rows) => rows.map((row) =>
      [...row.querySelectorAll("bdi, td:not(.place)")].map((cell) => cell.textContent))"""
    expect(rows).to_be_visible()
    until_on(page, lambda: {*map(tuple, rows.locator("tbody tr").evaluate_all(cells))} == expected)


def give_the_barbu(page, name):
    begin(page, "barbu")
    give(page, name)
    press(page.locator("dialog footer .primary"))
    expect_saved(page)


@pytest.mark.journey
def test_four_people_form_a_group_play_three_ways_and_one_loses_his_phone(device, client, audit):
    ana, bo, cy, dan = phones = [device(locale="fr") for _ in NAMES]
    ana.goto("/")
    press(link(ana, "Créer un groupe"))
    ana.get_by_label("Nom du groupe").fill("Les Martin")
    ana.get_by_label("Votre nom").fill("Ana")
    press(button(ana, "Créer le groupe"))
    address = shared_link(ana)
    for phone, name in zip(phones[1:], NAMES[1:], strict=True):
        phone.goto(address)
        phone.get_by_label("Votre nom").fill(name)
        press(button(phone, "Rejoindre"))
        expect(phone.locator(".tabs")).to_be_visible()
    group = address.removeprefix(client.url).replace("/g/", "/api/groups/")
    setups = {
        "barbu": {"seats": 4, "rules": ONE_DEAL},
        "bataille": {"seats": 2, "rules": {"max_rounds": 3}},
    }
    client.call("PATCH", group, {"setups": setups}, held_token(ana))

    # A Barbu on their phones. Bo loses his in the middle of it.
    expect(ana.locator(".people [aria-pressed=true]")).to_have_count(4)
    audit(ana)
    press(button(ana, "Chacun son téléphone"))
    ana.wait_for_url("**/t/*")
    barbu = Table(
        client, table_id := ana.url.rpartition("/")[2], stored(ana)[f"game:{table_id}"]["host"]
    )
    barbu.host("PATCH", "/settings", {"pace_ms": 0})
    for phone in phones[1:]:
        press(link(phone, "Votre place vous attend"))
        expect(phone.get_by_text("Sur cet appareil")).to_be_visible()
    press(button(ana, "Commencer"))
    play_barbu(phones, moves=2)
    bo.goto("about:blank")
    press(ana.locator(".hud .round").first)
    press(link(ana, "Quitter"))
    press(link(ana, "Le groupe"))
    press(button(ana, "Gérer Bo"))
    press(button(ana, "Un lien pour un nouveau téléphone"))
    new_phone = phones[1] = device(locale="fr")
    new_phone.goto(shared_link(ana.locator("dialog")))
    press(button(new_phone, "Je suis Bo"))
    press(new_phone.locator(".under-way a"))
    press(button(new_phone, "Reprendre ma place"))
    expect(cy.locator(".given-back")).to_contain_text("Bo")
    ana.goto(barbu.page)
    play_barbu(phones)
    press(link(cy, "Les Martin"))
    expect(cy.locator(".group-news")).to_contain_text("Bo a un nouvel appareil")
    expect_standings(cy, [totals_at(barbu)])

    # A Bataille on one tablet, which Cy brings by a link of his own.
    press(link(cy, "Le groupe"))
    press(button(cy, "Gérer Cy"))
    press(button(cy, "Ajouter un autre appareil"))
    tablet = device(TABLET, locale="fr")
    tablet.goto(shared_link(cy.locator("dialog")))
    press(button(tablet, "Je suis Cy"))
    press(tablet.get_by_label("Bataille", exact=True))
    for name in "Ana", "Bo":
        press(button(tablet, name))
    press(button(tablet, "Sur cet appareil"))
    tablet.wait_for_url("**/t/*")
    bataille = Table(
        client,
        table_id := tablet.url.rpartition("/")[2],
        stored(tablet)[f"game:{table_id}"]["host"],
    )
    bataille.host("PATCH", "/settings", {"pace_ms": 0})
    press(button(tablet, "Rapide"))
    expect(tablet.locator(".finale")).to_be_visible()
    press(link(tablet, "Les Martin"))
    expect_standings(tablet, [totals_at(bataille)], "Bataille")

    # A sheet, on Dan's phone.
    press(link(dan, "Les Martin"))
    press(button(dan, "Feuille de marque"))
    give_the_barbu(dan, "Cy")
    dan.goto("/")
    press(dan.locator("main a").first)
    games = [totals_at(barbu), {"Ana": 0, "Bo": 0, "Cy": 80, "Dan": 0}]
    expect_standings(dan, games)
    press(link(dan, "Classement").first)
    expect_standings(dan, games)
    expect(dan.locator(".feats")).to_contain_text("Le meilleur ami du Barbu")
    audit(dan)


@pytest.mark.journey
def test_a_club_evening_of_fourteen_with_a_correction_after_the_end(device, client, audit):
    club = Club(client, [f"Joueuse {letter}" for letter in "ABCDEFGHIJKLMNO"])
    club.call("PATCH", "", {"setups": {"barbu": {"seats": 4, "rules": BARBU_ONLY}}})
    organiser = enter(device(locale="fr"), club)
    press(button(organiser, "Lancer une soirée de club", exact=False))
    press(button(organiser, "Tout cocher"))
    press(organiser.get_by_label("Joueuse O"))
    press(button(organiser, "Tirer les tables pour 14 joueurs"))
    expect(organiser.locator(".room-tables > li")).to_have_count(4)
    press(button(organiser, "Sur un écran"))
    screen = device(DESK, locale="fr")
    screen.goto(shared_link(organiser))
    evening = organiser.url.rpartition("/")[2]
    tables = client.call("GET", f"/api/evenings/{evening}")["rounds"][0]
    seating = [[one["name"] for one in table["players"]] for table in tables]
    assert [len(names) for names in seating] == [4, 4, 3, 3]

    scorer, games = device(locale="fr"), []
    for number, names in enumerate(seating, 1):
        enter(scorer, club, names[1], f"/e/{evening}")
        press(link(scorer, f"Vous êtes à la table {number}"))
        give_the_barbu(scorer, names[0])
        games.append({name: 80 * (name == names[0]) for name in names})
    last = screen.locator(".room-ranking tbody tr:nth-last-child(-n+4) bdi")
    expect(screen.locator(".room-ranking h2")).to_have_text("Classement")
    assert {*last.all_text_contents()} == {names[0] for names in seating}
    expect(screen.locator(".room a")).to_have_count(0)

    organiser.keyboard.press("Escape")
    press(link(organiser, "Table 3"))
    expect(organiser.locator("[data-step=undo]")).to_be_visible()
    open_deal(organiser, 1)
    give(organiser, seating[2][2])
    press(organiser.locator("dialog footer .primary"))
    expect_saved(organiser)
    games[2] = {name: 80 * (name == seating[2][2]) for name in seating[2]}
    expect(last.filter(has_text=seating[2][2])).to_be_visible()
    expect(last.filter(has_text=seating[2][0])).to_have_count(0)
    audit(screen)
    screen.emulate_media(media="print")
    assert len(re.findall(rb"/Type ?/Page\b", screen.pdf())) == 1
    organiser.goto(f"/g/{club.id}/standings")
    expect_standings(organiser, games)


def test_a_game_that_has_ended_starts_a_group_and_an_old_sheet_joins_it(device, client, tmp_path):
    table = client.open("barbu", 3, *NAMES[:3], rules=ONE_DEAL)
    play_to_the_end(table)
    ana, bo = (sit(device(locale="fr"), table, seat) for seat in range(2))
    press(button(ana, "Créer un groupe avec cette partie", exact=False))
    ana.get_by_label("Nom du groupe").fill("Les Martin")
    press(button(ana, "Créer le groupe"))
    expect_standings(ana, [totals_at(table)])
    press(button(bo, "Rejoindre le groupe", exact=False))
    expect(bo.locator(".standings .own")).to_contain_text("Bo")
    press(button(ana.locator("fieldset", has_text="leur propre lien"), "Cy"))
    (cy := device(locale="fr")).goto(shared_link(ana.locator("dialog")))
    press(button(cy, "Je suis Cy"))
    expect(cy.locator(".standings .own")).to_contain_text("Cy")
    ana.keyboard.press("Escape")

    (file := tmp_path / "2019.csv").write_text("contrat;ANA;Bo;Papi\nBarbu;0;80;0\n", "utf-8")
    press(link(ana, "Historique"))
    ana.get_by_label("Importer d’anciennes feuilles").set_input_files(file)
    press(ana.locator("[data-question=over]").get_by_label("Oui"))
    press(button(ana, "Importer cette feuille"))
    ana.get_by_label("Papi").select_option(label="Un nouveau membre")
    ana.get_by_label("Jouée le").fill("2019-03-08")
    press(button(ana, "La compter dans", exact=False))
    expect(ana.locator(".past-game").last).to_contain_text("8 mars 2019")
    press(link(ana, "Classement"))
    ana.get_by_label("Saison").select_option(label="Saison 2019")
    expect_standings(ana, [{"Ana": 0, "Bo": 80, "Papi": 0}])

    press(link(ana, "Le groupe"))
    with ana.expect_download() as download:
        press(button(ana, "Enregistrer le groupe dans un fichier"))
    assert re.fullmatch(r"Les-Martin-[\d-]+\.tablee", download.value.suggested_filename)
    bo.goto("/groups")
    bo.get_by_label("Ouvrir le fichier d’un groupe").set_input_files(download.value.path())
    press(button(bo.locator(".join"), "Bo"))
    press(button(bo, "Je suis Bo"))
    expect(bo.locator(".standings .own")).to_contain_text("Bo")


def test_a_lost_answer_makes_no_second_member_and_no_link_carries_a_members_token(device, client):
    club, phone = Club(client, NAMES[:3]), device(locale="fr", refusals=True)
    phone.route("**/members", lambda route: (route.fetch(), route.abort()), times=1)
    phone.goto(f"/g/{club.id}")
    for problem in "Le serveur", None:
        phone.get_by_label("Votre nom").fill("Dan")
        press(button(phone, "Rejoindre"))
        expect(phone.get_by_text(problem) if problem else phone.locator(".tabs")).to_be_visible()
        phone.reload()
    assert [one["name"] for one in club.call("GET")["members"]] == NAMES

    press(button(phone, "Feuille de marque"))
    press(button(phone, "Marquer depuis un autre appareil"))
    lent = shared_link(phone).partition("#seat=")[2]
    assert lent != held_token(phone)
    assert Sheet(client, phone.url.rpartition("/")[2], lent).state(lent)["writable"]

    table = club.table(["Ana", None, None], wait_for_host=True)
    phone.goto(table.page)
    press(button(phone, "Rejoindre la table"))
    expect(phone.get_by_text("Sur cet appareil")).to_be_visible()
    table.host("POST", "/start", {"bot": "casual"})
    press(phone.locator(".hud .round").first)
    press(button(phone, "Changer d’appareil"))
    expect(link(phone.locator("dialog"), "Les Martin")).to_be_visible()
    assert club.call("GET", by=held_token(phone))["under_way"][0]["seat"] is not None


def test_the_largest_group_fits_the_smallest_phone(reader, client, audit):
    night = Night(client, 40, members=40)
    club = night.club
    club.call("PATCH", "", {"name": "W" * 40})
    club.call("PATCH", club.member("P1"), {"name": "Marie-Antoinette-Joséphine-de-Lorraine"})
    for sheet_id in [*night.tables()][1:]:
        night.sheet(sheet_id).write([-1234.5, 0, 1234.5, 80])
        night.sheet(sheet_id).edit(action="finish")
    reader.set_viewport_size({"width": 320, "height": 568})
    pages = {"": ".start", "/standings": ".chart", "/history": ".past-game", "/members": ".qr"}
    for path, last in (pages | {f"/e/{night.id}": ".room-tables"}).items():
        expect(enter(reader, club, path=path).locator(last).first).to_be_visible()
        audit(reader)


def test_on_the_site_a_group_lives_on_the_device_and_goes_with_its_file(device, file_host):
    page = visit(device(locale="fr"), file_host, "/groups")
    page.get_by_label("Nom du groupe").fill("Les Martin")
    page.get_by_label("Votre nom").fill("Ana")
    press(button(page, "Créer le groupe"))
    for name in NAMES[1:3]:
        page.get_by_label("Ajouter un membre").fill(name)
        press(button(page, "Ajouter"))
        expect(button(page, name)).to_be_visible()
    group, token = page.url.partition("#/g")[2], held_token(page)
    setups = {"barbu": {"seats": 3, "rules": BARBU_ONLY}}
    client_of(page).call("PATCH", f"/api/groups{group}", {"setups": setups}, token)
    expect(button(page, "Chacun son téléphone")).to_have_count(0)
    press(button(page, "Feuille de marque"))
    give_the_barbu(page, "Cy")
    sheet = page.url.partition("#")[2]
    press(link(page, "Les Martin"))
    expect_standings(page, [{"Ana": 0, "Bo": 0, "Cy": 80}])
    workbook = client_of(page).call("GET", f"/api/groups{group}/workbook", token=token)["content"]
    assert len(openpyxl.load_workbook(io.BytesIO(base64.b64decode(workbook))).sheetnames) == 2

    file, other = (
        saved(visit(page, file_host, "/device"), SAVE),
        visit(device(locale="fr"), file_host, "/device"),
    )
    for _again in range(2):
        restored(other, file)
    visit(other, file_host, sheet)
    open_deal(other, 1)
    give(other, "Bo")
    press(other.locator("dialog footer .primary"))
    expect_saved(other)
    restored(page, saved(visit(other, file_host, "/device"), SAVE))
    for one in page, other:
        expect_standings(visit(one, file_host, f"/g{group}"), [{"Ana": 0, "Bo": 80, "Cy": 0}])
