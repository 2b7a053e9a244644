"""golemistd doctor, always on a computer of the tests' own, since it speaks to the router."""

import re
import socket
import subprocess

import pytest

from harness.programs import run
from house import HOST, PUBLIC


@pytest.fixture
def serve(house, start_server):
    def start(*flags):
        with house.host.seat():
            return start_server("--listen", ":4653", *flags)

    return start


def examine(house, data, *flags, **variables):
    """Each subject's findings, as "verdict: sentence" and on one line."""
    with house.host.seat():
        done = run("golemistd", "doctor", "--data", data, *flags, home=data, variables=variables)
    findings = {}
    for verdict, subject, text in re.findall(r"^(\w+) +(\w+) +(.*(?:\n .*)*)", done.stdout, re.M):
        findings[subject] = findings.get(subject, "") + f"{verdict}: {' '.join(text.split())} "
    assert done.returncode == ("PROBLEM" in done.stdout), done.stderr
    return findings


def test_a_sound_arena_at_home_is_told_what_its_router_can_do(house, serve):
    server = serve()
    with house.miniupnpd("natpmp"):
        found = examine(house, server.data)
        assert house.forwardings == []
        assert list(found) == ["Listener", "Certificate", "Address", "Router", "Disk"]
        assert found["Listener"].startswith("ok: The arena answers on port 4653")
        assert found["Certificate"].startswith("ok: It is self-made")
        assert f"{HOST}:4653 is for friends on this network" in found["Address"]
        assert PUBLIC in found["Router"] and "admin internet on" in found["Router"]
        assert "PROBLEM" not in str(found)

        server.tool("admin", "internet", "on")
        found = examine(house, server.data)
        assert found["Router"].startswith(f"ok: The router forwards {PUBLIC}:4653")
        assert "try the link on a phone" in found["Link"]


def test_a_shared_address_is_a_problem_once_the_host_has_asked(house, serve):
    house.move_to("100.64.46.53")
    server = serve()
    with house.miniupnpd("natpmp"):
        assert examine(house, server.data)["Router"].startswith("note: Friends outside cannot")
        server.tool("admin", "internet", "on")
        assert re.match("PROBLEM: .* Use a tunnel", examine(house, server.data)["Router"])


def test_with_no_arena_it_says_so_and_tries_the_port(house, tmp_path):
    with house.host.seat(), socket.create_server(("0.0.0.0", 4653)):
        found = examine(house, tmp_path, "--no-router")
    assert "No arena is running" in found["Listener"]
    assert "another program has it" in found["Listener"] and "Router" not in found


def test_a_firewall_a_dead_name_and_a_stalled_disk_are_problems(house, serve):
    server = serve("--public-address", "arena.invalid")
    house.host.run(
        "ip route del default\n"  # so that the name fails at once
        "nft add table inet wall\n"
        "nft 'add chain inet wall in { type filter hook input priority 0; }'\n"
        "nft add rule inet wall in tcp dport 4653 reject with tcp reset"
    )
    with server.database_locked():
        server.host.send("admin.invite")
        server.host.expect("server.stalled")
        found = examine(house, server.data)
    assert re.match("PROBLEM: .* firewall", found["Listener"])
    assert "PROBLEM: The name arena.invalid leads nowhere" in found["Address"]
    assert found["Disk"].startswith("PROBLEM: The arena cannot save")


@pytest.mark.parametrize(
    "days, is_known, finding",
    [
        (90, True, "ok: It is good for arena.example.org for 89 more days"),
        (3, True, "note: It is good for arena.example.org for 2 more days. Renew it"),
        (-1, True, "PROBLEM: It has run out"),
        (90, False, "PROBLEM: No authority"),
    ],
)
def test_a_certificate_from_an_authority_is_judged(house, serve, tmp_path, days, is_known, finding):
    key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    name = "subjectAltName=DNS:arena.example.org"
    script = f"""
        openssl req -x509 {key} -keyout ca.key -out ca.pem -subj /CN=authority
        openssl req {key} -keyout key.pem -subj /CN=arena -addext {name} |
            openssl x509 -req -copy_extensions copy -CA ca.pem -CAkey ca.key -days {days} -out c.pem
    """
    subprocess.run(["sh", "-ec", script], cwd=tmp_path, check=True, capture_output=True)
    server = serve("--tls-certificate", tmp_path / "c.pem", "--tls-key", tmp_path / "key.pem")
    trusted = {"SSL_CERT_FILE": str(tmp_path / "ca.pem")} if is_known else {}
    found = examine(house, server.data, "--no-router", **trusted)["Certificate"]
    # Within the second in which it was made, it has its last whole day still.
    assert found.replace(f"for {days} more", f"for {days - 1} more").startswith(finding)
