"""`tablee serve`: the card table in the browser."""

import os
import sys
from argparse import ArgumentParser, Namespace

from tablee.cli.parser import whole_number
from tablee.language import _

DEFAULT_PORT = 8032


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
    parser.add_argument("--no-browser", action="store_true", help=_("do not open the browser"))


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
        config = Config(network_url=network_url)

        def on_ready() -> None:
            _announce(own_url, [url_of(other, port) for other in others], is_loopback(host))
            if args.open_browser and not args.no_browser:
                _open_browser(own_url)

        serve(listener, config, engine, on_ready)
    print(_("Tablée has stopped. Every game is saved."))
    return 0


def _announce(own_url: str, network_urls: list[str], private: bool) -> None:
    import segno

    print(_("Tablée is open: {url}", url=own_url))
    if private:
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
