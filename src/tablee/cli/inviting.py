"""What a server says in its terminal as it starts: where it is, and who may come in."""

import io
import os
import sys
import threading
import webbrowser

import segno
from rich.console import Console

from tablee.language import _
from tablee.server.addresses import is_everywhere, is_loopback, network_urls, url_of
from tablee.server.config import Config
from tablee.server.home_address import addresses


def own_url(config: Config) -> str:
    return url_of("localhost" if is_everywhere(config.host) else config.host, config.port)


def announce(config: Config) -> None:
    host, port, public_url = config.host, config.port, config.public_url
    print(_("Tablée is open: {url}", url=own_url(config)))
    if config.guests_key:
        print(_("It is for your guests alone. The page below has the link that invites them."))
    elif public_url:
        print(_("Anyone who can reach {url} can open a table.", url=public_url))
    elif is_loopback(host):
        print(_("Only this computer can reach it."))
    else:
        served = network_urls(host, port, config.serves_strangers)
        if not served and network_urls(host, port):
            print(_("This computer's address is public. To let others in: --host 0.0.0.0"))
        else:
            invite_phones(served)
    if earlier := addresses(config).earlier:
        print(
            _(
                "This computer's address has changed: it was {url}. The games are safe, but a "
                "phone that used that address needs its seats and sheets given back.",
                url=earlier,
            )
        )
    _tell_of_owners_page(config, public_url or own_url(config))
    print(_("Ctrl-C stops it."), flush=True)


def invite_phones(urls: list[str]) -> None:
    if not urls:
        print(_("This computer seems to be on no network, so phones cannot join yet."))
    elif code := _qr_code(urls[0]):
        print(_("On phones, scan this code or open {url}", url=urls[0]), flush=True)
        _draw(code)
    else:
        print(_("On phones, open {url} or scan the QR code on a table's page.", url=urls[0]))
    if urls[1:]:
        print(_("If that address fails, try: {urls}", urls=" ".join(urls[1:])))
    print(
        _(
            "Anyone on this computer's network can reach it, and open a table. "
            "To keep it private: tablee serve --host 127.0.0.1"
        )
    )


def invite_guests(config: Config) -> None:
    """Print the link that invites guests to a tunnel's address."""
    link = f"{config.public_url}/#guest={config.guests_key}"
    print(_("Send this link to your guests: {url}", url=link), flush=True)
    if code := _qr_code(link):
        _draw(code)
    if config.tunnel == "fleeting":
        print(_("It is for one evening: the next start gives another. Tailscale's would last."))
    else:
        print(_("It will be the same next time. The first time, give it a few minutes to work."))
    if earlier := addresses(config).earlier_public:
        print(
            _(
                "The address has changed: it was {url}. The games are safe. From the page below, "
                "send each player his new link.",
                url=earlier,
            )
        )
    _tell_of_owners_page(config, own_url(config))


def _tell_of_owners_page(config: Config, site: str) -> None:
    is_given = config.owners_secret == os.environ.get("TABLEE_OWNER_SECRET")
    page = f"{site}/owner#{'TABLEE_OWNER_SECRET' if is_given else config.owners_secret}"
    print(_("For you alone, to give a seat or a sheet back: {url}", url=page), flush=True)


def _qr_code(url: str) -> str | None:
    """None where it might not scan: with no colour, no block character, or too narrow a window."""
    console = Console()
    has_colours = console.is_terminal and console.color_system and not console.no_color
    segno.make_qr(url).terminal(code := io.StringIO(), border=2, compact=True)
    fits = code.getvalue().index("\n") <= console.width
    return code.getvalue() if has_colours and fits and not console.options.ascii_only else None


def _draw(code: str) -> None:
    Console().print(code, style="#ffffff on #000000", soft_wrap=True, end="")


def open_browser(config: Config) -> None:
    url = own_url(config) + (f"/#guest={config.guests_key}" if config.guests_key else "")
    # Without a desktop, a text browser would take over the terminal.
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
