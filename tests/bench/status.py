#!/usr/bin/python3
"""Times a warm `golemist status` beside an empty program, in a home folder of its own.

Usage: tests/bench/status.py [FOLDER WITH THE PROGRAMS]
"""

import json
import os
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 300


def milliseconds(command, environment):
    start = time.perf_counter()
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    return (time.perf_counter() - start) * 1000


def main():
    game = Path(sys.argv[1] if len(sys.argv) > 1 else "build/bin").resolve() / "golemist"
    with tempfile.TemporaryDirectory() as home:
        environment = {"HOME": home}
        milliseconds([game, "descend", "--force"], environment)
        endpoint = Path(home, ".local/share/golemist/server/endpoint.json")
        try:
            commands = [[shutil.which("true")], [game, "status"]]
            runs = [[milliseconds(each, environment) for each in commands] for _ in range(RUNS)]
        finally:
            os.kill(json.loads(endpoint.read_text())["pid"], signal.SIGTERM)
            while endpoint.exists():
                time.sleep(0.01)
    empty, status = (statistics.median(column) for column in zip(*runs))
    print(
        f"medians of {RUNS}: true {empty:.1f} ms, status {status:.1f} ms, {status - empty:+.1f} ms"
    )


if __name__ == "__main__":
    main()
