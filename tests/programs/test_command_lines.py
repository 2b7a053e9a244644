"""What all three programs do alike."""

import os

import pytest

from harness.programs import run
from harness.surface import PROGRAMS


@pytest.mark.parametrize("name", PROGRAMS)
def test_help_and_version_answer_and_a_slip_is_named(name, tmp_path):
    assert run(name, "--help", home=tmp_path).stdout.startswith(f"Usage: {name} ")
    assert run(name, "--version", home=tmp_path).stdout.startswith(f"{name} ")
    for slip, hint in [("--verison", "did you mean '--version'"), ("--help=1", "takes no value")]:
        finished = run(name, slip, home=tmp_path)
        assert (finished.returncode, finished.stdout) == (2, "") and hint in finished.stderr


def test_a_program_may_be_started_with_its_standard_streams_closed(server, tmp_path):
    closed = {"home": tmp_path, "preexec_fn": lambda: os.closerange(0, 3)}
    assert run("golemist-bot", server.address, **closed).returncode == 0
    assert run("golemist", "join", server.address, "--plain", **closed).returncode == 0
