"""Names, passwords, several Golemists, private arenas, and which server gets a token."""

import json
import stat
import subprocess

import pytest

from harness.playing import logins, play_plain
from harness.programs import run

LOBBY = "Campaign room"
LOGINS_FILE = ".local/share/golemist/logins.json"


def join(home, server, *arguments, lines=()):
    return play_plain(home, "join", server.address, *arguments, lines=lines)


def names(home):
    (arena,) = logins(home).values()
    return list(arena["logins"])


def make_certificate(folder, name, *options):
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split()
    files = ["-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.crt"]
    subprocess.run([*command, *files, *options], cwd=folder, check=True, capture_output=True)


def sign(folder, name):
    """A PEM file with a new key for 127.0.0.1, signed by the folder's own authority."""
    if not (folder / "authority.crt").exists():
        make_certificate(folder, "authority")
    authority = ["-CA", "authority.crt", "-CAkey", "authority.key"]
    make_certificate(folder, name, *authority, "-addext", "subjectAltName=IP:127.0.0.1")
    both = folder / f"{name}.pem"
    both.write_text("".join((folder / f"{name}.{kind}").read_text() for kind in ("crt", "key")))
    return both


def test_login_is_remembered_in_a_private_file(home, server):
    assert LOBBY in join(home, server, lines=["ada"]).stdout
    again = join(home, server).stdout
    assert LOBBY in again and "ada" in again and "Your name" not in again
    assert stat.S_IMODE((home / LOGINS_FILE).stat().st_mode) == 0o600


def test_several_golemists_are_listed_loaded_and_deleted(home, server):
    join(home, server, "--name", "ada")
    join(home, server, "--name", "bo")
    listed = join(home, server, lines=["2"]).stdout
    assert "1. bo\n2. ada\n" in listed and "== ada" in listed
    assert "bo is gone" in join(home, server, lines=["d 2", "y"]).stdout
    assert names(home) == ["ada"]
    server.player("bo")


def test_deleting_asks_first(home, server):
    join(home, server, "--name", "ada")
    join(home, server, lines=["q", "switch", "d 1", "1"])
    assert names(home) == ["ada"]


def test_name_and_password_are_enough_on_another_computer(new_home, server):
    first = join(new_home("first"), server, lines=["ada", "q", "p", "a", "b", "s3cret", "s3cret"])
    assert "The two differ" in first.stdout and "Password set" in first.stdout
    second = join(new_home("second"), server, lines=["Ada", "guess", "s3cret"]).stdout
    assert second.count("Password (or /back)>") == 2 and LOBBY in second
    assert "s3cret" not in first.stdout + second


def test_taken_name_leaves_no_login_behind(home, server):
    server.player("ada")
    assert LOBBY in join(home, server, lines=["ada", "/back", "bo"]).stdout
    assert names(home) == ["bo"]


def test_private_arena_asks_once_for_its_join_password(home, start_server):
    server = start_server("--join-password", "sesame")
    first = join(home, server, lines=["ada", "barley", "sesame"]).stdout
    assert first.count("Join password (or") == 2 and LOBBY in first
    assert LOBBY in join(home, server).stdout


def test_invitation_code_admits_a_newcomer(home, start_server):
    server = start_server("--invite-only")
    code = server.host.call("admin.invite")["code"]
    assert LOBBY in join(home, server, lines=["ada", code]).stdout


def test_message_of_the_day_is_shown(home, start_server):
    server = start_server("--motd", "Tournament at eight")
    assert "Tournament at eight" in join(home, server, "--name", "ada").stdout


def test_key_is_pinned_and_follows_the_arena_to_a_new_address(home, server):
    assert LOBBY in join(home, server, "--tls", "on", "--name", "ada").stdout
    (arena,) = logins(home).values()
    assert arena["key"] == server.host.call("admin.status")["fingerprint"]
    server.restart()
    assert LOBBY in join(home, server, "--tls", "on").stdout


def test_changed_key_warns_and_holds_the_login_back_until_trusted(home, server):
    join(home, server, "--tls", "on", "--name", "ada")
    server.flags += ["--tls-certificate", sign(server.folder, "unknown_authority")]
    server.restart()
    logins_before = server.log.count(" login ")
    warned = join(home, server, "--tls", "on", lines=["2", "yes", "1"])
    assert "KEY OF THIS ARENA HAS CHANGED" in warned.stdout and warned.returncode == 1
    assert server.log.count(" login ") == logins_before
    assert LOBBY in join(home, server, "--tls", "on", lines=["2", "trust"]).stdout
    assert "CHANGED" not in join(home, server, "--tls", "on").stdout


