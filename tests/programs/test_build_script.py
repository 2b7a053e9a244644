"""What deploy/play.sh shows while it builds, with a stand-in for cmake."""

import os

import pytest

from harness.programs import ROOT
from harness.terminal import Terminal


@pytest.mark.parametrize("progress", ["[ 42%]", "[7/300]"])
@pytest.mark.parametrize("status", [0, 1])
def test_a_build_shows_how_far_it_is_and_still_says_if_it_failed(tmp_path, progress, status):
    cmake = tmp_path / "cmake"
    cmake.write_text(
        f'#!/bin/sh\n[ "$1" = --build ] || exit 0\necho "{progress} Linking"\nexit {status}\n'
    )
    cmake.chmod(0o755)
    script = 'source "$0"; build "$1"; echo "status $?"; read -r'
    command = ["bash", "-c", script, str(ROOT / "deploy/setup.sh"), str(tmp_path / "build")]
    with Terminal(command, {"PATH": f"{tmp_path}:{os.environ['PATH']}"}) as terminal:
        screen = terminal.wait_for(f"status {status}")
        assert f"\r{progress.strip('[ ]')} ".encode() in terminal.output
        assert ("The build failed" in screen) == (status != 0)
    assert (tmp_path / "build/build.log").read_text() == f"{progress} Linking\n"
