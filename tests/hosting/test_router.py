"""Opening an arena to the internet, through a real NAT that runs miniupnpd."""

import pytest

from harness.playing import play_plain, stop_own_server
from harness.programs import wait_until
from harness.terminal import END, ENTER, ESCAPE, golemist
from house import GUEST, HOST, PUBLIC

MINUTE = 60 * 1000


@pytest.fixture
def serve(house, start_server):
    def start(*flags):
        with house.host.seat():
            return start_server("--listen", ":4653", "--manual-clock", *flags, trust=False)

    return start


def open_up(server):
    assert server.host.call("admin.set_internet", open=True)["internet"] == "asking"
    return server.host.expect("admin.internet_changed")


def is_reachable(house):
    try:
        house.guest.dial(house.router).close()
    except ConnectionRefusedError:
        return False
    return True


@pytest.mark.parametrize("protocol, name", [("natpmp", "NAT-PMP"), ("upnp", "UPnP")])
def test_a_guest_outside_joins_only_while_the_host_asks(house, serve, protocol, name):
    with house.miniupnpd(protocol):
        server = serve()
        assert server.host.call("admin.status")["internet"] == "off"
        assert not is_reachable(house) and HOST not in house.router_log

        news = open_up(server)
        assert news["internet"] == "open" and name in news["internet_note"]
        link = server.host.call("arena.link")
        assert link["url"].startswith(f"https://{PUBLIC}:4653/#invite=")
        assert link["local_url"].startswith(f"http://{HOST}:4653/#invite=")
        with house.guest.seat():
            stranger = play_plain(house.guest.folder, "join", PUBLIC, "--name", "eve")
            friend = play_plain(house.guest.folder, "join", link["url"], "--name", "ada")
        assert "Invitation code" in stranger.stdout and "ada at Golemist Arena" in friend.stdout
        assert f"account_created name=ada address={GUEST}" in server.log

        server.stop()
        assert house.forwardings == []


def test_the_flag_opens_it_and_the_admin_command_closes_and_opens_it(house, serve):
    with house.miniupnpd("natpmp"):
        server = serve("--internet")
        printed = iter(server.process.stdout.readline, "")
        assert any(line == f"In a browser: https://{PUBLIC}:4653/\n" for line in printed)

        host = server.host
        assert host.call("admin.status")["internet"] == "open"
        assert server.tool("admin", "internet", "off").returncode == 0
        host.expect("admin.internet_changed", lambda news: news["internet"] == "off")
        wait_until(lambda: house.forwardings == [], "the port to be given back")
        assert server.host.call("arena.link")["url"].startswith(f"http://{HOST}:4653/")

        assert f"golemist join {PUBLIC}/" in server.tool("admin", "internet", "on").stdout
        assert is_reachable(house)


def test_a_renewal_mends_a_router_that_restarted_with_another_address(house, serve):
    server = serve()
    with house.miniupnpd("natpmp"):
        open_up(server)
    house.move_to("11.46.53.77")
    with house.miniupnpd("natpmp"):
        assert not is_reachable(house)
        server.advance(5 * MINUTE)
        assert "11.46.53.77:4653" in server.host.expect("admin.internet_changed")["internet_note"]
        assert is_reachable(house)


@pytest.mark.parametrize("protocol", ["natpmp", "upnp"])
def test_a_port_that_another_computer_has_is_left_to_it(house, serve, protocol):
    house.router.run(
        "nft add rule inet filter prerouting_miniupnpd iif wan th dport 4653 ip protocol tcp"
        " dnat ip to 192.168.46.9:4653"
    )
    with house.miniupnpd(protocol):
        server = serve()
        assert f"{PUBLIC}:4654" in open_up(server)["internet_note"]
        assert server.host.call("arena.link")["url"].startswith(f"https://{PUBLIC}:4654/")
        server.stop()
        assert ["192.168.46.9" in rule for rule in house.forwardings] == [True]


def test_a_router_that_refuses_is_named_with_the_next_step(house, serve):
    with house.miniupnpd("upnp", rules="deny 0-65535 0.0.0.0/0 0-65535"):
        refused = serve().tool("admin", "internet", "on")
    assert refused.returncode == 1 and "forward TCP port 4653" in refused.stderr


@pytest.mark.parametrize("protocol", ["natpmp", "upnp"])
def test_a_shared_address_is_named_and_nothing_is_forwarded(house, serve, protocol):
    house.move_to("100.64.46.53")
    with house.miniupnpd(protocol):
        server = serve()
        news = open_up(server)
        assert news["internet"] == "shared" and "Use a tunnel" in news["internet_note"]
        assert house.forwardings == []
    assert server.host.call("arena.link")["url"].startswith(f"http://{HOST}:4653/")


def test_a_silent_router_is_asked_again_later(house, serve):
    server = serve()
    news = open_up(server)
    assert news["internet"] == "no_router" and "Turn on UPnP" in news["internet_note"]
    with house.miniupnpd("natpmp"):
        server.advance(MINUTE)
        assert server.host.expect("admin.internet_changed")["internet"] == "open"


def test_a_stop_while_the_router_is_being_asked_leaves_nothing_open(house, serve):
    with house.miniupnpd("upnp"):
        serve("--internet").stop()
        assert "AddPortMapping" in house.router_log and house.forwardings == []


def test_an_arena_on_one_address_does_not_ask(house, serve):
    with house.miniupnpd("natpmp"):
        server = serve("--listen", "127.0.0.1:4653", "--internet")
        assert server.host.call("admin.status")["internet"] == "not_listening"
        assert HOST not in house.router_log


def test_the_hosting_screen_opens_it_shows_the_link_and_closes_it_on_leaving(house):
    home = house.host.folder
    with house.miniupnpd("natpmp"), house.host.seat():
        try:
            with golemist(home, "host", "--name", "hal") as hal:
                hal.wait_for("Friends open")
                hal.send("L")
                hal.wait_for("this network only", "f friends elsewhere")
                hal.send("f")
                hal.wait_for("Open to the internet")
                assert house.forwardings == []
                hal.send("i")
                hal.wait_for("Close to the internet", f"https://{PUBLIC}:4653/#code=")
                assert is_reachable(house)
                hal.send(ESCAPE)
                links = (f"https://{PUBLIC}:4653/#code=", f"http://{HOST}:4653/#code=")
                hal.wait_for("On its own network:", *links)
                hal.send(ESCAPE)
                hal.wait_for(f"Friends open: https://{PUBLIC}", "Esc Workshop")
                hal.send(ESCAPE)
                hal.wait_for("Esc menu")
                hal.send(ESCAPE)
                hal.wait_for("Hosting")
                hal.send("f")
                hal.wait_for("Stop hosting")
                hal.send(END + ENTER)  # Stop hosting
                wait_until(lambda: house.forwardings == [], "the port to be given back")
            with golemist(home, "host", "--name", "hal", "--internet") as hal:
                hal.wait_for(f"golemist join '{PUBLIC}:4653#code=")
                assert is_reachable(house)
        finally:
            stop_own_server(home)
        wait_until(lambda: house.forwardings == [], "the stopping server to give the port back")
