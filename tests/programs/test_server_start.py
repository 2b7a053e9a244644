"""golemistd starts with nothing, says what keeps it from starting, and stops in good order."""

import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import tempfile
from pathlib import Path

import pytest

from harness.programs import PATIENCE_SECONDS, ROOT, environment, program, run, wait_until

NOBODY = 65534
MIGRATIONS = sorted((ROOT / "schema" / "sql").glob("*.sql"))


def failure(folder, data, *flags, listen="127.0.0.1:0"):
    """The one line with which the server refuses to start."""
    flags = ["--data", data, "--listen", listen, "--log-level", "error", *flags]
    finished = run("golemistd", *flags, home=folder)
    assert (finished.returncode, finished.stdout) == (1, "")
    (line,) = finished.stderr.splitlines()
    return line


@contextlib.contextmanager
def serving(home, *flags, path=None, **options):
    """Runs a server without the harness's flags, and then stops it."""
    with subprocess.Popen(
        [path or program("golemistd"), "--listen", "127.0.0.1:0", *flags],
        env=environment(home),
        stdout=subprocess.PIPE,
        text=True,
        **options,
    ) as process:
        try:
            ready = process.stdout.readline()
            assert ready.startswith("listening on 127.0.0.1:")
            yield int(ready.rpartition(":")[2])
        finally:
            process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_SECONDS) == 0


def test_data_goes_in_the_users_folder_for_their_eyes_only(tmp_path):
    with serving(tmp_path):
        files = list((tmp_path / ".local/share/golemist/server").iterdir())
        assert {"golemist.db", "endpoint.json", "admin.sock"} <= {each.name for each in files}
        assert [each for each in files if each.stat().st_mode & 0o077] == []


def test_it_prints_what_to_tell_friends(start_server):
    server = start_server("--public-address", "arena.test:4653")
    assert [server.process.stdout.readline() for _ in range(2)] == [
        "To join from anywhere (open the TCP port): golemist join arena.test\n",
        f"To join on this computer only: golemist join {server.address}\n",
    ]
    public = start_server("--public", "--public-address", "[fd00::7]:9")
    ways = public.host.call("admin.status")["join"]
    assert ways[0] == {
        "address": "[fd00::7]:9",
        "command": "golemist join '[fd00::7]:9'",
        "scope": "lan",
    }


def test_sigterm_tells_the_players_and_leaves_one_clean_database(server):
    ada = server.player("ada")
    server.process.send_signal(signal.SIGTERM)
    ada.expect("server.stopping")
    ada.wait_closed()
    server.wait()
    left = sorted(each.name for each in server.data.iterdir())
    assert left == ["golemist.db", "golemist.db-created", "lock", "tls.pem"]


def test_a_taken_port_or_data_folder_is_named_with_the_cure(server, tmp_path):
    line = failure(tmp_path, tmp_path / "other", listen=server.address)
    assert server.address in line and "in use" in line and "--listen" in line
    line = failure(tmp_path, server.data)
    assert str(server.data) in line and "already running" in line and "--data" in line
    assert server.tool("admin", "status").returncode == 0
    assert server.endpoint["pid"] == server.process.pid


