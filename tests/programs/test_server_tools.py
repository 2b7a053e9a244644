"""golemistd admin, backup and restore, and the server's side of the local server."""

import json
import threading

import pytest

from harness.programs import run


def admin(server, *arguments):
    finished = server.tool("admin", *arguments)
    assert (finished.returncode, finished.stderr) == (0, "")
    return finished.stdout


def test_status_and_players_read_well(server):
    assert "No players." in admin(server, "players")
    server.player("石の人"), server.player("ada")
    assert admin(server, "players").splitlines() == [
        "name    role    battle  muted  address",
        "石の人  player  -       no     127.0.0.1",
        "ada     player  -       no     127.0.0.1",
    ]
    assert "There are more" in admin(server, "players", "--limit", 1)
    assert f"golemist join {server.address}" in admin(server, "status")
    assert json.loads(admin(server, "status", "--json"))["players"] == 2


def test_admin_reaches_a_folder_whose_path_is_too_long_for_a_socket(start_server, tmp_path):
    assert "fingerprint" in admin(start_server(data=tmp_path / ("long" * 40)), "status")


def test_each_command_does_its_job(server):
    ada, bo = server.player("ada"), server.player("bo")
    admin(server, "announce", "Back", "at", "nine")
    assert ada.expect("server.announcement") == {"text": "Back at nine"}
    admin(server, "role", "bo", "moderator")
    admin(server, "mute", "ada", "--minutes", 5)
    assert bo.call("admin.players")["players"][0]["muted"]
    admin(server, "unmute", "ada")
    assert not bo.call("admin.players")["players"][0]["muted"]
    admin(server, "kick", "ada", "--reason", "a rest")
    assert ada.wait_closed() == "kicked"
    admin(server, "ban", "ada")
    admin(server, "ban-address", "198.51.100.7", "--minutes", 5)
    assert "198.51.100.7" in admin(server, "bans")
    admin(server, "unban", "ada")
    admin(server, "unban-address", "198.51.100.7")
    assert admin(server, "bans") == "No bans.\n"
    admin(server, "invite-only", "on")
    assert server.connect().refusal("account.create", name="cy") == "invite_required"
    server.player("cy", invite=admin(server, "invite", "--uses", 2).split()[1])
    admin(server, "delete-account", "bo", "--yes")
    assert bo.wait_closed() == "account_deleted"
    assert "a rest" in admin(server, "log")
    admin(server, "stop")
    server.wait()


def test_the_host_resets_a_forgotten_password(server):
    ada = server.player("ada", password="forgotten")
    password = admin(server, "reset-password", "ada").split()[1]
    assert ada.wait_closed() == "password_reset"
    client = server.connect()
    assert client.refusal("account.login", token=ada.token) == "unknown_token"
    assert client.login(name="ada", password=password)["name"] == "ada"


def test_admin_mistakes_are_explained(server):
    server.player("ada")
    mistakes = [
        (2, "players", ["playrs"]),
        (2, "name", ["kick"]),
        (2, "extra", ["kick", "ada", "extra"]),
        (2, "'on' or 'off'", ["invite-only", "maybe"]),
        (2, "--yes", ["delete-account", "ada"]),
        (1, "Nobody", ["ban", "nobody"]),
        (1, "moderator", ["role", "ada", "king"]),
    ]
    for status, hint, arguments in mistakes:
        finished = server.tool("admin", *arguments)
        assert finished.returncode == status and hint in finished.stderr, finished
    server.kill()
    finished = server.tool("admin", "status")
    assert finished.returncode == 1 and "no server answers" in finished.stderr


