"""`tablee site`: write the static site, which plays with no server."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from tablee.cli.output import print_json
from tablee.language import _, number
from tablee.records.files import file_error


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar=_("FOLDER"),
        type=Path,
        help=_("a new folder, or one that has an earlier site"),
    )
    parser.add_argument(
        "--source",
        metavar="URL",
        type=_web_address,
        help=_("where to send a player who wants a server of their own"),
    )
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(args: Namespace) -> int:
    from tablee.site.engine import build_engine
    from tablee.site.folder import check_folder, write_site
    from tablee.site.pages import site_files

    try:
        check_folder(args.folder)
        if not args.json:
            print(_("Writing the site. The first time, this downloads 12 MB."), file=sys.stderr)
        files = site_files(build_engine(), args.source)
        write_site(args.folder, files)
    except OSError as error:
        raise file_error("cannot_write", args.folder, error) from None
    size = sum(map(len, files.values()))
    if args.json:
        print_json({"folder": str(args.folder), "files": len(files), "bytes": size})
    else:
        line = _("The site is in {folder} ({size} MB). Put it on any file host that has HTTPS.")
        print(line.format(folder=args.folder, size=number(round(size / 1e6, 1))))
    return 0


def _web_address(text: str) -> str:
    if not text.startswith(("https://", "http://")):
        raise ArgumentTypeError(_("the address must begin with https:// or http://"))
    return text
