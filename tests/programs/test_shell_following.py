"""The party follows however the shell moves, and no folder's name commands the terminal."""

import pytest

from harness.shells import SHELLS, User
from harness.terminal import Terminal


@pytest.fixture
def user(tmp_path, server):
    return User(tmp_path, server.address)


@pytest.mark.parametrize("mine", ["'echo mine $?'", "('echo mine $?' :)", "'echo mine $?;'"])
def test_bash_follows_every_change_of_directory_and_keeps_the_users_prompt(user, mine):
    user.folder("a/b/c/d")
    load = SHELLS["bash"][1].format("--force")
    environment = {**user.environment, "PS1": "[\\#]", "TERM": "dumb"}
    with Terminal(["bash", "--norc"], environment, columns=200, rows=50) as bash:
        steps = [
            (f"cd; set -u; shopt -s autocd; PROMPT_COMMAND={mine}; {load}; {load}", ""),
            ("builtin cd a", "a"),
            ('z() { \\builtin cd -- "$@"; }; z b', "a/b"),  # as zoxide does
            ("builtin pushd c", "a/b/c"),
            ("./d", "a/b/c/d"),
            ("command cd ..; (exit 7)", "a/b/c"),
        ]
        for number, (command, folder) in enumerate(steps, start=2):
            bash.send(f"{command}\n")
            bash.wait_for(f"[{number}]")
            assert user.play("pwd") == f"{user.home / folder}\n", command
        assert "mine 7" in bash.text()


def test_no_command_passes_on_a_control_code_from_a_folders_name(user):
    folder = user.folder("a\x1b]0;owned\x07b\u009b2J\u202e")
    outputs = [user.play("cd", "--force", folder)]
    outputs += [user.play(*c.split()) for c in ["pwd", "status", "status --json", "todo", "ls"]]
    assert all("owned" in output for output in outputs[:4])
    assert not set("".join(outputs)) & set("\x1b\x07\u009b\u202e")
    assert user.play("pwd", "--raw") == f"{folder}\n"