def test_a_backup_taken_during_play_restores_the_same_arena_and_battle(start_server, tmp_path):
    server, backup = start_server("--manual-clock"), tmp_path / "arena.backup"
    ada, newcomers = server.player("ada"), server.connect()
    ada.call("room.create", mode="campaign"), ada.call("room.ready")
    battle = ada.expect("battle.started")["battle"]
    before = server.host.call("admin.status")
    outcome = []
    copier = threading.Thread(target=lambda: outcome.append(server.tool("backup", backup)))
    copier.start()
    while copier.is_alive():
        newcomers.create(f"p{len(newcomers.transcript)}")
    assert outcome[0].returncode == 0, outcome
    assert [each.name for each in tmp_path.glob("arena*")] == ["arena.backup"]

    data = tmp_path / "elsewhere"
    assert run("golemistd", "restore", backup, "--data", data, home=tmp_path).returncode == 0
    restored = start_server(data=data)
    after = restored.host.call("admin.status")
    assert (after["arena"], after["fingerprint"]) == (before["arena"], before["fingerprint"])
    assert restored.rejoin(ada).expect("battle.started")["battle"] == battle
    counts = "SELECT count(*) FROM accounts UNION SELECT count(*) FROM tokens"
    assert len(restored.query(counts)) == 1


def test_a_restore_waits_for_the_server_to_stop_and_keeps_what_it_replaces(server, tmp_path):
    server.player("ada")
    server.tool("backup", tmp_path / "backup")
    server.player("bo")
    assert "already running" in server.tool("restore", tmp_path / "backup").stderr
    server.kill()
    kept = server.tool("restore", tmp_path / "backup").stdout.split()[-1].rstrip(".")
    assert server.start().query("SELECT name FROM accounts") == [("ada",)]
    server.stop()
    assert server.tool("restore", kept).returncode == 0
    assert server.start().query("SELECT name FROM accounts") == [("ada",), ("bo",)]


@pytest.mark.parametrize("contents", [None, b"", b"junk" * 400], ids=["gone", "empty", "junk"])
def test_what_is_no_backup_is_not_restored(server, tmp_path, contents):
    server.stop()
    before = server.database.read_bytes()
    if contents is not None:
        (tmp_path / "file").write_bytes(contents)
    finished = server.tool("restore", tmp_path / "file")
    assert finished.returncode == 1 and str(tmp_path / "file") in finished.stderr
    assert server.database.read_bytes() == before


def test_a_backup_overwrites_nothing_unasked_and_never_the_database(server, tmp_path):
    (tmp_path / "file").write_text("precious")
    assert "--force" in server.tool("backup", tmp_path / "file").stderr
    assert (tmp_path / "file").read_text() == "precious"
    assert server.tool("backup", tmp_path / "file", "--force").returncode == 0
    assert "itself" in server.tool("backup", server.database, "--force").stderr
    assert server.tool("backup", tmp_path / "no" / "folder").returncode == 1


def unlocked(server):
    host = server.connect()
    host.call("admin.unlock", secret=server.endpoint["secret"])
    return host


def test_the_endpoint_file_leads_to_the_server_and_makes_its_reader_the_host(server):
    client = server.connect()
    assert server.endpoint["address"] == server.address
    assert server.endpoint["arena"] == client.call("hello", protocol=1)["arena"]
    old_secret = server.endpoint["secret"]
    assert server.restart().connect().refusal("admin.unlock", secret=old_secret) == "wrong_secret"
    assert unlocked(server).refusal("admin.advance_clock", milliseconds=1) == "clock_not_manual"


def test_the_running_server_opens_to_guests_and_closes_again(server):
    host = unlocked(server)
    host.create("ada")
    assert host.refusal("admin.open", listen=server.address) == "cannot_listen"
    opened = host.call("admin.open", listen="127.0.0.1:0")
    assert opened["open"] and opened["listen"] != server.address
    guest = server.connect(port=int(opened["listen"].partition(":")[2]), tls=True)
    guest.create("bo")
    again = host.call("admin.open", listen="127.0.0.1:0")
    assert (again["listen"], again["guests"], again["players"]) == (opened["listen"], 1, 2)
    host.call("admin.close")
    assert guest.wait_closed() == "hosting_ended"
    assert host.call("admin.status")["listen"] == server.address


def test_an_idle_server_exits_unless_it_is_kept_for_guests(start_server):
    kept = start_server("--idle-exit", 3)
    host = unlocked(kept)
    host.call("admin.open", listen="127.0.0.1:0", keep=True)
    host.close()
    player = start_server("--idle-exit", 3).player("ada")
    idle = start_server("--idle-exit", 4)
    idle.wait()
    assert not (idle.data / "endpoint.json").exists()
    assert player.call("ping") == kept.host.call("admin.stop") == {}
    kept.wait()
