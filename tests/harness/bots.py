"""Runs golemist-bot in the background, and the bot that the manual prints."""

import os
import re
import subprocess
import sys
import tempfile

from harness.programs import (
    PATIENCE_SECONDS,
    ROOT,
    SANITIZER_REPORT,
    environment,
    program,
    wait_until,
)


def bot_in_the_manual():
    (source,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.DOTALL)
    return source


def assert_plays_a_battle(source, server):
    finished = subprocess.run(
        [sys.executable, "-c", source, server.address],
        capture_output=True,
        text=True,
        timeout=PATIENCE_SECONDS,
    )
    assert finished.stdout in ("won\n", "lost\n"), finished.stderr


class Bot:
    """A context manager: a bot that is still running at the end is killed."""

    def __init__(self, server, *flags, address=None):
        self._output = tempfile.TemporaryFile("a+")
        self._errors = tempfile.TemporaryFile("a+")
        self.process = subprocess.Popen(
            [program("golemist-bot"), address or server.address, *map(str, flags)],
            env=environment(server.folder / "bots"),
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=self._errors,
        )

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        errors = self.errors
        self._output.close()
        self._errors.close()
        assert not SANITIZER_REPORT.search(errors), errors

    @property
    def lines(self):
        """What it has printed so far."""
        self._output.seek(0)
        return self._output.read().splitlines()

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def _output_size(self):
        return os.fstat(self._output.fileno()).st_size

    def wait(self, status=0):
        """Waits for it to exit with `status`, and returns its lines. A long career may take any
        time, as long as its battles keep ending."""
        while self.process.poll() is None:
            size = self._output_size()
            wait_until(
                lambda: self.process.poll() is not None or self._output_size() > size,
                "the bot to end a battle, or to exit",
            )
        assert self.process.returncode == status, self.errors
        return self.lines