def test_certificate_that_an_authority_signed_needs_no_pin(home, start_server, tmp_path):
    server = start_server("--tls-certificate", sign(tmp_path, "first"))
    trusting = {"SSL_CERT_FILE": str(tmp_path / "authority.crt")}
    arguments = ["join", server.address, "--tls", "on", "--name", "ada"]
    assert LOBBY in play_plain(home, *arguments, **trusting).stdout
    server.stop()
    server.flags[1] = str(sign(tmp_path, "renewed"))
    server.start(same_port=True)
    assert "CHANGED" in play_plain(home, *arguments).stdout
    assert LOBBY in play_plain(home, *arguments, **trusting).stdout


def test_wrong_fingerprint_is_refused_on_the_first_visit(home, server):
    refused = join(home, server, "--fingerprint", "sha256:" + "0" * 64, "--name", "ada")
    assert refused.returncode == 1 and "key" in refused.stderr
    assert not (home / LOGINS_FILE).exists()


def test_arena_on_another_port_of_this_computer_proves_itself_with_its_key(home, server, relay):
    join(home, server, "--name", "ada")
    assert LOBBY in play_plain(home, "join", relay.address).stdout
    assert b"account.login" not in relay.sent


def test_arena_id_alone_earns_no_token(home, server, relay):
    join(home, server, "--name", "ada")
    moved = play_plain(home, "join", relay.address, "--tls", "off")
    assert "another address" in moved.stdout
    assert b"account.login" not in relay.sent


@pytest.mark.parametrize("damage", ["{not json", '{"version": 2}'])
def test_unreadable_logins_file_is_named_and_left_alone(home, server, damage):
    (home / LOGINS_FILE).parent.mkdir(parents=True)
    (home / LOGINS_FILE).write_text(damage)
    refused = join(home, server, "--name", "ada")
    assert refused.returncode == 1 and "logins.json" in refused.stderr
    assert (home / LOGINS_FILE).read_text() == damage


def test_files_and_scripts_saved_by_notepad_read_like_clean_ones(home, server):
    join(home, server, "--name", "ada")
    text = json.dumps(json.loads((home / LOGINS_FILE).read_text()), indent=1)
    (home / LOGINS_FILE).write_bytes(b"\xef\xbb\xbf" + text.replace("\n", " \r\n").encode())
    assert "== Ladder" in join(home, server, lines=["\ufeff  ladder \r"]).stdout


def test_unreachable_arena_is_one_line_and_status_1(home, relay):
    relay.cut()
    refused = play_plain(home, "join", relay.address)
    assert refused.returncode == 1
    assert refused.stderr.startswith(f"golemist: Cannot reach {relay.address}")


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        (["join"], "HOST"),
        (["join", "127.0.0.1:99999"], "port"),
        (["solo", "--nmae", "ada"], "--name"),
        (["sollo"], "solo"),
        (["solo", "--name", "a\x1b[2Jb"], "name"),
    ],
)
def test_wrong_usage_is_explained_with_status_2(home, arguments, complaint):
    refused = run("golemist", *arguments, home=home)
    assert refused.returncode == 2 and complaint in refused.stderr
    assert "\x1b" not in refused.stderr


def test_without_a_terminal_it_points_to_plain(home):
    refused = run("golemist", home=home, input="")
    assert refused.returncode == 1 and "--plain" in refused.stderr


def test_named_bot_keeps_its_account_when_the_certificate_is_renewed(home, start_server, tmp_path):
    server = start_server("--tls-certificate", sign(tmp_path, "first"))
    trusting = {"SSL_CERT_FILE": str(tmp_path / "authority.crt")}
    command = ["golemist-bot", server.address, "--tls", "on", "--name", "ada"]
    assert run(*command, home=home, variables=trusting).returncode == 0
    server.stop()
    server.flags[1] = str(sign(tmp_path, "renewed"))
    server.start(same_port=True)
    assert run(*command, home=home, variables=trusting).returncode == 0
