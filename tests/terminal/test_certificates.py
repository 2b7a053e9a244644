"""Keys and certificates as players meet them: --fingerprint, renewals, and ports that want TLS."""

import socket
import subprocess

import pytest

from harness.playing import play_plain
from harness.programs import run
from harness.proxy import PROXY, header
from harness.relay import Relay

LOBBY = "Campaign room"
WRONG = "sha256:" + "0" * 64


class Authority:
    """Signs certificates, each with a new key, into the one file that a server is given."""

    def __init__(self, folder):
        self.folder, self.pem = folder, folder / "arena.pem"
        self._make("authority")
        self.trusted = {"SSL_CERT_FILE": str(folder / "authority.crt")}

    def _make(self, name, *options):
        command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256".split()
        files = ["-subj", f"/CN={name}", "-keyout", f"{name}.key", "-out", f"{name}.crt"]
        subprocess.run([*command, *files, *options], cwd=self.folder, check=True)

    def sign(self, *hosts, signed=True):
        names = ",".join(f"DNS:{host}" for host in hosts)
        signer = ["-CA", "authority.crt", "-CAkey", "authority.key"] if signed else []
        self._make("arena", *signer, "-addext", f"subjectAltName={names}")
        self.pem.write_text(
            "".join((self.folder / f"arena.{kind}").read_text() for kind in ("crt", "key"))
        )
        return self.pem

    def renew(self, server, *hosts, signed=True):
        self.sign(*hosts, signed=signed)
        server.host.call("admin.reload")


@pytest.fixture
def authority(tmp_path):
    return Authority(tmp_path)


def join(home, server, host, authority, *flags):
    arguments = ["join", f"{host}:{server.port}", "--tls", "on", "--name", "ada", *flags]
    return play_plain(home, *arguments, **authority.trusted)


def test_a_fingerprint_outranks_an_authority(home, start_server, authority):
    server = start_server("--tls-certificate", authority.sign("localhost"))
    key = server.host.call("admin.status")["fingerprint"]
    for wrong in (WRONG, key + "0", key[:-1]):
        refused = join(home, server, "localhost", authority, "--fingerprint", wrong)
        assert refused.returncode != 0 and "fingerprint" in refused.stderr
    assert server.query("SELECT * FROM accounts") == []
    assert LOBBY in join(home, server, "localhost", authority, "--fingerprint", key).stdout


@pytest.mark.parametrize("tls", ["auto", "on", "off"])
def test_the_bot_never_ignores_a_fingerprint(home, start_server, authority, tls):
    server = start_server("--tls-certificate", authority.sign("localhost"))
    arguments = [f"localhost:{server.port}", "--tls", tls, "--fingerprint", WRONG]
    refused = run("golemist-bot", *arguments, home=home, variables=authority.trusted)
    assert refused.returncode != 0 and "fingerprint" in refused.stderr
    assert server.query("SELECT * FROM accounts") == []


@pytest.mark.parametrize(
    "before, after, names",
    [
        (["localhost", "127.0.0.1"], "localhost", ["localhost", "a.test"]),
        (["localhost", "127.0.0.1"], "localhost", ["localhost"]),
        (["127.0.0.1"], "localhost", ["localhost", "a.test"]),
        (["127.0.0.1"], "127.0.0.1", ["b.test", "a.test", "localhost"]),
    ],
)
def test_a_renewal_raises_no_alarm(home, start_server, authority, before, after, names):
    server = start_server("--tls-certificate", authority.sign("localhost", "a.test"))
    for host in before:
        assert LOBBY in join(home, server, host, authority).stdout
    authority.renew(server, *names)
    assert LOBBY in join(home, server, after, authority).stdout


@pytest.mark.parametrize(
    "host, names, signed",
    [
        ("localhost", ["localhost"], True),
        ("127.0.0.1", ["a.test"], True),
        ("127.0.0.1", ["a.test", "b.test"], False),
    ],
)
def test_another_owners_certificate_raises_it(home, start_server, authority, host, names, signed):
    server = start_server("--tls-certificate", authority.sign("a.test", "b.test"))
    assert LOBBY in join(home, server, "127.0.0.1", authority).stdout
    authority.renew(server, *names, signed=signed)
    assert "HAS CHANGED" in join(home, server, host, authority).stdout
    assert server.log.count(" login ") <= 1


class ContainerPort(Relay):
    """A port of this computer, behind which the server sees everyone as Docker's gateway."""

    def _accept(self):
        near = self._listener.accept()[0]
        far = socket.create_connection(("127.0.0.1", self.port), source_address=(PROXY, 0))
        far.sendall(header("172.17.0.1"))
        self._peers |= {near: far, far: near}
        self._inbound.add(near)


class TlsOnlyPort(ContainerPort):
    """Hangs up on plain text without a word, as the example for HAProxy does."""

    def _pass_on(self, end):
        if end in self._inbound and end.recv(1, socket.MSG_PEEK) == b"{":
            self._drop(end)
        else:
            super()._pass_on(end)


@pytest.mark.parametrize("kind", [ContainerPort, TlsOnlyPort])
def test_every_command_reaches_a_container_on_localhost(home, start_server, kind):
    server = start_server("--proxy", PROXY, "--allow-imports", "--join-password", "sesame")
    with kind(server.port) as port:
        address = port.address.replace("127.0.0.1", "localhost")
        assert LOBBY in play_plain(home, "join", address, lines=["ada", "sesame"]).stdout
        for command in (
            ["golemist", "export", home / "ada.json", "--server", address],
            ["golemist", "import", home / "ada.json", "--replace", "--server", address],
            ["golemist", "status", "--server", address],
            ["golemist-bot", address, "--join-password", "sesame"],
        ):
            finished = run(*command, home=home)
            assert finished.returncode == 0, (command, finished.stderr)
