"""golemist-bot, and the bot in the manual, against a real server."""

import re
import socket

import pytest

from harness.bots import Bot, assert_plays_a_battle, bot_in_the_manual
from harness.programs import run, wait_until
from harness.relay import Relay

BATTLE_LINE = re.compile(r"(won|lost|drew) battle (\d+) \(.+\) in \d+ rounds?")


def play(server, *flags, status=0):
    with Bot(server, *flags) as bot:
        return bot.wait(status), bot.errors


def battles_in(lines):
    return [int(BATTLE_LINE.fullmatch(line)[2]) for line in lines]


@pytest.mark.parametrize("policy", ["random", "simple", "tactical"])
def test_plays_one_battle_in_its_own_room(server, policy):
    lines, errors = play(server, "--policy", policy)
    (battle,) = battles_in(lines)
    result = server.player("onlooker").call("battle.state", battle=battle)["result"]
    assert lines[0].startswith({0: "won", 1: "lost", None: "drew"}[result["winner"]])
    assert errors == ""


def test_plays_as_many_battles_as_asked(server):
    lines, _ = play(server, "--battles=3")
    assert len(set(battles_in(lines))) == 3


def test_a_named_bot_comes_back_to_its_account(server):
    first, _ = play(server, "--name", "rook")
    second, _ = play(server, "--name", "Rook")
    onlooker = server.player("onlooker")
    states = [onlooker.call("battle.state", battle=each) for each in battles_in(first + second)]
    assert [state["players"][0]["name"] for state in states] == ["rook", "rook"]


def test_a_taken_name_needs_its_password(server):
    server.player("rook", password="castle on the king side")
    _, errors = play(server, "--name", "rook", status=1)
    assert "--password" in errors
    play(server, "--name", "rook", "--password", "a wrong guess", status=1)
    play(server, "--name", "rook", "--password", "castle on the king side")


def test_a_private_arena_needs_its_password(start_server):
    server = start_server("--join-password", "open sesame")
    play(server, status=1)
    play(server, "--join-password", "open sesame", "--tls", "on")


def open_room(server, **options):
    host = server.player("host")
    return host, host.call("room.create", **options)["room"]


def start_with_a_bot(host):
    host.expect("room.updated", lambda room: any(each["ready"] for each in room["players"]))
    host.call("room.ready")
    return host.expect("battle.started")["battle"]


@pytest.mark.parametrize("pace", ["rounds", "sides", "gauge"])
def test_joins_a_room_plays_beside_its_host_and_leaves(server, pace):
    host, room = open_room(server, mode="campaign", pace=pace)
    with Bot(server, "--room", room) as bot:
        battle = start_with_a_bot(host)
        host.call("battle.auto", battle=battle)
        assert battles_in(bot.wait()) == [battle]
    assert [each["name"] for each in host.call("room.get")["players"]] == ["host"]


def test_two_bots_fight_each_other_after_choosing_tiles(server):
    host, room = open_room(server, mode="versus", placement=True)
    with Bot(server, "--room", room, "--policy", "random") as first:
        host.expect("room.updated", lambda view: len(view["players"]) == 2)
        host.call("room.leave")
        with Bot(server, "--room", room) as second:
            assert battles_in(first.wait()) == battles_in(second.wait())


def test_goes_on_with_its_battle_after_the_server_is_killed(server):
    host, room = open_room(server, mode="versus", turn_seconds=0)
    with Bot(server, "--room", room) as bot:
        battle = start_with_a_bot(host)
        server.restart(kill=True, same_port=True)
        host = server.rejoin(host)
        wait_until(
            lambda: all(
                each["connected"] for each in host.call("battle.status", battle=battle)["players"]
            )
        )
        host.call("battle.auto", battle=battle)
        assert battles_in(bot.wait()) == [battle]
        assert "reconnecting" in bot.errors


@pytest.mark.parametrize("method", ["account.create", "room.create", "room.ready", "battle.act"])
def test_a_lost_reply_costs_nothing(server, method):
    with Relay(server.port) as relay:
        relay.lose_reply_to(method.encode())
        with Bot(server, address=relay.address) as bot:
            assert len(battles_in(bot.wait())) == 1
        assert relay.connections == 2
    assert server.query("SELECT count(*) FROM accounts") == [(1,)]


def test_plays_within_the_rate_limits_of_a_stranger(start_server):
    lines, errors = play(start_server(trust=False), "--battles", 2)
    assert (len(battles_in(lines)), errors) == (2, "")


def test_an_unknown_room_is_a_failure(server):
    _, errors = play(server, "--room", 999, status=1)
    assert "room" in errors


def test_an_arena_that_does_not_answer_is_a_failure(tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        finished = run("golemist-bot", f"127.0.0.1:{closed.getsockname()[1]}", home=tmp_path)
    assert (finished.returncode, finished.stdout) == (1, "")
    assert finished.stderr.startswith("golemist-bot: ")


@pytest.mark.parametrize(
    "flags, complaint",
    [
        (["--policy", "tactcal"], "tactical"),
        (["--battles", "0"], "--battles"),
        (["--ranked", "--room", "1"], "only one of"),
        (["--tournament", "1", "--battles", "2"], "--battles"),
    ],
)
def test_wrong_usage_is_explained(server, flags, complaint):
    _, errors = play(server, *flags, status=2)
    assert complaint in errors


def test_the_bot_in_the_manual_plays_a_battle(server):
    assert_plays_a_battle(bot_in_the_manual(), server)
