"""Links to share, at an address that other devices can reach."""

from msgspec.structs import replace

from tablee.server.addresses import is_loopback, network_urls
from tablee.server.config import Config
from tablee.service.links import Link, LinkWanted, link_to


def reachable_link(wanted: LinkWanted, scheme: str, host: str, sharer: str, config: Config) -> Link:
    """`scheme` and `host` are those by which the sharer reached this server, from his address.

    Anyone can claim a `host`, so only a sharer on this computer is told its addresses.
    """
    if config.public_url:
        return link_to(config.public_url, wanted.path)
    has_port = ":" in host and not host.endswith("]")
    if not (is_loopback(sharer) and is_loopback(host.rpartition(":")[0] if has_port else host)):
        return link_to(f"{scheme}://{host}", wanted.path)
    # They are read each time, since the computer may have joined a network after the start.
    addresses = network_urls(config.host, config.port, config.serves_strangers)
    if not addresses:
        return link_to(f"{scheme}://{host}", wanted.path, private=True)
    chosen = wanted.address if wanted.address in addresses else addresses[0]
    return replace(link_to(chosen, wanted.path), addresses=addresses)
