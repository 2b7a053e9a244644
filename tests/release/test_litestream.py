"""The real Litestream, with the example configuration, copies an arena to a new machine."""

import contextlib
import sqlite3
import subprocess

import pytest

from harness.battles import Battle, fight
from harness.network import running
from harness.programs import ROOT, wait_until


class Replica:
    """The example configuration for a server, and the folder of a new machine to restore to."""

    def __init__(self, litestream, server, folder):
        self.litestream, self.server = litestream, server
        self.config = folder / "litestream.yml"
        example = (ROOT / "deploy/public/litestream.yml").read_text()
        example = example.replace("/var/lib/golemist", str(server.data))
        self.config.write_text(example.replace("/mnt/backup", str(folder / "backup")))
        self.elsewhere = folder / "new machine"
        self.elsewhere.mkdir()

    def replicating(self):
        return running(self.litestream, "replicate", "-config", self.config)

    def query(self, sql, *values):
        """Restores the latest copy, and asks it. Gives no rows if there is no copy yet."""
        for old in self.elsewhere.iterdir():
            old.unlink()
        copy = self.elsewhere / "golemist.db"
        restore = ["restore", "-config", self.config, "-o", copy, self.server.database]
        if subprocess.run([self.litestream, *restore], capture_output=True).returncode != 0:
            return []
        with contextlib.closing(sqlite3.connect(copy)) as database:
            return database.execute(sql, values).fetchall()

    def wait_for(self, name):
        wait_until(lambda: self.query("SELECT 1 FROM accounts WHERE name = ?", name), name)


@pytest.fixture
def replica(server, conda_program, tmp_path):
    return Replica(conda_program("litestream"), server, tmp_path)


def test_a_restored_database_resumes_its_battles(server, start_server, replica):
    with replica.replicating():
        ada = server.player("ada")
        replica.wait_for("ada")
        battle = fight(ada)
        for _ in range(5):
            battle.play_one()
        battle.wait_for_people()
        before = battle.state()
        server.player("last")
        replica.wait_for("last")
    server.kill()

    ada = start_server(data=replica.elsewhere).rejoin(ada)
    resumed = Battle(ada.expect("battle.started"), ada)
    assert (resumed.start["seq"], resumed.start["units"]) == (before["seq"], before["units"])
    assert resumed.auto_out()["rewards"][0]["name"] == "ada"


def test_copies_are_right_after_golemistd_restore(server, replica, tmp_path):
    backup = tmp_path / "arena.db"
    with replica.replicating():
        server.player("ada")
        assert server.tool("backup", backup).returncode == 0
        for number in range(5):
            fight(server.player(f"undone{number}")).auto_out()
        server.player("bo")
        replica.wait_for("bo")
        server.stop()
    assert server.tool("restore", backup).returncode == 0
    server.start()
    with replica.replicating():
        for name in "cy", "di":
            server.player(name)
            replica.wait_for(name)
    assert replica.query("PRAGMA integrity_check") == [("ok",)]
    assert replica.query("SELECT name FROM accounts") == [("ada",), ("cy",), ("di",)]
    assert replica.query("SELECT count(*) FROM battles") == [(0,)]


def test_a_restore_waits_for_litestream_to_stop(server, replica, tmp_path):
    with replica.replicating():
        server.player("ada")
        server.tool("backup", tmp_path / "arena.db")
        replica.wait_for("ada")
        server.stop()
        assert "Litestream" in server.tool("restore", tmp_path / "arena.db").stderr
