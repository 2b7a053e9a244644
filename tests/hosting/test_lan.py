"""Two computers on one network: finding the arena, TLS, and a cable that is pulled."""

import socket

import pytest

from harness.battles import fight
from harness.network import running
from harness.programs import program
from harness.terminal import END, ENTER, golemist


@pytest.fixture
def serve(lan, start_server):
    """Starts the host's server on all of its addresses, as it does with no arguments."""
    host, _ = lan

    def start(*flags):
        with host.seat():
            return start_server("--listen", ":4653", *flags, variables=host.bus)

    return start


def play(computer, *arguments):
    with computer.seat():
        return golemist(computer.folder, *arguments, **computer.bus)


def test_an_arena_appears_on_the_title_screen_and_goes_when_it_stops(lan, serve):
    host, guest = lan
    with host.message_bus(), guest.message_bus(), host.avahi(), play(guest) as terminal:
        server = serve("--server-name", "Attic Arena")
        terminal.wait_for("needs avahi-daemon")
        with guest.avahi():
            terminal.wait_for("Attic Arena")
            server.stop()
            terminal.wait_gone("Attic Arena")


def test_an_arena_is_announced_once_the_message_bus_has_started(lan, serve):
    host, guest = lan
    serve("--server-name", "Attic Arena")
    with play(guest) as terminal:
        terminal.wait_for("needs avahi-daemon")
        with host.message_bus(), guest.message_bus(), host.avahi(), guest.avahi():
            terminal.wait_for("Attic Arena")


def test_an_arena_is_not_announced_where_it_does_not_listen(lan, serve):
    host, guest = lan
    host.run(
        "ip link add vpn type veth peer name far; ip link set far up; ip link set vpn up\n"
        "ip address add 10.99.0.1/24 dev vpn"
    )
    with host.message_bus(), guest.message_bus(), host.avahi(), guest.avahi():
        serve("--server-name", "Hidden Arena", "--listen", "10.99.0.1:4654")
        with play(guest) as terminal:
            # Once this one is listed, the earlier one has had its time.
            serve("--server-name", "Attic Arena")
            assert "Hidden Arena" not in terminal.wait_for("Attic Arena")


def test_choosing_a_listed_arena_joins_it(lan, serve):
    host, guest = lan
    with host.message_bus(), guest.message_bus(), host.avahi(), guest.avahi():
        serve("--server-name", "Attic Arena")
        with play(guest, "--name", "bo") as terminal:
            terminal.wait_for("Attic Arena")
            terminal.send(END)
            terminal.wait_for("▸ Attic Arena")
            terminal.send(ENTER)
            terminal.wait_for("bo at Attic Arena")


def test_openssl_s_client_plays_where_plain_text_is_refused(lan, serve):
    host, guest = lan
    server = serve()
    plain = server.adopt(guest.dial(host))
    assert plain.refusal("account.create", name="ada") == "tls_required"

    near, far = socket.socketpair()
    command = ["openssl", "s_client", "-quiet", "-connect", f"{host.address}:4653"]
    with far, guest.seat(), running(*command, stdin=far, stdout=far):
        ada = server.adopt(near)
        ada.create("ada")
        assert fight(ada).play_out()["rewards"][0]["name"] == "ada"


def test_a_silent_line_is_found_and_a_quiet_one_kept_and_the_client_comes_back(lan, serve):
    host, guest = lan
    server = serve()
    with host.seat():
        quiet = server.player("quiet")

    def seated():
        return {player["name"] for player in server.host.call("admin.players")["players"]}

    with play(guest, "join", host.address, "--name", "bo") as terminal:
        terminal.wait_for("bo at Golemist Arena")
        with guest.unplugged():
            terminal.wait_until(lambda _: seated() == {"quiet"}, "the dead line to be found")
            terminal.wait_for("econnecting")
        terminal.wait_gone("econnecting")
        assert seated() == {"quiet", "bo"}
    quiet.call("golemist.get")


@pytest.mark.parametrize("deaf, answering", [("::1", "127.0.0.1"), ("127.0.0.1", "[::1]")])
def test_every_address_of_a_name_is_tried(lan, start_server, deaf, answering):
    host, _ = lan
    hosts = host.folder / "hosts"
    hosts.write_text("::1 both.test\n127.0.0.1 both.test\n")
    family = "ip6" if ":" in deaf else "ip"
    host.run(
        "nft add table inet deaf\n"
        "nft 'add chain inet deaf in { type filter hook input priority 0; }'\n"
        f"nft add rule inet deaf in {family} daddr {deaf} drop"
    )
    with host.seat():
        server = start_server("--listen", f"{answering}:4653")
    bot = f"HOME={host.folder} {program('golemist-bot')} both.test --name ada"
    host.run(f"unshare --mount sh -ec 'mount --bind {hosts} /etc/hosts; {bot}'")
    assert server.query("SELECT name FROM accounts") == [("ada",)]
