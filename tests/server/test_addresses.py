"""Which address goes in a link. The computer's adapters and routes are stand-ins."""

import asyncio
import socket
from unittest.mock import Mock

import ifaddr
import pytest
import uvicorn

from tablee.cli import main
from tablee.server import addresses, home_address, runner
from tablee.server.config import Config
from tablee.server.connections import HomeConnection
from tablee.server.links import reachable_link
from tablee.server.listening import listen
from tablee.service.links import LinkWanted
from tablee.service.route import Request

WIFI = "10.0.0.7"


@pytest.fixture
def computer(monkeypatch):
    def plug(adapters, default):
        found = []
        for name, network in {
            "lo": "127.0.0.1/8",
            "unplugged": "169.254.3.4/16",
            **adapters,
        }.items():
            address, prefix = network.split("/")
            ips = [ifaddr.IP(("fd00::2", 0, 0), 64, name), ifaddr.IP(address, int(prefix), name)]
            found.append(ifaddr.Adapter(name, name, ips))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(addresses, "address_towards", lambda _destination: default)

    return plug


@pytest.mark.parametrize(
    ("name", "network", "default"),
    [
        ("an adapter of no known kind", "192.168.56.1/24", WIFI),
        # On a Wi-Fi with no Internet, there may be no default route.
        ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1/24", None),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.96.1/20", None),
        ("bridge100", "192.168.64.1/24", None),
        ("docker0", "172.17.0.1/16", None),
        # A VPN that takes all the traffic
        ("utun4", "192.168.200.2/24", "192.168.200.2"),
        ("WireGuard Tunnel", "10.2.0.2/24", "10.2.0.2"),
        ("a VPN of no known kind", "10.64.0.9/32", "10.64.0.9"),
    ],
)
def test_the_wifi_comes_first_and_the_other_address_is_kept(computer, name, network, default):
    computer({name: network, "Intel(R) Wi-Fi 6 AX201": f"{WIFI}/24"}, default)
    other = network.partition("/")[0]
    assert addresses.network_urls("0.0.0.0", 80) == [f"http://{WIFI}:80", f"http://{other}:80"]


def test_a_virtual_adapter_with_the_default_route_is_the_real_network(computer):
    computer({"USB Ethernet": "192.168.9.1/24", "Hyper-V Virtual Ethernet": f"{WIFI}/24"}, WIFI)
    assert addresses.network_urls("0.0.0.0", 80)[0] == f"http://{WIFI}:80"


def test_finding_a_route_sends_nothing(monkeypatch):
    class Unsending(socket.socket):
        send = sendto = sendall = sendmsg = None

        def connect(self, address):
            assert (self.type, address[0]) == (socket.SOCK_DGRAM, "127.0.0.1")
            super().connect(address)

    monkeypatch.setattr(socket, "socket", Unsending)
    assert addresses.address_towards("127.0.0.1") == "127.0.0.1"


def test_a_server_on_every_ipv6_address_takes_ipv4_whatever_the_systems_default(monkeypatch):
    monkeypatch.setattr(socket, "create_server", create := Mock())
    listen("::", 80)
    assert create.call_args.kwargs["dualstack_ipv6"]


def test_the_sharer_at_the_computer_picks_among_the_addresses_that_it_has_now(computer):
    def link(address="", host="localhost:80", listening="0.0.0.0", sharer="127.0.0.1"):
        wanted = LinkWanted("/t/x", address)
        request = Request({}, {}, b"", None, sharer, f"http://{host}")
        found = reachable_link(Config(listening, 80), wanted, request)
        return found.url.removesuffix("/t/x"), found.addresses, found.private

    computer({}, None)
    assert link() == ("http://localhost:80", [], True)
    computer({"en0": f"{WIFI}/24", "bridge100": "192.168.2.1/24"}, WIFI)
    both = wifi, bridge = [f"http://{WIFI}:80", "http://192.168.2.1:80"]
    assert link() == link("http://elsewhere.example") == (wifi, both, False)
    assert link(bridge) == (bridge, both, False)
    assert link(bridge, host=f"{WIFI}:80") == (wifi, [], False)  # a phone has one that works
    assert link(bridge, listening="127.0.0.1") == ("http://localhost:80", [], True)
    assert link(sharer="10.0.0.9") == ("http://localhost:80", [], False)  # he only claims it


