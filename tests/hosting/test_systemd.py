"""systemd's own judgement of the unit file."""

import re
import subprocess

from harness.programs import ROOT, program

UNIT = ROOT / "deploy/debian/golemistd.service"


def test_the_unit_is_valid(tmp_path):
    unit = tmp_path / UNIT.name
    unit.write_text(UNIT.read_text().replace("/usr/bin/golemistd", program("golemistd")))
    command = ["systemd-analyze", "verify", "--man=no", unit]
    check = subprocess.run(command, capture_output=True, text=True)
    assert check.returncode == 0
    assert UNIT.name not in check.stderr


def test_the_unit_is_hardened():
    # Exposure runs from 0 to 100. A unit with no hardening scores over 90.
    command = ["systemd-analyze", "security", "--offline=yes", "--threshold=20", UNIT]
    check = subprocess.run(command, capture_output=True, text=True)
    assert check.returncode == 0, check.stdout + check.stderr


def test_the_unit_waits_for_its_address_however_late():
    lines = UNIT.read_text().splitlines()
    for line in "After=network-online.target", "StartLimitIntervalSec=0", "Restart=on-failure":
        assert line in lines


def test_the_unit_reloads_with_its_own_program(server):
    (reload,) = re.findall("^ExecReload=(.*)", UNIT.read_text(), re.M)
    command = reload.replace("/usr/bin/golemistd", program("golemistd"))
    subprocess.run(command.replace("/var/lib/golemist", str(server.data)).split(), check=True)
    assert "reloaded" in server.log
