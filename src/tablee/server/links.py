"""Links to share, at an address that other devices can reach."""

import re

from msgspec.structs import replace

from tablee.server.addresses import is_loopback, is_public, network_urls
from tablee.server.config import Config
from tablee.service.links import Link, LinkWanted, link_to
from tablee.service.route import Request


def reachable_link(config: Config, wanted: LinkWanted, request: Request) -> Link:
    """Anyone can claim to have asked `localhost`, so only this computer is told its addresses."""
    if config.public_url:
        return link_to(config.public_url, wanted.path)
    host = re.sub(r"^\w+://|:\d*$", "", request.origin)
    # A link uses the IP address, since not every phone can look the computer's name up.
    is_by_name = request.origin == config.lasting_url and not is_public(request.address)
    if not (is_by_name or (is_loopback(request.address) and is_loopback(host))):
        return link_to(request.origin, wanted.path)
    # They are read each time, since the computer may have joined a network after the start.
    addresses = network_urls(config.host, config.port, config.serves_strangers)
    if not addresses:
        return link_to(request.origin, wanted.path, private=not is_by_name)
    if is_by_name:
        return link_to(addresses[0], wanted.path)
    chosen = wanted.address if wanted.address in addresses else addresses[0]
    return replace(link_to(chosen, wanted.path), addresses=addresses)
