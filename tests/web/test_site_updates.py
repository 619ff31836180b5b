"""A new version of the static site comes in without costing a game or a tap."""

import gzip

import pytest
from playwright.sync_api import expect

from tablee.site import pages
from tests.serving import until
from tests.web.devices import button, play_barbu, until_on
from tests.web.on_site import FileHost
from tests.web.visits import expect_engine, expect_ready_offline, play_solo, shown, visit


@pytest.fixture
def host(site_files, tmp_path):
    with FileHost(tmp_path, site_files) as host:
        yield host


@pytest.fixture(scope="module")
def next_version(site_engine):
    own = gzip.compress(gzip.decompress(site_engine.own), 1)
    return pages.site_files(site_engine._replace(own=own))


def version_on(page):
    return page.locator("script[type=module]").get_attribute("src").partition("/")[0]


def publish(host, files):
    host.publish(files)
    return next(host.folder.glob("v-*")).name


def has_come_in(page, version):
    return version in page.evaluate("fetch('./').then((answer) => answer.text())")


def expect_version(page, version):
    page.locator(f"script[src='{version}/main.js']").wait_for(state="attached")


def test_an_update_waits_until_no_tab_has_a_game(device, host, next_version):
    playing = visit(device(service_workers="allow"), host)
    expect_ready_offline(playing)
    old = version_on(playing)
    table = play_solo(playing, host)
    play_barbu([playing], 3)

    new = publish(host, next_version)
    host.requests.clear()
    home = visit(playing.context.new_page(), host)
    until(lambda: home.evaluate("navigator.locks.query().then((all) => all.pending.length)"))
    play_barbu([playing], 3)
    button(playing, "Menu").tap()
    playing.get_by_role("link", name="Leave for now").wait_for()
    assert version_on(playing) == version_on(home) == old != new
    assert not has_come_in(home, new)
    assert [
        path for path, _status in host.requests if "tablee/engine-" in path or old in path
    ] == []

    host.stop()
    before = table.state(0)
    playing.get_by_role("link", name="Leave for now").tap()
    until(lambda: has_come_in(home, new))
    playing.reload()
    expect_version(playing, new)
    playing.locator(".resume a").tap()
    assert shown(playing)[1] == before["view"]["hand"]

    def has_old_files():
        return any(old in name for name in home.evaluate("caches.keys()"))

    assert has_old_files()  # which the other tab still uses
    playing.close()
    host.start()
    home.goto(f"http://127.0.0.1:{host.port}/")  # outside the site, so that the old worker ends
    until(lambda: not has_old_files())


def test_an_update_swallows_no_tap_and_comes_with_the_next_return_home(device, host, next_version):
    phone = visit(device(service_workers="allow"), host)
    expect_ready_offline(phone)
    old, new = version_on(phone), publish(host, next_version)
    phone.reload()
    until_on(phone, lambda: has_come_in(phone, new))
    button(phone, "Play solo").first.tap()
    button(phone, "Menu").tap()
    assert version_on(phone) == old
    phone.get_by_role("link", name="Leave for now").tap()
    expect_version(phone, new)
    expect(phone.locator(".resume li")).to_have_count(1)


@pytest.mark.parametrize("late", ["device/start.js", "device/worker.js", "tablee.bin", "home.js"])
def test_a_first_visit_goes_over_to_a_version_that_is_published_meanwhile(
    device, host, next_version, late
):
    phone, held = device(refusals=True), []
    phone.context.route(f"**/{late}", lambda route: held.append(route), times=1)
    phone.goto(host.url, wait_until="commit")
    until(lambda: phone.evaluate("1") and held)
    new = publish(host, next_version)
    held[0].continue_()
    expect_version(phone, new)
    expect_engine(phone)
