"""What happens in a group when a step is done twice, or by two people at once."""

import openpyxl
from playwright.sync_api import expect

from tests.groups.club import Club, Night
from tests.web.devices import button, pick_preset, press
from tests.web.test_groups import enter, link


def test_two_members_who_both_open_a_table_meet_in_one_lobby(device, client):
    club = Club(client)
    ana, bo, cy = (enter(device(), club, name) for name in ("Ana", "Bo", "Cy"))
    for phone in ana, bo:
        press(button(phone, "A phone each"))
        phone.wait_for_url("**/t/*")
    assert ana.url == bo.url
    expect(cy.locator(".under-way .awaiting")).to_have_count(1)

    press(button(cy, "Dan"))  # other players make another game
    press(button(cy, "A phone each"))
    cy.wait_for_url("**/t/*")
    assert len(club.call("GET")["under_way"]) == 2


def test_two_members_who_both_open_a_sheet_write_on_one_unless_the_rules_have_changed(
    device, client
):
    club = Club(client)
    ana, bo = (enter(device(), club, name) for name in ("Ana", "Bo"))
    for phone in ana, bo:
        press(button(phone, "Scorepad"))
        expect(button(phone, "Write from another device")).to_be_visible()
    assert ana.url == bo.url

    club.call("PATCH", "", {"setups": {"barbu": {"seats": 4, "rules": "family"}}})
    bo.go_back()
    press(button(bo, "Scorepad"))
    bo.wait_for_url("**/s/*")
    assert ana.url != bo.url


def test_back_from_a_new_group_shows_that_it_exists(device):
    phone = device()
    phone.goto("/groups")
    phone.get_by_label("The group's name").fill("Les Martin")
    phone.get_by_label("Your name").fill("Ana")
    press(button(phone, "Start the group"))
    phone.wait_for_url("**/g/*")
    phone.go_back()
    expect(link(phone, "Les Martin")).to_be_visible()


def test_a_member_who_opens_his_own_link_again_is_taken_to_the_group(device, client):
    club, phone = Club(client), device(refusals=True)
    own_link = f"/g/{club.id}#member={club.call('POST', club.member('Bo') + '/link')['token']}"
    phone.goto(own_link)
    press(button(phone, "I am Bo"))
    expect(phone.locator(".tabs")).to_be_visible()
    phone.goto("/")
    phone.goto(own_link)
    expect(phone.locator(".tabs")).to_be_visible()
    assert "#" not in phone.url

    stranger = device(refusals=True)
    stranger.goto(own_link)
    expect(stranger.get_by_role("heading", level=1)).to_contain_text("link")
    expect(stranger.locator(".tabs")).to_have_count(0)


def test_an_organiser_who_starts_an_evening_again_is_led_to_the_first(device, client):
    night = Night(client, present=8)
    organiser = enter(device(), night.club)
    press(button(organiser, "Start a club evening", exact=False))
    press(link(organiser, "Go to that evening"))
    organiser.wait_for_url(f"**/e/{night.id}")


def test_the_rules_are_changed_and_read_where_a_game_is_started(device, client):
    club = Club(client)
    organiser, bo = enter(device(), club), enter(device(), club, "Bo")
    press(button(organiser, "Change the rules"))
    pick_preset(organiser, "Club")
    press(button(organiser, "Play by these rules"))
    expect(bo.locator(".start")).to_contain_text("Rules: Club")
    press(button(bo, "Read these rules"))
    expect(bo.locator("dialog")).to_contain_text("double")


def test_a_years_files_and_each_evening_in_them_are_imported_in_turn(device, client, tmp_path):
    book, names = openpyxl.Workbook(), ["Ana", "Bo", "Cy"]
    book.remove(book.active)
    for title, points in ("January", [80, 0, 0]), ("February", [0, 80, 0]):
        sheet = book.create_sheet(title)
        sheet.append(["contract", *names])
        sheet.append(["Barbu", *points])
    book.save(tmp_path / "winter.xlsx")
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\x00\x10")
    (tmp_path / "march.csv").write_text("contract,Ana,Bo,Cy\nBarbu,0,0,80\n", "utf-8")

    club = Club(client, names)
    page = enter(device(refusals=True), club, path="/history")
    files = [tmp_path / name for name in ("winter.xlsx", "photo.jpg", "march.csv")]
    page.get_by_label("Import old sheets").set_input_files(files)

    def bring_in(source, day):
        press(page.locator("[data-question=over]").get_by_label("Yes"))
        press(button(page, "Import this sheet"))
        expect(page.get_by_role("dialog", name="Who is who?")).to_contain_text(source)
        page.get_by_label("Played on").fill(day)
        press(button(page, "Count it in", exact=False))

    bring_in("winter.xlsx · January", "2019-01-11")
    bring_in("winter.xlsx · February", "2019-02-08")
    press(button(page.get_by_role("dialog", name="photo.jpg"), "Skip this file"))
    bring_in("march.csv", "2019-03-08")
    expect(page.locator("dialog")).to_have_count(0)
    results = club.call("GET", "/results?season=all")["results"]
    totals = [[one["total"] for one in result["players"]] for result in results]
    assert totals == [[0, 0, 80], [0, 80, 0], [80, 0, 0]]
