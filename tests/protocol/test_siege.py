"""An honest battle goes on while a thousand connections misbehave. Run with -s for the figures."""

import contextlib
import json
import multiprocessing
import resource
import select
import socket
import statistics
import time

from harness.battles import fight
from harness.programs import PATIENCE_SECONDS, wait_until

PESTS = 1000
PING = b'{"jsonrpc":"2.0","id":1,"method":"ping"}\n'
BULKY = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping", "params": [0] * 20000}).encode()

# What each kind sends, again and again. None of them ever reads.
DRIBBLE, FLOOD, BULK = b" ", PING * 200, BULKY + b"\n"
DOWNLOADS = b'{"jsonrpc":"2.0","id":1,"method":"content.get"}\n' * 4


def besiege(server, has_begun, is_over):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    pests = []
    for number in range(PESTS):
        pest = server.dial(source=f"127.0.1.{1 + number % 10}")
        pest.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32 * 1024)
        pest.setblocking(False)
        pests.append([pest, (DRIBBLE, FLOOD, BULK, DOWNLOADS)[number % 4], b""])
    while not is_over.wait(0.05):
        for entry in pests:
            pest, habit, unsent = entry
            with contextlib.suppress(BlockingIOError, ConnectionError):
                entry[2] = (unsent or habit)[pest.send(unsent or habit) :]
        has_begun.set()


def time_replies(player, battle):
    """Plays to the end, and returns the milliseconds that each battle.options took."""
    times = []
    while entries := battle.wait_for_people():
        player.call("ping")  # so that what comes next is the reply
        began = time.perf_counter()
        request = player.send("battle.options", battle=battle.id, unit=entries[0]["unit"])
        select.select([player.socket], [], [], PATIENCE_SECONDS)
        times.append(1000 * (time.perf_counter() - began))
        player.result(request)
        battle.play_one()
    return times


def test_an_honest_battle_is_played_out_during_a_siege(start_server):
    server = start_server(trust=False)
    ada = server.player("ada")
    processes = multiprocessing.get_context("fork")
    has_begun, is_over = processes.Event(), processes.Event()
    besieger = processes.Process(target=besiege, args=(server, has_begun, is_over))
    besieger.start()
    try:
        assert has_begun.wait(PATIENCE_SECONDS)
        wait_until(lambda: server.host.call("admin.status")["connections"] > PESTS / 2)
        times = time_replies(ada, fight(ada))
        assert server.player("bo").call("golemist.get")["name"] == "bo"
    finally:
        is_over.set()
        besieger.join()
    assert besieger.exitcode == 0
    print(f"{len(times)} replies: median {statistics.median(times):.0f}, worst {max(times):.0f} ms")
    wait_until(lambda: server.host.call("admin.status")["connections"] == 3, "the pests to go")
