"""A real HAProxy, with the example configuration just as it is, in front of two arenas."""

import ssl

import pytest

from harness.network import is_listening, running
from harness.programs import ROOT, run, wait_until


@pytest.fixture
def arenas(lan, start_server):
    host, _ = lan
    with host.seat():
        servers = [
            start_server("--listen", address, "--proxy", "127.0.0.2", "--server-name", name)
            for name, address in [("Friends", "127.0.0.1:4661"), ("Ranked", "127.0.0.1:4662")]
        ]
        with running("haproxy", "-db", "-f", ROOT / "deploy/public/haproxy.cfg"):
            wait_until(lambda: is_listening(("127.0.0.1", 4653)), "HAProxy to listen")
            yield servers


def dial(lan, server, name):
    host, guest = lan
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return server.adopt(context.wrap_socket(guest.dial(host), server_hostname=name))


def test_the_name_that_was_dialled_picks_the_arena(lan, arenas):
    friends, ranked = arenas
    assert "Ranked" in dial(lan, ranked, "ranked.example.org").call("hello", protocol=1).values()
    assert "Friends" in dial(lan, friends, "other.example.org").call("hello", protocol=1).values()


def test_the_arena_sees_and_can_ban_the_players_own_address(lan, arenas):
    friends, _ = arenas
    _, guest = lan
    pest = dial(lan, friends, None)
    pest.create("pest")
    assert friends.host.call("admin.players")["players"][0]["address"] == guest.address

    friends.host.call("admin.ban", address=guest.address)
    assert pest.wait_closed() == "banned"
    assert dial(lan, friends, None).refusal("account.create", name="again") == "banned"
    friends.player("local")


def test_a_bot_on_another_computer_plays_through_it(lan, arenas):
    host, guest = lan
    with guest.seat():
        bot = run("golemist-bot", host.address, "--name", "ada", home=guest.folder)
    assert bot.returncode == 0, bot.stderr
    assert arenas[0].query("SELECT name FROM accounts") == [("ada",)]
