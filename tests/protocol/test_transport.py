"""TLS and plain text on one port, certificates, and players behind a proxy."""

import hashlib
import signal
import subprocess

import pytest

from harness.programs import wait_until
from harness.proxy import PROXY, connect_from, header

AFAR = "198.51.100.7"


def certificate(server):
    client = server.connect(tls=True)
    client.call("ping")
    return client.socket.getpeercert(binary_form=True)


def openssl(*arguments, given=None):
    finished = subprocess.run(["openssl", *arguments], input=given, capture_output=True, check=True)
    return finished.stdout


def make_certificate(folder):
    """Writes cert.pem and key.pem, and returns the certificate as it goes over the wire."""
    openssl(
        *"req -x509 -newkey ed25519 -nodes -subj /CN=arena.test".split(),
        *["-keyout", folder / "key.pem", "-out", folder / "cert.pem"],
    )
    return openssl("x509", "-in", folder / "cert.pem", "-outform", "der")


def test_tls_needs_no_setting_and_keeps_its_key(server):
    ada = server.connect(tls=True)
    ada.create("ada")
    assert len(ada.call("content.get")["stages"]) > 0
    first = certificate(server)
    key = openssl("x509", "-inform", "der", "-pubkey", "-noout", given=first)
    digest = hashlib.sha256(openssl("pkey", "-pubin", "-outform", "der", given=key)).hexdigest()
    assert server.host.call("admin.status")["fingerprint"] == f"sha256:{digest}"
    assert ada.call("hello", protocol=1)["fingerprint"] == f"sha256:{digest}"
    assert certificate(server.restart(kill=True)) == first


def test_sighup_loads_the_hosts_new_certificate_but_not_a_faulty_one(start_server, tmp_path):
    first = make_certificate(tmp_path)
    server = start_server(
        "--tls-certificate", tmp_path / "cert.pem", "--tls-key", tmp_path / "key.pem"
    )
    connected = server.connect(tls=True)
    assert certificate(server) == first
    second = make_certificate(tmp_path)
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "reloaded faults=0" in server.log)
    assert certificate(server) == second
    (tmp_path / "cert.pem").write_text("half a file")
    server.process.send_signal(signal.SIGHUP)
    wait_until(lambda: "reloaded faults=1" in server.log)
    assert certificate(server) == second
    assert connected.call("ping") == {}


def test_plain_text_from_afar_is_told_to_use_tls(start_server):
    server = start_server("--proxy", PROXY, "--public")
    plain = connect_from(server, AFAR, tls=False)
    assert plain.refusal("account.create", name="ada") == "tls_required"
    assert plain.wait_closed() == "tls_required"
    assert connect_from(server, AFAR).create("ada")


def test_the_host_may_allow_plain_text_from_afar(start_server):
    server = start_server("--proxy", PROXY, "--allow-plain", "--public")
    assert connect_from(server, AFAR, tls=False).create("ada")


def test_limits_and_bans_see_the_address_behind_a_proxy(start_server):
    server = start_server(
        "--public", "--proxy", PROXY, "--trust", PROXY, "--max-connections-per-address", 1
    )
    ada, bo = connect_from(server, AFAR), connect_from(server, "2001:db8::1")
    ada.create("ada"), bo.create("bo")
    players = server.host.call("admin.players")["players"]
    assert [each["address"] for each in players] == [AFAR, "2001:db8::1"]
    assert connect_from(server, "2001:db8::2").wait_closed() == "too_many_connections"
    server.host.call("admin.ban", address="2001:db8::ffff")
    assert bo.wait_closed() == "banned"
    assert ada.call("ping") == {}


def test_only_a_listed_proxy_is_believed_and_it_must_send_the_header(start_server):
    server = start_server("--proxy", PROXY)
    pretender = server.connect(preamble=header(AFAR) + b"\n")
    pretender.create("ada")
    assert server.host.call("admin.players")["players"][0]["address"] == "127.0.0.1"
    bare = server.connect(source=PROXY)
    bare.send("ping")
    bare.wait_closed()
    assert bare.transcript == []


@pytest.mark.parametrize("tls", [False, True])
@pytest.mark.parametrize("start", ["POST /", "PUT /", "POST /" + "long" * 2000], ids=len)
def test_the_body_of_an_http_request_is_not_a_command(server, start, tls):
    body = '\n{"jsonrpc":"2.0","id":1,"method":"account.create","params":{"name":"ada"}}\n'
    browser = server.connect(tls=tls)
    browser.write(
        f"{start} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    with browser.socket.makefile("rb") as answer:
        assert answer.read().startswith(b"HTTP/1.1 501 ")
    assert server.query("SELECT * FROM accounts") == []


def test_a_line_that_is_not_json_is_called_so_once(server):
    client = server.connect()
    client.write("hello\n")
    assert client.receive()["error"]["message"].count("not valid JSON") == 1
    assert client.call("hello", protocol=1, client="POST / HTTP/1.1")["protocol"] == 1
