"""The completion scripts, in the real shells, and the installed programs."""

import gzip
import os
import shlex
import subprocess
from pathlib import Path

import pytest

from harness.programs import ROOT, environment, program
from harness.terminal import TAB, Terminal, player_environment

BUILD = Path(program("golemistd")).parents[1]


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("prefix")
    subprocess.run(
        ["cmake", "--install", BUILD, "--prefix", folder], check=True, capture_output=True
    )
    return folder


def shell_command(shell, share):
    """A shell with only our completions loaded."""
    if shell == "bash":
        return ["bash", "--rcfile", share / "bash-completion/completions/golemistd", "-i"]
    if shell == "fish":
        folder = shlex.quote(str(share / "fish/vendor_completions.d"))
        return ["fish", "--no-config", "-C", f"set fish_complete_path {folder}"]
    return ["zsh", "-d", "-i"]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_tab_completes_commands_and_their_flags(shell, prefix, tmp_path):
    share = prefix / "share"
    (tmp_path / ".zshrc").write_text(
        f"fpath+=({share}/zsh/vendor-completions); autoload compinit; compinit -u -D\n"
    )
    variables = player_environment(tmp_path, PATH=f"{prefix}/bin:{os.environ['PATH']}")
    with Terminal(shell_command(shell, share), variables, columns=200) as terminal:
        terminal.wait_until(str.strip, "the prompt")
        terminal.send(f"golemistd simu{TAB}--enemy-po{TAB}")
        terminal.wait_for("golemistd simulate --enemy-policy")


def test_the_installed_server_needs_nothing_of_the_checkout(prefix, tmp_path):
    installed = prefix / "bin/golemistd"
    command = [installed, "simulate", "--stage", "clay_yard", "--policy=simple", "--battles=1"]
    subprocess.run(command, cwd=tmp_path, env=environment(tmp_path), check=True)
    for name in ("golemistd", "golemist", "golemist-bot"):
        for folder in ("common/data", "schema"):
            assert bytes(ROOT / folder) not in (prefix / "bin" / name).read_bytes()


def test_the_manual_page_has_the_flags_of_every_command(prefix):
    page = gzip.decompress((prefix / "share/man/man6/golemistd.6.gz").read_bytes()).decode()
    for flag in ("--join-password", "--enemy-policy", "--minutes"):
        assert flag in page.replace("\\-", "-")
