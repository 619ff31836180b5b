"""Who a request is from: someone at home, one of the owner's guests, or a stranger."""

from collections.abc import Mapping

from tablee.server.config import Config
from tablee.tables.tokens import is_secret


def is_from_tunnel(config: Config, headers: Mapping[str, str]) -> bool:
    """Both tunnels connect from loopback, and add this header to whatever a visitor sends."""
    return config.tunnel is not None and "x-forwarded-for" in headers


def is_stranger(config: Config, headers: Mapping[str, str]) -> bool:
    """Whether a pass is needed and missing. With a tunnel, the home network needs none."""
    if not config.guests_key or (config.tunnel and not is_from_tunnel(config, headers)):
        return False
    shown = headers.get("tablee-pass")
    return not (is_secret(shown, config.guests_key) or is_secret(shown, config.owners_secret))
