from playwright.sync_api import expect

from tests.web.devices import button

NAMES = ["Ana", "=1+1", "Zoé", "Dan", "Eve"]


def new_sheet(phone, names=NAMES, preset="Chosen and doubled"):
    phone.goto("/")
    phone.get_by_role("link", name="Scorepad Barbu with real cards").tap()
    for _extra in names[4:]:
        button(phone, "More").tap()
    for seat, name in enumerate(names, 1):
        phone.get_by_label(f"Player {seat}").fill(name)
    button(phone, preset, exact=False).tap()
    button(phone, "Start the sheet").tap()
    expect(phone.locator(".next-deal")).to_be_visible()


def key_in(phone, *counts, group=0):
    for count in counts:
        button(phone.locator(".keypad").nth(group), str(count)).tap()


def write(phone, contract, *counts, taker=None):
    phone.locator(f"[data-contract={contract}]").tap()
    key_in(phone, *counts)
    if taker:
        button(phone.locator("dialog .chips"), taker).tap()
    button(phone, "Write it down").tap()


def expect_totals(page, *totals):
    expect(page.locator("tfoot td")).to_have_text([str(total) for total in totals])


def link(phone, entry):
    button(phone, entry).tap()
    path = "/s/" + phone.get_by_label("Link", exact=True).input_value().partition("/s/")[2]
    button(phone, "Close").tap()
    return path


def test_a_five_player_evening(device, wire, audit):
    keeper, follower = device(url=wire.url, refusals=True), device()
    new_sheet(keeper)
    assert keeper.locator(".roles b").all_inner_texts() == ["Eve", "Ana", "Dan"]
    expect(keeper.locator(".left-out .card")).to_have_count(2)
    follower.goto(link(keeper, "Let the others follow"))

    write(keeper, "tricks", 1, 2, 3, 4)  # six taps in all
    expect_totals(follower, 10, 10, 15, 20, 0)
    expect(follower.locator("[data-contract], tbody button")).to_have_count(0)

    keeper.locator("[data-contract=hearts]").tap()
    key_in(keeper, 9, 5)
    expect(keeper.locator(".submit")).to_contain_text("1 heart too many: there are only 13.")
    expect(button(keeper, "Write it down")).to_be_disabled()
    audit(keeper)
    keeper.reload()  # a half-entered deal is still there
    button(keeper.get_by_role("group", name="=1+1", exact=True), "Fewer").tap()
    button(keeper, "Write it down").tap()
    expect_totals(keeper, 55, 50, 15, 20, 0)

    wire.cut()
    write(keeper, "queens", 0, 0, 1, 0)
    write(keeper, "barbu", taker="Dan")
    expect(keeper.get_by_text("2 entries are kept on this device")).to_be_visible()
    wire.up = True
    expect_totals(follower, 55, 50, 55, 180, 60)
    expect(keeper.locator("tbody tr")).to_have_count(4)

    button(keeper.locator("tbody"), "Barbu").tap()  # it was not Dan after all
    button(keeper.locator("dialog fieldset"), "Zoé").tap()
    button(keeper, "Write it down").tap()
    expect_totals(keeper, 55, 50, 135, 20, 60)
    button(keeper.locator("tbody"), "No tricks").tap()
    button(keeper, "Remove").tap()
    expect_totals(keeper, 45, 40, 120, 0, 60)
    button(keeper, "Undo").tap()
    expect_totals(keeper, 55, 50, 135, 20, 60)

    keeper.locator("[data-contract=salad]").tap()
    for group, counts in enumerate([(2, 2, 2, 2), (3, 3, 3, 3), (1, 1, 1, 1)]):
        key_in(keeper, *counts, group=group)
    button(keeper.locator("dialog .chips"), "Ana").tap()
    button(keeper, "Write it down").tap()
    totals = (180, 95, 180, 65, 90)
    expect_totals(follower, *totals)
    expect(follower.get_by_role("heading", name="Dan wins!")).to_be_visible()
    audit(keeper)

    button(keeper, "Export as CSV").tap()
    with keeper.expect_download() as download:
        keeper.get_by_text("For a French spreadsheet").tap()
    follower.goto("/pad")
    follower.locator("input[type=file]").last.set_input_files(download.value.path())
    expect_totals(follower, *totals)
    assert follower.locator("thead bdi").all_inner_texts() == NAMES
    expect(follower.get_by_role("alert")).to_have_count(0)


def test_two_devices_never_overwrite_each_other_silently(device):
    one, other = device(), device(refusals=True)
    new_sheet(one, NAMES[:4])
    other.goto(link(one, "Write from another device"))
    other.locator("[data-contract=queens]").tap()
    key_in(other, 4)
    write(one, "barbu", taker="Zoé")
    expect_totals(one, 0, 0, 80, 0)
    button(other, "Write it down").tap()
    expect(other.get_by_role("alert")).to_contain_text("Another device has changed the sheet")
    expect_totals(other, 0, 0, 80, 0)
    button(other, "Add it all the same").tap()
    expect_totals(one, 80, 0, 80, 0)


def test_an_early_finish_a_printed_page_and_a_rematch(device):
    phone = device()
    new_sheet(phone, NAMES[:4], "All eight contracts")
    write(phone, "tricks", 13)
    button(phone, "Finish now").tap()
    expect(phone.get_by_role("heading", name="share the win")).to_be_visible()
    phone.emulate_media(media="print")
    expect(phone.locator(".grid")).to_be_visible()
    expect(phone.locator(".menu, .masthead").locator("visible=true")).to_have_count(0)
    phone.emulate_media(media="screen")
    button(phone, "Rematch").tap()
    expect(phone.get_by_role("heading", name="Deal 1 of 8")).to_be_visible()
    phone.goto("/")
    expect(phone.locator(".resume li")).to_have_count(2)


def test_a_follower_who_opens_the_writing_link_over_the_sheet_can_write(device):
    keeper, follower = device(), device()
    new_sheet(keeper, NAMES[:4])
    follower.goto(link(keeper, "Let the others follow"))
    expect(follower.get_by_text("Following")).to_be_visible()
    follower.goto(link(keeper, "Write from another device"))  # only the fragment differs
    write(follower, "barbu", taker="Zoé")
    expect_totals(keeper, 0, 0, 80, 0)
    assert "#" not in follower.url
