"""The listening socket, and the address by which phones can reach it."""

import errno
import ipaddress
import socket
import sys

import ifaddr

from tablee.errors import TableeError

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "virtual", "tun", "tap", "utun")


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0][0]
        if ":" not in host:
            family = socket.AF_INET
        # asyncio turns Nagle's delay off only on a socket that names its protocol.
        listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        if sys.platform != "win32":  # there, this would let two servers share the port
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            raise TableeError("port_busy", port=port) from None
        reason = getattr(error, "strerror", None) or str(error)
        raise TableeError(
            "cannot_listen", host=host, port=port, errno=number, reason=reason
        ) from None
    return listener


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest for a home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda a: (a[0], not a[1].is_private, not str(a[1]).startswith("192.168.")))
    return [str(ip) for _virtual, ip in found if not ip.is_loopback and not ip.is_link_local]


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
