"""How soon players are back after a crash, here and in an earlier commit."""

import re
import subprocess
import time
from pathlib import Path

from crowds import HUMAN_PACE, hard_server, settle
from rig import Load, scratch

FIRST_RELEASE = "2987992"


def restart_with(options, players):
    with scratch(options.build) as folder, hard_server(options, folder) as first:
        with Load(options.build, first, players, *HUMAN_PACE) as load:
            settle(load)
            first.kill()
            load.wait_until(lambda tally: tally["seated"] == 0)
            began = time.monotonic()
            with hard_server(options, folder, first.port) as second:
                listening = time.monotonic() - began
                load.wait_until(lambda tally: tally["seated"] > 0)
                serving = time.monotonic() - began
                load.wait_for_all("seated")
                everyone = time.monotonic() - began
                battles = second.count("battles WHERE ended_at IS NULL")
    print(
        f"{battles} live battles: listening after {listening:.2f} s, the first player back in"
        f" battle after {serving:.2f} s, all {players} after {everyone:.1f} s, none refused"
    )
    return everyone


def earlier_seconds(options):
    """Runs the commit's own benchmark, since only its own generator knows its rules."""
    folder = options.build / f"commit-{options.against}"
    if not folder.exists():
        archive = ("git", "-C", Path(__file__).resolve().parents[2], "archive", options.against)
        files = subprocess.run(archive, check=True, stdout=subprocess.PIPE).stdout
        folder.mkdir()
        subprocess.run(("tar", "-x", "-C", folder), input=files, check=True)
    command = (folder / "tests/bench/run.sh", "restart", "--players", str(options.players))
    report = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return [float(seconds) for seconds in re.findall(r"all \d+ after ([\d.]+) s", report)]


def restart(options):
    """SIGKILL with every player in a battle; the time to serve, and until all are back."""
    crowds = (options.players // 2, options.players)
    times = [restart_with(options, players) for players in crowds]
    if options.against:
        for players, now, then in zip(crowds, times, earlier_seconds(options), strict=True):
            print(f"{players} players took {then:.1f} s in {options.against}: now {now / then:.0%}")
