"""`tablee serve`: the card table in the browser."""

import ipaddress
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from tablee.cli.output import report_lost_output
from tablee.cli.parser import whole_number
from tablee.cli.streams import OutputFailed
from tablee.language import _

DEFAULT_PORT = 8032
_LOG_LEVELS = ("info", "warning", "error")


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        metavar=_("ADDRESS"),
        default=os.environ.get("TABLEE_HOST", "0.0.0.0"),
        help=_("where to listen: everywhere by default; 127.0.0.1 keeps it private"),
    )
    parser.add_argument(
        "--port",
        metavar="PORT",
        type=whole_number(0, 65535),
        default=os.environ.get("TABLEE_PORT", str(DEFAULT_PORT)),
        help=_("by default {port}; 0 takes any free one", port=DEFAULT_PORT),
    )
    add_database(parser)
    parser.add_argument(
        "--public-url",
        metavar="URL",
        type=_site,
        default=os.environ.get("TABLEE_PUBLIC_URL") or None,
        help=_("behind a proxy: the address for links and QR codes"),
    )
    parser.add_argument(
        "--trusted-proxies",
        metavar=_("ADDRESSES"),
        type=_networks,
        default=os.environ.get("TABLEE_TRUSTED_PROXIES", ""),
        help=_("whose forwarded headers to believe: addresses or networks, with commas"),
    )
    parser.add_argument(
        "--log-level",
        metavar="|".join(_LOG_LEVELS),
        type=_log_level,
        default=os.environ.get("TABLEE_LOG_LEVEL", "warning"),
        help=_("info logs each request"),
    )
    parser.add_argument("--no-browser", action="store_true", help=_("do not open the browser"))


def _site(text: str) -> str:
    if not re.fullmatch(r"https?://[\w.:\[\]-]+/?", text):
        raise ArgumentTypeError(
            _("expected a site with no path, such as https://cards.example.org")
        )
    return text.removesuffix("/")


def _networks(text: str) -> str:
    networks = [part.strip() for part in text.split(",") if part.strip()]
    try:
        return ",".join(str(ipaddress.ip_network(network, strict=False)) for network in networks)
    except ValueError:
        raise ArgumentTypeError(_("expected addresses, such as 127.0.0.1,::1")) from None


def _log_level(text: str) -> str:
    if text.lower() not in _LOG_LEVELS:
        raise ArgumentTypeError(_("Choose from: {choices}.", choices=", ".join(_LOG_LEVELS)))
    return text.lower()


def add_database(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get("TABLEE_DATABASE"),
        help=_("a SQLAlchemy URL; by default, a SQLite file in your data folder"),
    )


def run(args: Namespace) -> int:
    from tablee.server.config import Config
    from tablee.server.network import is_loopback, listen, network_addresses, url_of
    from tablee.server.runner import serve
    from tablee.storage.engine import open_engine

    with listen(args.host, args.port) as listener:
        engine = open_engine(args.database)
        host, port = listener.getsockname()[:2]
        everywhere = host in ("0.0.0.0", "::")
        others = network_addresses() if everywhere else [] if is_loopback(host) else [host]
        own_url = url_of("localhost" if everywhere else host, port)
        network_url = url_of(others[0], port) if others else None
        config = Config(args.public_url, args.trusted_proxies, args.log_level, network_url)

        def on_ready() -> None:
            network_urls = [url_of(other, port) for other in others]
            with _even_if_unheard():
                _announce(own_url, network_urls, is_loopback(host), args.public_url)
            if args.open_browser and not args.no_browser:
                _open_browser(own_url)

        serve(listener, config, engine, on_ready)
    with _even_if_unheard():
        print(_("Tablée has stopped. Every game is saved."), flush=True)
    return 0


@contextmanager
def _even_if_unheard() -> Iterator[None]:
    """A server's work is not what it prints."""
    try:
        yield
    except OutputFailed as failure:
        report_lost_output(failure.error)


def _announce(own_url: str, network_urls: list[str], private: bool, public_url: str | None) -> None:
    import segno

    print(_("Tablée is open: {url}", url=own_url))
    if public_url:
        print(_("Anyone who can reach {url} can open a table.", url=public_url))
    elif private:
        print(_("Only this computer can reach it."))
    else:
        if network_urls:
            print(_("On phones, scan this code or open {url}", url=network_urls[0]))
            segno.make_qr(network_urls[0]).terminal(compact=True, border=2)
        else:
            print(_("This computer seems to be on no network, so phones cannot join yet."))
        if network_urls[1:]:
            print(_("If that address fails, try: {urls}", urls=" ".join(network_urls[1:])))
        print(
            _(
                "Anyone on this computer's network can reach it, and open a table. "
                "To keep it private: tablee serve --host 127.0.0.1"
            )
        )
    print(_("Ctrl-C stops it."), flush=True)


def _open_browser(url: str) -> None:
    import threading
    import webbrowser

    # Without a desktop, a text browser would take over the terminal.
    desktop = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    if desktop or sys.platform in ("win32", "darwin"):
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
