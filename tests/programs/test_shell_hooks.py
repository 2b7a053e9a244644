"""The shell dungeon in real shells, which must never suffer for it."""

import os
import signal

import pytest

from harness.shells import SHELLS, User

pytestmark = pytest.mark.parametrize("shell", SHELLS)

LAST_STATUS = {"bash": "$?", "zsh": "$?", "fish": "$status"}


@pytest.fixture
def user(tmp_path, server):
    return User(tmp_path, server.address)


def follows(user, shell, script, folder, **variables):
    output, _ = user.shell(shell, script, **variables)
    assert user.play("pwd") == f"{folder}\n"
    return output


def test_cd_leads_the_party(user, shell):
    deep = user.folder("a/b/c")
    (user.home / "link").symlink_to(deep)
    assert follows(user, shell, "cd a/b/c; cd ..", deep.parent) == ""
    assert user.status()["depth"] == 2
    follows(user, shell, "cd a; cd b; cd - >/dev/null", user.home / "a")
    follows(user, shell, "cd link", deep)
    follows(user, shell, "cd a; pushd b >/dev/null; popd >/dev/null", user.home / "a")
    follows(user, shell, "cd a; cd ~", user.home)
    assert user.status()["depth"] == 0


@pytest.mark.parametrize(
    "name",
    ["two  words", 'it\'s "so"', "new\nline\n", "--force", os.fsdecode(b"bad\xff\xfe"), "*"]
    + ["$(touch ran)`touch ran`(touch ran);touch ran"],
    ids=["spaces", "quotes", "newlines", "flag", "not-utf-8", "glob", "code"],
)
def test_any_name_works_and_none_is_run(user, shell, name):
    folder = user.folder(name)
    follows(user, shell, 'cd "./$NAME"; golemist_prompt', folder, NAME=name)
    assert [path.name for path in user.home.rglob("*")] == [name]


def test_a_failed_cd_is_the_shells_own(user, shell):
    script = f"cd nowhere; echo {LAST_STATUS[shell]}"
    plain, _ = user.finish(user.start([*SHELLS[shell][0], script]))
    output, errors = user.shell(shell, script)
    assert output == plain != "0\n"
    assert "nowhere" in errors
    assert user.status()["depth"] == 0


def test_cd_works_in_silence_when_the_server_is_gone(user, shell, server):
    folder = user.folder("a")
    server.stop()
    assert user.shell(shell, f"cd a; echo {LAST_STATUS[shell]}; pwd") == (f"0\n{folder}\n", "")


def test_a_frozen_server_delays_one_cd_and_not_each(user, shell, server):
    user.folder("a/b")
    server.process.send_signal(signal.SIGSTOP)
    try:
        # Were each of these to wait, they would outlast the harness's patience.
        script = "cd a; cd b; cd ~; " * 30 + "echo done"
        output, errors = user.shell(shell, script, GOLEMIST_PATIENCE="1")
    finally:
        server.process.send_signal(signal.SIGCONT)
    assert (output, errors) == ("done\n", "")


def test_a_substitution_does_not_play(user, shell):
    folder = user.folder("a")
    script = "echo (cd a; pwd)" if shell == "fish" else 'echo "$(cd a; pwd)"'
    assert user.shell(shell, script) == (f"{folder}\n", "")
    assert user.status()["depth"] == 0


def test_loading_twice_is_harmless(user, shell):
    again = SHELLS[shell][1].format("--force --hook ls")
    follows(user, shell, f"{again}\n{again}\ncd a; ls", user.folder("a"))


def test_the_prompt_shows_the_depth_and_keeps_the_status(user, shell):
    user.play("cd", "--force", user.folder("a/b"))
    output, _ = user.shell(shell, f"false; golemist_prompt; echo {LAST_STATUS[shell]}")
    assert output == "[d2 100hp] 1\n"
    user.play("cd")
    assert user.shell(shell, "golemist_prompt") == ("", "")


def test_other_commands_play_only_when_asked_and_do_what_they_did(user, shell):
    user.folder("a")
    status = LAST_STATUS[shell]
    script = f"cd a; mkdir x; touch y z; rm z; ls; rm nothing; echo {status}; rm -r x y"
    plain, _ = user.finish(user.start([*SHELLS[shell][0], script]))
    assert plain == "x\ny\n1\n"

    assert user.shell(shell, script)[0] == plain
    assert user.play("todo").endswith("depth 0.\n")
    assert user.shell(shell, script, flags="--hook ls,mkdir --hook touch,rm")[0] == plain
    assert user.play("todo").endswith("depth 1.\n")


def test_a_function_of_the_users_is_kept(user, shell):
    mine = "function ls; echo mine; end" if shell == "fish" else "ls() { echo mine; }"
    assert user.shell(shell, "ls", flags="--hook ls", before=mine)[0] == "mine\n"