def test_faulty_paths_are_named(tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in failure(tmp_path, tmp_path / "file")
    assert "gone.pem" in failure(tmp_path, tmp_path / "data", "--tls-certificate", "gone.pem")
    assert "no_mod" in failure(tmp_path, tmp_path / "data", "--content", tmp_path / "no_mod")


def test_any_user_will_do_but_the_folder_must_be_writable():
    """Root may write anywhere, so as root the server is run as another user."""
    user = {"user": NOBODY, "group": NOBODY} if os.geteuid() == 0 else {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o777)
        path = shutil.copy(program("golemistd"), folder)
        (folder / "closed").mkdir(0o555)
        refused = subprocess.run(
            [path, "--data", folder / "closed", "--listen", "127.0.0.1:0"],
            env=environment(folder),
            capture_output=True,
            text=True,
            timeout=PATIENCE_SECONDS,
            **user,
        )
        (line,) = refused.stderr.splitlines()
        assert refused.returncode == 1 and "Permission denied" in line and "chown" in line
        with serving("/nonexistent", "--data", folder / "open", path=path, **user):
            assert (folder / "open" / "golemist.db").exists()


def make_newer(server):
    server.query(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")


def make_foreign(server):
    server.query("PRAGMA application_id = 7")


def overwrite_header(server):
    server.database.write_bytes(b"junk" * 8 + server.database.read_bytes()[32:])


def overwrite_a_table(server):
    ((page, size),) = server.query(
        "SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = 'tokens'"
    )
    with open(server.database, "r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"junk" * 8)


def cut_short(server):
    os.truncate(server.database, server.database.stat().st_size // 2)


@pytest.mark.parametrize(
    "spoil, word",
    [
        (make_newer, "newer release"),
        (make_foreign, "another program"),
        (overwrite_header, "damaged"),
        (overwrite_a_table, "damaged"),
        (cut_short, "damaged"),
    ],
)
def test_an_unfit_database_is_refused_and_left_untouched(server, tmp_path, spoil, word):
    server.player("ada")
    server.stop()
    spoil(server)
    before = server.database.read_bytes()
    line = failure(tmp_path, server.data)
    assert word in line and str(server.database) in line
    assert server.database.read_bytes() == before


def test_migrations_are_numbered_without_gaps():
    assert [int(each.name[:3]) for each in MIGRATIONS] == list(range(1, len(MIGRATIONS) + 1))


def make_first_version(data, extra=""):
    data.mkdir()
    with contextlib.closing(sqlite3.connect(data / "golemist.db")) as database:
        database.executescript(MIGRATIONS[0].read_text() + extra)
        database.executescript("PRAGMA application_id = 0x476f6c6d; PRAGMA user_version = 1")
        return database.execute("SELECT id FROM arena").fetchone()[0]


def read(path, sql):
    with contextlib.closing(sqlite3.connect(path)) as database:
        return database.execute(sql).fetchall()


def test_an_older_database_is_backed_up_and_then_migrated(start_server, tmp_path):
    arena = make_first_version(tmp_path / "old")
    server = start_server(data=tmp_path / "old")
    assert server.player("ada").call("hello", protocol=1)["arena"] == arena
    server.restart()
    (backup,) = server.data.glob("*.backup")
    assert read(backup, "PRAGMA user_version") == [(1,)]
    assert server.query("PRAGMA user_version") == [(len(MIGRATIONS),)]


def test_migrations_that_fail_change_nothing(tmp_path):
    make_first_version(tmp_path / "old", extra="CREATE TABLE ignores (in_the_way);")
    database = tmp_path / "old" / "golemist.db"
    before = read(database, "SELECT * FROM sqlite_schema, pragma_user_version")
    assert "already exists" in failure(tmp_path, tmp_path / "old")
    assert read(database, "SELECT * FROM sqlite_schema, pragma_user_version") == before


def test_settings_come_from_flag_then_environment_then_a_notepad_file(start_server, tmp_path):
    config = tmp_path / "config" / "golemist" / "golemistd.ini"
    config.parent.mkdir(parents=True)
    config.write_bytes(
        b"\xef\xbb\xbfserver-name = File \r\n  motd =  File\r\n\r\ninvite-only=yes\r\n"
    )
    variables = {"XDG_CONFIG_HOME": str(tmp_path / "config"), "GOLEMIST_MOTD": "Environment"}
    hello = start_server(variables=variables).connect().call("hello", protocol=1)
    assert (hello["server"], hello["motd"], hello["access"]) == ("File", "Environment", "invite")
    server = start_server("--motd=Flag", variables=variables)
    assert server.connect().call("hello", protocol=1)["motd"] == "Flag"


@pytest.mark.parametrize(
    "written, meant",
    [
        ("The Pit  # for now", "The Pit"),
        ("The Pit ; for now", "The Pit"),
        ("Pit #2", "Pit #2"),
        ('"Pit # 2"\t# for now', "Pit # 2"),
        ("'Tis the Pit", "'Tis the Pit"),
    ],
)
def test_a_comment_may_follow_a_setting(start_server, tmp_path, written, meant):
    (tmp_path / "arena.ini").write_text(f"server-name = {written}\n")
    server = start_server("--config", tmp_path / "arena.ini")
    assert server.connect().call("hello", protocol=1)["server"] == meant


def test_a_quote_that_is_not_closed_is_named(tmp_path):
    (tmp_path / "arena.ini").write_text('\nmotd = "Friday ; bring clay\n')
    flags = ["--listen", "127.0.0.1:0", "--config", tmp_path / "arena.ini"]
    finished = run("golemistd", *flags, home=tmp_path)
    assert finished.returncode == 2 and "line 2: a quote is not closed" in finished.stderr


@pytest.mark.parametrize(
    "arguments, hint",
    [
        (["--lisen", "x"], "--listen"),
        (["--listen", "host:99999"], "--listen"),
        (["--trust", "everyone"], "--trust"),
        (["--max-players", "0"], "--max-players"),
        (["--motd", "a\x1b[2J"], "--motd"),
        (["--tls-key", "key.pem"], "--tls-certificate"),
        (["stray"], "stray"),
    ],
)
def test_wrong_usage_exits_2_and_names_the_flag(tmp_path, arguments, hint):
    finished = run("golemistd", "--listen=127.0.0.1:0", *arguments, home=tmp_path)
    assert finished.returncode == 2 and hint in finished.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_manual_lists_every_setting(tmp_path):
    manual = (ROOT / "docs" / "operating.md").read_text()
    words = run("golemistd", "--help", home=tmp_path).stdout.replace("[no-]", "").split()
    flags = {word.strip(",.;):") for word in words if word.startswith("--")}
    assert len(flags) > 20
    assert {flag for flag in flags - {"--help", "--version"} if f"`{flag}" not in manual} == set()


@pytest.mark.parametrize("log_format", ["text", "json"])
def test_the_log_is_one_line_an_event_whatever_players_send(start_server, log_format):
    server = start_server("--log-format", log_format, "--log-level", "debug")
    server.connect().call("hello", protocol=1, client='a\n\x1b[2J" forged=1')
    (line,) = [each for each in server.log.splitlines() if "forged" in each]
    if log_format == "json":
        assert json.loads(line)["client"] == 'a??[2J" forged=1'
        for record in map(json.loads, server.log.splitlines()):
            assert {"time", "level", "event"} <= record.keys()
    else:
        assert line.endswith(' debug hello address=127.0.0.1 client="a??[2J\\" forged=1"')


def test_a_log_that_nobody_reads_does_not_stop_the_game(server, tmp_path):
    with serving(tmp_path, "--log-level", "debug", stderr=subprocess.PIPE) as port:
        client = server.connect(port=port)
        for _ in range(400):
            assert client.call("hello", protocol=1, client="x" * 256)
        client.close()


def test_a_sighup_while_it_starts_is_a_reload_and_no_end(server):
    server.stop()
    (server.data / "lock").unlink()
    command = [*server.command, "--listen", "127.0.0.1:0"]
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with contextlib.closing(sqlite3.connect(server.database)) as database:
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        database.execute("BEGIN EXCLUSIVE")  # keeps the server in its start
        process = subprocess.Popen(command, env=environment(server.folder), **options)
        wait_until((server.data / "lock").exists, "the server to begin its start")
        process.send_signal(signal.SIGHUP)
    with process:
        has_reloaded = any("reloaded" in line for line in process.stdout)
        process.terminate()
    assert has_reloaded
