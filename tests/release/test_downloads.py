"""deploy/download.sh's archives, each run on nothing but its processor's C and C++ runtimes."""

import json
import platform
import shutil
import subprocess

import pytest

from harness.battles import fight
from harness.programs import PATIENCE_SECONDS, ROOT, environment, run
from harness.server import Server
from harness.web import fetch

RUNTIMES = ["ld-linux*", "libc.so.6", "libm.so.6", "libdl.so.2", "libpthread.so.0"]
RUNTIMES += ["libgcc_s.so.1", "libstdc++.so.6"]

pytestmark = pytest.mark.timeout(3600)


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_a_download_hosts_a_battle_that_this_build_can_verify(machine, tmp_path):
    archive = subprocess.check_output([ROOT / "deploy/download.sh", machine], text=True).strip()
    bare = tmp_path / "bare"
    for folder in "game", "lib", "lib64", "dev", "proc", "tmp":
        (bare / folder).mkdir(parents=True)
    subprocess.run(["tar", "-xf", archive, "--strip-components=1", "-C", bare / "game"], check=True)
    debian = ROOT / "build/downloads" / machine / "root"
    for name in RUNTIMES:
        found = next(debian.glob(f"**/lib/{machine}-linux-gnu/{name}"))
        shutil.copy(found, bare / "lib")
        (bare / "lib64" / found.name).symlink_to(f"/lib/{found.name}")
    emulator = []
    if machine != platform.machine():
        emulator = ["/qemu"]
        shutil.copy(shutil.which(f"qemu-{machine}-static"), bare / "qemu")

    def inside(name):
        script = 'mount --bind /dev "$0/dev"; mount -t proc none "$0/proc"; exec chroot "$0" "$@"'
        return ["unshare", "--mount", "sh", "-ec", script, bare, *emulator, f"/game/bin/{name}"]

    def play(name, *arguments):
        variables = environment("/tmp")
        done = subprocess.run(
            [*inside(name), *arguments],
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=5 * PATIENCE_SECONDS,
        )
        assert done.returncode == 0, done.stderr

    command = [*inside("golemistd"), "--data", "/tmp/data"]
    server = Server(tmp_path / "server", data=bare / "tmp/data", command=command).start()
    try:
        assert fetch(server, "/core.wasm").status == 200
        play("golemist-bot", server.address, "--tls", "on", "--name", "bot")
        play("golemist", "join", server.address, "--plain", "--name", "Zoë")
        assert server.query("SELECT name FROM accounts ORDER BY id") == [("bot",), ("Zoë",)]

        ada = server.player("ada", password="a long secret")
        battle = fight(ada)
        battle.auto_out()
        replay = ada.call("replay.get", battle=battle.id)["replay"]
        (tmp_path / "replay.json").write_text(json.dumps(replay))
        verified = run("golemist", "replay", "--verify", tmp_path / "replay.json", home=tmp_path)
        assert verified.returncode == 0, verified.stdout + verified.stderr
    finally:
        server.close()
