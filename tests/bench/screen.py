"""What the client sends to a terminal."""

import sys
import time
from pathlib import Path

from rig import Server, scratch

sys.path.insert(0, str(Path(__file__).parents[1]))

LINE_BYTES_PER_SECOND = 125_000  # 1 Mbit/s
IDLE_SECONDS = 5


def processor_ticks(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return int(fields[11]) + int(fields[12])


def measure(ada):
    ada.wait_for("Campaign room")
    ada.send("c")
    ada.wait_for("Start the battle")
    before = len(ada.output)
    ada.send("r")
    ada.wait_for("Round 1")
    first = len(ada.output) - before
    ada.wait_for("Your turn", "End turn")
    known = 0
    while known < len(ada.output):  # until the animations have ended
        known = len(ada.output)
        ada.pump(1)
    before, ticks = len(ada.output), processor_ticks(ada.process)
    time.sleep(IDLE_SECONDS)
    ada.pump()
    idle = f"{len(ada.output) - before} bytes and {processor_ticks(ada.process) - ticks} ticks"
    before, start = len(ada.output), time.monotonic()
    ada.send("z")
    while time.monotonic() < start + 10:
        ada.pump(0.1)
    rate = (len(ada.output) - before) / (time.monotonic() - start)
    return (
        f"the board takes {first / LINE_BYTES_PER_SECOND:.2f} s, a battle"
        f" {rate / LINE_BYTES_PER_SECOND:.0%} of the line, and {IDLE_SECONDS} idle seconds {idle}"
    )


def terminal(options):
    """An animated battle in true colour, against a 1 Mbit/s line."""
    from harness.terminal import Terminal, player_environment

    for columns, rows in (80, 24), (120, 36), (200, 55):
        with scratch(options.build) as folder, Server(options.build, folder) as server:
            command = [options.build / "bin/golemist", "join", f"127.0.0.1:{server.port}"]
            environment = player_environment(folder, COLORTERM="truecolor", SSH_CONNECTION="line")
            with Terminal([*command, "--name", "ada"], environment, columns, rows) as ada:
                print(f"  {columns}x{rows}: {measure(ada)}", flush=True)
