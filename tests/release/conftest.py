"""A clean Debian root, and containers that buildah runs without a daemon."""

import contextlib
import glob
import os
import signal
import subprocess
from pathlib import Path

import pytest

from harness.network import Computer, is_listening, running
from harness.programs import ROOT, wait_until
from harness.server import Server


class Buildah:
    def __init__(self, folder):
        self.command = ["env", "BUILDAH_ISOLATION=chroot", "buildah", "--storage-driver", "vfs"]
        self.command += ["--root", folder / "images", "--runroot", folder / "run"]

    def __call__(self, *arguments):
        done = subprocess.run([*self.command, *arguments], cwd=ROOT, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-4000:] + done.stderr[-4000:]
        return done.stdout.strip()

    @contextlib.contextmanager
    def container(self, image, *options):
        name = self("from", *options, image)
        yield name
        self("rm", name)


def descendants(pid):
    """The process, its last child, the last child of that, and so on."""
    children = [
        child
        for task in Path(f"/proc/{pid}/task").iterdir()
        for child in (task / "children").read_text().split()
    ]
    return [pid, *(descendants(int(children[-1])) if children else [])]


class ContainedServer(Server):
    @property
    def pid(self):
        """The server's own process, which is the last of those that buildah started."""
        return descendants(self.process.pid)[-1]


@pytest.fixture(scope="session")
def buildah(tmp_path_factory):
    """Has the image localhost/debian, made from this machine's own package sources."""
    folder = tmp_path_factory.mktemp("buildah")
    root = folder / "base.tar"
    sources = glob.glob("/etc/apt/sources.list.d/debian.sources")
    subprocess.run(
        ["mmdebstrap", "-q", "--variant=minbase", "bookworm", root, *sources], check=True
    )
    tool = Buildah(folder)
    with tool.container("scratch") as base:
        tool("add", base, root, "/")
        tool("commit", base, "localhost/debian")
    yield tool
    tool("rmi", "--all", "--force")


@pytest.fixture
def run_server_in(buildah, tmp_path):
    """Starts a server with `buildah run ARGUMENTS`, whose data folder is `data` out here."""
    with contextlib.ExitStack() as servers:

        def start(data, *arguments):
            command = [*buildah.command, "run", *arguments]
            server = ContainedServer(tmp_path / "server", data=data, command=command)
            servers.callback(server.close)
            return server.start()

        yield start


@pytest.fixture
def ssh_guest(buildah, tmp_path):
    """Starts an sshd with `buildah run ARGUMENTS`, on its own network, and visits it as ada."""
    subprocess.run(["ssh-keygen", "-q", "-N", "", "-f", tmp_path / "key"], check=True)
    ssh = ["ssh", "-T", "-F", "none", "-i", tmp_path / "key", "-oIdentitiesOnly=yes"]
    ssh += ["-oBatchMode=yes", "-oStrictHostKeyChecking=no", "-oUserKnownHostsFile=/dev/null"]

    def visit(*arguments):
        with computer.seat(), running(*buildah.command, "run", *arguments) as container:
            wait_until(lambda: is_listening(("127.0.0.1", 22)), "sshd to listen")
            done = subprocess.run(
                [*ssh, "play@127.0.0.1"], input="ada\n", capture_output=True, text=True, timeout=60
            )
            sshd = next(
                pid
                for pid in descendants(container.pid)
                if Path(f"/proc/{pid}/comm").read_text() == "sshd\n"
            )
            os.kill(sshd, signal.SIGTERM)
            container.wait()
        return done

    with contextlib.closing(Computer(tmp_path / "computer", "127.0.0.1")) as computer:
        yield visit


@pytest.fixture(scope="session")
def conda_program():
    """Installs a program that Debian lacks from conda-forge, and gives its path."""

    def install(name, package=None):
        prefix = ROOT / "build" / "tools" / (package or name)
        if not (prefix / "bin" / name).exists():
            create = [
                "micromamba",
                "create",
                "-q",
                "-y",
                "-p",
                prefix,
                "-c",
                "conda-forge",
                prefix.name,
            ]
            subprocess.run(create, check=True)
        return prefix / "bin" / name

    return install
