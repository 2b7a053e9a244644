"""Who can make an account on an arena that has no settings, across a real network."""

import ssl

import pytest

from harness.network import Computer
from harness.playing import play_plain
from harness.programs import run

OPEN, ASKED = "open", "invite"

# The host's addresses, its gateway, where the newcomer comes from, and what the newcomer needs.
NETWORKS = {
    "a home": (["192.168.1.5/24"], "192.168.1.1", "192.168.1.9", OPEN),
    "a wide office": (["10.1.0.5/20"], "10.1.0.1", "10.1.15.9", OPEN),
    "the next office": (["10.1.0.5/20"], "10.1.0.1", "10.1.16.9", ASKED),
    "a forwarded port": (["192.168.1.5/24"], "192.168.1.1", "198.51.100.9", ASKED),
    "the bridge of Docker": (["172.17.0.2/16"], "172.17.0.1", "172.17.0.1", ASKED),
    "a rented machine": (["198.51.100.5/24"], "198.51.100.1", "198.51.100.9", ASKED),
    "its second address": (["198.51.100.5/24", "10.1.0.5/16"], "10.1.0.1", "10.1.0.9", ASKED),
    "a provider's block": (["100.64.0.5/16"], "100.64.0.1", "100.64.0.9", ASKED),
    "a home by IPv6": (["10.1.0.5/24", "2001:db8::5/64"], "2001:db8::1", "2001:db8::9", OPEN),
    "afar by IPv6": (["10.1.0.5/24", "2001:db8::5/64"], "2001:db8::1", "2001:db8:1::9", ASKED),
    "private IPv6": (["fd46::5/64"], "fd46::1", "fd46::9", OPEN),
    "the IPv6 bridge of Docker": (["fd46::5/64"], "fd46::1", "fd46::1", ASKED),
    "rented, with IPv6": (
        ["198.51.100.5/24", "2001:db8::5/64"],
        "2001:db8::1",
        "2001:db8::9",
        ASKED,
    ),
    "rented, IPv6 only": (["2001:db8::5/64"], "2001:db8::1", "2001:db8::9", ASKED),
}


def add_address(computer, address):
    computer.run(f"ip address add {address} dev lan {'nodad' if ':' in address else ''}")


@pytest.fixture
def wire(tmp_path):
    """Joins a host and a guest. The guest is the host's gateway too, and dials from `source`."""
    host, guest = Computer(tmp_path / "host", None), Computer(tmp_path / "guest", None)

    def connect(addresses, gateway, source):
        host.address = addresses[-1].partition("/")[0]
        host.plug_into(guest)
        for address in addresses:
            add_address(host, address)
        for address in {gateway, source}:
            add_address(guest, address)
        host.run(f"ip route add default via {gateway}")
        guest.run(f"ip route add {host.address} dev lan src {source}")
        return host, guest

    yield connect
    guest.close()
    host.close()


def dial(server, computer, host):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return server.adopt(context.wrap_socket(computer.dial(host)))


@pytest.mark.parametrize("network", NETWORKS)
def test_only_neighbours_come_in_uninvited(wire, start_server, network):
    *layout, needed = NETWORKS[network]
    host, guest = wire(*layout)
    with host.seat():
        server = start_server("--listen", ":4653")
    newcomer = dial(server, guest, host)
    assert newcomer.call("hello", protocol=1)["access"] == needed
    if needed == OPEN:
        newcomer.create("ada")
    else:
        assert newcomer.refusal("account.create", name="ada") == "invite_required"
    dial(server, host, host).create("host")


def test_the_join_command_brings_in_a_player_a_bot_and_an_import(wire, start_server, tmp_path):
    host, guest = wire(*NETWORKS["a forwarded port"][:3])
    with host.seat():
        server = start_server("--listen", ":4653", "--allow-imports")
    address = server.host.call("admin.status")["join"][0]["command"].split()[-1]
    home, file = guest.folder, tmp_path / "ada.json"
    with guest.seat():
        assert (
            "This arena is private" in play_plain(home, "join", host.address, lines=["ada"]).stdout
        )
        assert "Campaign room" in play_plain(home, "join", address, "--name", "ada").stdout
        for command in [
            ["golemist", "export", file, "--server", host.address],
            ["golemist", "import", file, "--server", address, "--name", "bo"],
            ["golemist-bot", address, "--name", "cy"],
        ]:
            finished = run(*command, home=home)
            assert finished.returncode == 0, finished.stderr
    assert server.query("SELECT name FROM accounts ORDER BY id") == [("ada",), ("bo",), ("cy",)]


def test_a_gateway_cannot_be_banned_since_it_stands_for_many(wire, start_server):
    host, guest = wire(*NETWORKS["the bridge of Docker"][:3])
    with host.seat():
        server = start_server("--listen", ":4653", "--public")
    ada = dial(server, guest, host)
    ada.create("ada")
    assert "many players" in server.host.error("admin.ban", address="172.17.0.1")["message"]
    server.host.call("admin.ban", address="172.17.0.3")
    ada.call("golemist.get")
