"""systemd's own judgement of the unit file."""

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
