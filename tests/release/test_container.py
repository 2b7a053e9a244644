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
from harness.web import assert_serves_the_page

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
        assert_serves_the_page(server)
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


def settle_compose(conda_program, *options, **variables):
    command = [conda_program("docker-compose"), "-f", ROOT / "deploy/compose.yaml", *options]
    command += ["--env-file", "/dev/null", "config", "--format", "json"]
    return json.loads(subprocess.check_output(command, env=variables))["services"]


def test_compose_runs_the_arena_alone_until_a_profile_is_named(conda_program):
    services = settle_compose(conda_program)
    assert list(services) == ["arena"]
    assert services["arena"]["read_only"] is True
    assert services["arena"]["build"]["context"] == str(ROOT)
    assert not services["arena"]["environment"]["GOLEMIST_WEB_PROXY"]
    assert not services["arena"]["environment"]["GOLEMIST_PUBLIC_URL"]


def test_a_domain_is_all_that_the_https_profile_needs(conda_program):
    services = settle_compose(conda_program, "--profile", "https", GOLEMIST_DOMAIN="a.example.org")
    settings, caddy = services["arena"]["environment"], services["caddy"]
    assert settings["GOLEMIST_PUBLIC_URL"] == "https://a.example.org/"
    assert settings["GOLEMIST_PUBLIC_ADDRESS"] == caddy["environment"]["GOLEMIST_DOMAIN"]
    assert settings["GOLEMIST_WEB_PROXY"] == caddy["networks"]["default"]["ipv6_address"]
    assert Path(caddy["volumes"][0]["source"]).is_file()


def test_the_ssh_profiles_image_lets_a_guest_into_the_arenas(
    buildah, image, conda_program, volume, run_server_in, ssh_guest, tmp_path
):
    services = settle_compose(conda_program, "--profile", "ssh")
    target = ["--target", services["ssh"]["build"]["target"], "-t", f"{IMAGE}-ssh"]
    buildah("bud", "--build-arg", "BASE=localhost/debian", *target, "-f", "deploy/Dockerfile")
    settings = json.loads(buildah("inspect", "--type", "image", f"{IMAGE}-ssh"))["OCIv1"]["config"]
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared").chmod(0o1777)

    def share(service):
        (mount,) = (each for each in services[service]["volumes"] if each["source"] == "ssh-socket")
        return "-v", f"{tmp_path}/shared:{mount['target']}"

    socket = services["arena"]["environment"]["GOLEMIST_PROXY_SOCKET"]
    with buildah.container(IMAGE) as arena, buildah.container(f"{IMAGE}-ssh") as door:
        options = "-v", f"{volume}:/data", "-e", f"GOLEMIST_PROXY_SOCKET={socket}", *share("arena")
        server = run_server_in(volume, *options, arena, "--", *image["Entrypoint"], "--public")
        assert "ada at" in ssh_guest(*share("ssh"), door, "--", *settings["Entrypoint"]).stdout
        assert server.query("SELECT name FROM accounts") == [("ada",)]
        server.stop()
