"""A real sshd with deploy/ssh as it is, and a real ssh on another computer."""

import contextlib
import subprocess

import pytest

from harness.network import is_listening, running
from harness.playing import win
from harness.programs import PATIENCE_SECONDS, ROOT, program, wait_until
from harness.terminal import ENTER, ESCAPE, Terminal, player_environment

# What the image has, laid over this computer's files for sshd alone.
INSTALL = f"""
mkdir etc work keys home
mount -t overlay -o lowerdir=/etc,upperdir=etc,workdir=work none /etc
for folder in /run /var/lib /usr/local/bin; do mount -t tmpfs -o mode=755 none $folder; done
mkdir -p /etc/golemist /var/lib/golemist-ssh
cp -r {ROOT}/deploy/ssh /etc/golemist/
sed -i "s|/keys/|$PWD/keys/|; s|ssh-guest |&$GUEST_FLAGS |" /etc/golemist/ssh/*
cp {program("golemist")} /usr/local/bin/
sed -i '/^play:/d' /etc/passwd /etc/shadow
echo 'play:*:4654:4654::/var/lib/golemist-ssh/home:/bin/sh' >>/etc/passwd
chown 4654 home
mount --bind . /var/lib/golemist-ssh
exec /etc/golemist/ssh/start.sh
"""


class Door:
    def __init__(self, lan, folder, server):
        (self.host, self.guest), self.folder, self.server = lan, folder, server

    @property
    def kept(self):
        """The keys for which a login is kept."""
        return list(self.folder.glob("home/.local/share/golemist/guests/*/logins.json"))

    def options(self, key):
        path = self.guest.folder / key
        if not path.exists():
            subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
        settings = "IdentitiesOnly=yes IdentityAgent=none BatchMode=yes ExitOnForwardFailure=yes"
        settings += f" StrictHostKeyChecking=no UserKnownHostsFile={self.guest.folder}/known"
        return ["-F", "none", "-i", str(path), *(f"-o{each}" for each in settings.split())]

    @property
    def target(self):
        return f"play@{self.host.address}"

    def terminal(self, key):
        with self.guest.seat():
            command = ["ssh", *self.options(key), self.target]
            return Terminal(command, player_environment(self.guest.folder))

    def run(self, tool, *arguments, key="key", lines=()):
        with self.guest.seat():
            return subprocess.run(
                [tool, *self.options(key), *map(str, arguments)],
                input="".join(f"{line}\n" for line in lines),
                capture_output=True,
                text=True,
                timeout=PATIENCE_SECONDS,
            )

    def play_plain(self, *lines, key="key"):
        return self.run("ssh", "-T", self.target, key=key, lines=lines)


@pytest.fixture
def open_door(lan, start_server, tmp_path_factory):
    host, _ = lan
    folder = tmp_path_factory.mktemp("ssh")  # short enough for a socket's address
    folder.chmod(0o755)
    (folder / "arena").mkdir()
    with contextlib.ExitStack() as stack:

        def start(*flags, guest_flags=""):
            log = stack.enter_context((folder / "log").open("w"))
            command = ["env", f"GUEST_FLAGS={guest_flags}", "unshare", "--mount", "sh", "-ec"]
            with host.seat():
                server = start_server("--proxy-socket", folder / "arena/socket", *flags)
                sshd = stack.enter_context(running(*command, INSTALL, cwd=folder, stderr=log))
            said = (folder / "log").read_text
            wait_until(lambda: "listening" in said() or sshd.poll() is not None, "sshd to listen")
            assert sshd.poll() is None, said()
            return Door(lan, folder, server)

        yield start


