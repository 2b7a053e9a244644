"""The README's two commands, on a Debian that has nothing but its base."""

import os
import resource
import shutil
import subprocess
from pathlib import Path

import pytest

from harness.playing import stop_own_server
from harness.programs import ROOT
from harness.web import assert_serves_the_page

pytestmark = pytest.mark.timeout(3600)


@pytest.fixture
def debian(buildah):
    """A container with a fresh checkout in /game."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    # buildah would allow 1,024 open files, which is far fewer than any Debian does.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    with buildah.container("localhost/debian", "--ulimit", f"nofile=1024:{most}") as name:
        game = Path(buildah("mount", name), "game")
        for file in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")[:-1]:
            (game / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / file, game / file)
        yield name


def test_one_command_installs_builds_and_plays(buildah, debian, run_server_in):
    play = "echo Play solo | /game/deploy/play.sh --plain --name ada"
    assert "The Clay Yard" in buildah("run", debian, "--", "sh", "-c", play)
    root = Path(buildah("mount", debian))
    stop_own_server(root / "root")

    server = run_server_in(
        root / "data", debian, "--", "/game/build/bin/golemistd", "--data", "/data"
    )
    assert_serves_the_page(server)
    server.stop()


def test_one_command_installs_builds_and_tests(buildah, debian):
    # Where this machine's npm needs another authority to reach its registry, so does the root's.
    trusted = os.environ.get("NODE_EXTRA_CA_CERTS")
    options = (
        ["-v", f"{trusted}:/ca.pem:ro", "-e", "NODE_EXTRA_CA_CERTS=/ca.pem"] if trusted else []
    )
    said = buildah("run", *options, debian, "--", "/game/tests/run.sh")
    assert "100% tests passed" in said and " passed in " in said
