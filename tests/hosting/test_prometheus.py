"""Prometheus's own checker accepts /metrics."""

import subprocess

from harness.monitor import fetch


def test_promtool_finds_nothing_wrong(start_server):
    server = start_server("--http", "127.0.0.1:0")
    server.player("ada").refusal("room.ready")
    page = fetch(server, "/metrics")[1]
    assert "golemist_refusals_total{" in page

    check = subprocess.run(["promtool", "check", "metrics"], input=page, text=True)
    assert check.returncode == 0
