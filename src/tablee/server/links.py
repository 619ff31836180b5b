"""Links to share, at an address that other devices can reach."""

from typing import Annotated

import segno
from msgspec import Meta, Struct

from tablee.errors import TableeError
from tablee.server.config import Config
from tablee.server.network import is_loopback

MAX_PATH = 8_000  # what proxies take by default
MAX_QR_PATH = 1_500  # a camera cannot read a denser code off a phone


class LinkWanted(Struct, forbid_unknown_fields=True):
    path: Annotated[str, Meta(pattern="^/[!-~]*$", max_length=MAX_PATH, examples=["/"])]


class Link(Struct):
    url: str
    qr: Annotated[list[str], Meta(description="The QR code's rows, of 0 and 1; none if too long.")]
    private: Annotated[bool, Meta(description="True if only the server's machine can open it.")]


def link_to(path: str, scheme: str, host: str, config: Config) -> Link:
    """`scheme` and `host` are those by which the sharer reached this server."""
    has_port = ":" in host and not host.endswith("]")
    local = is_loopback(host.rpartition(":")[0] if has_port else host)
    base = config.public_url or (config.network_url if local else None)
    url = (base or f"{scheme}://{host}") + path
    try:
        matrix = segno.make_qr(url, error="L").matrix if len(path) <= MAX_QR_PATH else ()
    except ValueError:
        raise TableeError("bad_field", field="path") from None
    return Link(url, ["".join(map(str, row)) for row in matrix], local and not base)
