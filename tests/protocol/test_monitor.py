"""--http: /healthz and /metrics."""

import signal
import socket

import pytest

from harness.monitor import fetch, http_port, metrics
from harness.programs import run, wait_until


@pytest.fixture
def server(start_server):
    return start_server("--http", "127.0.0.1:0")


def test_health_follows_storage(server):
    assert fetch(server, "/healthz") == (200, "ok\n")
    ada = server.connect()
    with server.database_locked():
        creation = ada.send("account.create", name="ada")
        ada.expect("server.stalled")
        assert fetch(server, "/healthz") == (503, "storage is stalled\n")
    ada.result(creation)
    wait_until(lambda: fetch(server, "/healthz")[0] == 200)
    assert metrics(server)["golemist_storage_stalls_total"] >= 1


def test_metrics_count_what_happened(server):
    ada = server.player("ada")
    ada.refusal("room.ready")
    ada.call("room.create", mode="campaign")
    ada.call("room.ready")
    wait_until(lambda: metrics(server)["golemist_loop_lag_seconds_count"] > 0)

    now = metrics(server)
    assert now["golemist_players"] == now["golemist_battles"] == 1
    assert now['golemist_commands_total{method="room.ready"}'] == 2
    assert now['golemist_refusals_total{reason="not_in_room"}'] == 1
    assert now["golemist_commit_seconds_count"] >= 3
    assert now["golemist_commit_seconds_sum"] > 0


def test_other_pages_and_methods_are_refused(server):
    assert fetch(server, "/golemist.db")[0] == 404
    assert fetch(server, "/metrics", "POST")[0] == 405
    assert fetch(server, "/healthz", "HEAD") == (200, "")


def test_a_silent_or_garbled_visitor_holds_nobody_up(server):
    address = ("127.0.0.1", http_port(server))
    with socket.create_connection(address), socket.create_connection(address) as garbled:
        garbled.sendall(b"\xff\x00 nonsense\r\n\r\n")
        assert fetch(server, "/healthz")[0] == 200


def test_a_taken_http_port_is_named_with_its_cure(server, tmp_path):
    address = f"127.0.0.1:{http_port(server)}"
    second = run("golemistd", "--listen", "127.0.0.1:0", "--http", address, home=tmp_path)
    assert second.returncode == 1
    assert f"cannot serve HTTP on {address}: Address already in use; choose" in second.stderr


def test_health_answers_after_a_full_house_leaves_at_once(server):
    visitors = [socket.create_connection(("127.0.0.1", http_port(server))) for _ in range(32)]
    for visitor in visitors:
        visitor.sendall(b"GET /healthz HTTP/1.1\r\nHost: arena\r\n\r\n")
        assert visitor.recv(4096).startswith(b"HTTP/1.1 200")
    server.host.call("ping")
    # A stopped server finds them all gone in one turn of its loop.
    server.process.send_signal(signal.SIGSTOP)
    for visitor in visitors:
        visitor.close()
    server.process.send_signal(signal.SIGCONT)
    assert fetch(server, "/healthz") == (200, "ok\n")