def test_a_link_made_at_the_computers_name_has_its_address_which_every_phone_can_reach(computer):
    computer({"en0": f"{WIFI}/24"}, WIFI)
    request = Request({}, {}, b"", None, "10.0.0.9", "http://salon.local:80")
    link = reachable_link(Config("0.0.0.0", 80, name="salon.local"), LinkWanted("/t/x"), request)
    assert link.url == f"http://{WIFI}:80/t/x"


def test_a_change_of_address_is_told_for_a_month(computer, monkeypatch, tmp_path):
    def earlier(address, days=0):
        monkeypatch.setattr(home_address, "time", Mock(time=lambda: 1e9 + days * 86_400))
        computer({"en0": f"{address}/24"} if address else {}, address)
        return home_address.addresses(Config("0.0.0.0", 80)).earlier

    monkeypatch.setenv("TABLEE_DATA", str(tmp_path))
    assert [earlier(WIFI), earlier(None), earlier(WIFI)] == [None] * 3
    assert [earlier("10.0.0.8", days) for days in (1, 30, 32)] == [f"http://{WIFI}:80"] * 2 + [None]


@pytest.mark.parametrize(
    ("host", "name"),
    [("Salon-2", "salon-2.local"), ("iMac.home", "imac.local"), ("localhost", None), ("é", None)],
)
def test_the_lasting_name_is_the_computers_own(host, name, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: host)
    assert home_address.local_name() == name


def test_a_public_address_is_offered_only_if_strangers_are_served(computer):
    computer({"eth0": "8.8.8.8/24", "wlan0": f"{WIFI}/24"}, "8.8.8.8")
    assert addresses.network_urls("0.0.0.0", 80, serves_strangers=False) == [f"http://{WIFI}:80"]
    assert addresses.network_urls("0.0.0.0", 80)[0] == "http://8.8.8.8:80"


@pytest.mark.parametrize(
    ("flags", "is_open"),
    [([], False), (["--host", "0.0.0.0"], True), (["--public-url", "https://example.org"], True)],
)
def test_strangers_are_served_only_if_a_flag_says_so(flags, is_open, monkeypatch):
    """The server is not run, and listens on loopback alone."""
    used = []
    monkeypatch.setattr("tablee.server.listening.listen", lambda *_: listen("127.0.0.1", 0))
    monkeypatch.setattr(runner.event_loop, "run", lambda server, _: used.append(server.config.http))
    monkeypatch.setattr(runner, "sys", Mock())
    monkeypatch.setattr(runner, "signal", Mock())
    assert main(["serve", *flags]) == 0
    assert (used[0] is not HomeConnection) == is_open


@pytest.mark.parametrize(
    ("peer", "is_refused"),
    [("8.8.8.8", True), ("::ffff:8.8.8.8", True), (WIFI, False), ("100.101.102.103", False)],
)
def test_by_default_a_peer_with_a_public_address_is_refused(peer, is_refused):
    """The connection is a stand-in, which only claims that address."""
    asked = []

    async def app(scope, _receive, send):
        asked.append(scope["path"])
        await send({"type": "http.response.start", "status": 204})
        await send({"type": "http.response.body"})

    async def request():
        transport = Mock(get_extra_info={"peername": (peer, 1)}.get)
        config = uvicorn.Config(app, log_config=None, access_log=False)
        connection = HomeConnection(config, uvicorn.server.ServerState(), {})
        connection.connection_made(transport)
        connection.data_received(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        await asyncio.gather(*connection.tasks)
        return transport.write.call_args_list[0].args[0]

    answer = asyncio.run(request())
    assert (b"not_public" in answer, asked) == (is_refused, [] if is_refused else ["/"])


def test_a_proxy_on_loopback_is_believed(client):
    forwarded = {"Host": "cards.example.org", "X-Forwarded-Proto": "https"}
    link = client.request("POST", "/api/links", {"path": "/t/x"}, headers=forwarded).json()
    assert link["url"] == "https://cards.example.org/t/x"
