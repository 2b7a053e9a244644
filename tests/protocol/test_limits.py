"""Each limit refuses clearly, spares the others, and is lifted for a trusted address."""

import contextlib
import json
import os
import signal
import socket
from pathlib import Path

from harness.programs import program, wait_until

PING = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n'
OTHER = "127.0.0.2"  # never trusted


def count_connections(server):
    return server.host.call("admin.status")["connections"] - 1


def greeted(server, **route):
    client = server.connect(**route)
    client.call("ping")
    return client


def turned_away(server, **route):
    client = server.connect(**route)
    client.send("ping")
    return client.wait_closed()


def test_connections_in_all(start_server):
    server = start_server("--max-connections", 2)
    first, _ = greeted(server), greeted(server, source=OTHER)
    assert turned_away(server) == "too_many_connections"
    assert turned_away(server, tls=True) == "too_many_connections"
    assert server.connect().wait_closed() == "too_many_connections"
    assert server.tool("admin", "status").returncode == 0
    first.close()
    wait_until(lambda: "result" in first_answer(server), "a free place")


def first_answer(server):
    client = server.connect()
    client.send("ping")
    with contextlib.closing(client):
        return client.receive()


def test_connections_per_address(start_server):
    server = start_server("--max-connections-per-address", 2)
    greeted(server, source=OTHER), greeted(server, source=OTHER)
    assert turned_away(server, source=OTHER) == "too_many_connections"
    greeted(server, source="127.0.0.3")
    for _ in range(3):
        greeted(server)


def test_a_quiet_player_stays_but_a_stranger_must_log_in(timed_server):
    player, stranger = greeted(timed_server, source=OTHER), greeted(timed_server, source=OTHER)
    trusted = greeted(timed_server)
    player.create("ada")
    timed_server.advance(599_999)
    stranger.call("ping")
    timed_server.advance(24 * 3600 * 1000)
    assert stranger.wait_closed() == "login_timeout"
    assert player.call("ping") == trusted.call("ping") == {}


def test_a_quiet_connection_is_probed_by_the_kernel(server):
    port = greeted(server).socket.getsockname()[1]

    def probe_due_in_ticks():
        for row in map(str.split, Path("/proc/net/tcp").read_text().splitlines()[1:]):
            is_ours = row[1].endswith(f":{server.port:04X}") and row[2].endswith(f":{port:04X}")
            if is_ours and row[5].startswith("02:"):  # the keep-alive timer
                return int(row[5][3:], 16)

    assert wait_until(probe_due_in_ticks) <= 15 * 100


def test_too_many_requests_are_refused_and_a_flood_is_disconnected(start_server):
    server = start_server("--max-requests-per-second", 1)
    flooder, trusted = server.connect(source=OTHER), server.connect()
    flooder.write(PING * 500)
    assert flooder.wait_closed() == "flood"
    assert all("result" in each for each in flooder.transcript[:10])
    assert flooder.transcript[-3]["error"]["data"]["reason"] == "rate_limited"
    trusted.write(PING * 500)
    assert all("result" in trusted.receive() for _ in range(500))


def test_a_flood_of_junk_is_disconnected_too(start_server):
    flooder = start_server("--max-requests-per-second", 1).connect(source=OTHER)
    flooder.write("junk\n" * 500)
    assert flooder.wait_closed() == "flood"


def test_wrong_guesses_are_limited_and_right_ones_are_not(start_server):
    server = start_server("--max-guesses-per-minute", 1)
    ada = server.player("ada", password="right")
    guesser = server.connect(source=OTHER)
    for _ in range(2):
        guesser.login(name="ada", password="right")
    assert guesser.refusal("account.login", name="ada", password="wrong") == "wrong_password"
    assert guesser.refusal("account.login", name="ada", password="right") == "rate_limited"
    assert guesser.login(token=ada.token)["name"] == "ada"
    assert server.connect(source="127.0.0.3").login(name="ada", password="right")


