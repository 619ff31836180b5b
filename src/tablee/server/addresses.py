"""This computer's addresses, and which of them a phone in the same room is likeliest to reach."""

import ipaddress
import re
import socket
from typing import NamedTuple

import ifaddr

# Windows describes an adapter in words. Linux and macOS give it a short name, such as `utun3`.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun)"
    r"|vpn|tunnel|wintun|anyconnect|pangp|fortinet|tailscale|zerotier|nordlynx",
    re.IGNORECASE,
)
_VIRTUAL = re.compile(
    r"^(br-|bridge\d{3}|veth|virbr|lx[cd]br|cni|podman|vmnet|vnic|vbox)|docker|virtual|vmware",
    re.IGNORECASE,
)
_NO_NEIGHBOURS = 30  # a network's prefix from which it has room for only two computers
_HOME_NETWORKS = ipaddress.IPv4Network("192.168.0.0/16")
_FAR_AWAY = "203.0.113.1"  # reserved for examples, so only the default route leads there


class _Doubts(NamedTuple):
    """What speaks against an address, the gravest first."""

    is_tunnel: bool  # a VPN may take the default route, but phones are not behind it
    is_off_default_route: bool
    is_virtual: bool  # under Hyper-V the real network may be, but it then has the default route
    is_public: bool
    is_unlike_home: bool


def network_urls(host: str, port: int, serves_strangers: bool = True) -> list[str]:
    """Where other devices may find a server that listens there, the likeliest first."""
    if is_everywhere(host):
        served = [one for one in _addresses() if serves_strangers or not is_public(one)]
        return [url_of(address, port) for address in served]
    return [] if is_loopback(host) else [url_of(host, port)]


def is_everywhere(host: str) -> bool:
    return host in ("0.0.0.0", "::")


def is_loopback(host: str) -> bool:
    address = _address_in(host)
    return address.is_loopback if address else host == "localhost"


def is_public(host: str) -> bool:
    """Whether this is an address of the Internet, and not of a home network or a VPN."""
    address = _address_in(host)
    return bool(address and address.is_global)


def _address_in(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def url_of(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _addresses() -> list[str]:
    default = address_towards(_FAR_AWAY)
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # a sandbox may refuse the list
        return [default] if default else []
    doubts: dict[str, _Doubts] = {}
    for adapter in adapters:
        for own in adapter.ips:
            if not isinstance(own.ip, str):  # IPv6
                continue
            address = ipaddress.IPv4Address(own.ip)
            if address.is_loopback or address.is_link_local:
                continue
            name = adapter.nice_name
            doubts[own.ip] = _Doubts(
                is_tunnel=bool(_TUNNEL.search(name)) or own.network_prefix >= _NO_NEIGHBOURS,
                is_off_default_route=own.ip != default,
                is_virtual=bool(_VIRTUAL.search(name)),
                is_public=not address.is_private,
                is_unlike_home=address not in _HOME_NETWORKS,
            )
    return sorted(doubts, key=doubts.__getitem__)


def address_towards(destination: str) -> str | None:
    """The address that this computer would send from. Connecting a UDP socket sends nothing."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect((destination, 9))
            return str(unused.getsockname()[0])
    except OSError:  # no route, as on some networks with no Internet
        return None
