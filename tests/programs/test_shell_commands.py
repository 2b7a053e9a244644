"""The commands of the shell dungeon."""

import json
import os
import re

import pytest

from harness.programs import program
from harness.relay import Relay
from harness.shells import User
from harness.terminal import Terminal


@pytest.fixture
def user(tmp_path, server):
    return User(tmp_path, server.address)


@pytest.fixture
def solo(tmp_path):
    user = User(tmp_path)
    yield user
    user.stop_own_server()


def total_hp(status):
    return sum(golem["hp"] for golem in status["members"][0]["golems"])


def test_depth_is_the_distance_from_home(user):
    user.folder("a/b")
    for path, depth in [("a/b", 2), ("..", 1), ("-", 2), ("../../..", 1), ("~/a", 1), ("~", 0)]:
        user.play("cd", "--force", path)
        assert user.status()["depth"] == depth, path
    user.play("cd", "--force", "/")
    assert user.status()["depth"] == len(user.home.parts) - 1
    assert user.play("pwd") == "/\n"


def test_descend_needs_no_directory_and_makes_none(user):
    assert user.play("descend", "--force").endswith("~, 1 level down (depth 1)\n")
    user.play("descend", "--force")
    user.play("cd", "--force", "..")
    assert user.status()["depth"] == 1
    assert user.play("pwd") == f"{user.home}\n"
    assert list(user.home.iterdir()) == []


def test_a_move_goes_a_directory_at_a_time_and_no_path_leaves(tmp_path, server):
    with Relay(server.port) as relay:
        user = User(tmp_path, relay.address)
        user.play("cd", "--force", user.folder("secret/plans"))
        user.play("cd", "--force", user.folder("secret/diary"))
        user.play("ls")
    requests = [json.loads(line) for line in relay.sent.splitlines()]
    steps = [each["params"] for each in requests if each["method"] == "expedition.step"]
    assert [step["depth"] for step in steps] == [1, 2, 1, 2]
    assert steps[0]["place"] == steps[2]["place"]
    assert steps[1]["place"] != steps[3]["place"]
    for word in [b"secret", b"plans", b"diary", os.fsencode(tmp_path.name)]:
        assert word not in relay.sent and word.hex().encode() not in relay.sent


def test_two_computers_hash_one_directory_differently(tmp_path, server):
    with Relay(server.port) as relay:
        user = User(tmp_path, relay.address)
        for _ in range(2):
            user.play("descend", "--force")
            (user.data / "golemist" / "shell.json").unlink()
    assert len(set(re.findall(rb'"place":"(\w+)"', relay.sent))) == 2


def test_a_directory_keeps_its_hash_though_the_first_walk_ends_in_defeat(tmp_path, server):
    with Relay(server.port) as relay:
        user = User(tmp_path, relay.address)
        abyss = user.folder("/".join("d" * 60))
        assert "They fell" in user.play("cd", abyss)
        user.play("cd", "--force", "d")
    places = re.findall(rb'"place":"(\w+)"', relay.sent)
    assert places[0] == places[-1]


def test_a_victory_is_green_on_a_terminal(user):
    user.play("cd", "--force", user.folder("a/b/c"))
    environment = {**user.environment, "TERM": "xterm", "NO_COLOR": ""}
    with Terminal([program("golemist"), "battle"], environment) as terminal:
        terminal.wait_for("Victory")
        assert b"\x1b[32mVictory" in terminal.output


def test_a_fight_wears_the_party_and_home_heals_it(user):
    fresh = total_hp(user.status())
    user.play("cd", "--force", user.folder("a/b/c"))
    output = user.play("battle")
    assert "Victory" in output and "\x1b" not in output
    assert total_hp(user.status()) < fresh
    assert "depth 3" in user.play("status")
    assert "Potion" in user.play("use", "potion")
    user.play("cd", "--force")
    assert total_hp(user.status()) >= fresh


def test_a_defeat_ends_at_home_and_says_where_the_tombstone_is(user):
    user.play("cd", "--force", user.folder("a"))
    assert user.play("battle", "--quiet") == ""
    user.play("cd", "--force", user.folder("/".join("abcdefghijklmnopq")))
    assert "They fell in ~/a/b/c/" in user.play("battle", "--quiet")
    assert user.play("pwd") == f"{user.home}\n"
    assert "A tombstone at depth 17 holds" in user.play("todo")


@pytest.mark.parametrize("flag, word", [("--run", "run"), ("--bribe", "bribe"), (None, "fight")])
def test_the_approach_reaches_the_server(tmp_path, server, flag, word):
    with Relay(server.port) as relay:
        User(tmp_path, relay.address).play("descend", *filter(None, [flag]))
    assert f'"approach":"{word}"'.encode() in relay.sent


def test_the_shop_is_at_home(user):
    assert re.search(r"\* potion +\d+", user.play("buy"))
    assert "Bought" in user.play("buy", "potion", "--count", "2")
    assert "--golem" in user.complaint("buy", "armor")
    assert "no golem called" in user.complaint("buy", "armor", "--golem", "nobody")
    golem = user.status()["members"][0]["golems"][0]["name"]
    assert "Bought" in user.play("buy", "armor", "--golem", golem.lower())
    user.play("descend", "--force")
    assert "at home" in user.complaint("buy", "potion")


def test_mistakes_are_explained_and_move_nobody(user):
    (user.home / "file").touch()
    assert "No such file" in user.complaint("cd", "no\x1b[2Jwhere")
    assert "\x1b" not in user.complaint("cd", "no\x1b[2Jwhere")
    assert "Not a directory" in user.complaint("cd", "file")
    assert "only one of" in user.complaint("cd", "--run", "--bribe", status=2)
    assert "bash, zsh and fish" in user.complaint("shell-init", "csh", status=2)
    assert "no hook" in user.complaint("shell-init", "bash", "--hook", "cat", status=2)
    assert user.status()["depth"] == 0


def test_without_a_home_variable_the_xdg_folders_are_enough(user):
    del user.environment["HOME"]
    assert user.status()["depth"] == 0


def test_the_party_can_leave_a_directory_that_is_gone(user):
    folder = user.folder("a/b")
    user.play("cd", "--force", folder)
    folder.rmdir()
    user.play("cd", "--force", "a")
    assert user.play("pwd") == f"{folder.parent}\n"


def test_it_never_takes_the_seat(user, server):
    user.play("status")
    logins = json.loads((user.data / "golemist" / "logins.json").read_text())
    (arena,) = logins["arenas"].values()
    player = server.connect()
    player.login(token=arena["logins"]["rook"])
    player.call("room.create", mode="campaign")
    player.call("room.ready")
    battle = player.expect("battle.started")["battle"]

    assert "Victory" not in user.play("cd", user.folder("a/b/c/d/e/f/g/h"))
    assert player.take("session.superseded") == []
    assert player.call("battle.state", battle=battle)["result"] is None


def test_many_shells_at_once_start_one_server_and_make_one_golemist(solo):
    folders = [solo.folder(f"a/{number}") for number in range(6)]
    for process in [solo.start([program("golemist"), "cd", "--force", each]) for each in folders]:
        solo.finish(process)
    status = solo.status()
    assert (status["name"], status["depth"]) == ("rook", 2)
    assert solo.play("pwd") in [f"{each}\n" for each in folders]
    server = json.loads(solo.endpoint_file.read_text())["pid"]
    assert os.readlink(f"/proc/{server}/cwd") == "/"

    solo.stop_own_server()
    assert solo.status()["depth"] == 2
