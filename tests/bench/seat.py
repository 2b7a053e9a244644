#!/usr/bin/python3
"""Times how soon a player in a battle has their seat back after the line has died silently.

Usage: tests/bench/seat.py, with the programs in $GOLEMIST_TEST_BIN or build/bin
"""

import random
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from harness.relay import Relay  # noqa: E402
from harness.server import Server  # noqa: E402
from harness.yard import in_battle  # noqa: E402

OUTAGES_SECONDS = [0, 2, 7]
RUNS = 4


def idle(terminal, seconds):
    end = time.monotonic() + seconds
    terminal.wait_until(lambda _: time.monotonic() >= end, "time to pass")


def seconds_to_seat(terminal, relay, outage_seconds):
    """From the network's return until the client's login, which takes the seat, gets through."""
    idle(terminal, 1 + random.random())
    relay.darken()
    idle(terminal, outage_seconds + random.random() * bool(outage_seconds))
    relay.sent = b""
    relay.mend()
    start = time.monotonic()
    terminal.wait_until(lambda _: b'"account.login"' in relay.sent, "the seat")
    return time.monotonic() - start


def main():
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder))) as server:
        server.start()
        home = Path(folder, "player")
        home.mkdir()
        with Relay(server.port) as relay, in_battle(home, relay.address) as terminal:
            for outage in OUTAGES_SECONDS:
                worst = max(seconds_to_seat(terminal, relay, outage) for _ in range(RUNS))
                print(f"dark for about {outage} s: back within {worst:.2f} s", flush=True)


if __name__ == "__main__":
    main()
