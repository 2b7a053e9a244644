"""Nothing is shown before it is on disk, and a keyed request takes effect once."""

import contextlib
import resource
import signal
import socket

import pytest

from harness import dungeon
from harness.battles import events_of, fight
from harness.programs import wait_until
from harness.web import web_client

TURN_SECONDS = 4
FIRST_SNAPSHOT_SEQ = 16
RESUMED = {"jsonrpc": "2.0", "method": "server.resumed", "params": {}}


def forge(client, **params):
    """Sends a change that takes a key, and returns the request's id."""
    form = client.call("golemist.get")["golems"][0]["form"]
    return client.send("foundry.forge", form=form, **params)


def count_golems(client):
    return len(client.call("golemist.get")["golems"])


def test_a_locked_database_holds_replies_and_then_lets_them_go(server):
    ada, onlooker = server.player("ada"), server.connect()
    prompt = server.rejoin(ada, seat=False)
    onlooker.call("ping")
    with server.database_locked():
        change = forge(ada, name="Grit")
        ada.expect("server.stalled")
        read = prompt.send("golemist.get")
        onlooker.expect("server.stalled")
        assert onlooker.call("ping") == {}
        latecomer = server.connect()
        latecomer.call("hello", protocol=1)
        latecomer.expect("server.stalled")
        assert server.host.call("admin.status")["stalled"]
    ada.result(change)
    assert len(prompt.result(read)["golems"]) == 4
    for client, request in (ada, change), (prompt, read):
        order = [each.get("method") or each["id"] for each in client.transcript]
        assert order[-3:] == ["server.stalled", "server.resumed", request]


def test_what_was_never_shown_may_be_lost_but_nothing_else(server):
    ada = server.player("ada")
    ada.result(forge(ada, name="Grit"))
    with server.database_locked():
        change = forge(ada, name="Flint")
        ada.expect("server.stalled")
        server.kill()
    ada.wait_closed()
    assert change not in [each.get("id") for each in ada.transcript]
    assert count_golems(server.start().rejoin(ada)) == 4


def test_a_full_queue_refuses_new_changes_at_once(start_server):
    server = start_server("--max-unsaved-kib", 1)
    ada, bo = server.player("ada"), server.player("bo")
    form = bo.call("golemist.get")["golems"][0]["form"]
    with server.database_locked():
        change = forge(ada, name="Grit")
        ada.expect("server.stalled")
        assert bo.refusal("foundry.forge", form=form, name="Flint") == "storage_unavailable"
    ada.result(change)
    assert (count_golems(ada), count_golems(bo)) == (4, 3)


def test_a_disk_that_is_only_behind_makes_a_rush_wait_and_refuses_nobody(start_server):
    server = start_server("--max-unsaved-kib", 1)
    crowd = [server.player(f"runner{number}") for number in range(40)]
    for player in crowd:
        player.call("room.create", mode="campaign")
    requests = [player.send("room.ready") for player in crowd]
    for player, request in zip(crowd, requests):
        assert player.result(request) == {}
        player.expect("battle.started")


@contextlib.contextmanager
def disk_full(server):
    """The server's files may not grow."""
    size = (server.data / "golemist.db-wal").stat().st_size
    limits = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, limits[1]))
    yield
    if server.process:
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)


def test_a_full_disk_stalls_and_recovers_by_itself(server):
    ada = server.player("ada")
    with disk_full(server):
        change = forge(ada, name="Grit")
        ada.expect("server.stalled")
    ada.expect("server.resumed")
    ada.result(change)
    assert count_golems(server.restart(kill=True).rejoin(ada)) == 4


def fight_in_a_browser_up_to_a_snapshot(server):
    """A run's fight, whose next record will bring its first snapshot. Pauses fill the time."""
    ada = web_client(server)
    ada.create("ada")
    dungeon.set_out(ada)
    dungeon.meet(ada)
    battle = dungeon.fight(ada, choice="fight")
    battle.wait_for_people()
    while battle.latest["seq"] < FIRST_SNAPSHOT_SEQ - 1:
        battle.command(ada, "battle.pause", paused=not battle.state()["paused"])
    assert server.query("SELECT seq FROM battle_snapshots") == []
    return ada, battle


@pytest.mark.parametrize("ends_in", ["recovery", "crash"])
def test_a_snapshot_in_a_run_is_stored_with_what_a_browser_is_shown_or_not_at_all(
    start_server, tmp_path, ends_in
):
    server = start_server(*dungeon.small_dungeon(tmp_path), "--log-level", "debug")
    ada, battle = fight_in_a_browser_up_to_a_snapshot(server)
    seen, run = battle.state(), ada.call("expedition.get")
    with disk_full(server):
        command = ada.send("battle.pause", battle=battle.id, paused=not seen["paused"])
        ada.expect("server.stalled")
        assert "battle.events" not in [each["method"] for each in ada.notifications]
        if ends_in == "crash":
            server.kill()
    if ends_in == "recovery":
        assert ada.result(command)["seq"] == FIRST_SNAPSHOT_SEQ
        seen = battle.state()
        server.kill()
    ada.wait_closed()

    again = web_client(server.start())
    again.login(token=ada.token)
    assert again.expect("battle.started") == seen
    assert again.call("expedition.get") == {**run, "log": []}
    replayed_from = FIRST_SNAPSHOT_SEQ + 1 if ends_in == "recovery" else 0
    assert f"battle_awake battle={battle.id} replayed_from={replayed_from}" in server.log