def test_guesses_at_one_account_from_many_addresses_are_limited(start_server):
    server = start_server("--max-guesses-per-minute", 1)
    server.player("ada", password="right")
    guessers = [server.connect(source=f"127.0.0.{number}") for number in (2, 3, 4)]
    reasons = [each.refusal("account.login", name="ada", password="wrong") for each in guessers]
    assert reasons == ["wrong_password", "wrong_password", "rate_limited"]


def test_new_accounts_per_address(start_server):
    server = start_server("--max-accounts-per-hour", 2)
    client = server.connect(source=OTHER)
    client.create("ada"), client.create("bo")
    error = client.error("account.create", name="cy")
    assert error["data"]["reason"] == "rate_limited"
    assert error["data"]["retry_after_ms"] <= 30 * 60 * 1000
    for name in "cy", "di", "ed":
        server.player(name)


def test_the_player_limit_counts_seats(start_server):
    server = start_server("--max-players", 1)
    ada = server.player("ada")
    assert server.connect().refusal("account.create", name="bo") == "server_full"
    server.rejoin(ada).call("account.logout")
    server.player("bo")
    assert server.connect().refusal("account.login", token=ada.token) == "server_full"
    assert server.rejoin(ada, seat=False).name == "ada"


def ask_for_megabytes(server):
    client = server.connect()
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 128 * 1024)
    client.write('{"jsonrpc":"2.0","id":1,"method":"rpc.discover"}\n' * 200)
    return client


def test_a_reader_that_is_merely_behind_gets_everything(server):
    with ask_for_megabytes(server).socket.makefile("rb") as lines:
        assert len({lines.readline() for _ in range(200)}) == 1


def test_a_reader_that_has_stopped_is_disconnected_while_others_play(timed_server):
    ada = timed_server.player("ada")
    ask_for_megabytes(timed_server)

    def is_dropped():
        ada.call("golemist.get")
        timed_server.advance(10_000)
        return "not_reading" in timed_server.log

    wait_until(is_dropped)
    wait_until(lambda: count_connections(timed_server) == 1)


def test_pushes_do_not_pile_up_for_a_reader_that_has_stopped(start_server):
    server = start_server("--manual-clock", "--max-output-kib", 1024)
    deaf = greeted(server)
    deaf.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    announcement = {"jsonrpc": "2.0", "method": "admin.announce", "params": {"text": "石" * 400}}
    burst = (json.dumps(announcement, ensure_ascii=False) + "\n") * 100 + PING
    with server.dial_admin() as host, host.makefile("rb") as lines:

        def is_dropped():
            host.sendall(burst.encode())
            assert any(b'"id"' in line for line in lines)
            return "not_reading" in server.log

        wait_until(is_dropped)


def test_hashing_work_that_would_wait_too_long_is_refused(server):
    newcomers = [greeted(server) for _ in range(160)]
    os.kill(server.pid, signal.SIGSTOP)  # so that the requests arrive together
    sent = [
        each.send("account.create", name=f"n{number}", password="a password")
        for number, each in enumerate(newcomers)
    ]
    os.kill(server.pid, signal.SIGCONT)
    replies = [each.response(request) for each, request in zip(newcomers, sent)]
    refusals = [reply["error"]["data"]["reason"] for reply in replies if "error" in reply]
    assert set(refusals) == {"server_busy"}
    assert len(replies) - len(refusals) >= 130
    server.player("no password")


def test_few_descriptors_lower_the_limit_on_connections(start_server, tmp_path):
    command = ["prlimit", "--nofile=200", program("golemistd"), "--data", tmp_path / "data"]
    server = start_server(command=command, data=tmp_path / "data")
    assert "few_descriptors max_connections=100" in server.log
    kept = [greeted(server) for _ in range(100)]
    assert turned_away(server) == "too_many_connections"
    kept[0].create("ada")


def test_costly_methods_have_a_rate_of_their_own(start_server):
    ada = start_server(trust=False).player("ada")
    ada.call("account.set_password", password="a password")
    attempts = (ada.refusal("account.set_password", password="another one") for _ in range(20))
    assert "rate_limited" in attempts