def test_a_guest_wins_a_battle_and_their_key_brings_them_back(open_door):
    door = open_door()
    with door.terminal("ada") as ada:
        ada.wait_for("Your name")
        ada.send("ada" + ENTER)
        ada.wait_for("Campaign room")
        (player,) = door.server.host.call("admin.players")["players"]
        assert player["address"] == door.guest.address
        ada.send(ESCAPE)
        menu = ada.wait_for("Back to the game", "Quit")
        assert not any(each in menu for each in ("Export", "Import", "Title screen", "Host"))
        ada.send(ESCAPE)
        ada.wait_gone("Back to the game")
        ada.send("\x1a")  # Ctrl-Z has no shell to fall into
        ada.send("c")
        ada.wait_for("Start the battle")
        ada.send(ENTER)
        win(ada)

    assert "ada at Golemist Arena" in door.play_plain(key="ada").stdout
    assert "That name is taken" in door.play_plain("ada", key="eve").stdout
    assert len(door.kept) == 1


def test_a_guest_gets_no_shell_no_file_and_no_tunnel(open_door, tmp_path):
    door = open_door()
    for options in ["-T"], ["-tt"]:
        shell = door.run("ssh", *options, door.target, "echo $((6 * 7))")
        assert shell.returncode == 1 and "42" not in shell.stdout
        assert "only a game here" in shell.stdout + shell.stderr
    assert "42" not in door.play_plain("!echo $((6 * 7))").stdout

    for old_protocol in [], ["-O"]:
        fetched = door.run("scp", *old_protocol, f"{door.target}:/etc/passwd", tmp_path / "copy")
        assert fetched.returncode != 0 and not (tmp_path / "copy").exists()
        assert door.run("scp", *old_protocol, __file__, f"{door.target}:copy").returncode != 0
    assert not (door.folder / "home/copy").exists()

    tunnel = door.run("ssh", "-W", door.server.address, door.target)
    assert "administratively prohibited" in tunnel.stderr
    way = "127.0.0.1:4700:/var/lib/golemist-ssh/arena/socket"
    command = ["ssh", *door.options("key"), "-N", "-L", way, door.target]
    with door.guest.seat(), running(*command, stderr=subprocess.PIPE) as ssh, ssh.stderr:
        wait_until(lambda: is_listening(("127.0.0.1", 4700)), "ssh to listen")
        assert any(b"open failed" in line for line in ssh.stderr)
    back = door.run("ssh", "-N", "-R", "127.0.0.1:4700:127.0.0.1:4701", door.target)
    assert "remote port forwarding failed" in back.stderr
    assert "Permission denied" in door.run("ssh", f"root@{door.host.address}").stderr


def test_a_ban_on_the_guests_address_holds_for_any_key(open_door):
    door = open_door()
    door.server.host.call("admin.ban", address=door.guest.address)
    assert "banned" in door.play_plain("ada", key="new").stdout
    assert door.kept == []


def test_a_guest_from_afar_or_by_a_tunnel_needs_an_invitation(open_door):
    door = open_door()
    link = door.server.host.call("arena.link")["url"]
    door.guest.run("ip address add 203.0.113.9/32 dev lan")
    door.host.run(f"ip route add 203.0.113.9 via {door.guest.address}")
    afar = door.run("ssh", "-T", "-b", "203.0.113.9", door.target, lines=["ada", link])
    assert "Invitation code" in afar.stdout and "ada at Golemist Arena" in afar.stdout

    door.guest = door.host
    assert "Invitation code" in door.run("ssh", "-T", "play@127.0.0.1", lines=["bo"]).stdout


@pytest.mark.parametrize(
    "flag, refusal",
    [("--max-guests", "all the SSH guests"), ("--max-guests-per-address", "from your address")],
)
def test_the_seats_are_counted(open_door, flag, refusal):
    door = open_door(guest_flags=f"{flag} 1")
    with door.terminal("ada") as ada:
        ada.wait_for("Your name")
        assert refusal in door.play_plain().stderr
        ada.send(ESCAPE)
        ada.wait_exit()
    assert "Your name" in door.play_plain().stdout


def test_a_guest_who_does_not_log_in_is_sent_away(open_door):
    with open_door(guest_flags="--login-timeout 1").terminal("ada") as ada:
        ada.wait_for("The time for logging in has run out")
        assert ada.wait_exit() == 1


def test_a_guest_is_told_when_the_arena_is_down(open_door):
    door = open_door()
    door.server.stop()
    assert "The arena is not running" in door.play_plain().stderr
