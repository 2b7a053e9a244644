"""The benchmarks' load generator keeps up with the protocol. No speed is judged here."""

import json
import subprocess

import pytest

from harness.programs import SANITIZER_REPORT, program


@pytest.mark.parametrize("flags", [(), ("--websocket", "--together")])
def test_a_crowd_plays_whole_battles_and_every_command_that_it_counts_is_stored(
    start_server, tmp_path, flags
):
    server = start_server("--one-secret")
    generator = program("../tests/bench_load")
    command = [generator, server.address, "--players", "4", *flags]
    with open(tmp_path / "errors", "w") as errors:
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors) as load:
            tallies = map(json.loads, load.stdout)
            tally = next(each for each in tallies if each["battles"] >= 8 or each["faults"])
            load.kill()
    assert not SANITIZER_REPORT.search((tmp_path / "errors").read_text())
    assert tally["faults"] == 0
    assert sum(tally["latency_us"].values()) == tally["orders"] < tally["commands"]
    ada = server.player("ada")
    last_seqs = [
        ada.call("battle.state", battle=battle)["seq"]
        for (battle,) in server.query("SELECT id FROM battles")
    ]
    assert sum(last_seqs) >= tally["commands"]