def test_time_stands_still_during_a_stall(start_server):
    server = start_server("--manual-clock", "--login-timeout", 5, trust=False)
    ada, stranger = server.player("ada"), server.connect()
    stranger.call("ping"), server.host.call("ping")
    with server.database_locked():
        forge(ada, name="Grit")
        stranger.expect("server.stalled")
        server.host.send("admin.advance_clock", milliseconds=60_000)
        stranger.call("ping"), stranger.call("ping")  # so the server has had a turn to read that
    stranger.expect("server.resumed")
    server.advance(4_999)
    assert stranger.call("ping") == {}
    server.advance(1)
    assert stranger.wait_closed() == "login_timeout"


def test_a_stalled_server_still_stops_cleanly_and_claims_no_success(server):
    ada = server.player("ada")
    with server.database_locked():
        change = forge(ada, name="Grit")
        ada.expect("server.stalled")
        waiting = server.connect()
        waiting.send("account.login", token=ada.token)
        waiting.expect("server.stalled")
        server.process.send_signal(signal.SIGTERM)
        ada.expect("server.stopping")
        server.wait()
    ada.wait_closed()
    assert change not in [each.get("id") for each in ada.transcript]


def test_a_commit_that_can_never_succeed_stops_the_server(server):
    ada = server.player("ada")
    server.query("CREATE TRIGGER t BEFORE UPDATE ON accounts BEGIN SELECT raise(ABORT, 'no'); END")
    change = forge(ada, name="Grit")
    ada.wait_closed()
    server.wait(status=1)
    assert "storage_broken" in server.log
    assert change not in [each.get("id") for each in ada.transcript]


@pytest.mark.parametrize("restart", [False, True])
def test_a_key_sent_again_gives_the_first_result_and_does_nothing(server, restart):
    ada = server.player("ada")
    first = ada.result(forge(ada, name="Grit", key="k"))
    if restart:
        ada = server.restart(kill=True).rejoin(ada)
    assert ada.result(forge(ada, name="Grit", key="k")) == first
    assert count_golems(ada) == 4


def test_one_key_from_two_connections_at_once_acts_once(server):
    ada = server.player("ada")
    clients = [ada, server.rejoin(ada, seat=False), server.rejoin(ada, seat=False)]
    form = ada.call("golemist.get")["golems"][0]["form"]
    requests = [each.send("foundry.forge", form=form, name="Grit", key="k") for each in clients]
    results = [client.result(request) for client, request in zip(clients, requests)]
    assert results[0] == results[1] == results[2]
    assert count_golems(ada) == 4


def test_a_key_belongs_to_one_account_and_one_method(server):
    ada, bo = server.player("ada"), server.player("bo")
    assert ada.refusal("foundry.forge", form="no_such_form", name="Grit", key="k")
    for player in ada, bo:
        player.result(forge(player, name="Grit", key="k"))
        assert count_golems(player) == 4
    assert ada.refusal("foundry.scrap", golem=1, key="k") == "key_reused"


def test_a_client_may_vanish_while_its_request_waits_for_the_disk(server):
    ada, bo = server.player("ada"), server.player("bo")
    form = bo.call("golemist.get")["golems"][0]["form"]
    with server.database_locked():
        forge(ada, name="Grit")
        bo.send("foundry.forge", form=form, name="Flint", key="k")
        bo.expect("server.stalled")
        bo.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, bytes([1] + [0] * 7))
        bo.close()
    wait_until(lambda: server.host.call("admin.status")["players"] == 1)
    bo = server.rejoin(bo)
    bo.call("foundry.forge", form=form, name="Flint", key="k")
    assert count_golems(bo) == 4


def test_a_lock_that_outlasts_the_turn_clock_costs_nobody_a_turn(server):
    """The clock here is the real one, so the test waits until more than a turn has gone by."""
    ada, bo = server.player("ada"), server.player("bo")
    battle = fight(ada, bo, turn_seconds=TURN_SECONDS)
    entry = battle.wait_for_people()[0]
    player = battle.players[entry["owner"]]

    def uptime():
        return server.host.call("admin.status")["uptime_seconds"]

    with server.database_locked():
        order = player.send(
            "battle.end_turn", battle=battle.id, unit=entry["unit"], step=entry["step"]
        )
        player.expect("server.stalled")
        stalled_at = uptime()
        wait_until(lambda: uptime() > stalled_at + TURN_SECONDS, "a turn's time to pass")
        assert server.connect().call("ping") == {}
    player.result(order)
    assert player.transcript.index(RESUMED) < [m.get("id") for m in player.transcript].index(order)
    battle.wait_for_people()
    status = ada.call("battle.status", battle=battle.id)
    assert status["clocks"] and all(clock["remaining_ms"] > 0 for clock in status["clocks"])
    battle.wait_until(lambda seq=battle.state()["seq"]: battle.latest["seq"] >= seq)
    assert events_of(battle.updates, "timed_out") == []
