"""The .deb files, installed in a clean Debian root."""

import re
import subprocess
from pathlib import Path

import pytest

from harness.programs import ROOT, program
from harness.web import assert_serves_the_page

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture
def debian(buildah, tmp_path):
    """A container with all three packages installed."""
    build = Path(program("golemistd")).parents[1]
    subprocess.run(["cpack", "-B", tmp_path / "packages"], cwd=build, check=True)
    with buildah.container("localhost/debian") as name:
        install = "apt-get update -qq; apt-get install -y -qq --no-install-recommends /debs/*.deb"
        buildah("run", "-v", f"{tmp_path}/packages:/debs", name, "--", "sh", "-ec", install)
        yield name


def test_the_packages_serve_a_battle_and_leave_its_rewards_when_purged(
    buildah, debian, run_server_in
):
    root = Path(buildah("mount", debian))
    unit = (root / "lib/systemd/system/golemistd.service").read_text()
    assert unit == (ROOT / "deploy/debian/golemistd.service").read_text()
    user, command = (re.search(f"^{key}=(.*)", unit, re.M)[1] for key in ("User", "ExecStart"))

    data = root / "var/lib/golemist"
    server = run_server_in(data, "--user", user, debian, "--", *command.split())
    assert_serves_the_page(server)
    buildah("run", debian, "--", "golemist-bot", server.address, "--name", "ada")
    assert server.query("SELECT name FROM accounts") == [("ada",)]
    server.stop()

    for name in ("golemist", "golemistd", "golemist-bot"):
        assert (root / f"usr/share/man/man6/{name}.6.gz").exists()
        assert (root / f"usr/share/bash-completion/completions/{name}").exists()
    assert buildah("run", debian, "--", "golemist", "--version").startswith("golemist ")

    buildah(
        "run", debian, "--", "apt-get", "purge", "-y", "golemist", "golemist-server", "golemist-ssh"
    )
    assert not (root / "usr/bin/golemistd").exists()
    assert (data / "golemist.db").exists()


def test_ssh_lets_no_guest_in_until_it_is_enabled(buildah, debian, run_server_in, ssh_guest):
    root = Path(buildah("mount", debian))
    addition = (root / "lib/systemd/system/golemistd.service.d/ssh-guests.conf").read_text()
    variable = re.search("^Environment=(.*)", addition, re.M)[1]
    command = "golemistd", "--data", "/var/lib/golemist", "--public"
    options = "--user", "golemist", "-e", variable
    server = run_server_in(root / "var/lib/golemist", *options, debian, "--", *command)
    sshd = debian, "--", "sh", "-ec", "mkdir -p /run/sshd; exec /usr/sbin/sshd -D -e"
    assert "Permission denied" in ssh_guest(*sshd).stderr

    def settings_of_root():
        show = "mkdir -p /run/sshd; sshd -T -C user=root"
        return buildah("run", debian, "--", "sh", "-ec", show)

    before = settings_of_root()
    enable = re.search(r"sudo (ln .*)", (root / "etc/golemist/ssh/play.conf").read_text())[1]
    buildah("run", debian, "--", *enable.split())
    assert "ada at" in ssh_guest(*sshd).stdout
    assert settings_of_root() == before
    server.stop()

    buildah("run", debian, "--", "apt-get", "purge", "-y", "golemist-ssh")
    assert "Permission denied" in ssh_guest(*sshd).stderr
