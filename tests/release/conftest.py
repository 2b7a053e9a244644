"""A clean Debian root, and containers that buildah runs without a daemon."""

import contextlib
import glob
import subprocess
from pathlib import Path

import pytest

from harness.programs import ROOT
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
    def container(self, image):
        name = self("from", image)
        yield name
        self("rm", name)


class ContainedServer(Server):
    @property
    def pid(self):
        """The server's own process, which is the last of those that buildah started."""
        pid = self.process.pid
        while children := [
            child
            for task in Path(f"/proc/{pid}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]:
            pid = int(children[-1])
        return pid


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
    with contextlib.ExitStack() as running:

        def start(data, *arguments):
            command = [*buildah.command, "run", *arguments]
            server = ContainedServer(tmp_path / "server", data=data, command=command)
            running.callback(server.close)
            return server.start()

        yield start


@pytest.fixture(scope="session")
def conda_program():
    """Installs a program that Debian lacks from conda-forge, and gives its path."""

    def install(name):
        prefix = ROOT / "build" / "tools" / name
        if not (prefix / "bin" / name).exists():
            create = ["micromamba", "create", "-q", "-y", "-p", prefix, "-c", "conda-forge", name]
            subprocess.run(create, check=True)
        return prefix / "bin" / name

    return install
