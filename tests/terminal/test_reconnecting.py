"""Lines that drop, servers that crash or stall, and logins that take the seat."""

import os
import re
import signal

from harness.playing import logins, own_endpoint, play_plain, win
from harness.terminal import ENTER, golemist

BANNER = "Connection lost"


def start_battle(terminal):
    terminal.wait_for("Campaign room")
    terminal.send("c")
    terminal.wait_for("Start the battle")
    terminal.send("r")
    terminal.wait_for("Round 1")


def test_battle_goes_on_after_the_network_returns(home, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        start_battle(ada)
        relay.cut()
        ada.wait_for(BANNER)
        relay.mend()
        ada.wait_gone(BANNER)
        win(ada)


def test_battle_goes_on_after_the_server_is_killed(home, server, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        start_battle(ada)
        relay.cut()
        server.restart(kill=True)
        ada.wait_for(BANNER)
        relay.port = server.port
        relay.mend()
        ada.wait_gone(BANNER)
        win(ada)


def test_own_server_is_started_again_after_a_crash(home):
    with golemist(home, "solo", "--name", "ada") as ada:
        ada.wait_for("Enter play")
        ada.send(ENTER)
        ada.wait_for("Start the battle")
        ada.send("r")
        ada.wait_for("Round 1")
        crashed = own_endpoint(home)["pid"]
        os.kill(crashed, signal.SIGKILL)
        ada.wait_until(lambda _: own_endpoint(home)["pid"] != crashed, "a new server")
        ada.wait_gone(BANNER)
        win(ada)


def test_new_client_finds_the_battle_in_progress(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        start_battle(ada)
    with golemist(home, "join", server.address) as ada:
        win(ada)


def test_silent_line_is_given_up_and_a_request_takes_effect_once(home, server, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        relay.freeze()
        ada.send("c")
        ada.wait_for("Start the battle", "room 1")
        assert relay.connections == 2


def test_silent_line_in_battle_is_found_by_a_new_connection_with_no_key_pressed(home, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        start_battle(ada)
        pings = relay.sent.count(b'"ping"')
        ada.wait_until(lambda _: relay.sent.count(b'"ping"') > pings, "a ping")
        relay.darken()
        relay.sent, before = b"", relay.connections
        ada.wait_until(lambda _: relay.connections > before, "a new connection")
        relay.mend()
        ada.wait_until(lambda _: b"account.login" in relay.sent, "a login")
        win(ada)


def test_request_whose_reply_is_lost_is_sent_again_with_its_key(home, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        relay.lose_reply_to(b"room.create")
        ada.send("c")
        ada.wait_for("Start the battle", "room 1")
    first, second = re.findall(rb'"room.create".*"key":"(\w+)"', relay.sent)
    assert first == second


def test_lost_reply_to_a_new_account_strands_nothing(home, server, relay):
    relay.lose_reply_to(b"account.create")
    played = play_plain(home, "join", relay.address, lines=["ada", "ada"])
    assert "Campaign room" in played.stdout, played.stdout
    assert relay.sent.count(b"account.create") == 1


def test_superseded_client_says_so_and_waits_to_be_told(home, server, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        (arena,) = logins(home).values()
        elsewhere = server.connect()
        elsewhere.login(token=arena["logins"]["ada"])
        ada.wait_for("logged in somewhere else", "Play here again")
        assert relay.connections == 1
        ada.send(ENTER)
        ada.wait_for("Campaign room")
        elsewhere.expect("session.superseded")


def test_kicked_client_does_not_come_back_by_itself(home, server, relay):
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        server.host.call("admin.kick", name="ada", reason="bedtime")
        ada.wait_for("bedtime", "Try again")
        assert relay.connections == 1


def test_stalled_server_shows_a_banner_until_it_can_save(home, server):
    with golemist(home, "join", server.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        with server.database_locked():
            ada.send("c")
            ada.wait_for("cannot save just now")
        assert "cannot save" not in ada.wait_for("Start the battle")


def test_token_is_not_sent_to_another_arena_at_the_same_address(home, start_server, relay):
    other = start_server()
    with golemist(home, "join", relay.address, "--name", "ada") as ada:
        ada.wait_for("Campaign room")
        (arena,) = logins(home).values()
        relay.cut()
        relay.port, relay.sent = other.port, b""
        relay.mend()
        ada.wait_for("Another arena now answers")
        ada.send(ENTER)
        ada.wait_for("Campaign room")
    assert arena["logins"]["ada"].encode() not in relay.sent
    assert len(logins(home)) == 2
