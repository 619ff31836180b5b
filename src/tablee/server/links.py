"""Links to share, at an address that other devices can reach."""

from tablee.server.config import Config
from tablee.server.network import is_loopback
from tablee.service.links import Link, link_to


def reachable_link(path: str, scheme: str, host: str, config: Config) -> Link:
    """`scheme` and `host` are those by which the sharer reached this server."""
    has_port = ":" in host and not host.endswith("]")
    local = is_loopback(host.rpartition(":")[0] if has_port else host)
    base = config.public_url or (config.network_url if local else None)
    return link_to(base or f"{scheme}://{host}", path, private=local and not base)
