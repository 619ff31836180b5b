"""A link to share, with its QR code."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.errors import TableeError

MAX_PATH = 8_000  # what proxies take by default
MAX_QR_PATH = 1_500  # a camera cannot read a denser code off a phone


class LinkWanted(Struct, forbid_unknown_fields=True):
    path: Annotated[str, Meta(pattern="^/[!-~]*$", max_length=MAX_PATH, examples=["/"])]
    address: Annotated[
        str, Meta(max_length=100, description="One of a link's `addresses`; any other is ignored.")
    ] = ""


class Link(Struct):
    url: str
    qr: Annotated[str, Meta(description="The QR code as an SVG data URL; empty if too long.")]
    private: Annotated[bool, Meta(description="True if only the server's machine can open it.")]
    addresses: Annotated[
        list[str],
        Meta(description="For a sharer on the server's machine: its addresses, likeliest first."),
    ] = []


def link_to(base: str, path: str, private: bool = False) -> Link:
    import segno  # it is slow to import, and a game alone never needs it

    try:
        code = segno.make_qr(base + path, error="L") if len(path) <= MAX_QR_PATH else None
    except ValueError:
        raise TableeError("bad_field", field="path") from None
    picture = code.svg_data_uri(border=3, light="white", omitsize=True) if code else ""
    return Link(base + path, picture, private)
