"""The real Litestream, with the example configuration, copies an arena to a new machine."""

import contextlib
import sqlite3
import subprocess

from harness.battles import Battle, fight
from harness.network import running
from harness.programs import ROOT, wait_until


def test_a_restored_database_resumes_its_battles(start_server, conda_program, tmp_path):
    litestream = conda_program("litestream")
    server = start_server()
    config = tmp_path / "litestream.yml"
    example = (ROOT / "deploy/public/litestream.yml").read_text()
    example = example.replace("/var/lib/golemist", str(server.data))
    config.write_text(example.replace("/mnt/backup", str(tmp_path / "backup")))

    elsewhere = tmp_path / "new machine"
    elsewhere.mkdir()

    def copy_has(name):
        for old in elsewhere.iterdir():
            old.unlink()
        copy = elsewhere / "golemist.db"
        restore = [litestream, "restore", "-config", config, "-o", copy, server.database]
        if subprocess.run(restore, capture_output=True).returncode != 0:
            return False
        with contextlib.closing(sqlite3.connect(copy)) as database:
            return database.execute("SELECT 1 FROM accounts WHERE name = ?", [name]).fetchone()

    with running(litestream, "replicate", "-config", config):
        ada = server.player("ada")
        wait_until(lambda: copy_has("ada"), "the first copy")
        battle = fight(ada)
        for _ in range(5):
            battle.play_one()
        battle.wait_for_people()
        before = battle.state()
        server.player("last")
        wait_until(lambda: copy_has("last"), "the copy to catch up")
    server.kill()

    ada = start_server(data=elsewhere).rejoin(ada)
    resumed = Battle(ada.expect("battle.started"), ada)
    assert (resumed.start["seq"], resumed.start["units"]) == (before["seq"], before["units"])
    assert resumed.auto_out()["rewards"][0]["name"] == "ada"
