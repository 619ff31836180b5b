"""The listening socket."""

import errno
import socket

from tablee.errors import TableeError


def listen(host: str, port: int) -> socket.socket:
    """An IPv6 socket takes IPv4 too, since that is what phones are given."""
    is_ipv6 = ":" in host
    family = socket.AF_INET6 if is_ipv6 else socket.AF_INET
    try:
        return socket.create_server(
            (host, port), family=family, backlog=2048, dualstack_ipv6=is_ipv6
        )
    except (OSError, TypeError, ValueError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise TableeError("port_busy", port=port) from None
        reason = getattr(error, "strerror", None) or str(error)
        raise TableeError(
            "cannot_listen", host=host, port=port, errno=number, reason=reason
        ) from None
