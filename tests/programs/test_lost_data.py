"""A lost or damaged database is never built on, and a restore leaves a folder that works."""

import contextlib
import os
import sqlite3

import pytest

from harness.programs import run, wait_until

SERVICE_USER = 65534
LARGE_MIB = 257


def refusal(server):
    finished = run(
        "golemistd", "--data", server.data, "--listen", "127.0.0.1:0", "--idle-exit", 1,
        home=server.folder,
    )  # fmt: skip
    assert (finished.returncode, finished.stdout) == (1, "")
    assert str(server.database) in finished.stderr and "golemistd restore" in finished.stderr
    return finished.stderr


def stored_bytes(server):
    """An empty log holds nothing, and SQLite makes one even to read."""
    files = [server.database, server.data / "golemist.db-wal"]
    return [file.read_bytes() if file.exists() else b"" for file in files]


LOSSES = {
    "missing": os.unlink,
    "empty": lambda path: os.truncate(path, 0),
    "one byte": lambda path: os.truncate(path, 1),
    "one page": lambda path: os.truncate(path, 4096),
    "a little short": lambda path: os.truncate(path, path.stat().st_size - 10),
}


@pytest.mark.parametrize("end", ["stop", "kill"])
@pytest.mark.parametrize("loss", LOSSES)
def test_a_lost_database_is_refused_untouched_until_it_is_restored(server, tmp_path, loss, end):
    ada, backup = server.player("ada"), tmp_path / "arena.db"
    server.restart().player("bo")
    assert server.tool("backup", backup).returncode == 0
    getattr(server, end)()
    LOSSES[loss](server.database)
    before, good = stored_bytes(server), backup.read_bytes()

    refusal(server)
    assert server.tool("backup", backup, "--force").returncode == 1
    assert (stored_bytes(server), backup.read_bytes()) == (before, good)

    assert server.tool("restore", backup).returncode == 0
    assert server.start().rejoin(ada).name == "ada"


@pytest.mark.parametrize("kept", ["tls.pem", "golemist.db-created", "golemist.db-wal"])
def test_any_one_trace_of_an_arena_keeps_a_blank_one_from_starting(server, kept):
    server.player("ada")
    server.kill()
    for file in server.data.iterdir():
        if file.name != kept:
            file.unlink()
    assert "missing or empty" in refusal(server)


def test_an_empty_file_in_a_new_folder_is_a_first_start(start_server, tmp_path):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / "golemist.db").touch()
    assert start_server(data=tmp_path / "new").player("ada")


def test_a_checkpoint_that_was_cut_off_is_no_damage(server):
    """The header already counts pages that only the log has."""
    server.restart()
    players = [server.player(f"p{number}") for number in range(20)]
    ((pages,),) = server.query("PRAGMA page_count")
    server.kill()
    assert pages * 4096 > server.database.stat().st_size
    with open(server.database, "r+b") as file:
        file.seek(28)
        file.write(pages.to_bytes(4, "big"))
    assert server.start().rejoin(players[-1]).name == "p19"


def test_a_large_database_is_searched_for_damage_while_it_serves(server):
    server.stop()
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
        database.execute(f"CREATE TABLE ballast AS SELECT zeroblob({LARGE_MIB} << 20)")
        ((page,),) = database.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'ballast'")
    try:
        server.start()
        wait_until(lambda: "storage_checked" in server.log, "the search")
        server.stop()
        with open(server.database, "r+b") as file:
            file.seek((page - 1) * 4096)
            file.write(b"junk" * 8)
        server.start().wait(status=1)
        assert "storage_broken" in server.log
        assert "damaged" in refusal(server)
    finally:
        server.database.unlink()


def test_a_restore_takes_litestreams_notes_away_with_the_old_database(server, tmp_path):
    server.tool("backup", tmp_path / "arena.db")
    server.stop()
    notes = server.data / ".golemist.db-litestream"
    (notes / "ltx").mkdir(parents=True)
    assert server.tool("restore", tmp_path / "arena.db").returncode == 0
    assert not notes.exists()


def test_a_restore_is_refused_while_another_program_has_the_database_open(server, tmp_path):
    server.tool("backup", tmp_path / "arena.db")
    server.stop()
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        database.execute("SELECT * FROM arena").fetchall()
        finished = server.tool("restore", tmp_path / "arena.db")
    assert finished.returncode == 1 and "Litestream" in finished.stderr


def owners(folder):
    return {each.lstat().st_uid for each in folder.rglob("*") if not each.is_socket()}


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can act on another user's folder")
def test_root_leaves_another_users_folder_to_that_user(server, start_server, tmp_path):
    backup, home = tmp_path / "arena.db", tmp_path / "service"
    server.tool("backup", backup)
    home.mkdir()
    os.chown(home, SERVICE_USER, SERVICE_USER)

    for _ in "into a new folder", "over a database":
        restored = run("golemistd", "restore", backup, "--data", home / "a" / "b", home=tmp_path)
        assert restored.returncode == 0 and owners(home) == {SERVICE_USER}

    served = start_server(data=home / "served")
    served.player("ada")
    served.kill()
    assert served.tool("backup", backup, "--force").returncode == 0
    assert owners(home) == {SERVICE_USER}
    assert backup.stat().st_uid == 0
