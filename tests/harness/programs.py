"""Finds and runs the programs under test, apart from the user's own files and settings."""

import os
import re
import subprocess
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Only a failing test waits this long.
PATIENCE_SECONDS = 60

SANITIZER_REPORT = re.compile(r"(Address|Leak|Thread|UndefinedBehavior)Sanitizer|runtime error:")


def program(name):
    return str(Path(os.environ.get("GOLEMIST_TEST_BIN", ROOT / "build" / "bin")).resolve() / name)


def environment(home, **variables):
    """An environment whose home is `home`, with none of the caller's settings."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("GOLEMIST_", "XDG_"))
    }
    no_bus = f"unix:path={home}/no-bus"  # so that nothing is announced on a real LAN
    return {**inherited, "HOME": str(home), "DBUS_SYSTEM_BUS_ADDRESS": no_bus, **variables}


def run(name, *arguments, home, variables=None, timeout=PATIENCE_SECONDS, **options):
    """Runs a program to its end, and returns the CompletedProcess."""
    finished = subprocess.run(
        [program(name), *map(str, arguments)],
        env=environment(home, **(variables or {})),
        capture_output=True,
        text=True,
        timeout=timeout,
        **options,
    )
    assert not SANITIZER_REPORT.search(finished.stderr), finished.stderr
    return finished


def wait_until(condition, what="the condition"):
    """Polls until `condition()` is true, and returns its value."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return value
