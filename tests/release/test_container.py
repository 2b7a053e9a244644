"""The image from deploy/Dockerfile, with nothing to write on but its volume."""

import json
import os
import signal
import stat
import subprocess
from pathlib import Path

import pytest

from harness.battles import Battle, fight
from harness.programs import ROOT, run

IMAGE = "localhost/golemist"

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture(scope="module")
def image(buildah):
    base = "BASE=localhost/debian"
    buildah("bud", "--format=docker", "--build-arg", base, "-t", IMAGE, "-f", "deploy/Dockerfile")
    return json.loads(buildah("inspect", "--type", "image", IMAGE))["Docker"]["config"]


@pytest.fixture
def volume(tmp_path):
    """With the mode that a new volume takes from the image."""
    (tmp_path / "volume").mkdir()
    (tmp_path / "volume").chmod(0o1777)
    return tmp_path / "volume"


def test_the_image_is_the_server_alone_under_its_own_user(buildah, image):
    assert image["User"] == "4653:4653"
    assert list(image["Volumes"]) == ["/data"]
    with buildah.container(IMAGE) as name:
        assert buildah("run", name, "--", "ls", "/usr/local/bin") == "golemistd"
        assert stat.S_IMODE(Path(buildah("mount", name), "data").stat().st_mode) == 0o1777
        assert buildah("run", name, "--", "sh", "-c", "command -v gcc || true") == ""


@pytest.mark.parametrize("user", [[], ["--user", "23456:23456"]], ids=["default", "any_user"])
def test_a_battle_goes_on_in_a_new_container(buildah, image, volume, run_server_in, user, tmp_path):
    def inside(name):
        # buildah has no read-only root, so the one other place that the user could write is closed.
        return [*user, "-v", f"{volume}:/data", "-v", f"{tmp_path}:/tmp:ro", name, "--"]

    health_check = image["Healthcheck"]["Test"][1:]
    with buildah.container(IMAGE) as first:
        server = run_server_in(volume, *inside(first), *image["Entrypoint"])
        buildah("run", *inside(first), *health_check)
        bot = run("golemist-bot", server.address, "--tls", "on", "--battles", 2, home=tmp_path)
        assert bot.returncode == 0, bot.stderr

        ada, bo = server.player("ada"), server.player("bo")
        battle = fight(ada, bo)
        for _ in range(5):
            battle.play_one()
        os.kill(server.pid, signal.SIGTERM)
        ada.expect("server.stopping")
        ada.hang_up()
        bo.hang_up()
        server.wait()
        assert subprocess.run([*buildah.command, "run", *inside(first), *health_check]).returncode

    with buildah.container(IMAGE) as second:
        server = run_server_in(volume, *inside(second), *image["Entrypoint"])
        ada, bo = server.rejoin(ada), server.rejoin(bo)
        resumed = Battle(ada.expect("battle.started"), ada, bo)
        assert resumed.id == battle.id and resumed.start["seq"] >= battle.latest["seq"]
        assert len(resumed.auto_out()["rewards"]) == 2
        server.stop()


def test_compose_accepts_its_file(conda_program):
    command = [conda_program("docker-compose"), "-f", ROOT / "deploy/compose.yaml", "config"]
    settled = json.loads(subprocess.check_output([*command, "--format", "json"]))
    assert settled["services"]["arena"]["read_only"] is True
    assert settled["services"]["arena"]["build"]["context"] == str(ROOT)
